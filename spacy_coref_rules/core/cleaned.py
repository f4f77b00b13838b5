"""A text that was made from another, with the way back to that one's characters."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from .arrays import Ints

# A range of a text, and what stands for it. None keeps its characters.
Piece = tuple[int, int, str | None]


class Cleaned(NamedTuple):
    """Characters share a range only within a word or a run of white space, so that tokens never do."""

    text: str
    original: str
    starts: Ints  # for each character of `text`, the range of `original` that it stands for
    ends: Ints

    def original_range(self, start: int, end: int) -> tuple[int, int]:
        return int(self.starts[start]), int(self.ends[end - 1])

    def place_of(self, original: int) -> int:
        """How many characters stand for what begins before an offset of the original."""
        return int(self.starts.searchsorted(self.starts.dtype.type(original)))

    def then(self, later: "Cleaned") -> "Cleaned":
        """Both steps in one, given what was made from this text."""
        return Cleaned(later.text, self.original, self.starts[later.starts], self.ends[later.ends - 1])

    def replaced(self, changes: Iterable[Piece]) -> "Cleaned":
        """With some ranges of `text`, given in order, replaced."""
        return self.then(changed(self.text, changes))

    def changes(self) -> Iterator[Piece]:
        """What `changed` takes to make this text of the original again."""
        same = (self.ends - self.starts == 1) & (_codes(self.original)[self.starts] == _codes(self.text))
        shares = np.diff(self.starts, prepend=-1) == 0
        same &= ~shares & ~np.roll(shares, -1)
        # These are indexed by group: the characters that share a range.
        first = np.flatnonzero(~shares)
        stop = np.append(first, len(shares))[1:]
        starts, ends = self.starts[first], self.ends[stop - 1]
        before = np.append(0, ends)
        for group in np.flatnonzero(~same[first] | (starts > before[:-1])).tolist():
            if starts[group] > before[group]:
                yield int(before[group]), int(starts[group]), ""
            if not same[first[group]]:
                yield int(starts[group]), int(ends[group]), self.text[first[group] : stop[group]]
        if before[-1] < len(self.original):
            yield int(before[-1]), len(self.original), ""


def assembled(original: str, pieces: Iterable[Piece]) -> Cleaned:
    """A text of these pieces alone. They come in order, and an empty range can stand for nothing."""
    pieces = [piece for piece in pieces if piece[0] < piece[1]]
    texts = [original[start:end] if text is None else text for start, end, text in pieces]
    table = np.array([(start, end, text is None) for start, end, text in pieces], np.int32).reshape(-1, 3)
    sizes = np.fromiter(map(len, texts), np.int32, len(texts))
    # These are indexed by character of the new text.
    first, last, is_kept = np.repeat(table, sizes, axis=0).T
    within = np.arange(len(first), dtype=np.int32) - np.repeat(sizes.cumsum(dtype=np.int32) - sizes, sizes)
    starts = first + within * is_kept
    return Cleaned("".join(texts), original, starts, np.where(is_kept, starts + 1, last))


def changed(original: str, changes: Iterable[Piece]) -> Cleaned:
    """A text with some ranges replaced. A range that overlaps an earlier one loses what they share."""
    pieces: list[Piece] = []
    done = 0
    for start, end, text in changes:
        if end > done:
            pieces += (done, start, None), (max(start, done), end, text)
            done = end
    return assembled(original, [*pieces, (done, len(original), None)])


def _codes(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le"), dtype=np.uint32)
