"""Yang, Su and Tan (2006), "Kernel-based pronoun resolution with structured syntactic knowledge".

A support vector machine judges a pronoun and a candidate by the part of the tree that joins them. Its
convolution kernel counts the fragments that two such trees share, the larger ones with less weight, and is
combined with one over flat features. The pronoun takes the candidate with the highest value.

Written from the survey's account, without the paper. Departures: the tree is the path through a dependency
tree, with the dependents of each word on it; a fragment is a stretch of up to four words of the path, or a
word with its dependents; the two kernels are added; and fragments are listed, so that the machine is linear
and needs no support vectors at run time. Rare fragments are dropped, and it learns from all agreeing
candidates.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from ...api import Gold, Links
from .shared import pairs
from .shared.basics import Ints, Parameters
from .shared.learning import require_right_links, scikit_learn
from .shared.plain import PronounMethod, looking_back, ordered
from .shared.structure import Node, ancestries

_DECAY, _LONGEST, _RAREST = 0.7, 4, 3
_FLAT_WEIGHT, _SLACK_COST = 0.5, 0.1
Vector = dict[str, float]


class Yang(PronounMethod, Parameters):
    name = "yang"

    def rank(self, links: Links) -> Ints:
        keep, value, weights = looking_back(links), np.zeros(len(links)), self.parameters["weights"]
        value[keep] = [
            sum(weights.get(feature, 0) * amount for feature, amount in vector.items())
            for vector in _vectors(links.select(keep))
        ]
        return ordered(links, keep, -value)

    def fit(self, corpus: Iterable[tuple[Links, Gold]]) -> None:
        vectors: list[Vector] = []
        labels = []
        for links, gold in corpus:
            sample = links.select(looking_back(links) & gold.known(links) & (gold.entity >= 0)[links.anaphor])
            vectors += _vectors(sample)
            labels.append(gold.right(sample))
        require_right_links(self.name, labels, and_wrong=True)
        seen = Counter(feature for vector in vectors for feature in vector)
        common = [{key: value for key, value in each.items() if seen[key] >= _RAREST} for each in vectors]
        lister = scikit_learn("feature_extraction", "a support vector machine").DictVectorizer()
        matrix = lister.fit_transform(common)
        matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
        machine = scikit_learn("svm", "a support vector machine").LinearSVC(C=_SLACK_COST, dual=False)
        weights = machine.fit(matrix, np.concatenate(labels)).coef_[0].round(4)
        self.use({"weights": dict(zip(lister.feature_names_, weights.tolist()))})


def _vectors(links: Links) -> Iterator[Vector]:
    """For each link, the point at which the sum of the two kernels is a dot product."""
    above, form = ancestries(links.mentions), pairs.form(links.mentions)
    flat = {
        "forms": form[links.anaphor] * pairs.FORMS + form[links.antecedent],
        "sentences": pairs.sentences_back(links),
        "nearer": pairs.nearer_candidates(links),
    }
    columns = (links.anaphor, links.antecedent, *flat.values())
    for pronoun, candidate, *values in zip(*(column.tolist() for column in columns)):
        vector = fragments(above[candidate], above[pronoun])
        yield vector | {f"{name}={value}": _FLAT_WEIGHT for name, value in zip(flat, values)}


def fragments(candidate: list[Node], pronoun: list[Node]) -> Vector:
    """The fragments of the tree between two mentions, given the words above each, as a vector of length 1."""
    shared = [node for node in candidate if node in pronoun]
    if shared:
        candidate, pronoun = candidate[: candidate.index(shared[0])], pronoun[: pronoun.index(shared[0])]
    nodes = [*candidate, shared[0] if shared else Node(-1, "TOP", ""), *reversed(pronoun)]
    sides = "<" * len(candidate) + "^" + ">" * len(pronoun)
    path = ["CANDIDATE", *(side + node.label for side, node in zip(sides, nodes)), "PRONOUN"]
    found = {f"{step}({node.children})": _DECAY**2 for step, node in zip(path[1:], nodes)}
    for size in range(1, _LONGEST + 1):
        for start in range(len(path) - size + 1):
            stretch = " ".join(path[start : start + size])
            found[stretch] = found.get(stretch, 0) + _DECAY**size
    length = sum(amount**2 for amount in found.values()) ** 0.5
    return {fragment: amount / length for fragment, amount in found.items()}
