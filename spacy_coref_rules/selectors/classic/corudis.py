"""CORUDIS: Hartrumpf (2001), "Coreference resolution with syntactico-semantic rules and corpus statistics".

The nonreferable candidate has position 0 and counts towards the limit on candidates. Equation 6 is read
as a sum over the subsets that are j alternatives smaller. A set of alternatives is counted wherever they all
occur, whatever others there are, as in Collins and Brooks (1995), whose backing off the paper builds on.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from operator import add
from typing import Any

import numpy as np

from ...core.arrays import count_before
from ...core.gold import Gold
from ...core.links import Links
from ...core.scores import Scores
from ...errors import CorefError
from ...linkers.partitions import PartitionSearch
from ..parameters import Parameters
from .shared.limits import Limits

NONREFERABLE = "nonreferable"
Alternative = tuple[int, str]  # equation 3: a candidate's position and its rule
Context = tuple[Alternative, ...]


def count_parts(wins: Mapping[Context, Sequence[int]]) -> dict[Context, list[int]]:
    """For each set of two or more alternatives, how often each won in the contexts that hold them all."""
    counts: dict[Context, list[int]] = {}
    for context, won in wins.items():
        for size in range(2, len(context) + 1):
            for part, own in zip(combinations(context, size), combinations(won, size)):
                counts[part] = list(map(add, counts.get(part, (0,) * size), own))
    return counts


def backed_off(counts: Mapping[Context, Sequence[int]], context: Context) -> list[float]:
    """Equations 4 to 8: relative frequencies in the largest parts of the context that were ever seen."""
    for size in range(len(context), 1, -1):
        wins = dict.fromkeys(context, 0)
        for part in combinations(context, size):
            for alternative, count in zip(part, counts.get(part, ())):
                wins[alternative] += count
        if total := sum(wins.values()):
            return [count / total for count in wins.values()]
    return [1 / len(context)] * len(context)


class Corudis(Parameters):
    name = "corudis"

    def __init__(self, max_candidates: int = 5) -> None:
        if not 2 <= max_candidates <= 8:
            raise CorefError(f"max_candidates must be from 2 to 8, not {max_candidates}.")
        self.max_candidates = max_candidates
        self.linker = PartitionSearch()

    def __call__(self, links: Links) -> Scores:
        scores = Scores(np.zeros(len(links)), np.ones(len(links.mentions)))
        estimates: dict[Context, list[float]] = {}
        for anaphor, candidates, context in self._contexts(links, self._limits):
            if context not in estimates:
                estimates[context] = backed_off(self._counts, context)
            scores.new[anaphor], scores.link[candidates] = estimates[context][0], estimates[context][1:]
        return scores

    def fit(self, corpus: Iterable[tuple[Links, Gold]]) -> None:
        limits = Limits.learn(corpus)
        counts: dict[Context, list[int]] = defaultdict(list)
        for links, gold in corpus:
            right = gold.right(links).tolist()
            anaphoric = np.bincount(links.anaphor, right, len(links.mentions)) > 0
            for anaphor, candidates, context in self._contexts(links, limits):
                winner = next((place for place, link in enumerate(candidates, 1) if right[link]), 0)
                # If the antecedent is out of reach, no alternative wins.
                if gold.judged[anaphor] and (winner or not anaphoric[anaphor]):
                    counts[context] = counts[context] or [0] * len(context)
                    counts[context][winner] += 1
        table = [[[rule for _, rule in context], wins] for context, wins in sorted(counts.items())]
        self.use({"limits": limits.by_rule, "counts": table})

    def use(self, parameters: dict[str, Any]) -> None:
        super().use(parameters)
        self._limits = Limits(parameters["limits"])
        self._counts = count_parts({tuple(enumerate(rules)): wins for rules, wins in parameters["counts"]})

    def _contexts(self, links: Links, limits: Limits) -> Iterator[tuple[int, list[int], Context]]:
        """Each anaphor that has candidates, with the nearest of them and their abstraction."""
        allowed = limits.allow(links)
        kept = np.flatnonzero(allowed & (count_before(allowed, links.anaphor) < self.max_candidates - 1))
        anaphors, starts = np.unique(links.anaphor[kept], return_index=True)
        numbers, rules = kept.tolist(), [links.rule_names[rule] for rule in links.rule[kept].tolist()]
        for anaphor, start, end in zip(anaphors.tolist(), starts.tolist(), [*starts[1:].tolist(), len(kept)]):
            yield anaphor, numbers[start:end], tuple(enumerate((NONREFERABLE, *rules[start:end])))
