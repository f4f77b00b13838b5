"""Letters: from a salutation to a signature."""

from bisect import bisect_left

import numpy as np

from ..core.mentions import Mentions
from ..core.parse.tree import Parse
from ..core.parse.words import having
from ..core.traits import Category
from ..mentions.quotation import PAUSES, Quotation
from ..mentions.unmarked import line_ranges

# In words.
_SALUTATION, _FAREWELL, _SIGNATURE, _LETTER = 8, 16, 4, 5000
_HEAD = 60  # an address and a date may come before the salutation


def find_letters(mentions: Mentions) -> list[Quotation]:
    """The letters that stand outside quotation marks."""
    parse = mentions.parse
    openings = _salutations(parse)
    if not openings:
        return []
    line_ends, letters = [end for _, end in line_ranges(parse)], []
    for start, following in zip(openings, [*openings[1:], len(parse)]):
        limit = min(following, start + _LETTER, int(np.searchsorted(parse.doc, parse.doc[start], "right")))
        for end in line_ends[bisect_left(line_ends, start + 1) + 1 : bisect_left(line_ends, limit + 1)]:
            if (writer := signer(mentions, start, end)) >= 0:
                if not mentions.quote[writer] and not mentions.voice[writer]:
                    letters.append(Quotation(start, end, marked=False))
                break
    return letters


def find_greeted(mentions: Mentions) -> list[int]:
    """The people whom a salutation at the head of their Doc calls by name."""
    parse, greeted = mentions.parse, []
    for start in _salutations(parse):
        is_at_head = start < _HEAD or parse.doc_of[start - _HEAD] != parse.doc_of[start]
        for number in (
            range(*mentions.start.searchsorted((start, start + _SALUTATION)).tolist()) if is_at_head else ()
        ):
            root = int(mentions.root[number])
            ends_it = (
                not mentions.quote[number]
                and parse.after(root) in ([","], ["!"], [":"])
                and "," not in parse.lower[start:root]
            )
            if ends_it and mentions.category[number] == Category.NAME and not mentions.voice[number]:
                greeted.append(number)
                break
    return greeted


def _salutations(parse: Parse) -> list[int]:
    starts = (_salutation(parse, word) for word in having(parse.lower, parse.grammar.speech.salutations))
    return [start for start in starts if start >= 0]


def _salutation(parse: Parse, word: int) -> int:
    """Where the line begins, if it opens with "Dear Tom," or "My dear Tom,"; else -1."""
    start = word - (not _opens_line(parse, word))
    if not _opens_line(parse, start) or not parse.text[start].isalpha() or not parse.is_capitalized[start]:
        return -1
    for end in range(word + 1, min(word + _SALUTATION, len(parse))):
        if parse.lower[end] in PAUSES or parse.lower[end] == "!" or _opens_line(parse, end):
            return start if parse.pos[end - 1] in ("PROPN", "NOUN") else -1
    return -1


def _opens_line(parse: Parse, word: int) -> bool:
    return not parse.before(word) or parse.breaks_before[word] > 0


def signer(mentions: Mentions, start: int, end: int, is_quoted: bool = False) -> int:
    """The mention that signs the words from `start` up to `end`: a name at their end, after a farewell.

    In a quotation of several paragraphs, a name with a paragraph to itself needs no farewell.
    """
    parse, last = mentions.parse, end - 1
    while last > max(start, end - 4) and not parse.lower[last][0].isalnum():
        last -= 1
    if not parse.is_capitalized[last] or not parse.breaks_before[start + 1 : end][-2 * _FAREWELL :].any():
        return -1
    first = last
    while first > start and not _opens_line(parse, first) and parse.is_capitalized[first - 1]:
        first -= 1
    if last - first >= _SIGNATURE:
        return -1
    # A quotation mark or a dash may stand before the name.
    if first > start and not parse.lower[first - 1][0].isalnum() and _opens_line(parse, first - 1):
        first -= 1
    # The farewell opens the signature's line, or is the line before.
    earlier = range(first - 1, max(start, first - _FAREWELL), -1)
    opening = next((word for word in earlier if _opens_line(parse, word)), first)
    is_formula = parse.before(first) == "," and not parse.is_verb[opening:first].any()
    has_farewell = not parse.grammar.speech.farewells.isdisjoint(parse.lower[opening:last])
    has_farewell |= is_quoted and parse.paragraph[first] != parse.paragraph[first - 1]
    if not has_farewell or not (_opens_line(parse, first) or is_formula):
        return -1
    near = range(*mentions.start.searchsorted((opening, last + 1)).tolist())
    return next((number for number in near if mentions.root[number] == last), -1)
