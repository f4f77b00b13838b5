"""What a linker reads and returns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints, Mask
from .links import Links
from .scores import Scores
from .speech import Quoted

_ROWS_AT_ONCE = 4096


class Choices(NamedTuple):
    """For each mention. The chains are what the chosen links and the certain links connect."""

    link: Ints  # the number of its chosen link, or -1
    score: Floats

    @classmethod
    def none(cls, links: Links) -> Choices:
        """No link for any mention, to be filled in."""
        return cls(np.full(len(links.mentions), -1), np.zeros(len(links.mentions)))


class Resolution(NamedTuple):
    """What all the linking steps make of the mentions."""

    choices: Choices
    chain: Ints  # for each mention, the first mention of its chain
    splits: dict[int, tuple[int, int]]  # for a plural pronoun, the two mentions that it stands for together
    quotations: Sequence[Quoted] = ()
    scored_by: str | None = None  # as in a stored mention

    @property
    def participants(self) -> list[int]:
        """The mentions by which the quotations name their speakers and addressees."""
        return [
            person for each in self.quotations for person in (each.speaker, each.addressee) if person >= 0
        ]


def options(links: Links, scores: Scores, wanted: Mask) -> Iterator[tuple[int, list[tuple[int, int, float]]]]:
    """Each anaphor that has wanted links, with them as (link, antecedent, score), the nearest first."""
    kept = np.flatnonzero(wanted)
    anaphors, starts = np.unique(links.anaphor[kept], return_index=True)
    parts = (kept[first : first + _ROWS_AT_ONCE] for first in range(0, len(kept), _ROWS_AT_ONCE))
    rows = chain.from_iterable(
        zip(part.tolist(), links.antecedent[part].tolist(), scores.link[part].tolist()) for part in parts
    )
    for anaphor, count in zip(anaphors.tolist(), np.diff(starts, append=len(kept)).tolist()):
        yield anaphor, list(islice(rows, count))
