"""Licensed links, as parallel arrays."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from ..arrays import Ints, Mask
from ..mentions.table import Mentions


@dataclass
class Links:
    """Candidate links ordered by anaphor, the nearest antecedent first; a cataphor's postcedent comes last.

    `certain` holds the links that need no choice. They are not among the candidates.
    """

    mentions: Mentions
    anaphor: Ints
    antecedent: Ints
    rule: Ints  # an index into rule_names
    rule_names: tuple[str, ...]
    certain: Links | None = None
    memo: dict[Callable[..., Any], Any] = field(default_factory=dict, repr=False)

    def __len__(self) -> int:
        return len(self.anaphor)

    def select(self, keep: Mask | Ints) -> Links:
        rows = np.flatnonzero(keep) if keep.dtype == bool else keep
        columns = (self.anaphor[rows], self.antecedent[rows], self.rule[rows])
        return Links(self.mentions, *columns, self.rule_names, self.certain)

    @cached_property
    def offsets(self) -> Ints:
        """Mention m's candidates are the links from offsets[m] up to offsets[m + 1]."""
        return np.searchsorted(self.anaphor, np.arange(len(self.mentions) + 1))

    @cached_property
    def position(self) -> Ints:
        """Each link's place among its anaphor's candidates, from 0."""
        return np.arange(len(self)) - self.offsets[self.anaphor]

    def distance(self, column: str) -> Ints:
        """How far back each antecedent is, in "sentence", "paragraph" or another numeric column."""
        values = getattr(self.mentions, column)
        return values[self.anaphor] - values[self.antecedent]
