"""Ng and Cardie (2002), "Improving machine learning approaches to coreference resolution".

Three changes to Soon's method: each mention takes its most probable candidate rather than the closest; a name
or noun phrase learns from its closest antecedent that is no pronoun; and there are more features, with string
match apart for pronouns, names and other phrases.

Departures: only licensed pairs are judged, which stands in for the features on binding and nesting; the tree,
the classes and appositions are as in `soon`; there are 35 features from all of the paper's groups, rather
than its 53 or the 22 to 26 that it picks by hand for MUC; Hobbs' walk and the plain treatment play its two
rule-based resolvers; and an antecedent more than 400 mentions back is not learned from.
"""

import numpy as np

from ...constraints import agreement, wording
from ...core.arrays import Ints, Mask, any_found, expand
from ...core.gold import Gold
from ...core.links import Links
from ...core.traits import Category, Definiteness, Role
from ...linkers.best_first import best_first
from ..features.salience import nesting
from .hobbs import hobbs_rank
from .shared.pair_tree import PairTree
from .shared.plain import plain_rank
from .shared.soon_features import soon_features, unifies

_FARTHEST_SAMPLED = 400


class NgCardie(PairTree):
    name = "ng_cardie"
    linker = staticmethod(best_first)

    def features(self, pairs: Links, licensed: Links) -> list[Ints]:
        inherited = soon_features(pairs)
        match = inherited.pop("STR_MATCH")
        return [*inherited.values(), *_lexical(pairs, match), *_grammatical(pairs), *_other(pairs, licensed)]

    def sample(self, links: Links, gold: Gold) -> Links:
        """From all earlier mentions, licensed or not."""
        anaphors = np.flatnonzero(gold.entity >= 0)
        earlier = np.minimum(anaphors - links.mentions.first_in_doc[anaphors], _FARTHEST_SAMPLED)
        owner, back = expand(np.ones_like(anaphors), earlier + 1)
        pairs = Links(links.mentions, anaphors[owner], anaphors[owner] - back, np.zeros_like(back), ("any",))
        return super().sample(pairs, gold)

    def may_be_positive(self, links: Links) -> Mask:
        nominal = links.mentions.is_a(Category.NOMINAL)
        return nominal[links.antecedent] | ~nominal[links.anaphor]


def _both(links: Links, holds: Mask) -> Mask:
    return holds[links.anaphor] & holds[links.antecedent]


def _lexical(links: Links, match: Mask) -> list[Ints]:
    mentions, pair = links.mentions, (links.mentions, links.anaphor, links.antecedent)
    kinds = (Category.PRONOUN, Category.NAME, Category.NOMINAL)
    return [
        *(match & _both(links, mentions.is_a(kind)) for kind in kinds),
        wording.same_head(*pair),
        wording.matching_names(*pair),
        wording.adds_modifier(*pair),
        any_found(mentions.modifiers[links.anaphor], mentions.modifiers[links.antecedent]),
    ]


def _grammatical(links: Links) -> list[Ints]:
    mentions = links.mentions
    of_each = (
        mentions.is_a(Category.NAME),
        (mentions.definiteness & Definiteness.DETERMINATE) != 0,
        mentions.role == Role.SUBJECT,
        nesting(mentions) > 0,
        mentions.quote != 0,
    )
    return [
        *(column[side] for column in of_each for side in (links.anaphor, links.antecedent)),
        agreement.agrees(mentions, links.anaphor, links.antecedent),
        unifies(links, mentions.animacy),
    ]


def _other(links: Links, licensed: Links) -> list[Ints]:
    """Meaning, position, and the verdicts of two rule-based resolvers."""
    pair = (links.mentions, links.antecedent, links.anaphor)
    return [
        wording.synonyms(*pair),
        wording.kind_of(*pair),
        links.distance("paragraph"),
        _is_chosen(links, licensed.select(hobbs_rank(licensed) == 0)),
        _is_chosen(links, licensed.select(plain_rank(licensed) == 0)),
    ]


def _is_chosen(links: Links, chosen: Links) -> Mask:
    antecedent = np.full(len(links.mentions), -1)
    antecedent[chosen.anaphor] = chosen.antecedent
    return antecedent[links.anaphor] == links.antecedent
