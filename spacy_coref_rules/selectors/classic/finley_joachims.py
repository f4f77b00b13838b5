"""Finley and Joachims (2005), "Supervised clustering with support vector machines".

Correlation clustering makes the chains within which the sum of similarities is highest. The similarity of
two mentions is linear in their features, and is not learned from pairs: the right clustering of a document
must beat every other by a margin as large as that one's MUC loss. As there are too many to list, each step
looks for the one that most violates this.

Written from the survey's account, without the paper. Departures: only licensed pairs have a similarity; the
clustering is greedy, from left to right; the loss is the number of missing and of wrong links, of which the
MUC score is made; and the weights are found by subgradient steps, not by cutting planes.
"""

from collections.abc import Iterable

import numpy as np

from ...api import Gold, Links, Scores
from .shared import pairs
from .shared.basics import Floats, Ints, Mask, Parameters
from .shared.clusters import certain_chains, correlation_clustering
from .shared.learning import VALUES, require_right_links, sigmoid, slots

_EPOCHS, _RATE, _REGULARIZATION = 8, 0.1, 0.05
_FEATURES = 8


class FinleyJoachims(Parameters):
    name = "finley_joachims"
    linker = staticmethod(correlation_clustering)

    def __call__(self, links: Links) -> Scores:
        similarity = self.parameters["weights"][_features(links)].sum(axis=1)
        return Scores(sigmoid(similarity), np.full(len(links.mentions), 0.5))

    def fit(self, corpus: Iterable[tuple[Links, Gold]]) -> None:
        documents = []
        for links, gold in corpus:
            features, known, start = _features(links), gold.known(links), certain_chains(links).tolist()
            for doc in np.unique(docs := links.mentions.doc[links.anaphor]):
                own = links.select(kept := known & (docs == doc))
                documents.append((own, features[kept], gold.right(own), start))
        require_right_links(self.name, [right for _, _, right, _ in documents])
        weights, total, squares = np.zeros((3, pairs.FORMS * _FEATURES * VALUES))
        order = np.random.default_rng(0).permutation(_EPOCHS * len(documents)) % len(documents)
        for links, features, right, start in map(documents.__getitem__, order):
            together = _most_violating(links, weights[features].sum(axis=1), right, start)
            excess = np.repeat(1.0 * together - right, _FEATURES)
            gradient = np.bincount(features.ravel(), excess, len(weights)) + _REGULARIZATION * weights
            squares += gradient**2
            weights -= _RATE * gradient / np.sqrt(squares + 1)
            total += weights
        self.use({"weights": (total / len(order)).astype(np.float32)})


def _features(links: Links) -> Ints:
    form, role = pairs.form(links.mentions), pairs.role_number(links.mentions)
    columns = [
        *(form[links.antecedent], role[links.anaphor], role[links.antecedent], pairs.likeness(links)),
        *(pairs.fit(links), pairs.sentences_back(links), pairs.nearer_candidates(links)),
        pairs.same_speaker(links),
    ]
    return slots(columns, form[links.anaphor])


def _most_violating(links: Links, similarity: Floats, right: Mask, start: list[int]) -> Mask:
    """The links inside the chains of the clustering whose sum of similarity and loss is highest."""
    joined: dict[int, int] = {}  # for a certain chain, the chain that it has become a part of
    together = np.zeros(len(links), dtype=bool)
    rows = list(zip(links.antecedent.tolist(), similarity.tolist(), right.tolist()))
    anaphors, firsts = np.unique(links.anaphor, return_index=True)
    for anaphor, first, end in zip(anaphors.tolist(), firsts.tolist(), [*firsts[1:].tolist(), len(rows)]):
        chains = [joined.get(start[antecedent], start[antecedent]) for antecedent, _, _ in rows[first:end]]
        correct = {chain for chain, row in zip(chains, rows[first:end]) if row[2]}
        # Staying alone misses a link if there is a right one. A wrong chain also makes a wrong link.
        value = {-1: float(bool(correct))}
        for chain, row in zip(chains, rows[first:end]):
            value[chain] = value.get(chain, 0 if chain in correct else 1 + bool(correct)) + row[1]
        if (best := max(value, key=value.__getitem__)) >= 0:
            joined[start[anaphor]] = best
            together[first:end] = [chain == best for chain in chains]
    return together
