"""Quotations and turns of speech: who says "I", and to whom "you", as far as speech tags show."""

from itertools import groupby, pairwise
from weakref import WeakKeyDictionary

import numpy as np

from ..core.parse.tree import Parse
from ..core.phrase import Phrase
from ..core.traits import Animacy, Category, Person, Role, Sort
from .arguments import Clauses
from .marks import with_marked
from .quotation import STOPS, Quotation, Tag
from .tagging import last_word, tag_quotations
from .unmarked import find_unmarked

# In words: a longer paragraph has lost its breaks, and a longer interruption ends a turn.
_LONGEST_PARAGRAPH, _LONGEST_INTERRUPTION = 700, 40
_found: WeakKeyDictionary[Parse, list[Quotation]] = WeakKeyDictionary()


def find_quotations(parse: Parse) -> list[Quotation]:
    """Outermost quotations, with their tags and turns. They are found once for each Parse."""
    if parse not in _found:
        clauses = Clauses(parse)
        quotations = with_marked(parse, find_unmarked(parse, clauses))
        tag_quotations(parse, clauses, quotations, 0, len(parse))
        for quotation in quotations:
            tag_quotations(parse, clauses, quotation.inner, quotation.start + 1, quotation.end)
        _number_turns(parse, quotations)
        _found[parse] = quotations
    return _found[parse]


def attribute_speech(parse: Parse, phrases: list[Phrase], at_word: dict[int, int]) -> None:
    """Fill `quote`, `turn`, `speaker` and `addressee`."""
    quotations = find_quotations(parse)
    tags = {each.turn: each.tag for each in reversed(quotations) if each.tag}
    # For each word of a quotation: the values of the four fields.
    inside: list[tuple[int, int, int, int] | None] = [None] * len(parse)
    for number, outer in enumerate(quotations, 1):
        for each in (outer, *(inner for inner in outer.inner if inner.is_speech)):
            speaker, listener = people_of(each.tag or tags.get(each.turn), parse, at_word)
            is_person = listener >= 0 and phrases[listener].sort & Sort.PERSON
            fields = number, each.turn, speaker, listener if is_person else -1
            inside[each.start : each.end] = [fields] * (each.end - each.start)
    for phrase in phrases if quotations else ():
        if found := inside[phrase.head]:
            phrase.quote, phrase.turn, phrase.speaker, phrase.addressee = found
    _find_vocatives(parse, phrases)


def people_of(tag: Tag | None, parse: Parse, at_word: dict[int, int]) -> tuple[int, int]:
    """The mentions that a tag has as speaker and as listener, or -1."""
    if tag is None:
        return -1, -1
    # A name in apposition is a part of its host's mention.
    speaker = at_word.get(tag.speaker, -1)
    if speaker < 0 <= tag.speaker and 0 < tag.speaker - parse.head[tag.speaker] < 4:
        speaker = at_word.get(parse.head[tag.speaker], -1)
    return speaker, at_word.get(tag.listener, -1)


def _number_turns(parse: Parse, quotations: list[Quotation]) -> None:
    """Quotations that continue one another share a turn."""
    speech = [quotation for quotation in quotations if quotation.is_speech]
    sizes = np.bincount(parse.paragraph)
    for paragraph, group in groupby(speech, lambda each: parse.paragraph[each.start]):
        members = list(group)
        runs_on = sizes[paragraph] > _LONGEST_PARAGRAPH or any(a.end == b.start for a, b in pairwise(members))
        for quotation in members:
            quotation.runs_on = bool(runs_on)
    turn, tag = 0, None
    for earlier, quotation in zip([None, *speech], speech):
        if earlier is None or not _continues(parse, earlier, quotation, tag):
            turn, tag = turn + 1, None
        quotation.turn, tag = turn, tag or quotation.tag
    for outer in quotations:
        for quotation in (*outer.inner, outer):
            if not quotation.turn:
                quotation.turn = turn = turn + 1


def _continues(parse: Parse, earlier: Quotation, later: Quotation, tag: Tag | None) -> bool:
    """`tag` is that of the earlier one's turn."""
    if parse.doc_of[earlier.start] != parse.doc_of[later.start]:
        return False
    if tag and later.tag:
        return later.tag in (tag, earlier.tag)
    if not earlier.closed:
        return later.start == earlier.end
    if parse.paragraph[earlier.start] != parse.paragraph[later.start] or not later.marked:
        return False
    between = parse.lower[earlier.end : min(later.start, earlier.end + _LONGEST_INTERRUPTION)]
    stops = sum(form in STOPS for form in between)
    if later.tag or later.runs_on:
        return bool(between) and not stops and last_word(parse, earlier) not in STOPS
    return 0 < len(between) < _LONGEST_INTERRUPTION and stops <= 1


def _find_vocatives(parse: Parse, phrases: list[Phrase]) -> None:
    """A person addressed by name is the addressee of the whole sentence."""
    addressed = {
        (parse.sentence[phrase.head], phrase.quote): number
        for number, phrase in enumerate(phrases)
        if phrase.role == Role.VOCATIVE
        and phrase.category & (Category.NAME | Category.NOUN)
        and phrase.sort & Sort.PERSON
        and phrase.animacy & Animacy.ANIMATE
    }
    for phrase in phrases if addressed else ():
        if phrase.person == Person.SECOND:
            phrase.addressee = addressed.get((parse.sentence[phrase.head], phrase.quote), phrase.addressee)
