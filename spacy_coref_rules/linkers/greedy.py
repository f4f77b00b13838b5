"""One pass over the anaphors, for linkers that differ only in which links they want and in what order."""

import numpy as np

from ..core.arrays import Floats, Mask
from ..core.choices import Choices, options
from ..core.links import Links
from ..core.scores import Scores
from .partition import Partition

_TINY = 1e-9


class Greedy:
    def __init__(self, links: Links, scores: Scores) -> None:
        self._links, self._scores = links, scores
        self.choices, self.partition = Choices.none(links), Partition(links)

    def link(self, wanted: Mask, *, by_score: bool) -> Choices:
        """Give each anaphor that has none yet its best, or nearest, wanted link that causes no conflict."""
        unlinked = self.choices.link[self._links.anaphor] < 0
        for anaphor, candidates in options(self._links, self._scores, wanted & unlinked):
            if by_score:
                candidates.sort(key=lambda candidate: -candidate[2])
            for link, antecedent, score in candidates:
                if self.try_link(anaphor, link, antecedent, score):
                    break
        return self.choices

    def try_link(self, anaphor: int, link: int, antecedent: int, score: float) -> bool:
        fits = self.partition.can_join(anaphor, antecedent)
        if fits:
            self.partition.join(anaphor, antecedent)
            self.choices.link[anaphor], self.choices.score[anaphor] = link, score
        return fits


def accepted(links: Links, scores: Scores) -> Mask:
    """The links that score above having no antecedent."""
    return scores.link > scores.new[links.anaphor]


def confidence(links: Links, scores: Scores) -> Floats:
    """Each link weighed against having no antecedent alone, as a classifier of pairs would: 0.5 is a tie."""
    return scores.link / np.maximum(scores.link + scores.new[links.anaphor], _TINY)
