"""Fine-tuning the ranker, so that it learns the lessons and keeps what it knew."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
from thinc.api import Model, Optimizer, set_dropout_rate

from ...core.arrays import Ints, Mask
from ...core.gold import Gold
from ...core.links import Links
from ...pipeline.fitting import FINE_TUNING, descend
from ...selectors.ranker.lessons import Lesson
from ...selectors.ranker.ranker import Ranker

_PART = 8  # decisions that stay together when lessons are shuffled
_LARGEST_BATCH = 256  # decisions
_MANY_DECISIONS = 2_000  # with more, half the epochs keep cross-validation quicker than parsing
# For each decision that is learned, so many others are held where they were, each with this weight.
_REMINDERS, _REMINDER_WEIGHT = 4, 0.5


def as_gold(chain: Ints, judged: Mask) -> Gold:
    """Chains that no corpus gave."""
    zeros = np.zeros(len(chain), dtype=int)
    return Gold(chain, judged, zeros != 0, zeros, zeros)


def reminder(ranker: Ranker, links: Links, gold: Gold) -> Lesson:
    """The decisions that the labels say nothing about, and that should therefore stay as they are."""
    return ranker.lesson(links, as_gold(np.full(len(gold.entity), -1), ~gold.judged))


def tune(
    model: Model,
    lessons: Sequence[Lesson],
    reminders: Sequence[Lesson],
    seed: int,
    epochs: int | None = None,
) -> None:
    """Change the model's weights."""
    random.seed(seed)
    np.random.seed(seed)
    original, others = model.copy(), [part for each in reminders for part in each.parts(_PART)]

    def update(batch: list[Lesson], optimizer: Optimizer) -> None:
        lesson = Lesson.joined(batch)
        lesson.learn(model)
        if others:
            chosen = random.sample(others, min(len(others), 1 + _REMINDERS * len(lesson) // _PART))
            Lesson.joined(chosen).remember(model, original, _REMINDER_WEIGHT)
        model.finish_update(optimizer)

    if epochs is None:
        epochs = FINE_TUNING.epochs if sum(map(len, lessons)) < _MANY_DECISIONS else FINE_TUNING.epochs // 2
    recipe = replace(FINE_TUNING, epochs=epochs, batch_size=_LARGEST_BATCH)
    set_dropout_rate(model, recipe.dropout)
    descend([part for each in lessons for part in each.parts(_PART)], update, recipe)


@contextmanager
def trying(model: Model) -> Iterator[None]:
    """Whatever the block teaches the model is forgotten after it."""
    with model.use_params({(model.id, name): model.get_param(name).copy() for name in model.param_names}):
        yield
