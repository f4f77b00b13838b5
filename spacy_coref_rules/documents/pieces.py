"""Where in a text the pieces lie that a splitter made of it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from html import unescape
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np

from ..core.cleaned import Cleaned, changed
from ..errors import CorefError
from ..rewriting.edits import Edit, apply_edits

_NOT_SHOWN = re.compile(
    r"<(script|style)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)|<[/!?a-z][^<>]*>|&#?\w{1,32};", re.DOTALL | re.I
)
_TAG = re.compile("<[^<>]*>")


class Place(NamedTuple):
    """A chunk's range of the document, and its text as the splitter gave it."""

    start: int
    end: int
    text: str
    letters: Cleaned | None = None  # if that is not the range's own: the document without white space
    lacks_tags: bool = False

    def edited(self, edits: Sequence[Edit]) -> str:
        if self.letters is None or not edits:
            return apply_edits(self.text, edits, self.start)
        own, place, first = (
            _without_spaces(self.text),
            self.letters.place_of,
            self.letters.place_of(self.start),
        )
        moved = []
        for edit in edits:
            start, end = own.original_range(place(edit.start) - first, place(edit.end) - first)
            text = unescape(_TAG.sub("", edit.text)) if self.lacks_tags else edit.text
            moved.append(edit._replace(start=start, end=end, text=text))
        return apply_edits(self.text, moved)


def find_places(text: str, chunks: Iterable[Any], is_html: bool) -> Iterator[Place]:
    if isinstance(chunks, str) or not isinstance(chunks, Iterable):
        raise CorefError(f"'chunks' is a list of pieces or of (start, end), not {type(chunks).__name__}.")
    finder, before = _Finder(text, is_html), Place(0, 0, "")
    for number, chunk in enumerate(chunks):
        if hasattr(chunk, "start_char"):
            chunk = chunk.start_char, chunk.end_char
        piece = getattr(chunk, "page_content", getattr(chunk, "text", chunk))
        place = finder.find(piece, before) if isinstance(piece, str) else _from_offsets(text, chunk, number)
        if place is None:
            raise CorefError(
                f"Chunk {number} ({piece[:40]!r}) is not in the text. Give pieces that differ from the text "
                "in nothing but white space, or their offsets as (start, end)."
            )
        before = place if place.start < place.end else before
        yield place


def _from_offsets(text: str, chunk: Any, number: int) -> Place:
    edges = (chunk.start, chunk.stop) if isinstance(chunk, range | slice) else chunk
    edges = list(edges) if isinstance(edges, tuple | list | np.ndarray) else []
    if len(edges) != 2 or not all(isinstance(edge, Integral) for edge in edges):
        raise CorefError(f"Chunk {number} is neither a string nor (start, end), but {chunk!r:.60}.")
    start, end = map(int, edges)
    if not 0 <= start <= end or start > len(text):
        raise CorefError(f"Chunk {number}, {start}-{end}, does not fit a text of {len(text)} characters.")
    # As in a slice, the last chunk of a fixed size may reach past the end.
    return Place(start, min(end, len(text)), text[start:end])


class _Finder:
    """Splitters strip and join lines, and those for HTML drop the tags, so neither is compared."""

    def __init__(self, text: str, is_html: bool) -> None:
        self.text, self.is_html = text, is_html

    @cached_property
    def _letters(self) -> Cleaned:
        return _without_spaces(self.text)

    @cached_property
    def _shown_letters(self) -> Cleaned:
        hidden = _NOT_SHOWN.finditer(self.text)
        shown = changed(self.text, ((*m.span(), unescape(m[0]) if m[0][0] == "&" else "") for m in hidden))
        return shown.then(_without_spaces(shown.text))

    def find(self, piece: str, before: Place) -> Place | None:
        if not (wanted := "".join(piece.split())):
            return Place(before.end, before.end, piece)
        for lacks_tags in (before.lacks_tags, not before.lacks_tags)[: 1 + self.is_html]:
            letters = self._shown_letters if lacks_tags else self._letters
            at = _next(letters.text, wanted, letters.place_of(before.start), letters.place_of(before.end))
            if at < 0:
                continue
            start, end = letters.original_range(at, at + len(wanted))
            exact = start - (len(piece) - len(piece.lstrip()))
            if exact >= 0 and self.text.startswith(piece, exact):
                return Place(exact, exact + len(piece), piece, lacks_tags=lacks_tags)
            return Place(start, end, piece, letters, lacks_tags)
        return None


def _next(text: str, wanted: str, start: int, end: int) -> int:
    """Where a piece lies, given the one before it: right after it, or overlapping it least, or anywhere."""
    at = text.rfind(wanted, max(start, end - len(wanted) + 1), end + len(wanted))
    at = text.find(wanted, end) if at < 0 else at
    return text.rfind(wanted) if at < 0 else at


def _without_spaces(text: str) -> Cleaned:
    kept = np.flatnonzero(~np.fromiter(map(str.isspace, text), bool, len(text))).astype(np.int32)
    return Cleaned("".join(text.split()), text, kept, kept + 1)


def rejoined(pieces: Sequence[tuple[int, str]]) -> str | None:
    """The text that pieces with these starts were cut from; None if they contradict each other."""
    parts: list[str] = []
    length, last = 0, (0, "")
    for start, piece in sorted(pieces):
        shared = last[1][start - last[0] : start - last[0] + len(piece)]
        if start < 0 or not piece.startswith(shared):
            return None
        # What a splitter leaves out between two pieces is a space, or a paragraph's end.
        gap = start - length
        parts += " " if gap == 1 else "\n" * gap, piece[len(shared) :]
        if start + len(piece) > length:
            length, last = start + len(piece), (start, piece)
    return "".join(parts)
