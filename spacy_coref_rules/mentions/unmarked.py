"""Quotations without quotation marks: after a dash that opens a line, and on the quoted lines of a mail."""

from collections.abc import Iterator
from itertools import groupby, pairwise

import numpy as np

from ..core.parse.relations import NOUNS
from ..core.parse.tree import Parse
from .arguments import Clauses
from .quotation import DASHES, ENDINGS, PAUSES, STOPS, Quotation, Tag
from .speech_tags import leading_tag, stands_alone, trailing_tag

_LONGEST_LINE, _TAG_WORDS, _HEADER_WORDS = 600, 6, 12  # words


def find_unmarked(parse: Parse, clauses: Clauses) -> list[Quotation]:
    """Each with its tag, if it has one."""
    lines = line_ranges(parse)
    return [*_dashed(parse, clauses, lines), *_replied_to(parse, clauses, lines)]


def line_ranges(parse: Parse) -> list[tuple[int, int]]:
    """The first word of each line, and the word after its last."""
    starts = np.flatnonzero((parse.breaks_before > 0) | (np.diff(parse.doc, prepend=-1) != 0))
    return list(pairwise([*starts.tolist(), len(parse)]))


def _dashed(parse: Parse, clauses: Clauses, lines: list[tuple[int, int]]) -> Iterator[Quotation]:
    """Lines that open with a dash are speech, and no list, in a Doc where one has a tag or asks something."""
    lines = [
        (start, end)
        for start, end in _unwrapped(parse, lines)
        if 2 < end - start <= _LONGEST_LINE and parse.lower[end - 1] in ENDINGS
    ]
    for _, group in groupby(lines, lambda line: parse.doc_of[line[0]]):
        found = [quotation for line in group for quotation in _split_at_tag(parse, clauses, *line)]
        asks = len(found) > 1 and any(parse.lower[each.end - 1] == "?" for each in found)
        if asks or any(each.tag for each in found):
            yield from found


def _unwrapped(parse: Parse, lines: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Each line that opens with a dash, with the lines that its paragraph is wrapped onto."""
    found: list[tuple[int, int]] = []
    for start, end in lines:
        wrapped = start and parse.paragraph[start] == parse.paragraph[start - 1]
        if parse.lower[start] in DASHES and (not wrapped or parse.lower[start - 1] in ENDINGS):
            found.append((start, end))
        elif wrapped and found and found[-1][1] == start:
            found[-1] = found[-1][0], end
    return found


def _split_at_tag(parse: Parse, clauses: Clauses, start: int, end: int) -> Iterator[Quotation]:
    for pause in range(start + 2, end - 2):
        if parse.lower[pause] not in ENDINGS or parse.lower[pause] == ".":
            continue
        tag = trailing_tag(parse, clauses, pause + 1, min(end, pause + 1 + _TAG_WORDS), any_verb=False)
        if tag and not set(parse.lower[pause + 2 : tag.cue]) & PAUSES and stands_alone(parse, tag, end):
            yield Quotation(start, pause + (parse.lower[pause] not in DASHES), marked=False, tag=tag)
            # Speech goes on after the dash that closes the tag, or else after the tag's sentence.
            bounds = DASHES if DASHES & set(parse.lower[pause : pause + 2]) else STOPS
            resumed = next((word + 1 for word in range(tag.cue, end) if parse.lower[word] in bounds), end)
            while resumed < end and parse.lower[resumed] in ENDINGS:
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
            own = tag if level == 1 else Tag(tag.cue, -1, tag.speaker)
            yield Quotation(start, end, marked=False, tag=own)
        previous = end if level else start
