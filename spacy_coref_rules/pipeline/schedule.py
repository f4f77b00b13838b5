"""Batches and learning rates that suit a corpus of any size."""

import random
from collections.abc import Iterable, Iterator, Sized
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from spacy.training.batchers import minibatch_by_words

_Item = TypeVar("_Item", bound=Sized)


@dataclass(frozen=True)
class EpochBatcher:
    """Batches of about `size` words. A small corpus gets smaller ones, repeated if need be."""

    size: int
    min_batches: int

    def __call__(self, examples: Iterable[_Item]) -> list[list[_Item]]:
        examples = list(examples)
        size = max(1, min(self.size, sum(map(len, examples)) // max(1, self.min_batches)))
        batches = list(minibatch_by_words(examples, size))
        return batches * max(1, ceil(self.min_batches / max(1, len(batches))))

    def count_steps(self, lengths: list[int], epochs: int) -> int:
        """An estimate, as the number of batches depends a little on how the corpus is shuffled."""
        documents, shuffler = [range(length) for length in lengths], random.Random(0)
        return sum(len(self(shuffler.sample(documents, len(documents)))) for _ in range(epochs))


def warmup_then_decay(peak: float, warmup_steps: int, total_steps: int) -> Iterator[float]:
    """Linear in both directions. The warm-up takes at most a tenth of the steps."""
    warmup = max(1, min(warmup_steps, total_steps // 10))
    for step in range(1, total_steps + 1):
        yield peak * min(step / warmup, 1 - step / (total_steps + 1))
