"""RESOLVE: McCarthy and Lehnert (1995), "Using decision trees for coreference resolution".

A decision tree judges pairs, and learns from all of them rather than from a sample. Five of its eight
features carry over: whether each phrase has a name, an alias, a common noun phrase and the same sentence.
The other three ask whether one phrase, the other or both are a joint venture. Here they ask for the class.

Written from the survey's account and the paper's abstract. Departures: its phrases were the organizations of
one domain, and hardly any a pronoun, so three features are added: the person of an anaphor that is a
pronoun, whether it is definite, and whether the candidate is the latest subject that agrees. Only licensed
pairs are judged, a mention takes its best link above a threshold lower than a half, and the tree is `soon`'s.
"""

import numpy as np

from ...api import Category, Definiteness, Gold, Links, Role, Scores, Sort
from .shared.basics import Ints, best_first
from .shared.learning import acceptance
from .shared.pair_tree import PairTree
from .shared.plain import looking_back, ordered
from .shared.soon_features import soon_features


class Resolve(PairTree):
    name = "resolve"
    linker = staticmethod(best_first)

    def features(self, pairs: Links, licensed: Links) -> list[Ints]:
        mentions, i, j, known = pairs.mentions, pairs.antecedent, pairs.anaphor, soon_features(pairs)
        named = mentions.is_a(Category.NAME)
        sort = np.select([mentions.sort == Sort.PERSON, mentions.sort == Sort.ORGANIZATION], [1, 2], 0)
        subject = looking_back(pairs) & (mentions.role[i] == Role.SUBJECT)
        return [
            *(named[i], named[j], known["ALIAS"], known["STR_MATCH"], known["DIST"] == 0),
            *(sort[i], sort[j], known["SEMCLASS"]),
            known["J_PRONOUN"] * mentions.person[j],
            (mentions.definiteness[j] & Definiteness.DETERMINATE) != 0,
            ordered(pairs, subject) == 0,
        ]

    def __call__(self, links: Links) -> Scores:
        return super().__call__(links)._replace(new=acceptance(links.mentions))

    def sample(self, links: Links, gold: Gold) -> Links:
        """All pairs that the corpus judges."""
        return links.select(gold.known(links))
