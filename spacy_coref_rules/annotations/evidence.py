"""What each mention by itself shows of its referent. Every array here is indexed by mention."""

import numpy as np

from ..core.arrays import Ints
from ..core.mentions import Mentions
from ..core.traits import Animacy, Category, Gender, Number, Sort, values_of


def _names_by_value(feature: type, values: list[int]) -> Ints:
    names = np.full(max(values_of(feature).values()) + 1, None)
    for name, value in values_of(feature).items():
        names[value] = name if value in values else None
    return names


_LABELS = _names_by_value(Sort, [value for value in values_of(Sort).values() if value.bit_count() == 1])
_GENDERS = _names_by_value(Gender, [Gender.MASCULINE, Gender.FEMININE])


def shown_labels(mentions: Mentions) -> Ints:
    """The name of each mention's Sort, or None if it may have several. "We" may be a firm."""
    one_being = (mentions.animacy == Animacy.ANIMATE) & (mentions.number != Number.PLURAL)
    return _LABELS[np.where(mentions.is_a(Category.NOMINAL), mentions.sort, Sort.PERSON * one_being)]


def shown_genders(mentions: Mentions, chain: Ints) -> Ints:
    """The name of the Gender that a pronoun, a noun or a title shows, or None. A first name shows none."""
    natural, category = mentions.natural_gender, mentions.category
    shown = natural & Gender.EITHER
    # Where things have genders too, a pronoun may only repeat that of its noun: "die Person ... sie".
    is_noun = (category & (Category.NOUN | Category.COORDINATION)) != 0
    is_plural = mentions.number == Number.PLURAL
    repeatable = np.zeros(len(mentions), dtype=np.int64)
    np.bitwise_or.at(repeatable, chain, np.where(is_plural, Gender.ANY, mentions.gender * is_noun))
    shown[((natural & Gender.NEUTER) != 0) & ((shown & repeatable[chain]) != 0) & ~is_noun] = 0
    return _GENDERS[np.where(category == Category.NAME, mentions.stated_gender, shown)]
