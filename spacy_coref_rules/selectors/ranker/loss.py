"""What the ranker is trained to do."""

import numpy as np

from ...core.arrays import Floats, Mask
from ...core.gold import COVERAGES, SPARSE, Gold
from ...core.links import Links
from ...core.scores import softmax
from ...core.traits import Category, Person

_NAMING_WEIGHT = 0.3
# A sparse corpus marks only the pronouns that are hard.
_SPARSE_WEIGHT = 2.0
_NEVER = -30.0


def ranking_loss(
    links: Links, gold: Gold, link_logits: Floats, new_logits: Floats
) -> tuple[float, tuple[Floats, Floats]]:
    """The loss, and its gradient for the two kinds of logits."""
    loss, d_links, d_new = _marginal_loss(links, gold, link_logits, new_logits)
    # An earlier pronoun is often an easy right answer. Asking for the right noun as well teaches more.
    mentions = links.mentions
    nominal = mentions.is_a(Category.NOMINAL)
    naming = nominal[links.antecedent] & (~nominal & (mentions.person == Person.THIRD))[links.anaphor]
    naming &= (np.bincount(links.anaphor, naming & gold.right(links), len(mentions)) > 0)[links.anaphor]
    d_links[naming] += (
        _NAMING_WEIGHT
        * _marginal_loss(links.select(naming), gold, link_logits[naming], new_logits + _NEVER)[1]
    )
    return loss, (d_links, d_new)


def right_answers(links: Links, gold: Gold) -> tuple[Mask, Mask]:
    """Whether each link is right, and for each mention whether it is right to take none."""
    right, sparse = gold.right(links), gold.coverage == COVERAGES.index(SPARSE)
    is_new = np.bincount(links.anaphor, right, len(links.mentions)) == 0
    # A pronoun that is none of a sparse corpus's marked names may be anything else.
    return right | (is_new & sparse)[links.anaphor] & (gold.entity[links.antecedent] < 0), is_new


def _marginal_loss(
    links: Links, gold: Gold, link_logits: Floats, new_logits: Floats
) -> tuple[float, Floats, Floats]:
    """The negative log of the summed probability of all right answers."""
    size, sparse = len(links.mentions), gold.coverage == COVERAGES.index(SPARSE)
    scores, (right, is_new) = softmax(links, link_logits, new_logits), right_answers(links, gold)
    mass = np.bincount(links.anaphor, scores.link * right, size) + scores.new * is_new
    weight = np.where(sparse, _SPARSE_WEIGHT, 1.0)
    d_links = scores.link * (1 - right / mass[links.anaphor]) * weight[links.anaphor]
    return float(-np.log(mass).sum()), d_links, scores.new * (1 - is_new / mass) * weight
