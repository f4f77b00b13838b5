"""Carrying a Doc's parse and results to another spelling of its text: without markup, or with it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span

from ..core.arrays import Ints
from .quotes import move_quotes
from .storage import Entry, read_entries, write_chains, write_pleonastic

_COLUMNS = "HEAD DEP TAG POS ENT_IOB ENT_TYPE ENT_KB_ID ENT_ID LEMMA MORPH NORM".split()
_HEAD, _DEP, _TAG, _POS, _ENT_IOB, _ENT_TYPE = range(6)
_INSIDE, _OUTSIDE = 1, 2

Move = Callable[[int], int]


def move_doc(doc: Doc, text: str, opening: Move, closing: Move, prefixes: Iterable[str]) -> Doc:
    """A Doc of `text` with the same tokens, annotations and chains.

    `opening` gives the new offset of a range's start, and `closing` of its end. A token of which no more
    than a space is left goes, and what lies between tokens in `text` makes new ones.
    """
    ranges = ((token.i, opening(token.idx), closing(token.idx + len(token))) for token in doc)
    tokens = [(i, start, end) for i, start, end in ranges if _is_left(doc[i].tag_, text[start:end])]
    kept = np.array([i for i, _, _ in tokens], dtype=np.int64)
    moved, position = _retokenize(doc, text, [(start, end) for _, start, end in tokens])
    if len(kept):
        moved.from_array(_COLUMNS, _annotations(doc, kept, position, len(moved)))  # type: ignore[arg-type]
    moved.cats = doc.cats
    for key, group in doc.spans.items():
        edges = ((kept.searchsorted((span.start, span.end)), span.label) for span in group)
        moved.spans[key] = [
            Span(moved, position[first], position[end - 1] + 1, label)
            for (first, end), label in edges
            if first < end
        ]
    for prefix in prefixes:
        entries = [_moved(entry, text, opening, closing) for entry in read_entries(doc, prefix)]
        write_chains(moved, prefix, entries)
        move_quotes(doc, moved, prefix, opening, closing)
        name = f"{prefix}_pleonastic"
        data: dict[Any, Any] = doc.user_data
        empty = [key[2] for key in data if type(key) is tuple and key[:2] == ("._.", name) and data[key]]
        write_pleonastic(moved, prefix, map(opening, empty))
    return moved


def _is_left(tag: str, text: str) -> bool:
    return bool(text) and (text != " " or tag != "_SP")


def _retokenize(doc: Doc, text: str, ranges: Sequence[tuple[int, int]]) -> tuple[Doc, Ints]:
    """The text with a token for each range, and where each of those went."""
    leading = text[: ranges[0][0]] if ranges else text
    words, spaces, position = [leading] * bool(leading), [False] * bool(leading), []
    for (start, end), (following, _) in zip(ranges, [*ranges[1:], (len(text), 0)]):
        gap = text[end:following]
        position.append(len(words))
        words.append(text[start:end])
        spaces.append(gap.startswith(" "))
        if rest := gap.removeprefix(" "):
            words.append(rest)
            spaces.append(False)
    return Doc(doc.vocab, words=words, spaces=spaces), np.array(position, dtype=np.int64)


def _annotations(doc: Doc, kept: Ints, position: Ints, size: int) -> Ints:
    """A new token is white space that hangs on the token before it, as spaCy's parser has it."""
    source = doc.to_array(_COLUMNS)[kept]  # type: ignore[arg-type]
    rows = np.zeros((size, len(_COLUMNS)), dtype=np.uint64)
    strings = doc.vocab.strings
    rows[:, [_DEP, _TAG, _POS]] = np.array([strings.add(each) for each in ("dep", "_SP", "SPACE")], np.uint64)
    rows[:, _ENT_IOB] = _OUTSIDE * doc.has_annotation("ENT_IOB")
    rows[position] = source

    went_to = np.full(len(doc), -1)
    went_to[kept] = position
    head = went_to[kept + source[:, _HEAD].astype(np.int64)]
    heads = np.where(np.arange(size) == 0, 1, -1)
    heads[position] = np.where(head < 0, 0, head - position)
    rows[:, _HEAD] = heads.astype(np.uint64)
    in_entity = position[source[:, _ENT_IOB] == _INSIDE]
    gaps = np.setdiff1d(in_entity - 1, position)
    rows[gaps, _ENT_IOB], rows[gaps, _ENT_TYPE] = _INSIDE, rows[gaps + 1, _ENT_TYPE]
    return rows


def _moved(entry: Entry, text: str, to_start: Move, to_end: Move) -> Entry:
    start, end, record = entry
    origin = to_start(start)

    def opening(offset: int) -> int:
        return to_start(start + offset) - origin

    def closing(offset: int) -> int:
        return to_end(start + offset) - origin

    linked = record.antecedent_start != record.antecedent_end
    moved = record._replace(
        first_start=opening(record.first_start),
        first_end=closing(record.first_end),
        root=opening(record.root),
        short_start=opening(record.short_start),
        short_end=closing(record.short_end),
        antecedent_start=opening(record.antecedent_start) if linked else 0,
        antecedent_end=closing(record.antecedent_end) if linked else 0,
        members=tuple((opening(a), closing(b), opening(root)) for a, b, root in record.members),
        word=text[origin + opening(record.root) : origin + closing(record.root + len(record.word))],
    )
    return origin, to_end(end), moved
