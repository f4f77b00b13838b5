"""Plain text, with the marks that people type into it: fences, backticks, bullets and bold."""

import re
from collections.abc import Iterator

from ...core.cleaned import Piece, changed
from ..reading import PARAGRAPH, Reading

_FENCE = re.compile(r"[ \t]*(?P<marks>`{3,}(?!.*`)|~{3,}(?=\w))")
_PROMPT = re.compile(r"\s*>>> \S*[\w.]+(?:\(| =| in |$)|\s*>>> (?:import|from|for|def) ")
# A backtick that opens a quotation, as in `this', is closed by no other.
_CODE = re.compile(r"(?<![\w`])(`{1,2})(?P<code>[^`\s](?:[^`\n]{0,200}[^`\s])?)\1(?!`|\w\w)")
_LINE_MARK = re.compile(r"^(?:[-*+•◦▪‣]|#{1,6}|\d{1,2}[.)](?= [A-ZÄÖÜ])) ", re.MULTILINE)
_INLINE_MARK = re.compile(
    r"\*\*(?=\S)|(?<=\S)\*\*"
    r"|(?<![\w*])[*_](?=[^\W_][^*_\n]{0,100}(?<!\s)[*_](?!\w))|(?<=[^\W_]|[.,!?])[*_](?![\w*])"
    r"|\[(?=[^\[\]\n]{1,200}\]\()|\]\([^()\s]{1,2000}\)"
    r"|^[-=~*_ ]{4,}$",
    re.MULTILINE,
)


def read_plain(text: str) -> Reading:
    reading = Reading(changed(text, ()))
    reading.replace(_code_lines(reading))
    codes = _CODE.finditer(reading.prose.text)
    reading.replace([reading.code(*match.span(), match["code"]) for match in codes])
    return reading


def drop_marks(reading: Reading) -> None:
    """Once lines are unwrapped, a list item or a heading becomes a paragraph of its own."""
    marks = _LINE_MARK.finditer(reading.prose.text)
    reading.replace((*match.span(), PARAGRAPH) for match in marks)
    reading.replace((*match.span(), "") for match in _INLINE_MARK.finditer(reading.prose.text))


def _code_lines(reading: Reading) -> Iterator[Piece]:
    """Fenced blocks, and what is typed at Python's prompt."""
    opened, marks = 0, ""
    for start, end, line in reading.lines():
        if marks:
            if line.strip().startswith(marks):
                yield opened, end, PARAGRAPH
                marks = ""
        elif fence := _FENCE.match(line[:200]):
            opened, marks = start, fence["marks"]
        elif _PROMPT.match(line[:200]):
            yield start, end, PARAGRAPH
    if marks:
        yield opened, len(reading.prose.text), ""
