"""Licensed links, as parallel arrays."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from ..errors import CorefError
from .arrays import Ints, Mask
from .mentions import Mentions

# The rule of "Anna met Ben. They left.", which a linking step applies, as no single link can express it.
SPLIT_RULE = "split_antecedent"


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
    disabled: tuple[str, ...] = ()  # the rules that the config switches off
    memo: dict[Callable[..., Any], Any] = field(default_factory=dict, repr=False)

    def __len__(self) -> int:
        return len(self.anaphor)

    def select(self, keep: Mask | Ints) -> Links:
        """The links in a mask, or those with some numbers."""
        rows = np.flatnonzero(keep) if keep.dtype == bool else keep
        columns = (self.anaphor[rows], self.antecedent[rows], self.rule[rows])
        return Links(self.mentions, *columns, self.rule_names, self.certain, self.disabled)

    def extended(self, anaphors: Ints, antecedents: Ints, rule: str) -> Links:
        """With more candidates under one rule name, but for a mention that a certain link has settled."""
        size, docs = len(self.mentions), self.mentions.doc
        ours, theirs = np.asarray(anaphors, dtype=np.int64), np.asarray(antecedents, dtype=np.int64)
        if ours.shape != theirs.shape or not np.isin((ours, theirs), np.arange(size)).all():
            raise CorefError(f"The links of '{rule}' must be two equally long arrays of mention numbers.")
        settled = np.isin(ours, () if self.certain is None else self.certain.anaphor)
        fits = (docs[ours] == docs[theirs]) & (ours != theirs) & ~settled
        ours, theirs = np.append(self.anaphor, ours[fits]), np.append(self.antecedent, theirs[fits])
        names = tuple(dict.fromkeys((*self.rule_names, rule)))
        rules = np.append(self.rule, np.full(fits.sum(), names.index(rule)))
        _, first = np.unique(ours * size + (ours - theirs) % max(size, 1), return_index=True)
        return Links(self.mentions, ours, theirs, rules, names, self.certain, self.disabled).select(first)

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
