"""Which speech tag belongs to a quotation in marks, and whether it is speech at all."""

from collections.abc import Sequence

import numpy as np

from ..core.parse.relations import Relation
from ..core.parse.tree import Parse
from .arguments import Clauses
from .quotation import DASHES, ENDINGS, PAUSES, STOPS, Quotation, Tag
from .speech_tags import leading_tag, trailing_tag

_LONGEST_TAG, _SHORT_TAG = 40, 4  # words
_REPORTS = (Relation.COMPLEMENT, Relation.OPEN_COMPLEMENT)


def tag_quotations(
    parse: Parse, clauses: Clauses, quotations: Sequence[Quotation], first: int, last: int
) -> None:
    """Fill `tag` and `is_speech`. A tag lies between the neighbours, and between `first` and `last`."""
    limits = [*(each.start for each in quotations[1:]), last]
    earlier, is_open = None, False
    for quotation, limit in zip(quotations, limits):
        if quotation.marked:
            before = _tag_before(parse, clauses, quotation, first)
            after = _tag_after(parse, clauses, quotation, limit)
            if earlier and _interrupts(parse, earlier, before, first, quotation.start):
                quotation.tag = after or earlier
            else:
                quotation.tag = before if before and last_word(parse, quotation) in STOPS else after or before
            quotation.is_speech = (is_open and quotation.start == first) or _is_speech(parse, quotation)
            if not quotation.is_speech:
                quotation.tag = None
        first, earlier, is_open = quotation.end, quotation.tag, quotation.is_speech and not quotation.closed


def last_word(parse: Parse, quotation: Quotation) -> str:
    """What stands before its closing mark."""
    return parse.lower[quotation.end - 1 - (quotation.closed and quotation.marked)]


def _interrupts(parse: Parse, earlier: Tag, before: Tag | None, first: int, start: int) -> bool:
    """Whether the words from `first` up to `start` are the `earlier` tag, in the middle of one speech."""
    if not first <= earlier.cue < start or parse.paragraph[earlier.cue] != parse.paragraph[start]:
        return False
    if before and before.cue == earlier.cue:
        return True
    pause = parse.lower[start - 1]
    if before and before.speaker not in (-1, earlier.speaker) and pause != ";":
        return False
    return pause in PAUSES and STOPS.isdisjoint(parse.lower[earlier.cue : start])


def _opens_sentence(parse: Parse, word: int) -> bool:
    before = parse.before(word)
    return not before or before in STOPS or before in ('"', "”", "'") or parse.breaks_before[word] > 0


def _tag_before(parse: Parse, clauses: Clauses, quotation: Quotation, first: int) -> Tag | None:
    start, before = quotation.start, parse.before(quotation.start)
    if not before or (parse.paragraph[start] != parse.paragraph[start - 1] and before not in PAUSES):
        return None
    return leading_tag(parse, clauses, first, start)


def _tag_after(parse: Parse, clauses: Clauses, quotation: Quotation, limit: int) -> Tag | None:
    start, end, last = quotation.start, quotation.end, last_word(parse, quotation)
    if not quotation.closed or end >= limit or parse.paragraph[end] != parse.paragraph[end - 1]:
        return None
    limit = min(limit, int(np.searchsorted(parse.paragraph, parse.paragraph[end], "right")))
    paused = last == "," or parse.lower[end] == ","
    if last not in ENDINGS and not paused and parse.lower[end] not in DASHES and parse.pos[end] != "PRON":
        limit = min(limit, end + _SHORT_TAG)
    goes_on = last in ("?", "!") and not parse.is_capitalized[end] and parse.pos[end] in ("VERB", "PRON")
    any_verb = _opens_sentence(parse, start) and (
        goes_on or (paused and bool(parse.is_verb[start:end].any()))
    )
    tag = trailing_tag(parse, clauses, end, limit, any_verb)
    is_sentence = last in STOPS and parse.is_capitalized[end]
    return None if tag and is_sentence and not _is_only_a_tag(parse, tag, quotation, limit) else tag


def _is_only_a_tag(parse: Parse, tag: Tag, quotation: Quotation, limit: int) -> bool:
    """Whether a sentence after a quotation reports that one, and neither other words nor the next one."""
    end, rest = quotation.end, parse.after(tag.cue, _LONGEST_TAG)
    says, bare = parse.lemma[tag.cue] in parse.grammar.speech_verbs, rest[:1] in ([], ["."])
    if last_word(parse, quotation) == ".":
        return says and bare and tag.cue - end < _SHORT_TAG - 1
    if parse.lower[limit - 1] == ":" and "." not in rest[: limit - tag.cue - 1]:
        return False
    if any(
        tag.cue < child < limit and parse.relation[child] in _REPORTS for child in parse.children[tag.cue]
    ):
        return False
    # Only a name or "I" has a capital in the middle of a sentence.
    if parse.pos[end] == "PROPN" or "Person=1" in parse.morph[end]:
        return says or bare or parse.pos[tag.cue + 1] == "ADV"
    return says and bare


def _is_speech(parse: Parse, quotation: Quotation) -> bool:
    """A title or a term stands inside a sentence, and neither is one nor is reported."""
    start, end, tag, last = quotation.start, quotation.end, quotation.tag, last_word(parse, quotation)
    if not any(parse.lower[word][0].isalnum() for word in range(start, end)):
        return False
    is_glued = len(parse.lower[start]) > 2
    set_off = is_glued or _opens_sentence(parse, start) or parse.before(start) in PAUSES
    if set_off and (last in ENDINGS or last[-1] in "-—" or not quotation.closed or tag):
        return True
    if parse.has_subject[start:end].any() or last == "!":
        return True
    if tag is None or tag.speaker < 0:
        return False
    verb, lower_case = parse.lemma[tag.cue], not parse.is_capitalized[start : start + 2].any()
    if tag.cue >= end:
        return last in ENDINGS or (lower_case and verb in parse.grammar.speech_verbs)
    if verb in parse.grammar.speech.naming_verbs:
        return lower_case and end - start > _SHORT_TAG
    return start - tag.cue < _SHORT_TAG - 1 or lower_case
