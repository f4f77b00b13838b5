"""Soon, Ng and Lim (2001), "A machine learning approach to coreference resolution of noun phrases".

A decision tree judges pairs by twelve features, and each mention takes the closest candidate that it accepts.
It learns from each anaphor's closest antecedent and the mentions in between.

Departures: only licensed pairs are judged; only those are sampled too, because with every mention in between
the tree resolves fewer pronouns on OntoGUM; the tree is CART, pruned as in C4.5, rather than C5; semantic
classes are the lexicon's; dates have no aliases; and the apposition feature is idle, as the rules settle
appositions first.
"""

from ...core.arrays import Ints
from ...core.links import Links
from ...linkers.closest_first import closest_first
from .shared.pair_tree import PairTree
from .shared.soon_features import soon_features


class Soon(PairTree):
    name = "soon"
    linker = staticmethod(closest_first)

    def features(self, pairs: Links, licensed: Links) -> list[Ints]:
        return list(soon_features(pairs).values())
