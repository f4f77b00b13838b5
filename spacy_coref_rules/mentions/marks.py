"""Where quotations lie: between marks, after a dash that opens a line, or on the quoted lines of a mail."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from ..core.parse.relations import NOUNS, Relation
from ..core.parse.tree import Parse
from ..core.parse.words import having
from .arguments import Clauses
from .speech_tags import DASHES, PAUSES, STOPS, Tag, leading_tag, stands_alone, trailing_tag

_SINGLE = "'"
# The tokenizer leaves a mark inside a word if a dash stands between them: `said--"No` or `no"--and`.
_GLUED = re.compile(r"""(?P<opens>(?<=[-—])["“'](?=\w)|^["“](?=[-—]))|(?<=[^-—])["”'](?=--|—)""")
_LONGEST_UNCLOSED, _HEADER_WORDS = 300, 12  # words
_LINE_ENDS = STOPS | PAUSES | {"...", "…"}


@dataclass(slots=True)
class Quotation:
    """Words from `start` up to `end`, with their marks."""

    start: int
    end: int
    closed: bool = True
    marked: bool = True  # whether quotation marks enclose it
    tag: Tag | None = None
    inner: tuple["Quotation", ...] = ()
    is_speech: bool = True  # rather than a title or a term
    runs_on: bool = False  # its paragraph is no guide to who speaks
    turn: int = 0


class _Mark(NamedTuple):
    word: int
    form: str
    leans: int  # 1 if it touches only the next word, -1 if only the previous one, else 0


def line_ranges(parse: Parse) -> list[tuple[int, int]]:
    """The first word of each line, and the word after its last."""
    starts = np.flatnonzero((parse.breaks_before > 0) | (np.diff(parse.doc, prepend=-1) != 0))
    return list(pairwise([*starts.tolist(), len(parse)]))


def locate_quotations(parse: Parse, clauses: Clauses) -> list[Quotation]:
    """Outermost quotations in text order. One that is never closed ends with its paragraph."""
    lines, marks = line_ranges(parse), _marks(parse)
    unmarked = [*_dashed(parse, clauses, lines), *_replied_to(parse, clauses, lines)]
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
    if previous and following and parse.lower[word - 1] in DASHES | {"(", '"', "“"}:
        previous = not parse.lower[word + 1][0].isalnum()
    return int(following and (parse.pos[word + 1] != "PUNCT" or not previous)) - int(previous)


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


def _dashed(parse: Parse, clauses: Clauses, lines: list[tuple[int, int]]) -> Iterator[Quotation]:
    """Lines that open with a dash are speech, and no list, in a Doc where one has a tag or asks something."""
    lines = [(a, b) for a, b in _unwrapped(parse, lines) if b - a > 2 and parse.lower[b - 1] in _LINE_ENDS]
    for _, group in groupby(lines, lambda line: parse.doc_of[line[0]]):
        found = [
            quotation
            for line in group
            if line[1] - line[0] <= 2 * _LONGEST_UNCLOSED
            for quotation in _split_at_tag(parse, clauses, *line)
        ]
        asks = len(found) > 1 and any(parse.lower[each.end - 1] == "?" for each in found)
        if asks or any(each.tag for each in found):
            yield from found


def _unwrapped(parse: Parse, lines: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Each line that opens with a dash, with the lines that its paragraph is wrapped onto."""
    found: list[tuple[int, int]] = []
    for start, end in lines:
        wrapped = start and parse.paragraph[start] == parse.paragraph[start - 1]
        if parse.lower[start] in DASHES and (not wrapped or parse.lower[start - 1] in _LINE_ENDS):
            found.append((start, end))
        elif wrapped and found and found[-1][1] == start:
            found[-1] = found[-1][0], end
    return found


def _split_at_tag(parse: Parse, clauses: Clauses, start: int, end: int) -> Iterator[Quotation]:
    for pause in range(start + 2, end - 2):
        if parse.lower[pause] not in _LINE_ENDS or parse.lower[pause] == ".":
            continue
        tag = trailing_tag(parse, clauses, pause + 1, min(end, pause + 7), any_verb=False)
        if tag and not set(parse.lower[pause + 2 : tag.cue]) & PAUSES and stands_alone(parse, tag, end):
            yield Quotation(start, pause + (parse.lower[pause] not in DASHES), marked=False, tag=tag)
            # Speech goes on after the dash that closes the tag, or else after the tag's sentence.
            bounds = DASHES if DASHES & set(parse.lower[pause : pause + 2]) else STOPS
            resumed = next((word + 1 for word in range(tag.cue, end) if parse.lower[word] in bounds), end)
            while resumed < end and parse.lower[resumed] in _LINE_ENDS:
                resumed += 1
            if resumed < end:
                yield Quotation(resumed, end, marked=False, tag=tag)
            return
    yield Quotation(start, end, marked=False)


def _sender(parse: Parse, end: int, tag: Tag) -> int:
    """The parser makes little of "On 4 May at 10:12, Ravi <ravi@example.org> wrote:". The name comes last."""
    for word in range(end - 1, max(end - _HEADER_WORDS, -1), -1):
        if parse.text[word].istitle() and parse.pos[word] in NOUNS and "@" not in parse.text[word]:
            return word
        if word == tag.speaker or parse.breaks_before[word] or not parse.before(word):
            break
    return tag.speaker


def _replied_to(parse: Parse, clauses: Clauses, lines: list[tuple[int, int]]) -> Iterator[Quotation]:
    """Lines that open with ">", after one such as "Tessa wrote:". Deeper ones quote somebody else."""

    def depth(line: tuple[int, int]) -> tuple[int, int]:
        if parse.lower[line[0]][0] != ">":
            return parse.doc_of[line[0]], 0
        opening = "".join(parse.lower[line[0] : min(line[1], line[0] + 3)])
        return parse.doc_of[line[0]], len(opening) - len(opening.lstrip(">"))

    if ">" not in parse.lower:
        return
    tags: dict[int, Tag] = {}  # by Doc
    previous = 0
    for (doc, level), group in groupby(lines, depth):
        run = list(group)
        start, end = run[0][0], run[-1][1]
        announced = level == 1 and parse.before(start) == ":"
        if announced and (tag := leading_tag(parse, clauses, previous, start)):
            tags[doc] = Tag(tag.cue, _sender(parse, start, tag))
        if level and (tag := tags.get(doc)):
            yield Quotation(
                start, end, marked=False, tag=tag if level == 1 else Tag(tag.cue, -1, tag.speaker)
            )
        previous = end if level else start
