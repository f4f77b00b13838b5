"""WinoBias: a numbered sentence a line, with the mentions of one chain in square brackets."""

import re
from functools import partial
from pathlib import Path

from ..core.gold import SPARSE
from .document import Document, Markable
from .source import Line, Unread, read_lines


def read(path: Path) -> Unread:
    for line in read_lines(path):
        if line.text.strip():
            yield partial(_parse, line)


def _parse(line: Line) -> Document:
    row = re.fullmatch(r"(\d+)\s+(.*)", line.text.strip())
    if not row:
        raise line.fault("a WinoBias line begins with its number. Add it.")
    text, chain = "", []
    for place, piece in enumerate(re.split(r"\[\s*([^][\s][^][]*?)\s*\]", row[2])):
        if place % 2:
            chain.append(Markable(len(text), len(text) + len(piece)))
        text += piece
    if "[" in text or "]" in text or not chain:
        raise line.fault("unbalanced bracket, or none. Put each mention between '[' and ']'.")
    return Document(f"{line.path.name}-{row[1]}", text, [chain], SPARSE)
