"""Turns of speech whose speaker is given: by the user, or by the labels of a transcript."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from .words import Words

SPANS_KEY = "coref_turns"
_LABEL_REACH = 100  # characters
_LABEL_WORDS = 25
_OPENING_WORDS = 60  # of a turn, which tell whether it is talk
_BARE_WORDS = 12  # the most tokens in a line that is only a name
# A few lines of a novel open like turns too. Labels are too sparse if the mean turn passes both of these.
_LONGEST_TURN, _MOST_LINES = 2500, 10
_PLAIN_SPACES = str.maketrans("\u00a0\u202f", "  ")

_TIME = r"\d{1,2}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,3})?(?: ?[AaPp]\.?[Mm]\b\.?)?"
_MARKS = r"[\W\d_]*"
_WORD = r"[^\W\d_][\w.'’-]*"
# "Ida van Lund" is no name here, "Speaker 2" and "Lund, Ida" are.
_NAME = rf"(?P<name>{_WORD}(?:, {_WORD}|(?: (?:{_WORD}|#?\d{{1,3}}(?![\w]|[.,:/-]\d))){{0,3}}))"
_OPENING = rf"(?:{_MARKS}\d ?[AaPp]\.?[Mm]\b)?{_MARKS}{_NAME}[*\]]*"
_REMARK = r"(?: ?\([^()]*\)| ?\[[^\[\]]*\]|, [A-Z][A-Z -]*)?\**"
# A date may come first, or "Today at" after a dash.
_STAMP = rf"(?: [—–] \w+ \w+)?{_MARKS}?(?<!\d){_TIME}(?:[\W_]+{_TIME})?[)\]*_]*"
_WITH_COLON = re.compile(rf"{_OPENING}{_REMARK}(?:{_STAMP})?? ?(?P<colon>:)[*_]*(?:\s+|$)")
_WITH_TIME = re.compile(rf"{_OPENING}{_REMARK}(?:{_STAMP}\s*$| ?[(\[]{_TIME}[)\]][*_]*\s+)")
_IN_BRACKETS = re.compile(rf"(?:{_MARKS}\s)?[<\[]{_NAME}[>\]]\s+")
_ALONE = re.compile(rf"{_OPENING}{_REMARK}\s*$")
_HAS_TIME = re.compile(_TIME)
_ONLY_TIME = re.compile(rf"{_MARKS}?{_TIME}(?:[\W_]+{_TIME})?[\W_]*$")


class Label(NamedTuple):
    """What names a speaker at the start of a line. Offsets count from there."""

    line: int
    name: tuple[int, int]
    speaker: str
    colon: int | None
    end: int  # where the speech begins; the line's length if it begins on a later line
    is_timed: bool
    is_firm: bool  # it has a time, or a colon and speech. Any other may as well be a heading


class Turn(NamedTuple):
    start: int
    end: int
    speaker: str
    label: tuple[int, int] | None = None  # the words that name the speaker, if the text has them
    label_end: int | None = None  # the word after the colon, time or remark that follows them

    @property
    def speech(self) -> int:
        """The first word after the label."""
        return self.label_end or (self.label[1] + 1 if self.label else self.start)


def find_label(line: str) -> tuple[int, int] | None:
    """The characters of the speaker's name, if a line of text opens with one and a colon or a time."""
    opening = line[:_LABEL_REACH]
    match = (_WITH_COLON.match(opening) or _WITH_TIME.match(opening)) if ":" in opening else None
    return match.span("name") if match else None


def is_time(line: str) -> bool:
    """Whether a line is only a time stamp."""
    return len(line) < _LABEL_REACH and ":" in line and bool(_ONLY_TIME.match(line))


def possible_labels(lines: Sequence[str]) -> list[Label]:
    """What may be a label in the lines of a text, given without the blank ones."""
    timed = [False, *map(is_time, lines), False]
    found = (_label(n, line, timed[n] or timed[n + 2]) for n, line in enumerate(lines) if not timed[n + 1])
    labels = {label.line: label for label in found if label}
    alone = {n for n, label in labels.items() if label.end == len(lines[n])}
    kept: dict[int, Label] = {}
    for n, label in labels.items():
        # One word of speech looks like a name, but the line before it is one.
        before = n - 1 - timed[n]
        is_speech = before in kept and before in alone and not _HAS_TIME.search(lines[n][: label.end])
        is_speech = is_speech and (label.colon is None or kept[before].is_timed)
        if not is_speech and not (n in alone and n == len(lines) - 1):
            kept[n] = label
    return list(kept.values())


def _label(number: int, line: str, is_by_time: bool) -> Label | None:
    opening = line[:_LABEL_REACH]
    match = (_WITH_COLON.match(opening) or _WITH_TIME.match(opening)) if ":" in opening else None
    match = match or _IN_BRACKETS.match(opening) or _ALONE.match(opening)
    if not match:
        return None
    name, colon = match["name"].rstrip("_"), match.start("colon") if match.re is _WITH_COLON else None
    is_alone, is_word = match.end() == len(line), " " not in name
    is_bare, start = match.re is _ALONE, match.start("name")
    if line[:start].endswith(":"):  # the name of an emoji
        return None
    if any(word[0].islower() for word in name.split()) and not is_word or is_bare and name.endswith("."):
        return None
    is_timed = bool(_HAS_TIME.search(match[0])) or is_alone and is_by_time
    is_firm = is_timed and not (is_bare and name.islower()) or colon is not None and not is_alone
    return Label(number, (start, start + len(name)), name, colon, match.end(), is_timed, is_firm)


