"""Predicates on the words of two mentions: names, heads and modifiers."""

import numpy as np

from ..core.arrays import Ints, Mask, any_found, found_in
from ..core.mentions import Mentions
from ..core.traits import Sort


def _same(column: Ints, other: Ints, first: Ints, second: Ints) -> Mask:
    values = column[first]
    return (values == other[second]) & (values != 0)


def _either_way(column: Ints, other: Ints, first: Ints, second: Ints) -> Mask:
    return _same(column, other, first, second) | _same(column, other, second, first)


def _all_found(values: Ints, others: Ints) -> Mask:
    return (found_in(values, others) | (values == 0)).all(axis=1)


def same_name(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The names are equal but for titles, articles and suffixes such as "Inc."."""
    return _same(mentions.name, mentions.name, first, second)


def matching_names(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """One name is a part of the other, or they are one person's name with a nickname or an initial."""
    ours, theirs = mentions.name_parts[first], mentions.name_parts[second]
    contained = (
        (_all_found(ours, theirs) | _all_found(theirs, ours)) & (ours[:, 0] != 0) & (theirs[:, 0] != 0)
    )
    same_given = any_found(mentions.given[first], mentions.given[second])
    initial_only = (mentions.given[first, 0] == 0) | (mentions.given[second, 0] == 0)
    same_initial = initial_only & _same(mentions.initial, mentions.initial, first, second)
    same_surname = _same(mentions.surname, mentions.surname, first, second)
    one_word = (ours[:, 1] == 0) | (theirs[:, 1] == 0)
    return contained | (same_surname & (same_given | same_initial)) | (one_word & same_given)


def acronym(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """One name is the initials of the other."""
    return _either_way(mentions.acronym, mentions.name, first, second)


def alias(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The lexicon or an apposition gives both names to one thing."""
    known = _same(mentions.alias, mentions.alias, first, second)
    return known | _either_way(mentions.alias, mentions.name, first, second)


def hinted(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """A hint lists the two as aliases."""
    return _same(mentions.known_as, mentions.known_as, first, second)


def same_wording(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The whole phrases are equal but for case."""
    return _same(mentions.wording, mentions.wording, first, second)


def same_core(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The words from after the determiner to the head are equal."""
    return _same(mentions.core, mentions.core, first, second)


def same_head(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The heads have one lemma."""
    return _same(mentions.lemma, mentions.lemma, first, second)


def described_as(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """A title, an apposition, a predicative or a compound's base calls the first by the second's head."""
    return _same(mentions.descriptor, mentions.lemma, first, second)


def synonyms(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The heads share a common sense."""
    return any_found(mentions.synonyms.take(first, axis=0), mentions.synonyms.take(second, axis=0))


def kind_of(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The second's head is a more general word for the first's."""
    return any_found(mentions.synonyms.take(second, axis=0), mentions.hypernyms.take(first, axis=0))


def similar_nouns(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The same head, a compound and its base, or synonyms."""
    related = _either_way(mentions.descriptor, mentions.lemma, first, second) | synonyms(
        mentions, first, second
    )
    return related | same_head(mentions, first, second)


def adds_modifier(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The first has a content word that the second lacks."""
    return ~_all_found(mentions.modifiers[first], mentions.modifiers[second])


def opposed_modifiers(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """Each has just one modifier, and they differ: "the left door" and "the right door"."""
    single = (
        (mentions.modifiers[:, 0] != 0)
        & (mentions.modifiers[:, 1] == 0)
        & (mentions.end == mentions.head + 1)
    )
    return single[first] & single[second] & (mentions.modifiers[first, 0] != mentions.modifiers[second, 0])


def both_names(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """Both are names."""
    return (mentions.name[first] != 0) & (mentions.name[second] != 0)


def conflicting_names(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """They are full names of people whose first names or surnames differ."""
    full = (mentions.surname != 0) & (mentions.sort == Sort.PERSON)
    both = np.flatnonzero(full[first] & full[second])
    conflict = np.zeros(len(first), dtype=bool)
    conflict[both] = ~matching_names(mentions, first[both], second[both])
    return conflict
