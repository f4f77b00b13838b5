"""Quotations and turns of speech: who says "I", and to whom "you", as far as speech tags show."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from weakref import WeakKeyDictionary

import numpy as np

from ..core.parse.relations import Relation
from ..core.parse.tree import Parse
from ..core.phrase import Phrase
from ..core.traits import Animacy, Category, Person, Role, Sort
from .arguments import Clauses
from .marks import Quotation, locate_quotations
from .speech_tags import DASHES, PAUSES, STOPS, Tag, leading_tag, trailing_tag

# In words: a longer paragraph has lost its breaks, and a longer interruption ends a turn.
_LONGEST_PARAGRAPH, _LONGEST_INTERRUPTION = 700, 40
_ENDINGS = STOPS | DASHES | {",", ";", "...", "…"}
_REPORTS = (Relation.COMPLEMENT, Relation.OPEN_COMPLEMENT)
_found: WeakKeyDictionary[Parse, list[Quotation]] = WeakKeyDictionary()


def find_quotations(parse: Parse) -> list[Quotation]:
    """Outermost quotations, with their tags and turns. They are found once for each Parse."""
    if parse not in _found:
        clauses = Clauses(parse)
        quotations = locate_quotations(parse, clauses)
        _find_tags(parse, clauses, quotations, 0, len(parse))
        for quotation in quotations:
            _find_tags(parse, clauses, quotation.inner, quotation.start + 1, quotation.end)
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


def _find_tags(
    parse: Parse, clauses: Clauses, quotations: Sequence[Quotation], first: int, last: int
) -> None:
    """Each quotation's tag lies between its neighbours, and between the words `first` and `last`."""
    limits = [*(each.start for each in quotations[1:]), last]
    earlier, is_open = None, False
    for quotation, limit in zip(quotations, limits):
        if quotation.marked:
            before = _tag_before(parse, clauses, quotation, first)
            shared = earlier is not None and _shares_tag(parse, earlier, before, first, quotation.start)
            after = _tag_after(parse, clauses, quotation, limit)
            ends_sentence = _last_word(parse, quotation) in STOPS
            quotation.tag = (
                (after or earlier) if shared else before if before and ends_sentence else after or before
            )
            quotation.is_speech = is_open and quotation.start == first or _is_speech(parse, quotation)
            if not quotation.is_speech:
                quotation.tag = None
        first, earlier, is_open = quotation.end, quotation.tag, quotation.is_speech and not quotation.closed


def _shares_tag(parse: Parse, earlier: Tag, before: Tag | None, first: int, start: int) -> bool:
    """Whether the words from `first` up to `start` are one tag, which interrupts a speech."""
    if not first <= earlier.cue < start or parse.paragraph[earlier.cue] != parse.paragraph[start]:
        return False
    if before is not None and before.cue == earlier.cue:
        return True
    other = (
        before is not None and before.speaker not in (-1, earlier.speaker) and parse.lower[start - 1] != ";"
    )
    return (
        not other and parse.lower[start - 1] in PAUSES and STOPS.isdisjoint(parse.lower[earlier.cue : start])
    )


def _last_word(parse: Parse, quotation: Quotation) -> str:
    return parse.lower[quotation.end - 1 - quotation.closed]


def _opens_sentence(parse: Parse, word: int) -> bool:
    before = parse.before(word)
    return not before or before in STOPS or before in ('"', "”", "'") or parse.breaks_before[word] > 0


def _tag_before(parse: Parse, clauses: Clauses, quotation: Quotation, first: int) -> Tag | None:
    start, before = quotation.start, parse.before(quotation.start)
    if not before or parse.paragraph[start] != parse.paragraph[start - 1] and before not in PAUSES:
        return None
    return leading_tag(parse, clauses, first, start)


def _tag_after(parse: Parse, clauses: Clauses, quotation: Quotation, limit: int) -> Tag | None:
    end, last = quotation.end, _last_word(parse, quotation)
    if not quotation.closed or end >= limit or parse.paragraph[end] != parse.paragraph[end - 1]:
        return None
    stop = min(limit, int(np.searchsorted(parse.paragraph, parse.paragraph[end], "right")))
    paused = last == "," or parse.lower[end] == ","
    if last not in _ENDINGS and not paused and parse.lower[end] not in DASHES and parse.pos[end] != "PRON":
        # Only an inverted tag, or a name and its verb, can follow without punctuation.
        stop = min(stop, end + 4)
    any_verb = (
        paused and _opens_sentence(parse, quotation.start) and parse.is_verb[quotation.start : end].any()
    )
    tag = trailing_tag(parse, clauses, end, stop, bool(any_verb))
    if tag is None or last not in STOPS or not parse.is_capitalized[end]:
        return tag
    return (
        tag
        if _is_only_a_tag(
            parse, tag, quotation, stop if parse.paragraph[limit - 1] == parse.paragraph[end] else -1
        )
        else None
    )


def _is_only_a_tag(parse: Parse, tag: Tag, quotation: Quotation, following: int) -> bool:
    """Whether a sentence after a quotation reports that one, and neither other words nor the `following`."""
    end, rest = quotation.end, parse.after(tag.cue, _LONGEST_INTERRUPTION)
    says, bare = parse.lemma[tag.cue] in parse.grammar.speech_verbs, rest[:1] in ([], ["."])
    if _last_word(parse, quotation) == ".":
        return says and bare and tag.cue - end <= 2 and "Tense=Past" in parse.morph[tag.cue]
    if following > 0 and parse.lower[following - 1] == ":" and "." not in rest[: following - tag.cue - 1]:
        return False
    if any(
        child > tag.cue and parse.relation[child] in _REPORTS and (following < 0 or child < following)
        for child in parse.children[tag.cue]
    ):
        return False
    # Only a name or "I" has a capital in the middle of a sentence.
    goes_on = parse.pos[end] == "PROPN" or "Person=1" in parse.morph[end]
    return says and (goes_on or bare) or goes_on and (bare or parse.pos[tag.cue + 1] == "ADV")


def _is_speech(parse: Parse, quotation: Quotation) -> bool:
    """A title or a term stands inside a sentence, and neither is one nor is reported."""
    start, end, tag = quotation.start, quotation.end, quotation.tag
    if not any(parse.lower[word][0].isalnum() for word in range(start, end)):
        return False
    last, set_off = (
        _last_word(parse, quotation),
        _opens_sentence(parse, start) or parse.before(start) in PAUSES,
    )
    if set_off and (last in _ENDINGS or last[-1] in "-—" or not quotation.closed or tag):
        return True
    if parse.has_subject[start:end].any() or last == "!":
        return True
    if tag is None or tag.speaker < 0:
        return False
    lower_case = not parse.is_capitalized[start : start + 2].any()
    if tag.cue < start and parse.lemma[tag.cue] in parse.grammar.speech.naming_verbs:
        return lower_case and end - start > 4
    return (
        tag.cue >= end
        and last in _ENDINGS
        or 0 < start - tag.cue < 3
        or lower_case
        and parse.lemma[tag.cue] in parse.grammar.speech_verbs
    )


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
        return bool(between) and not stops and _last_word(parse, earlier) not in STOPS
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
