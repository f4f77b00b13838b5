"""The pairs that rules are tried on: bounded windows and look-ups by word, so that none is quadratic."""

from collections.abc import Iterator

import numpy as np

from ..core.arrays import Ints, Mask, expand, run_starts
from ..core.mentions import Mentions
from ..core.traits import Animacy, Category, Definiteness, Extension, Person, Sort
from .binding import fronted_subject

Pairs = tuple[Ints, Ints]

# How many earlier mentions of each kind an anaphor looks at.
_ANY_FOR_PRONOUN = 20
_ALIKE_FOR_PRONOUN = 14
_SPEECH_PARTICIPANTS = 14
_PEOPLE_FOR_PARTICIPANT = 4
_ANY_FOR_NOMINAL = 16
_NAMES_FOR_DESCRIPTION = 8
_WITH_SAME_WORD = 5


def propose(mentions: Mentions) -> Pairs:
    """(anaphors, antecedents), ordered by anaphor and then from the nearest; later mentions come last."""
    size = len(mentions)
    # One number for each pair, so that few large arrays exist at a time.
    codes = np.concatenate([ours * size + (ours - theirs) % size for ours, theirs in _sources(mentions)])
    codes.sort()
    codes = codes[(np.diff(codes, prepend=-1) != 0) & (codes % max(size, 1) != 0)]
    anaphors = codes // max(size, 1)
    return anaphors, (anaphors - codes) % max(size, 1)


def _sources(mentions: Mentions) -> Iterator[Pairs]:
    yield _sharing_a_word(mentions)
    yield from _pronoun_windows(mentions)
    yield from _nominal_windows(mentions)
    partners = (mentions.tie, mentions.host, mentions.speaker, mentions.addressee, mentions.binder)
    for partner in (*partners, fronted_subject(mentions)):
        yield np.flatnonzero(partner >= 0), partner[partner >= 0]


def _window(mentions: Mentions, anaphors: Mask, candidates: Mask, width: int) -> Pairs:
    """Pair each anaphor with the last few candidates before it in its document."""
    asking, pool = np.flatnonzero(anaphors), np.flatnonzero(candidates)
    end = np.searchsorted(pool, asking)
    start = np.maximum(end - width, np.searchsorted(pool, mentions.first_in_doc[asking]))
    owner, member = expand(start, end)
    return asking[owner], pool[member]


def _pronoun_windows(mentions: Mentions) -> Iterator[Pairs]:
    pronoun, third = ~mentions.is_a(Category.NOMINAL), mentions.person == Person.THIRD
    animate = ((mentions.animacy & Animacy.ANIMATE) != 0) & ((mentions.sort & Sort.PERSON) != 0)
    one = (mentions.extension & Extension.INDIVIDUAL) != 0
    many = (mentions.extension & Extension.SET) != 0
    named = mentions.is_a(Category.NAME) & animate
    yield _window(mentions, pronoun & third, third, _ANY_FOR_PRONOUN)
    yield _window(mentions, pronoun & third & animate & one, third & animate & one, _ALIKE_FOR_PRONOUN)
    yield _window(mentions, pronoun & third & animate & one, named, _NAMES_FOR_DESCRIPTION)
    yield _window(mentions, pronoun & third & many, third & many, _ALIKE_FOR_PRONOUN)
    yield _window(mentions, ~third, ~third, _SPEECH_PARTICIPANTS)
    yield _window(mentions, ~third, third & animate, _PEOPLE_FOR_PARTICIPANT)
    yield _window(mentions, named, ~third, _PEOPLE_FOR_PARTICIPANT)


def _nominal_windows(mentions: Mentions) -> Iterator[Pairs]:
    nominal, name = mentions.is_a(Category.NOMINAL), mentions.is_a(Category.NAME)
    determinate = nominal & ((mentions.definiteness & Definiteness.DETERMINATE) != 0)
    yield _window(mentions, determinate, mentions.person == Person.THIRD, _ANY_FOR_NOMINAL)
    yield _window(mentions, determinate & ~name, name, _NAMES_FOR_DESCRIPTION)


def _sharing_a_word(mentions: Mentions) -> Pairs:
    """Pair mentions that share a key, however far apart: each with the first and the last few before it."""
    keys = _look_up_keys(mentions)
    # An entry is one key of one mention. Sorted by key, those of a document stand together in text order.
    mention, column = np.nonzero(keys)
    order = np.argsort(keys[mention, column], kind="stable")
    mention, key = mention[order], keys[mention, column][order]
    entries = np.arange(len(mention))
    first_alike = np.maximum(run_starts(key), run_starts(mentions.doc[mention]))
    later, earlier = expand(np.maximum(entries - _WITH_SAME_WORD, first_alike), entries)
    return np.append(mention[later], mention), np.append(mention[earlier], mention[first_alike])


def _look_up_keys(mentions: Mentions) -> Ints:
    """For each mention, a row of distinct keys, padded with zeros."""
    words = [
        mentions.columns[name] for name in ("lemma", "descriptor", "name", "acronym", "alias", "known_as")
    ]
    # Whole phrases get keys of their own, so that a common head does not crowd them out.
    phrases = (-mentions.wording, -mentions.core, -mentions.name)
    sets = (mentions.name_parts, mentions.given, mentions.synonyms[:, :1])
    of_nominals = np.column_stack((*words, *phrases, *sets)) * mentions.is_a(Category.NOMINAL)[:, None]
    # "I" looks for the last "I" or "me" of the same narrator or speaker, past any quotations.
    persona = mentions.voice ^ (mentions.person * 16 + mentions.number * 2 + (mentions.quote != 0))
    keys = np.sort(np.column_stack((of_nominals, persona * (mentions.person != Person.THIRD))), axis=1)
    keys[:, 1:] *= keys[:, 1:] != keys[:, :-1]
    return keys
