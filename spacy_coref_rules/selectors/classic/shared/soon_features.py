"""The twelve features of Soon, Ng and Lim (2001), which later classifiers of pairs start from."""

import numpy as np

from ....constraints import binding, wording
from ....constraints.predicates import maximal
from ....core.arrays import Ints, Mask
from ....core.links import Links
from ....core.traits import Category, Definiteness, Sort
from .plain import same_named

_FALSE, _UNKNOWN, _TRUE = range(3)


def soon_features(links: Links) -> dict[str, Ints]:
    """By the paper's names, in which i is the antecedent and j the anaphor."""
    mentions, j, i = links.mentions, links.anaphor, links.antecedent
    pronoun, noun = mentions.is_a(Category.PRONOUN), mentions.is_a(Category.NOUN)
    demonstrative = mentions.is_a(Category.DEMONSTRATIVE) | (
        mentions.definiteness == Definiteness.DEMONSTRATIVE
    )
    gender = unifies(links, np.where(mentions.gender_lean, mentions.gender_lean, mentions.natural_gender))
    return {
        "DIST": links.distance("sentence"),
        "I_PRONOUN": pronoun[i],
        "J_PRONOUN": pronoun[j],
        "STR_MATCH": _same_string(links),
        "DEF_NP": (noun & (mentions.definiteness == Definiteness.DEFINITE))[j],
        "DEM_NP": demonstrative[j],
        "NUMBER": (mentions.number[i] & mentions.number[j]) != 0,
        "SEMCLASS": _same_class(links, gender),
        "GENDER": gender,
        "PROPER_NAME": wording.both_names(mentions, j, i),
        "ALIAS": same_named(mentions, j, i),
        "APPOSITIVE": binding.apposition(mentions, j, i),
    }


def _same_string(links: Links) -> Mask:
    """Only articles and demonstratives are ignored, so "his car" does not match "her car"."""
    mentions = links.mentions
    kept = (mentions.definiteness & (Definiteness.POSSESSED | Definiteness.QUANTIFIED)) != 0
    opener = mentions.parse.key[mentions.start] * kept
    same_opener = opener[links.anaphor] == opener[links.antecedent]
    return same_opener & wording.same_core(mentions, links.anaphor, links.antecedent)


def _same_class(links: Links, gender: Ints) -> Ints:
    """Male and female are classes below person, and equal heads settle an unknown class."""
    mentions, j, i = links.mentions, links.anaphor, links.antecedent
    he_or_she = mentions.is_a(Category.PRONOUN) & (mentions.sort == Sort.PERSON | Sort.ANIMAL)
    sort = np.where(he_or_she, Sort.PERSON, mentions.sort)
    verdict, person = unifies(links, sort), sort == Sort.PERSON
    verdict[(verdict == _UNKNOWN) & wording.same_head(mentions, j, i)] = _TRUE
    verdict[person[i] & person[j] & (gender == _FALSE)] = _FALSE
    return verdict


def unifies(links: Links, values: Ints) -> Ints:
    """0 for false, 1 for unknown and 2 for true."""
    ours, theirs = values[links.anaphor], values[links.antecedent]
    return ((ours & theirs) != 0) * (1 + (maximal(ours) & maximal(theirs)))
