"""What a reader finds in a document, and how it notes that down."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..annotations.prose import STAND_IN
from ..core.cleaned import Cleaned, Piece, assembled
from ..errors import CorefError

MAX_NESTING = 512
# What may part two pieces of prose, from the weakest. A soft break may only wrap a line, a hard one is meant.
SPACE, SOFT_BREAK, HARD_BREAK, PARAGRAPH = _GAPS = " ", "\n", "\u2028", "\n\n"
_LONGEST_NAME = 60  # characters of code

Range = tuple[int, int]
Labelled = tuple[int, int, str]


class Line(NamedTuple):
    start: int
    end: int
    text: str


@dataclass
class Reading:
    """All ranges count the document's own characters."""

    prose: Cleaned
    codes: list[Labelled] = field(default_factory=list)  # the stand-ins that may be names, and their content
    fixed: list[Range] = field(default_factory=list)  # prose that must keep its words
    markups: list[Labelled] = field(default_factory=list)  # the markup's name; a later range overrides
    turns: list[Labelled] = field(default_factory=list)  # what is said, and its speaker

    def replace(self, changes: Iterable[Piece]) -> None:
        """Change some ranges of the prose, given in order."""
        self.prose = self.prose.replaced(changes)

    def code(self, start: int, end: int, content: str) -> Piece:
        """Note that a range of the prose is inline code, and give the change that stands for it."""
        self.codes += _named(*self.prose.original_range(start, end), content)
        return start, end, STAND_IN

    def turn(self, start: int, end: int, speaker: str) -> None:
        """Note who says a range of the prose."""
        if start < end:
            self.turns.append((*self.prose.original_range(start, end), speaker))

    def lines(self) -> Iterator[Line]:
        """The lines of the prose, blank ones too, without their line ends."""
        start = 0
        for line in self.prose.text.splitlines(keepends=True):
            text = line.splitlines()[0]
            yield Line(start, start + len(text), text)
            start += len(line)


class Writer:
    """Collects a document's prose from left to right. Whatever it is not told of is markup."""

    def __init__(self, original: str) -> None:
        self.original = original
        self.codes: list[Labelled] = []
        self.fixed: list[Range] = []
        self.markups: list[Labelled] = []
        self.turns: list[Labelled] = []
        self._pieces: list[Piece] = []
        self._gap, self._done = "", 0

    def write(self, start: int, end: int, text: str | None = None) -> None:
        """A range of prose, or the one character that it stands for."""
        if not self._done <= start < end:
            return
        if self._gap and self._pieces:
            self._pieces.append((self._done, start, self._gap))
        self._pieces.append((start, end, text))
        self._gap, self._done = "", end

    def code(self, start: int, end: int, content: str = "") -> None:
        """Inline code, which may be a name. Without content, something else that is never read."""
        self.codes += _named(start, end, content)
        self.write(start, end, STAND_IN)

    def gap(self, kind: str) -> None:
        """What the markup before the next piece of prose amounts to, at least."""
        self._gap = max(self._gap or SPACE, kind, key=_GAPS.index)

    def finish(self) -> Reading:
        prose = assembled(self.original, self._pieces)
        return Reading(prose, self.codes, self.fixed, self.markups, self.turns)


def _named(start: int, end: int, content: str) -> list[Labelled]:
    content = " ".join(content.split())
    return [(start, end, content)] if 0 < len(content) <= _LONGEST_NAME else []


def check_nesting(depth: int, original: str, offset: int) -> None:
    if depth > MAX_NESTING:
        line = original.count("\n", 0, offset) + 1
        raise CorefError(
            f"In line {line} the markup is nested more than {MAX_NESTING} levels deep. "
            "Close what is open, or read the document as plain text."
        )
