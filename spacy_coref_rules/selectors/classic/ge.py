"""Ge, Hale and Charniak (1998), "A statistical approach to anaphora resolution".

A pronoun takes the candidate with the highest product of four counted probabilities: of its Hobbs distance,
of the pronoun given its head word, of its kind given the pronoun's governor, and of being the antecedent
given how often it has been mentioned.

Departures: candidates must also agree; plural pronouns are resolved too; the head stands for a candidate,
rather than its most informative word; the governor predicts a semantic class rather than a word; counts of
mentions do not depend on the place in the text; estimates are smoothed towards the overall frequency; and the
unsupervised learning of gender is left to the lexicon.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np

from ...core.arrays import Floats, Ints, bucket, rank_in_group
from ...core.gold import Gold
from ...core.links import Links
from ..features.mitkov import governor_lemma
from ..parameters import Parameters
from .hobbs import hobbs_rank
from .shared.discourse import Discourse
from .shared.plain import PronounMethod

_CANDIDATES = 15
_TIMES_MENTIONED = (2, 3, 4, 6, 10, 20)
_PRIOR_WEIGHT = 10


class _Association:
    """How much likelier an outcome is in a context than overall."""

    def __init__(self, rows: Ints) -> None:
        self._together = {(context, outcome): count for context, outcome, count in rows.tolist()}
        self._contexts: Counter[int] = Counter()
        self._outcomes: Counter[int] = Counter()
        for (context, outcome), count in self._together.items():
            self._contexts[context] += count
            self._outcomes[outcome] += count
        self._total = self._outcomes.total()

    def __call__(self, context: int, outcome: int) -> float:
        prior = (self._outcomes[outcome] + 1) / (self._total + 1)
        seen = self._together.get((context, outcome), 0)
        return (seen / prior + _PRIOR_WEIGHT) / (self._contexts[context] + _PRIOR_WEIGHT)


class Ge(PronounMethod, Parameters):
    name = "ge"

    def rank(self, links: Links) -> Ints:
        discourse, static = Discourse(links), self._static_probability(links).tolist()
        by_count = self.parameters["mentioned"][bucket(np.arange(_TIMES_MENTIONED[-1] + 1), _TIMES_MENTIONED)]
        mentioned = [0] * len(links.mentions)
        for mention, is_pronoun in enumerate(discourse.is_pronoun):
            if is_pronoun:
                chance = {
                    c: static[c.link] * by_count[min(mentioned[c.entity], _TIMES_MENTIONED[-1])]
                    for c in discourse.candidates(mention)
                    if static[c.link]
                }
                discourse.resolve(mention, sorted(chance, key=lambda candidate: -chance[candidate]))
            mentioned[discourse.entity(mention)] += 1
        return discourse.ranks

    def _static_probability(self, links: Links) -> Floats:
        """The three factors that do not depend on earlier choices."""
        kept, distance = _proposed(links)
        probability = np.zeros(len(links))
        probability[kept] = self.parameters["distance"][distance]
        for name, pairs in _observations(links.select(kept)).items():
            probability[kept] *= [self._associations[name](*pair) for pair in pairs]
        return probability

    def fit(self, corpus: Iterable[tuple[Links, Gold]]) -> None:
        distances, times = np.ones(_CANDIDATES), np.ones((2, len(_TIMES_MENTIONED) + 1))
        counts: dict[str, Counter[tuple[int, int]]] = {"pronoun": Counter(), "governor": Counter()}
        for links, gold in corpus:
            kept, distance = _proposed(links)
            known = gold.known(links)[kept]
            links, distance = links.select(kept[known]), distance[known]
            right = gold.right(links)
            # The antecedent is the first right candidate that the walk meets.
            first = np.flatnonzero(right)[rank_in_group(links.anaphor[right], distance[right]) == 0]
            np.add.at(distances, distance[first], 1)
            so_far = np.where(gold.entity >= 0, rank_in_group(gold.entity) + 1, 1)
            np.add.at(times, (1 * right, bucket(so_far[links.antecedent], _TIMES_MENTIONED)), 1)
            for name, pairs in _observations(links.select(first)).items():
                counts[name].update(pairs)
        tables = {
            name: np.array([(*pair, count) for pair, count in sorted(seen.items())], dtype=np.int64)
            for name, seen in counts.items()
        }
        self.use(
            {"distance": distances / distances.sum(), "mentioned": times[1] / times.sum(axis=0), **tables}
        )

    def use(self, parameters: dict[str, Any]) -> None:
        super().use(parameters)
        self._associations = {name: _Association(parameters[name]) for name in ("pronoun", "governor")}


def _proposed(links: Links) -> tuple[Ints, Ints]:
    """The first links that Hobbs' walk proposes for each pronoun, and their distances."""
    distance = hobbs_rank(links)
    kept = np.flatnonzero((distance >= 0) & (distance < _CANDIDATES))
    return kept, distance[kept]


def _observations(links: Links) -> dict[str, list[tuple[int, int]]]:
    """For each association, every link's context and outcome."""
    mentions, pronoun, candidate = links.mentions, links.anaphor, links.antecedent
    columns = {
        "pronoun": (mentions.lemma[candidate], (mentions.gender * 4 + mentions.number)[pronoun]),
        "governor": ((governor_lemma(mentions) + mentions.role)[pronoun], mentions.sort[candidate]),
    }
    return {
        name: list(zip(context.tolist(), outcome.tolist())) for name, (context, outcome) in columns.items()
    }
