"""A corpus file's text and lines, and the error that points into it."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..core.textfiles import decode
from ..errors import CorefError
from .document import Document

# A reader finds where each document lies and leaves the parsing for later, so an error costs one document.
Unread = Iterator[Callable[[], Document]]
ErrorHandler = Callable[["CorpusError"], object]

_SHOWN = 60


class CorpusError(CorefError):
    """An error in a corpus file, or a document that a format cannot hold."""


class Line(NamedTuple):
    path: Path
    number: int
    text: str = ""

    def fault(self, problem: str) -> CorpusError:
        return CorpusError(f"{self.path}, line {self.number}: {problem}")


def shown(text: object) -> str:
    """A value from a file, quoted and short enough for a message."""
    quoted = repr(text)
    return quoted if len(quoted) <= _SHOWN else f"{quoted[:_SHOWN]}..."


def read_text(path: Path) -> str:
    """With "\\n" for every line ending, and without the byte order marks of files that were joined."""
    try:
        text = decode(path.read_bytes())
    except CorefError as error:
        raise CorpusError(f"{path}: this is not text in a known encoding. Save it as UTF-8.") from error
    return re.sub(r"\r\n?", "\n", text).replace("\n\ufeff", "\n")


def read_lines(path: Path) -> Iterator[Line]:
    for number, text in enumerate(read_text(path).split("\n"), 1):
        yield Line(path, number, text)
