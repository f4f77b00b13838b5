"""The prose in a Doc whose text has markup: how its place is stored, and how it is read again.

A document is one entry of plain values under a Span extension's key, with offsets relative to its start,
so that it survives whatever the chains do.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import count, product
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span

from ..core.cleaned import Cleaned, changed
from .index import Index
from .moving import move_doc
from .storage import caches

MARKUP_KEY = "coref_markup_v1"
STAND_IN = "\ufffc"  # in prose, a piece of code, a formula or an address
_STEM = "Zorv"  # opens the names that the parser is shown for those
_LETTERS = "aoxkfpbvmqw"  # and end them, so that none looks like a plural or a verb form


class Layout(NamedTuple):
    """A stored document. Each row begins with a range of characters."""

    changes: Sequence[Sequence[Any]]  # what reads otherwise than it is written, and how it reads
    codes: Sequence[Sequence[Any]]  # the stand-ins that may be names, and their content
    fixed: Sequence[Sequence[Any]]  # prose that must keep its words
    markups: Sequence[Sequence[Any]]  # the markup's name; a later row overrides an earlier one


class Prose:
    """A Doc's text as it reads. It holds no reference to the Doc."""

    def __init__(self, text: str, layout: Layout) -> None:
        self.layout = layout
        codes = {start: content for start, _, content in layout.codes}
        self.cleaned, self.stand_ins = name_stand_ins(changed(text, map(tuple, layout.changes)), codes)
        width = len(next(iter(self.stand_ins), _STEM)) - len(_STEM)
        self._pattern = re.compile(f"({_STEM}[a-z]{{{width}}})", re.IGNORECASE)

    def place_of(self, offset: int) -> int:
        """An offset of the Doc in the prose. Those outside, left by `Span.as_doc`, stay apart."""
        return min(offset, 0) + self.cleaned.place_of(offset) + max(offset - len(self.cleaned.original), 0)

    def parts(self, text: str) -> list[tuple[str | None, bool]]:
        """Words of the prose, cut at the stand-ins, and whether each part is one. An address is None."""
        return [
            (self.stand_ins[part.capitalize()], True)
            if part.capitalize() in self.stand_ins
            else (part, False)
            for part in self._pattern.split(text)
        ]

    def readable(self, text: str) -> str:
        """Words of the prose with code in place of its stand-ins, and without addresses."""
        return "".join(part or "" for part, _ in self.parts(text)).strip()

    def doc(self, source: Doc, index: Index) -> Doc:
        """The Doc that this prose is of, without its markup. Chains keep their numbers."""
        if MARKUP_KEY not in index.derived:
            place, text = self.place_of, self.cleaned.text
            index.derived[MARKUP_KEY] = move_doc(source, text, place, place, [index.prefix])
        return index.derived[MARKUP_KEY]


def name_stand_ins(cleaned: Cleaned, codes: Mapping[int, str]) -> tuple[Cleaned, dict[str, str | None]]:
    """The prose with a made-up name for each stand-in, the same for the same code, and each name's code."""
    places = [match.start() for match in re.finditer(STAND_IN, cleaned.text)]
    if not places:
        return cleaned, {}
    # An address is known by its spelling, and kept apart from any code by the tuple.
    ranges = (cleaned.original_range(place, place + 1) for place in places)
    keys = [codes.get(start) or (cleaned.original[start:end],) for start, end in ranges]
    distinct, taken = dict.fromkeys(keys), re.findall(f"{_STEM.lower()}([a-z]+)", cleaned.text.lower())
    width = next(width for width in count(2) if len(_LETTERS) ** width >= len(distinct) + len(taken))
    used = {ending[:width] for ending in taken}
    endings = (each for each in map("".join, product(_LETTERS, repeat=width)) if each not in used)
    names = {key: _STEM + ending for key, ending in zip(distinct, endings)}
    named = cleaned.replaced((place, place + 1, names[key]) for place, key in zip(places, keys))
    return named, {name: key if isinstance(key, str) else None for key, name in names.items()}


def write_layout(doc: Doc, layout: Layout) -> None:
    data: dict[Any, Any] = doc.user_data
    data["._.", MARKUP_KEY, 0, _length(doc)] = tuple(layout)
    caches.pop(doc, None)


def prose_of(doc: Doc) -> Prose | None:
    """None unless the Doc, or a part of it, was read as a document."""
    cached = caches.setdefault(doc, {})
    if MARKUP_KEY not in cached:
        layout = _read_layout(doc)
        cached[MARKUP_KEY] = layout and Prose(doc.text, layout)
    return cached[MARKUP_KEY]


def reading(span: Span) -> str:
    """A span's words without markup."""
    if (prose := prose_of(span.doc)) is None:
        return span.text
    words = prose.cleaned.text[prose.place_of(span.start_char) : prose.place_of(span.end_char)]
    return prose.readable(words) or span.text


def _read_layout(doc: Doc) -> Layout | None:
    """All documents of the Doc as one, cut to its text."""
    data: dict[Any, Any] = doc.user_data
    keys = sorted(key for key in data if type(key) is tuple and key[1:2] == (MARKUP_KEY,) and data[key])
    length, done = _length(doc), 0
    joined: list[list[Any]] = [[] for _ in Layout._fields]
    for key in keys:
        origin = key[2]
        for rows, stored in zip(joined, data[key]):
            moved = ((max(origin + a, done), min(origin + b, length), *rest) for a, b, *rest in stored)
            rows += (row for row in moved if row[0] < row[1])
        done = max(done, key[3])
    return Layout(*joined) if keys else None


def _length(doc: Doc) -> int:
    return doc[-1].idx + len(doc[-1].text_with_ws) if len(doc) else 0
