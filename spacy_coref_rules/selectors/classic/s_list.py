"""Strube (1998), "Never look back: an alternative to centering".

The S-list holds the entities of this sentence and the last. Those that the hearer knows come before mediated
ones, and those before new ones; then the later sentence comes first, and in it the earlier position. If none
fits, the lists of earlier sentences are tried, as in the paper's evaluation.

Departures: the list is not cut to five entities or emptied at a new segment; it also holds quoted phrases;
titles, appositions and relative pronouns do not make an entity known; and, as in Tetreault's (2001) version,
no inferrables are recognized. The only mediated entities are those anchored by a known possessor.
"""

import numpy as np

from ...core.arrays import Ints
from ...core.links import Links
from ...core.traits import Category
from .shared.plain import PronounMethod, is_evoked, looking_back, ordered

_OLD, _MEDIATED, _NEW = range(3)


class SList(PronounMethod):
    def rank(self, links: Links) -> Ints:
        distance = links.distance("sentence")
        lists_back, familiarity = np.maximum(distance - 1, 0), _familiarity(links)[links.antecedent]
        return ordered(links, looking_back(links), lists_back, familiarity, distance, links.antecedent)


def _familiarity(links: Links) -> Ints:
    mentions = links.mentions
    old = is_evoked(links) | mentions.is_a(Category.NAME)
    return np.select([old, (mentions.owner >= 0) & old[mentions.owner]], [_OLD, _MEDIATED], _NEW)
