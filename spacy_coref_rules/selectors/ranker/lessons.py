"""Decisions with their right answers, as feature rows alone: quick to learn from many times, and small."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from thinc.api import Model

from ...core.arrays import Floats, Ints, Mask
from .network import Batch


@dataclass(frozen=True)
class Lesson:
    """A decision is an anaphor with its links, which lie together."""

    batch: Batch  # with the link rows of the second pass
    first_pass: int  # how many of their columns the first pass sees
    right: Mask  # for each link
    is_new: Mask  # for each mention, whether it is right to take no link

    @classmethod
    def empty(cls) -> Lesson:
        rows, numbers = np.zeros((0, 0), dtype=int), np.zeros(0, dtype=int)
        return cls(Batch(rows, rows, numbers, numbers, {}), 0, numbers > 0, numbers > 0)

    @classmethod
    def joined(cls, lessons: Sequence[Lesson]) -> Lesson:
        """One lesson for several, none of which is empty."""
        offsets = np.cumsum([0, *(len(each.is_new) for each in lessons)])
        batch = Batch(
            np.concatenate([each.batch.mention_rows for each in lessons]),
            np.concatenate([each.batch.link_rows for each in lessons]),
            np.concatenate([each.batch.anaphor + offset for each, offset in zip(lessons, offsets)]),
            np.concatenate([each.batch.antecedent + offset for each, offset in zip(lessons, offsets)]),
            {},
        )
        right, is_new = (
            np.concatenate(side) for side in zip(*((each.right, each.is_new) for each in lessons))
        )
        return cls(batch, lessons[0].first_pass, right, is_new)

    def __len__(self) -> int:
        return len(self._starts)

    @property
    def _starts(self) -> Ints:
        """The first link of each decision."""
        return np.flatnonzero(np.diff(self.batch.anaphor, prepend=-1))

    def of_links(self, links: slice) -> Lesson:
        """Some of the links, with only the mentions that they join."""
        old = self.batch
        used, renumbered = np.unique((old.anaphor[links], old.antecedent[links]), return_inverse=True)
        anaphor, antecedent = renumbered.reshape(2, -1)
        batch = Batch(old.mention_rows[used], old.link_rows[links], anaphor, antecedent, {})
        return Lesson(batch, self.first_pass, self.right[links], self.is_new[used])

    def parts(self, decisions: int) -> Iterator[Lesson]:
        """Lessons of at most so many decisions, to be shuffled."""
        edges = [*self._starts[::decisions].tolist(), len(self.right)]
        return (self.of_links(slice(start, end)) for start, end in zip(edges, edges[1:]))

    def chances(self, model: Model) -> Floats:
        """For each decision, the probability that the model gives to its right answers."""
        logits = model.predict(self.batch._replace(memo={}))
        return self._probabilities(*logits)[2][self.batch.anaphor[self._starts]]

    def learn(self, model: Model) -> None:
        """Gather the gradient of the negative log of `chances`."""
        anaphor = self.batch.anaphor
        decides = np.bincount(anaphor, minlength=len(self.is_new)) > 0
        for batch in self._passes():
            logits, backprop = model.begin_update(batch)
            link, new, chance = self._probabilities(*logits)
            chance[~decides] = 1
            backprop((link * (1 - self.right / chance[anaphor]), new * (1 - self.is_new / chance) * decides))

    def remember(self, model: Model, original: Model, weight: float) -> None:
        """Gather the gradient that keeps the probabilities near those of the original. No answer is used."""
        for batch in self._passes():
            old_link, old_new, _ = self._probabilities(*original.predict(batch))
            logits, backprop = model.begin_update(batch)
            link, new, _ = self._probabilities(*logits)
            backprop((weight * (link - old_link), weight * (new - old_new)))

    def _passes(self) -> Iterator[Batch]:
        for columns in sorted({self.first_pass, self.batch.link_rows.shape[1]}):
            yield self.batch._replace(link_rows=self.batch.link_rows[:, :columns], memo={})

    def _probabilities(self, link_logits: Floats, new_logits: Floats) -> tuple[Floats, Floats, Floats]:
        """Of each link; and for each mention, of no link and of a right answer."""
        anaphor, size = self.batch.anaphor, len(self.is_new)
        odds = np.exp(np.clip(link_logits - new_logits[anaphor], -40, 40), dtype=np.float64)
        new = 1 / (1 + np.bincount(anaphor, odds, size))
        link = odds * new[anaphor]
        return link, new, np.bincount(anaphor, link * self.right, size) + new * self.is_new
