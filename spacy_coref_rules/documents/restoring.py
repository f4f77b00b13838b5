"""Carrying the parse and the chains of a cleaned text back to the text as it was read."""

from collections.abc import Iterable

import numpy as np
from spacy.tokens import Doc, Span

from ..annotations.storage import Entry, read_entries, write_chains, write_pleonastic
from ..core.arrays import Ints
from .cleaning import Cleaned

_COLUMNS = ["HEAD", "DEP", "TAG", "POS", "ENT_IOB", "ENT_TYPE", "ENT_KB_ID", "ENT_ID", "LEMMA", "MORPH"]
_HEAD, _DEP, _TAG, _POS, _ENT_IOB, _ENT_TYPE = range(6)
_INSIDE, _OUTSIDE = 1, 2


def restore(doc: Doc, cleaned: Cleaned, prefixes: Iterable[str]) -> Doc:
    """A Doc of the original text, with the tokens' annotations and the chains of the cleaned one."""
    if cleaned.text == cleaned.original:
        return doc
    restored, position = _retokenize(doc, cleaned)
    if len(doc):
        restored.from_array(_COLUMNS, _annotations(doc, position, len(restored)))  # type: ignore[arg-type]
    restored.cats = doc.cats
    for key, group in doc.spans.items():
        restored.spans[key] = [
            Span(restored, position[span.start], position[span.end - 1] + 1, span.label)
            for span in group
            if span
        ]
    for prefix in prefixes:
        write_chains(restored, prefix, [_moved(entry, cleaned) for entry in read_entries(doc, prefix)])
        name = f"{prefix}_pleonastic"
        empty = [key[2] for key in doc.user_data if type(key) is tuple and key[:2] == ("._.", name)]
        write_pleonastic(restored, prefix, cleaned.starts[empty].tolist())
    return restored


def _retokenize(doc: Doc, cleaned: Cleaned) -> tuple[Doc, Ints]:
    """The original text in the same tokens, and where each went. What cleaning dropped makes new tokens."""
    text = cleaned.original
    starts = cleaned.starts[[token.idx for token in doc]].tolist()
    ends = cleaned.ends[[token.idx + len(token) - 1 for token in doc]].tolist()
    leading = text[: starts[0]] if starts else text
    words, spaces, position = [leading] * bool(leading), [False] * bool(leading), []
    for start, end, following in zip(starts, ends, [*starts[1:], len(text)]):
        gap = text[end:following]
        position.append(len(words))
        words.append(text[start:end])
        spaces.append(gap.startswith(" "))
        if rest := gap.removeprefix(" "):
            words.append(rest)
            spaces.append(False)
    return Doc(doc.vocab, words=words, spaces=spaces), np.array(position, dtype=np.int64)


def _annotations(doc: Doc, position: Ints, size: int) -> Ints:
    """A new token is white space that hangs on the token before it, as spaCy's parser has it."""
    source = doc.to_array(_COLUMNS)  # type: ignore[arg-type]
    rows = np.zeros((size, len(_COLUMNS)), dtype=np.uint64)
    strings = doc.vocab.strings
    rows[:, [_DEP, _TAG, _POS]] = np.array([strings.add(each) for each in ("dep", "_SP", "SPACE")], np.uint64)
    rows[:, _ENT_IOB] = _OUTSIDE * doc.has_annotation("ENT_IOB")
    rows[position] = source

    heads = np.where(np.arange(size) == 0, 1, -1)
    heads[position] = position[np.arange(len(doc)) + source[:, _HEAD].astype(np.int64)] - position
    rows[:, _HEAD] = heads.astype(np.uint64)
    in_entity = position[source[:, _ENT_IOB] == _INSIDE]
    gaps = np.setdiff1d(in_entity - 1, position)
    rows[gaps, _ENT_IOB], rows[gaps, _ENT_TYPE] = _INSIDE, rows[gaps + 1, _ENT_TYPE]
    return rows


def _moved(entry: Entry, cleaned: Cleaned) -> Entry:
    start, end, record = entry
    origin = int(cleaned.starts[start])

    def opening(offset: int) -> int:
        return int(cleaned.starts[start + offset]) - origin

    def closing(offset: int) -> int:
        return int(cleaned.ends[start + offset - 1]) - origin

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
        word=cleaned.original[
            origin + opening(record.root) : origin + closing(record.root + len(record.word))
        ],
    )
    return origin, origin + closing(end - start), moved
