"""A decision tree that classifies pairs of mentions, grown by scikit-learn and stored and run as arrays."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

import numpy as np

from ....core.arrays import Floats, Ints, Mask
from ....core.gold import Gold
from ....core.links import Links
from ....core.scores import Scores
from ...parameters import Parameters
from .learning import require_right_links, scikit_learn, up_to_closest

_LEAF = -1
_SMALLEST_LEAF = 5
_PRUNING_CONFIDENCE = 0.25


class PairTree(Parameters, ABC):
    @abstractmethod
    def features(self, pairs: Links, licensed: Links) -> list[Ints]:
        """One column for each feature of the pairs. Saved trees know a feature by its place."""

    def may_be_positive(self, links: Links) -> Mask:
        """The links that training may take as an anaphor's positive example."""
        return np.ones(len(links), dtype=bool)

    def __call__(self, links: Links) -> Scores:
        rows = np.column_stack(self.features(links, links))
        return Scores(self._predict(rows), np.full(len(links.mentions), 0.5))

    def _predict(self, rows: Ints) -> Floats:
        tree, node = self.parameters, np.zeros(len(rows), dtype=np.int64)
        while len(inner := np.flatnonzero(tree["left"][node] != _LEAF)):
            at = node[inner]
            goes_left = rows[inner, tree["feature"][at]] <= tree["threshold"][at]
            node[inner] = np.where(goes_left, tree["left"][at], tree["right"][at])
        return tree["probability"][node]

    def sample(self, links: Links, gold: Gold) -> Links:
        """Each anaphor's closest right link, and the wrong links to the mentions in between."""
        return up_to_closest(links, gold, self.may_be_positive(links))

    def fit(self, corpus: Iterable[tuple[Links, Gold]]) -> None:
        rows, labels = [], []
        for links, gold in corpus:
            sample = self.sample(links, gold)
            rows.append(np.column_stack(self.features(sample, links)))
            labels.append(gold.right(sample))
        require_right_links(self.name, labels)
        self.use(_grow(np.concatenate(rows), np.concatenate(labels)))


def _grow(rows: Ints, labels: Mask) -> dict[str, np.ndarray]:
    classifier = scikit_learn("tree", "a decision tree").DecisionTreeClassifier(
        criterion="entropy", min_samples_leaf=_SMALLEST_LEAF, random_state=0
    )
    tree = classifier.fit(rows, labels).tree_
    left, right, size = tree.children_left, tree.children_right, tree.n_node_samples
    positives = np.bincount(classifier.apply(rows), labels, tree.node_count)
    for node in np.flatnonzero(left != _LEAF)[::-1]:
        positives[node] = positives[left[node]] + positives[right[node]]
    splits = _worth_splitting(left, right, size, np.minimum(positives, size - positives))
    kept = [0]
    for node in kept:
        if splits[node]:
            kept += [left[node], right[node]]
    renumbered = np.zeros(tree.node_count, dtype=np.int64)
    renumbered[kept] = np.arange(len(kept))
    return {
        "feature": tree.feature[kept],
        "threshold": tree.threshold[kept],
        "left": np.where(splits, renumbered[left], _LEAF)[kept],
        "right": np.where(splits, renumbered[right], _LEAF)[kept],
        "probability": ((positives + 1) / (size + 2))[kept],
    }


def _worth_splitting(left: Ints, right: Ints, size: Ints, errors: Floats) -> Mask:
    """Pruning as in C4.5: a split must lower the upper confidence bound on the number of errors."""
    from scipy.special import betaincinv

    bound = size * betaincinv(errors + 1, size - errors, 1 - _PRUNING_CONFIDENCE)
    splits = np.zeros(len(size), dtype=bool)
    # Children are numbered after their parents.
    for node in np.flatnonzero(left != _LEAF)[::-1]:
        if (below := bound[left[node]] + bound[right[node]]) < bound[node]:
            bound[node], splits[node] = below, True
    return splits
