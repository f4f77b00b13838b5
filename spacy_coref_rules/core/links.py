"""Licensed links, as parallel arrays."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..errors import CorefError
from .arrays import Ints, Mask
from .mentions import Mentions
from .prohibitions import PERMITTED, Prohibitions, permitted_in_turn

# The rule of "Anna met Ben. They left.", which a linking step applies, as no single link can express it.
SPLIT_RULE = "split_antecedent"
# The rules under which the encoder selector adds links.
ENCODER_RULES = ("encoder", "clause")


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
    prohibitions: Prohibitions | None = None  # the forbidding rules, which hold for links added later too

    def __len__(self) -> int:
        return len(self.anaphor)

    def select(self, keep: Mask | Ints) -> Links:
        """The links in a mask, or those with some numbers."""
        rows = np.flatnonzero(keep) if keep.dtype == bool else keep
        return self.with_columns(self.anaphor[rows], self.antecedent[rows], self.rule[rows], self.rule_names)

    def with_columns(self, anaphor: Ints, antecedent: Ints, rule: Ints, names: tuple[str, ...]) -> Links:
        """Other links between the same mentions, with the same certain links and settings."""
        return replace(self, anaphor=anaphor, antecedent=antecedent, rule=rule, rule_names=names, memo={})

    def permitted(self, together: bool = False) -> Links:
        """Without forbidden links. If all are made `together`, none may unite a forbidden pair either."""
        if self.prohibitions is None:
            return self
        if together:
            return self.select(
                permitted_in_turn(self.prohibitions, self.mentions, self.anaphor, self.antecedent)
            )
        return self.select(self.prohibitions.judge(self.mentions, self.anaphor, self.antecedent) == PERMITTED)

    def extended(self, anaphors: Ints, antecedents: Ints, rule: str) -> Links:
        """With more candidates under one rule name, but none that is forbidden or of a settled mention."""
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
        return self.with_columns(ours, theirs, rules, names).select(first).permitted()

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
