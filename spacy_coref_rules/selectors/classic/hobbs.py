"""Hobbs (1978), "Resolving pronoun references": the first agreeing phrase that a walk of the tree meets.

Departures: the walk is over a dependency tree (see constraints/hobbs.py); it meets only licensed candidates,
so it ends with their window; it has no selectional constraints; and a plural does not collect separate
antecedents.
"""

import numpy as np

from ...constraints.hobbs import hobbs_distance
from ...core.arrays import Ints
from ...core.links import Links
from .shared.plain import PronounMethod, agreeing


class Hobbs(PronounMethod):
    def rank(self, links: Links) -> Ints:
        return hobbs_rank(links)


def hobbs_rank(links: Links) -> Ints:
    """The Hobbs distance, counted among agreeing candidates."""
    rank, keep = np.full(len(links), -1), agreeing(links)
    rank[keep] = hobbs_distance(links.mentions, links.anaphor[keep], links.antecedent[keep])
    return rank
