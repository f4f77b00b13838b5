"""How many sentences and paragraphs each rule may reach, learned from a corpus."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from ....core.arrays import Mask, count_before
from ....core.gold import Gold
from ....core.links import Links

UNLIMITED = 10**9
_UNITS = ("sentence", "paragraph")
# A right link is worth 1, and a wrong one that stands before it costs this, since it may take its place
# among the few candidates. Other wrong links are free: they only have to lose against "no antecedent".
_COST_OF_HIDING = 0.85
# A rule that never pays still reaches one sentence back if this share of those links are right.
# Otherwise no object could be the antecedent of "she".
_LEAST_NEAR_PRECISION = 0.25


class Limits:
    """The paper does not say how it learns its limits. A rule that training never saw has none."""

    def __init__(self, by_rule: dict[str, list[int]]) -> None:
        self.by_rule = by_rule

    def allow(self, links: Links) -> Mask:
        limits = np.array([self.by_rule.get(name, (UNLIMITED, UNLIMITED)) for name in links.rule_names])
        limits = limits.reshape(-1, len(_UNITS))[links.rule]
        return (abs(links.distance("sentence")) <= limits[:, 0]) & (
            abs(links.distance("paragraph")) <= limits[:, 1]
        )

    @classmethod
    def learn(cls, corpus: Iterable[tuple[Links, Gold]]) -> Limits:
        seen = defaultdict(list)
        for links, gold in corpus:
            right = gold.right(links)
            needed = gold.known(links) & (count_before(right, links.anaphor) == 0)
            hides = np.bincount(links.anaphor, right)[links.anaphor] > 0
            worth = np.where(right, 1, -_COST_OF_HIDING * hides)
            rows = np.column_stack((worth, *(abs(links.distance(unit)) for unit in _UNITS)))
            for rule in np.unique(links.rule[needed]):
                seen[links.rule_names[rule]].append(rows[needed & (links.rule == rule)])
        return cls({name: _best_limits(np.concatenate(rows)) for name, rows in sorted(seen.items())})


def _best_limits(rows: np.ndarray) -> list[int]:
    """For each unit in turn, the limit within which the links are worth most."""
    limits = []
    for unit in (1, 2):
        if not len(rows):
            return [-1, -1]
        gain = np.cumsum(np.bincount(rows[:, unit].astype(np.int64), rows[:, 0]))
        near = rows[rows[:, unit] <= 1, 0] > 0
        fallback = 1 if near.any() and near.mean() >= _LEAST_NEAR_PRECISION else -1
        limit = int(gain.argmax()) if gain.max() > 0 else fallback
        beyond = rows[:, unit] > limit
        # Too few links beyond the best limit are no evidence against the rule.
        limits.append(UNLIMITED if limit >= 0 and beyond.mean() < 0.01 else limit)
        rows = rows[~beyond]
    return limits
