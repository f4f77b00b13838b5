"""CommonMark with GitHub's extensions, parsed by pulldown-cmark."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from pyromark import Options, events_with_range

from ..reading import HARD_BREAK, PARAGRAPH, SOFT_BREAK, Reading, Writer, check_nesting
from .html import HtmlReader

_OPTIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_MATH
    | Options.ENABLE_GFM
    | Options.ENABLE_WIKILINKS
)
# The parser would also take two rules in the middle of a page for front matter.
_FRONT_MATTER = re.compile(
    r"\ufeff?(?:\s*(---|\+\+\+)[ \t\r]*\n(?![ \t\r]*\n)(?:.*\n)*?(?:\1|\.\.\.)[ \t\r]*(?:\n|\Z))?"
)
# The lines that site generators read: admonitions, tabs, and the imports of MDX.
_DIRECTIVE = re.compile(
    r"""(?::{3,}|!!! |\?\?\?\+? |=== "|import .* from ["']|export (?:const|default|function) )[^\r\n]*"""
)
_INLINE = frozenset("Emphasis Strong Strikethrough Link Image".split())
_UNREAD = frozenset("CodeBlock Image Strikethrough".split())


def read_markdown(text: str) -> Reading:
    reader = _Reader(text)
    for kind, value, start, end in _events(text):
        reader.take(kind, value, start, end)
    return reader.writer.finish()


def _events(text: str) -> Iterator[tuple[str, Any, int, int]]:
    """Each event's kind and value, and its characters."""
    text = re.sub(r"\r(?!\n)", "\n", text)
    skipped = len(_FRONT_MATTER.match(text)[0])  # type: ignore[index]
    body = text[skipped:]
    opens_character = np.frombuffer(body.encode() + b" ", dtype=np.uint8) & 0xC0 != 0x80
    character_at = (opens_character.cumsum(dtype=np.int32) + (skipped - 1)).item
    for event, place in events_with_range(body, options=_OPTIONS):
        yield *_named(event), character_at(place["start"]), character_at(place["end"])


def _named(value: Any) -> tuple[str, Any]:
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


class _Reader:
    def __init__(self, text: str) -> None:
        self.text, self.writer = text, Writer(text)
        self.html = HtmlReader(self.writer, is_xml=True)
        self.unread = [False]  # for each open tag, whether its text is no prose
        self.html_lines: list[tuple[int, int]] = []
        self.line_start: int | None = None  # where this line's first inline begins
        self.bold_line_end = self.directive_end = -1

    def take(self, kind: str, value: Any, start: int, end: int) -> None:
        tag, details = _named(value) if kind in ("Start", "End") else ("", None)
        if self.line_start is None and kind != "End" and (not tag or tag in _INLINE):
            self._begin_line(start)
        if kind == "Start":
            self._open(tag, details, start, end)
        elif kind == "End":
            self.unread.pop()
        if kind == "Rule" or tag and tag not in _INLINE:
            self._end_block()
        elif kind == "Html":
            self.html_lines.append((start, end))
        elif not tag and not self.unread[-1] and start >= self.directive_end:
            self._inline(kind, value, start, end)

    def _begin_line(self, start: int) -> None:
        self.line_start = start
        if not self.unread[-1] and (directive := _DIRECTIVE.match(self.text, start)):
            self.directive_end = directive.end()
            self.writer.gap(PARAGRAPH)

    def _open(self, tag: str, details: Any, start: int, end: int) -> None:
        link = _named(details["link_type"]) if tag == "Link" else ("", {})
        is_address = link[0] in ("Autolink", "Email")
        if is_address and not self.unread[-1]:
            self.writer.code(start, end)
        # The words of these links are also what finds their target.
        if link[0] in ("Shortcut", "Collapsed") or link[0] == "WikiLink" and not link[1]["has_pothole"]:
            self.writer.fixed.append((start, end))
        if tag == "Strong" and start == self.line_start:
            self.bold_line_end = end
        self.unread.append(self.unread[-1] or is_address or tag in _UNREAD)
        check_nesting(len(self.unread) - 1, self.text, start)

    def _inline(self, kind: str, value: Any, start: int, end: int) -> None:
        if kind == "InlineHtml":
            self.html.read(start, self.text[start:end])
        elif kind in ("SoftBreak", "HardBreak"):
            # A line in bold heads the next, unless the sentence goes on.
            heads = start == self.bold_line_end and not self.text[end : end + 1].islower()
            self.writer.gap(HARD_BREAK if heads or kind == "HardBreak" else SOFT_BREAK)
            self.line_start = None
        elif kind in ("FootnoteReference", "TaskListMarker") or self.html.takes(start, end, value):
            pass
        elif kind != "Text":
            self.writer.code(start, end, value if kind == "Code" else "")
        else:
            is_reference = self.text[start] == "&" and value != self.text[start:end]
            self.writer.write(start, end, value[:1] if is_reference else None)

    def _end_block(self) -> None:
        if lines := self.html_lines:
            edges = [lines[0][0], *(end for _, end in lines)]
            # What lies between the lines belongs to the quotes and lists around them.
            source = "".join(" " * (a - done) + self.text[a:b] for done, (a, b) in zip(edges, lines))
            self.html.read(edges[0], source)
            self.writer.markups.append((edges[0], edges[-1], "html"))
            lines.clear()
        self.html.end_code()
        # A tag that is never closed is mostly a placeholder such as <name>, and ends with its block.
        if self.html.elements or self.html.elements.is_code:
            self.html = HtmlReader(self.writer, is_xml=True)
        self.writer.gap(PARAGRAPH)
        self.line_start = None