def speaker_labels(
    labels: Sequence[Label],
    lines: int,
    characters: int,
    is_personal: Callable[[Label], bool],
    is_name: Callable[[Label], bool] = lambda label: False,
) -> list[Label]:
    """Those that name the speakers of a transcript; none in other texts.

    Speakers come back, or have names; the headings of a form or a recipe do neither. Those of a manual or a
    changelog come back too, but after them nobody says "I" or asks anything, which `is_personal` tells.
    """
    timed = [label for label in labels if label.is_timed]
    # Where turns have times, a colon without one is a part of what is said.
    firm = timed if 2 * len(timed) > len(labels) else [label for label in labels if label.is_firm]
    names = {label.speaker for label in firm}
    named = all(map(is_name, firm)) and (len(firm) <= 8 or firm is timed)
    is_monologue = len(firm) > 1 and (firm is timed or len(firm) > 2 and " " in firm[0].speaker)
    if len(names) > 1 and (_come_back(firm) or named) or len(names) == 1 and is_monologue:
        are_dense = characters <= _LONGEST_TURN * len(firm) or lines <= _MOST_LINES * len(firm)
        if (
            firm is timed
            or lines <= 2 * len(firm)
            or are_dense
            and 4 * sum(map(is_personal, firm)) >= len(firm)
        ):
            return [label for label in labels if label.speaker in names]
    are_short = 2 * characters <= _LONGEST_TURN * len(labels)
    is_talk = are_short and _come_back(labels) and 2 * sum(map(is_personal, labels)) >= len(labels)
    return list(labels) if is_talk else []


def _come_back(labels: Sequence[Label]) -> bool:
    return 1 < len({label.speaker for label in labels}) <= 0.75 * len(labels)


def find_turns(words: Words) -> list[Turn]:
    given = {number for number, doc in enumerate(words.docs) if SPANS_KEY in doc.spans}
    turns = [turn for number in given for turn in _given_turns(words, number)]
    lines = defaultdict(list)
    starts = np.flatnonzero((words.breaks_before > 0) | (np.diff(words.doc, prepend=-1) != 0)).tolist()
    for start, end in pairwise([*starts, len(words)]):
        lines[words.doc_of[start]].append((start, end))
    for number, own in lines.items():
        if number not in given and len(own) > 1:
            turns += _typed_turns(words, number, own)
    return sorted(turns, key=lambda turn: turn[:2])


def _given_turns(words: Words, number: int) -> Iterator[Turn]:
    """The speaker's name is the turn's label if it opens a line just before the span, or opens the span."""
    done, _ = words.word_range(number, 0, 0)
    for span in sorted(words.docs[number].spans[SPANS_KEY], key=lambda span: span.start):
        start, end = words.word_range(number, span.start_char, span.end_char)
        if start >= end:
            continue
        name, turn = "".join(span.label_.split()), Turn(start, end, span.label_)
        name_end = start - (words.before(start) == ":")
        for first in range(max(done, name_end - _BARE_WORDS), name_end):
            opens_line = words.breaks_before[first] or not words.before(first)
            if opens_line and "".join(words.text[first:name_end]) == name:
                turn = Turn(first, end, span.label_, (first, name_end), start)
        for colon in range(start + 1, min(start + _BARE_WORDS, end - 1)):
            if words.text[colon] == ":" and "".join(words.text[start:colon]) == name and not turn.label:
                turn = Turn(start, end, span.label_, (start, colon), colon + 1)
        done = max(done, end)
        yield turn


def _typed_turns(words: Words, number: int, lines: list[tuple[int, int]]) -> Iterator[Turn]:
    def name_of(label: Label) -> tuple[int, int]:
        offset = int(words.start_char[lines[label.line][0]])
        return words.word_range(number, offset + label.name[0], offset + label.name[1])

    def is_name(label: Label) -> bool:
        return words.pos[name_of(label)[1] - 1] == "PROPN"

    def is_personal(label: Label) -> bool:
        start, end = name_of(label)[1], lines[min(label.line + 2, len(lines) - 1)][1]
        said = range(start, min(end, start + _OPENING_WORDS))
        return any(words.text[word] == "?" or "Person=1" in words.morph[word] for word in said)

    texts = [_opening(words, number, start, end) for start, end in lines]
    characters = int(words.end_char[lines[-1][1] - 1])
    labels = speaker_labels(possible_labels(texts), len(lines), characters, is_personal, is_name)
    for label, following in zip(labels, [*labels[1:], None]):
        start, line_end = lines[label.line]
        offset, name = int(words.start_char[start]), name_of(label)
        speech = max(words.word_range(number, offset + label.end, offset + label.end)[0], name[1])
        if speech >= line_end and is_time(texts[label.line + 1]):
            speech = lines[label.line + 1][1]
        if speech < (end := lines[following.line][0] if following else lines[-1][1]):
            yield Turn(start, end, label.speaker, name, speech)


def _opening(words: Words, number: int, start: int, end: int) -> str:
    """A line's first words. Most lines are seen to have no label without the cost of reading them."""
    reach = min(end, start + _LABEL_WORDS)
    joined = "".join(words.text[start:reach])
    if ":" not in joined and joined[0] not in "<[" and (end - start > _BARE_WORDS or joined[-1] in ".?!,"):
        return "."
    first, last = words.token[[start, reach - 1]].tolist()
    return words.docs[number][first : last + 1].text.translate(_PLAIN_SPACES) + " ..." * (reach < end)
