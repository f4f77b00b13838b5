"""The baseline of Hartrumpf (2001): the closest licensed candidate within the rule's limits."""

from collections.abc import Iterable

import numpy as np

from ...core.gold import Gold
from ...core.links import Links
from ...core.scores import Scores, by_rank
from ...linkers.best_first import best_first
from ..parameters import Parameters
from .shared.limits import Limits


class Closest(Parameters):
    name = "closest"

    def __init__(self) -> None:
        self.linker = best_first

    def __call__(self, links: Links) -> Scores:
        return by_rank(links, np.where(Limits(self.parameters["limits"]).allow(links), links.position, -1))

    def fit(self, corpus: Iterable[tuple[Links, Gold]]) -> None:
        self.use({"limits": Limits.learn(corpus).by_rule})
