"""Ng (2008), "Unsupervised models for coreference resolution".

A clustering generates the features of every pair of mentions, in a few independent groups, given whether the
pair corefers. Expectation maximization learns those distributions: it weighs the clusterings by the current
ones, and counts again. No label is read.

Written from the survey's account and the paper's abstract. Departures: a clustering is a choice of one
licensed antecedent or none for each mention, so the expectation is exact, where the paper takes the best
clusterings of a Bell tree; the groups also have distance, role and speaker, and depend on the anaphor's
form; and the first counts come from repeated wording and the nearest agreeing phrase, not from one labelled
document. They keep half of the weight in every iteration: left alone, the model drifts to what merely
correlates, and gets worse with each.
"""

from collections.abc import Iterable

import numpy as np

from ...api import Gold, Links, Scores
from .shared import pairs
from .shared.basics import Floats, Ints, Parameters, best_first
from .shared.learning import VALUES, require_candidates, slots
from .shared.plain import is_pronoun, looking_back, ordered, plain_rank

_ITERATIONS, _SMOOTHING, _ANCHOR = 10, 0.1, 0.5
_GROUPS = 5


class NgEM(Parameters):
    name = "ng_em"
    needs_labels = False
    linker = staticmethod(best_first)

    def __call__(self, links: Links) -> Scores:
        return self._expect(links, _features(links))

    def fit(self, corpus: Iterable[tuple[Links, Gold]]) -> None:
        batches = [(links, _features(links)) for links, _ in corpus]
        require_candidates(self.name, sum(len(links) for links, _ in batches))
        self._maximize(batches, guesses := [_first_guess(links) for links, _ in batches])
        for _ in range(_ITERATIONS):
            expected = (self._expect(*batch).link for batch in batches)
            self._maximize(
                batches, [_ANCHOR * old + (1 - _ANCHOR) * new for old, new in zip(guesses, expected)]
            )

    def _expect(self, links: Links, features: Ints) -> Scores:
        """Only the chosen pair's features come from the coreferent distributions, so a ratio is enough."""
        size, anaphoric = len(links.mentions), self.parameters["anaphoric"][pairs.form(links.mentions)]
        prior = anaphoric[links.anaphor] / np.bincount(links.anaphor, minlength=size)[links.anaphor]
        odds = prior * np.exp(self.parameters["log_ratio"][features].sum(axis=1), dtype=np.float64)
        total = 1 - anaphoric + np.bincount(links.anaphor, odds, size)
        return Scores(odds / total[links.anaphor], (1 - anaphoric) / total)

    def _maximize(self, batches: list[tuple[Links, Ints]], chances: list[Floats]) -> None:
        # By whether the pair corefers, and then by slot.
        counts = np.zeros((2, pairs.FORMS * _GROUPS * VALUES))
        linked, asked = np.zeros((2, pairs.FORMS))
        for (links, features), chance in zip(batches, chances):
            for row, share in zip(counts, (1 - chance, chance)):
                row += np.bincount(features.ravel(), np.repeat(share, _GROUPS), len(row))
            form = pairs.form(links.mentions)
            linked += np.bincount(form[links.anaphor], chance, pairs.FORMS)
            asked += np.bincount(form[np.unique(links.anaphor)], minlength=pairs.FORMS)
        tables = counts.reshape(2, -1, VALUES) + _SMOOTHING
        apart, together = np.log(tables / tables.sum(axis=2, keepdims=True)).reshape(2, -1)
        log_ratio = (together - apart) * (counts.sum(axis=0) > 0)
        self.use({"log_ratio": log_ratio.astype(np.float32), "anaphoric": linked / (asked + 1)})


def _features(links: Links) -> Ints:
    form, role = pairs.form(links.mentions), pairs.role_number(links.mentions)
    groups = [
        pairs.likeness(links) * pairs.FORMS + form[links.antecedent],
        pairs.fit(links),
        pairs.sentences_back(links),
        role[links.antecedent],
        pairs.same_speaker(links),
    ]
    return slots(groups, form[links.anaphor])


def _first_guess(links: Links) -> Floats:
    rank = np.where(
        is_pronoun(links.mentions)[links.anaphor], ordered(links, looking_back(links)), plain_rank(links)
    )
    return 1.0 * (rank == 0)
