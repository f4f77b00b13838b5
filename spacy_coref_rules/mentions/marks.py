"""Pairing quotation marks, and telling them from apostrophes."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..core.parse.relations import Relation
from ..core.parse.tree import Parse
from ..core.parse.words import having
from .quotation import DASHES, STOPS, Quotation

_SINGLE = "'"
# The tokenizer leaves a mark inside a word if a dash stands between them: `said--"No` or `no"--and`.
_GLUED = re.compile(r"""(?P<opens>(?<=[-—])["“'](?=\w)|^["“](?=[-—]))|(?<=[^-—])["”'](?=--|—)""")
_LONGEST_UNCLOSED = 300  # words
# The punctuation that may touch an opening mark.
_BEFORE_OPENING = DASHES | {"(", '"', "“"}
_AFTER_OPENING = _BEFORE_OPENING | {"'", "...", "…"}


class _Mark(NamedTuple):
    word: int
    form: str
    leans: int  # 1 if it touches only the next word, -1 if only the previous one, else 0


def with_marked(parse: Parse, unmarked: list[Quotation]) -> list[Quotation]:
    """All the outermost quotations in text order, each with those inside it."""
    marks = _marks(parse)
    covered = np.zeros(len(parse), dtype=bool)
    for quotation in unmarked:
        covered[quotation.start : quotation.end] = True
    marked = _paired(parse, [mark for mark in marks if not covered[mark.word]])
    found = sorted([*unmarked, *marked], key=lambda quotation: quotation.start)
    places = [mark.word for mark in marks]
    for quotation, following in zip(found, [*(each.start for each in found[1:]), len(parse)]):
        quotation.end = min(quotation.end, following)
        within = marks[bisect_left(places, quotation.start + 1) : bisect_left(places, quotation.end - 1)]
        if len(within) > 1:
            quotation.inner = tuple(each for each in _paired(parse, within) if each.closed)
    return [quotation for quotation in found if quotation.end - quotation.start > 1]


def _marks(parse: Parse) -> list[_Mark]:
    pairs = parse.grammar.quotation_marks
    known = {*pairs, *(closing for closers in pairs.values() for closing in closers), "''"}
    glued = {form for form in set(parse.lower) if ("--" in form or "—" in form) and _GLUED.search(form)}
    marks = []
    for word in having(parse.lower, known | glued):
        form = parse.lower[word]
        if form in glued:
            marks += [_Mark(word, each[0], 1 if each["opens"] else -1) for each in _GLUED.finditer(form)]
        elif form != _SINGLE or not _elides(parse, word):
            marks.append(_Mark(word, form, _leaning(parse, word)))
    return marks


def _leaning(parse: Parse, word: int) -> int:
    previous = bool(parse.before(word)) and parse.end_char[word - 1] == parse.start_char[word]
    following = bool(parse.after(word)) and parse.end_char[word] == parse.start_char[word + 1]
    if previous and following and parse.lower[word - 1] in _BEFORE_OPENING:
        previous = not parse.lower[word + 1][0].isalnum()
    if following and parse.pos[word + 1] == "PUNCT":
        following = not previous and parse.lower[word + 1] in _AFTER_OPENING
    return int(following) - int(previous)


def _elides(parse: Parse, word: int) -> bool:
    """Whether an apostrophe stands for the first letters of the word that it touches."""
    if not parse.after(word) or parse.end_char[word] != parse.start_char[word + 1]:
        return False
    following = parse.text[word + 1]
    if parse.text[word] == "’":
        return following[0].isalnum()
    return following in parse.grammar.speech.elisions or following[0].isdigit() and following.endswith("s")


def _paired(parse: Parse, marks: list[_Mark]) -> list[Quotation]:
    found: list[Quotation] = []
    for _, group in groupby(marks, lambda mark: parse.paragraph[mark.word]):
        found += _paired_in_paragraph(parse, list(group))
    return found


def _paired_in_paragraph(parse: Parse, marks: list[_Mark]) -> Iterator[Quotation]:
    closers = parse.grammar.quotation_marks
    # A single mark straight after a letter may be an apostrophe, so it closes only if no surer one does.
    opened, perhaps = None, -1
    for mark in marks:
        word, form, leans = mark
        if opened is None:
            if form in closers and (leans > 0 or leans == 0 and form != _SINGLE):
                opened, perhaps = mark, -1
        elif form == opened.form and (leans > 0 or form not in closers[form]):
            if perhaps >= 0:
                yield Quotation(opened.word, perhaps + 1)
            elif parse.lower[word - 1] in STOPS:
                yield Quotation(opened.word, word, closed=False)
            elif form == _SINGLE and parse.is_capitalized[opened.word + 1]:
                continue
            opened, perhaps = mark, -1
        elif form in closers[opened.form]:
            if form != _SINGLE or not parse.lower[word - 1][-1].isalnum():
                yield Quotation(opened.word, word + 1)
                opened = None
            elif perhaps < 0 or parse.relation[perhaps] == Relation.CASE:
                perhaps = word
    if opened is not None:
        start = opened.word
        if perhaps >= 0:
            yield Quotation(start, perhaps + 1)
        elif opened.form != _SINGLE or parse.is_capitalized[start : start + 2].any():
            yield _unclosed(parse, opened)


def _unclosed(parse: Parse, mark: _Mark) -> Quotation:
    """It ends with its paragraph. A stray mark in a text without paragraphs takes only its sentence."""
    end = int(np.searchsorted(parse.paragraph, parse.paragraph[mark.word], "right"))
    if end - mark.word > _LONGEST_UNCLOSED and parse.after(end - 1) != [mark.form]:
        end = int(np.searchsorted(parse.sentence, parse.sentence[mark.word + 1], "right"))
    return Quotation(mark.word, end, closed=False)
