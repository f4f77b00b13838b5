"""Cross-validation over whole documents."""

import random
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass

from spacy.training import Example
from thinc.api import Adam, fix_random_seed

from ..errors import CorefError
from ..pipeline.component import CorefRules
from ..pipeline.schedule import EpochBatcher, warmup_then_decay
from .samples import Sample, examples_of

# As in configs/train.cfg.
_BATCHER = EpochBatcher(size=2_500, min_batches=30)
_PEAK_RATE, _WARMUP_STEPS, _DROPOUT, _WEIGHT_DECAY = 0.005, 50, 0.2, 1.2


@dataclass(frozen=True)
class Folds:
    count: int
    epochs: int = 6  # for a selector that learns by gradient descent
    seed: int = 0

    def split(self, samples: Sequence[Sample]) -> Iterator[tuple[list[Sample], list[Sample]]]:
        """The training and the held-out documents of each fold."""
        if not 2 <= self.count <= len(samples):
            raise CorefError(
                f"Cannot make {self.count} folds of {len(samples)} documents: "
                "there must be at least 2 folds, and a document for each."
            )
        order = random.Random(self.seed).sample(range(len(samples)), len(samples))
        for fold in range(self.count):
            held_out = set(order[fold :: self.count])
            training = [sample for number, sample in enumerate(samples) if number not in held_out]
            yield training, [samples[number] for number in sorted(held_out)]

    def refit(
        self, component: CorefRules, samples: Sequence[Sample]
    ) -> Iterator[tuple[CorefRules, list[Sample]]]:
        """For each fold, a copy of the component fitted on the other folds, and the fold's documents."""
        copy = deepcopy(component, {id(shared): shared for shared in (component.vocab, component.grammar)})
        for training, held_out in self.split(samples):
            self._fit(copy, examples_of(training))
            yield copy, held_out

    def _fit(self, component: CorefRules, examples: list[Example]) -> None:
        fix_random_seed(self.seed)
        component.initialize(lambda: examples, fit=True)
        if component.is_trainable:
            epochs = (_BATCHER(random.sample(examples, len(examples))) for _ in range(self.epochs))
            batches = [batch for epoch in epochs for batch in epoch]
            optimizer = Adam(L2=_WEIGHT_DECAY, grad_clip=0.0, use_averages=False)
            for batch, rate in zip(batches, warmup_then_decay(_PEAK_RATE, _WARMUP_STEPS, len(batches))):
                optimizer.learn_rate = rate
                component.update(batch, drop=_DROPOUT, sgd=optimizer)
