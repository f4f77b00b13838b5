"""HTML, tokenized by the standard library."""

import re
from html import unescape
from html.parser import HTMLParser
from itertools import accumulate

from ..reading import HARD_BREAK, PARAGRAPH, SPACE, Reading, Writer, check_nesting
from .elements import BLOCKS, FOREIGN, RAW_TEXT, OpenElements

_REFERENCE = r"&(?:#\d{1,10};?|#[xX][\da-fA-F]{1,10};?|[a-zA-Z][a-zA-Z\d]{1,31};?)"
_NOT_LITERAL = re.compile(rf"{_REFERENCE}|[\r\n\f]+")
# Releases of html.parser differ from browsers, and from each other, in where these end. Each is shown to it
# in a spelling of the same length that all read alike. References are hidden, so that text keeps its length.
_DISPUTED = re.compile(r"<!\[|<!--(?=-?>)|--!>|--\s{1,8}>|&")
_UNDISPUTED = {"<![": "<!_", "<!--": "<!__", "--!>": "--->"}


def read_html(text: str) -> Reading:
    writer = Writer(text)
    reader = HtmlReader(writer, is_xml=text.lstrip("\ufeff \r\n").startswith("<?xml"))
    reader.read(0, text)
    reader.end_code()
    return writer.finish()


def write_text(writer: Writer, start: int, end: int) -> None:
    """Text in which references stand for characters, and line ends for spaces."""
    for match in _NOT_LITERAL.finditer(writer.original, start, end):
        decoded = unescape(match[0])
        if decoded != match[0] or decoded.isspace():
            # Without a semicolon, a reference may be only the start of the match: "&copy2024".
            rest = len(decoded) - 1 if len(decoded) > 1 and match[0].endswith(decoded[1:]) else 0
            rest *= match[0][0] == "&"
            writer.write(start, match.start())
            start = match.end() - rest
            writer.write(match.start(), start, SPACE if decoded.isspace() else decoded[:1])
    writer.write(start, end)


class HtmlReader(HTMLParser):
    """Writes the prose of some HTML. Markdown hands it its tags, and the text between them."""

    CDATA_CONTENT_ELEMENTS = RAW_TEXT  # type: ignore[misc,assignment]

    def __init__(self, writer: Writer, is_xml: bool) -> None:
        super().__init__()
        self.writer, self.is_xml, self.elements = writer, is_xml, OpenElements()
        self._line_starts: list[int] = []
        self._code: list[tuple[int, int, str]] = []

    def read(self, start: int, source: str) -> None:
        """Read what stands at an offset of the document. A tag or comment that never ends shows nothing."""
        self._line_starts = list(accumulate((len(line) + 1 for line in source.split("\n")), initial=start))
        self.reset()
        self.feed(_DISPUTED.sub(lambda match: _UNDISPUTED.get(match[0], "_" * len(match[0])), source))

    def takes(self, start: int, end: int, text: str) -> bool:
        """Whether the open elements make some text anything but prose."""
        elements = self.elements
        if elements.is_code and not elements.is_unread:
            self._code.append((start, end, text))
        # A raised number is a note's, but the raised letters of "1st" are a part of the word.
        return elements.is_unread or elements.is_code or "sup" in elements and not _is_ending(text)

    def end_code(self) -> None:
        if content := "".join(text for _, _, text in self._code).strip():
            self.writer.code(self._code[0][0], self._code[-1][1], content)
        self._code.clear()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "math" and not self.elements.is_unread:
            self.writer.code(self._offset(), self._offset() + len(self.get_starttag_text() or ""))
        self.elements.open(tag, dict(attrs))
        check_nesting(len(self.elements), self.writer.original, self._offset())
        self._after(tag)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        # In HTML itself the slash means nothing.
        if self.is_xml or any(each in self.elements for each in FOREIGN):
            self.elements.close(tag)

    def handle_endtag(self, tag: str) -> None:
        self.elements.close(tag)
        self._after(tag)

    def handle_data(self, data: str) -> None:
        start = self._offset()
        end = start + len(data)
        if not self.takes(start, end, unescape(self.writer.original[start:end])):
            if "title" in self.elements or "option" in self.elements:
                self.writer.fixed.append((start, end))
            self._write_lines(start, data)

    def _write_lines(self, start: int, data: str) -> None:
        """Indentation is left out, since in Markdown it hides the marks of a block quote."""
        for match in re.finditer(r"(\n[ \t]*)|[^\n]+", data):
            if match[1]:
                self.writer.write(start + match.start(), start + match.end(), SPACE)
            else:
                write_text(self.writer, start + match.start(), start + match.end())

    def _after(self, tag: str) -> None:
        if tag in BLOCKS or not self.elements.is_code:
            self.end_code()
        if tag in BLOCKS or tag == "br":
            self.writer.gap(PARAGRAPH if tag in BLOCKS else HARD_BREAK)

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column


def _is_ending(text: str) -> bool:
    return len(text) == 2 and text.isalpha()
