"""Turns of speech whose speaker is given: by the user, or by lines typed as "Name: text"."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from .words import Words

SPANS_KEY = "coref_turns"
_LONGEST_NAME = 4  # in words
_LABEL_REACH = 100  # characters
# After a time stamp or other marks: a short name, perhaps with a remark in brackets, and a colon.
_LABEL = re.compile(
    r"(?:[\W\d_]*\d ?[AaPp][Mm]\b)?[\W\d_]*"
    r"(?P<name>[^\W\d_][\w.'’-]*(?: [\w.'’-]+){0,3}(?: ?\([^()]*\))?) ?:(?:\s|$)"
)


def find_label(line: str) -> tuple[int, int] | None:
    """The characters of the speaker's name, if a line of text opens like a turn of a transcript."""
    match = _LABEL.match(line[:_LABEL_REACH]) if ":" in line else None
    return match.span("name") if match else None


class Turn(NamedTuple):
    start: int
    end: int
    speaker: str
    label: tuple[int, int] | None = None  # the words that name the speaker, if the text has them

    @property
    def speech(self) -> int:
        """The first word after the label."""
        return self.label[1] + 1 if self.label else self.start


def find_turns(words: Words) -> list[Turn]:
    given = {number for number, doc in enumerate(words.docs) if SPANS_KEY in doc.spans}
    turns = [
        Turn(*words.word_range(number, span.start_char, span.end_char), span.label_)
        for number in given
        for span in words.docs[number].spans[SPANS_KEY]
    ]
    turns += [turn for turn in _typed_turns(words) if words.doc_of[turn.start] not in given]
    return sorted((turn for turn in turns if turn.start < turn.end), key=lambda turn: turn[:2])


def _typed_turns(words: Words) -> list[Turn]:
    if ":" not in words.text:
        return []
    lines = np.flatnonzero((words.breaks_before > 0) | (np.diff(words.doc, prepend=-1) != 0)).tolist()
    labelled = defaultdict(list)
    for start, end in zip(lines, [*lines[1:], len(words)]):
        if label := _label(words, start, end):
            labelled[words.doc_of[start]].append((start, label))
    turns = []
    for doc, found in labelled.items():
        names = [" ".join(words.text[first:end]) for _, (first, end) in found]
        doc_end = int(np.searchsorted(words.doc, doc, "right"))
        if _is_transcript(words, names, [label for _, label in found]):
            ends = [start for start, _ in found[1:]] + [doc_end]
            turns += [Turn(start, end, name, label) for (start, label), end, name in zip(found, ends, names)]
    return turns


def _label(words: Words, start: int, end: int) -> tuple[int, int] | None:
    """The words that name the speaker of a line, if they look like a name and something follows them."""
    reach = min(end, start + _LABEL_REACH // 4)
    if ":" not in words.text[start : min(end - 1, reach)]:
        return None
    doc, offset = words.doc_of[start], int(words.start_char[start])
    first_token, last_token = words.token[[start, reach - 1]].tolist()
    if not (found := find_label(words.docs[doc][first_token : last_token + 1].text)):
        return None
    first, colon = words.word_range(doc, offset + found[0], offset + found[1])
    name = words.text[first:colon]
    capitalized = len(name) <= _LONGEST_NAME and all(not word[0].islower() for word in name)
    opens_turn = colon < end - 1 and words.text[colon] == ":"
    return (first, colon) if opens_turn and (capitalized or len(name) == 1) else None


def _is_transcript(words: Words, names: list[str], labels: list[tuple[int, int]]) -> bool:
    """Speakers come back, or have names; the headings of a form or a recipe do neither."""
    counts = Counter(names)
    named = all(words.pos[end - 1] == "PROPN" for _, end in labels)
    return len(counts) > 1 and (len(counts) <= 0.75 * len(names) or named and len(names) <= 8)
