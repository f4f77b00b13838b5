"""Gradient descent outside `spacy train`: for cross-validation, and for adapting."""

import random
from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass
from typing import TypeVar

from spacy.training import Example
from thinc.api import Adam, Optimizer, fix_random_seed

from .component import CorefRules
from .schedule import EpochBatcher, warmup_then_decay

_Item = TypeVar("_Item", bound=Sized)


@dataclass(frozen=True)
class Recipe:
    """The defaults learn from nothing. A test keeps them equal to those of configs/train.cfg."""

    epochs: int = 6
    peak_rate: float = 0.005
    warmup_steps: int = 50
    weight_decay: float = 1.2
    dropout: float = 0.2
    batch_size: int = 2_500
    min_batches: int = 30

    def as_config(self) -> dict[str, float]:
        """The same settings by their keys in a training config."""
        return {
            "training.max_epochs": self.epochs,
            "training.optimizer.learn_rate.peak": self.peak_rate,
            "training.optimizer.learn_rate.warmup_steps": self.warmup_steps,
            "training.optimizer.L2": self.weight_decay,
            "training.dropout": self.dropout,
            "training.batcher.size": self.batch_size,
            "training.batcher.min_batches": self.min_batches,
        }


# Small steps, and no decay, which would pull the weights towards 0 and so away from what they knew.
FINE_TUNING = Recipe(epochs=4, peak_rate=0.001, weight_decay=0.0, dropout=0.1, min_batches=12)


def descend(
    items: Sequence[_Item], update: Callable[[list[_Item], Optimizer], object], recipe: Recipe
) -> None:
    """Call `update` with each shuffled batch of each epoch, and an optimizer that has the step's rate."""
    batcher = EpochBatcher(recipe.batch_size, recipe.min_batches)
    batches = [batch for _ in range(recipe.epochs) for batch in batcher(random.sample(items, len(items)))]
    optimizer = Adam(L2=recipe.weight_decay, grad_clip=0.0, use_averages=False)
    for batch, rate in zip(batches, warmup_then_decay(recipe.peak_rate, recipe.warmup_steps, len(batches))):
        optimizer.learn_rate = rate
        update(batch, optimizer)


def fit(component: CorefRules, examples: Sequence[Example], recipe: Recipe, seed: int) -> None:
    """Let the component's selector learn from nothing, as `spacy train` would."""
    fix_random_seed(seed)
    component.initialize(lambda: examples, fit=True)
    if component.is_trainable:
        descend(examples, lambda batch, sgd: component.update(batch, drop=recipe.dropout, sgd=sgd), recipe)
