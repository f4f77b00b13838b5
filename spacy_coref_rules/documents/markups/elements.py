"""Which HTML elements are open, as a browser would have it, and what that makes of their text."""

import re
from collections import Counter
from collections.abc import Mapping, Set
from typing import NamedTuple

_HEADINGS = frozenset("h1 h2 h3 h4 h5 h6".split())
_CELLS = frozenset("td th caption".split())
_TABLE_PARTS = _CELLS | {"table", "tr", "thead", "tbody", "tfoot"}
_CLOSING_PARAGRAPH = _HEADINGS | set(
    "address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure "
    "footer form header hgroup hr li listing main menu nav ol p pre search section summary table ul "
    "xmp".split()
)
BLOCKS = _CLOSING_PARAGRAPH | _TABLE_PARTS | set("button legend option select textarea title".split())
RAW_TEXT = tuple("iframe noembed noframes noscript plaintext script style textarea title xmp".split())
FOREIGN = frozenset({"math", "svg"})
_VOID = frozenset("area base br col embed hr img input link meta param source track wbr".split())
_UNREAD = (
    FOREIGN | {*RAW_TEXT} | set("audio canvas del listing object pre rp rt s template video".split())
) - {"title"}
_CODE = frozenset("kbd samp var".split())
# A browser opens these again in each later block until they are closed, so they are no part of the nesting.
_LASTING_CODE = frozenset({"code", "tt"})
_LASTING = frozenset("a b big em font i nobr small strike strong u body head html".split())
_BOUNDS = _CELLS | {"table", "template", "object"}
# For a start tag, the open elements that it closes, and those that it does not look past.
_IMPLIED: dict[str, tuple[Set[str], Set[str]]] = {
    "li": ({"li"}, _BOUNDS | {"ul", "ol", "menu"}),
    "option": ({"option"}, {"select"}),
    "tr": ({"tr"}, {"table"}),
    **dict.fromkeys(("dd", "dt"), ({"dd", "dt"}, _BOUNDS | {"dl"})),
    **dict.fromkeys(("rp", "rt"), ({"rp", "rt"}, {"ruby"})),
    **dict.fromkeys(("td", "th"), (_CELLS, {"table"})),
    **dict.fromkeys(("tbody", "tfoot", "thead"), ({"tbody", "tfoot", "thead"}, {"table"})),
}
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)


class _Element(NamedTuple):
    tag: str
    is_unread: bool  # these two hold for all that is inside it
    is_code: bool


class OpenElements:
    def __init__(self) -> None:
        self._stack = [_Element("", False, False)]
        self._counts: Counter[str] = Counter()
        self._lasting_code = 0

    def __len__(self) -> int:
        return len(self._stack) - 1

    def __contains__(self, tag: str) -> bool:
        return self._counts[tag] > 0

    @property
    def is_unread(self) -> bool:
        return self._stack[-1].is_unread

    @property
    def is_code(self) -> bool:
        return self._stack[-1].is_code or self._lasting_code > 0

    def open(self, tag: str, attributes: Mapping[str, str | None]) -> None:
        if tag in _CLOSING_PARAGRAPH:
            self._close(FOREIGN, {"foreignobject"})
            self._close({"p"}, _BOUNDS | {"button"})
        if tag in _HEADINGS and self._stack[-1].tag in _HEADINGS:
            self._pop()
        if tag in _IMPLIED:
            self._close(*_IMPLIED[tag])
        is_hidden = "hidden" in attributes or bool(_HIDING_STYLE.search(attributes.get("style") or ""))
        # Scripts show a page that was hidden as a whole.
        is_hidden = is_hidden and tag not in ("html", "body")
        if tag in _LASTING_CODE:
            self._lasting_code += 1
        elif tag not in _VOID and (is_hidden or tag not in _LASTING):
            is_unread = self.is_unread or is_hidden or tag in _UNREAD
            self._stack.append(_Element(tag, is_unread, self._stack[-1].is_code or tag in _CODE))
            self._counts[tag] += 1

    def close(self, tag: str) -> None:
        if tag in _LASTING_CODE:
            self._lasting_code = max(self._lasting_code - 1, 0)
        elif tag in _TABLE_PARTS or tag == "template":
            self._close({tag}, {"table"} if tag != "template" else set())
        elif tag in BLOCKS or tag in _UNREAD or tag in _LASTING:
            self._close(_HEADINGS if tag in _HEADINGS else {tag}, _BOUNDS)
        else:
            self._close({tag}, BLOCKS)

    def _close(self, tags: Set[str], bounds: Set[str]) -> None:
        """Close the innermost of some elements, and all inside it, unless it lies outside one of `bounds`."""
        if not any(tag in self for tag in tags):
            return
        for depth in range(len(self), 0, -1):
            if self._stack[depth].tag in tags:
                while len(self) >= depth:
                    self._pop()
                return
            if self._stack[depth].tag in bounds:
                return

    def _pop(self) -> None:
        tag = self._stack.pop().tag
        self._counts[tag] -= 1
        if tag in _CELLS:
            self._lasting_code = 0
