"""Reading "he" and "she" alike where only a stereotype could tell the encoder who is meant."""

from typing import NamedTuple

import numpy as np

from ...core.arrays import Mask
from ...core.mentions import Mentions
from ...core.traits import Category, Gender


class Genders(NamedTuple):
    swaps: dict[int, str]  # for the word of each gendered pronoun, the other gender's form
    is_stated: Mask  # by word: whether it heads a name or a noun that has or suggests a gender


def genders_of(mentions: Mentions) -> Genders:
    """A window that has a word to swap and no stated gender is read both ways."""
    parse, forms, swaps = mentions.parse, mentions.parse.grammar.other_gender, {}
    pronouns = np.flatnonzero(mentions.is_a(Category.PRONOUN))
    for word, category in zip(mentions.head[pronouns].tolist(), mentions.category[pronouns].tolist()):
        if other := forms.get((parse.lower[word], category)):
            swaps[word] = other.capitalize() if parse.is_capitalized[word] else other
    known = np.isin(mentions.natural_gender & Gender.EITHER, (Gender.MASCULINE, Gender.FEMININE))
    stated = mentions.is_a(Category.NOMINAL) & (known | (mentions.gender_lean != 0))
    return Genders(swaps, np.bincount(mentions.root[stated], minlength=len(parse)) > 0)
