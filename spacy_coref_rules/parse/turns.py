"""Turns of speech whose speaker is given: by the user, or by lines typed as "Name: text"."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from .words import Words

SPANS_KEY = "coref_turns"
_LONGEST_LABEL = 4
_LONGEST_TIMESTAMP = 8


class Turn(NamedTuple):
    start: int
    end: int
    speaker: str
    label: tuple[int, int] | None = None  # the words that name the speaker, if the text has them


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
    """The words before a line's first colon, after any time stamp, if they look like a name."""
    first = start
    while first < min(end, start + _LONGEST_TIMESTAMP) and not any(map(str.isalpha, words.text[first])):
        first += 1
    head = words.text[first : min(end - 1, first + _LONGEST_LABEL + 1)]
    if ":" not in head:
        return None
    name = head[: head.index(":")]
    capitalized = all(not word[0].islower() for word in name)
    return (first, first + len(name)) if name and (capitalized or len(name) == 1) else None


def _is_transcript(words: Words, names: list[str], labels: list[tuple[int, int]]) -> bool:
    """Speakers come back, or have names; the headings of a form or a recipe do neither."""
    counts = Counter(names)
    named = all(words.pos[end - 1] == "PROPN" for _, end in labels)
    return len(counts) > 1 and (len(counts) <= 0.75 * len(names) or named and len(names) <= 8)
