"""Tags and text in SGML, which is seldom well-formed XML. Nothing that a file declares is ever expanded."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .source import Line, read_text

REFERENCE = re.compile(r"&(?:(amp|lt|gt|quot|apos|AMP|LT|GT)|#(\d{1,7})|#[xX]([0-9A-Fa-f]{1,6}));")
_PREDEFINED = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}
_MARKUP = re.compile(
    r"""<!--.*?-->
    | <!\[CDATA\[(?P<literal>.*?)\]\]>
    | <!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>
    | <[!?][A-Za-z][^<>]*>
    | <(?P<closing>/)?(?P<name>[A-Za-z][\w.:-]*)(?P<attributes>(?:[\s/][^<>]*)?)>
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_ATTRIBUTE = re.compile(r"""([\w.:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|[“”]([^“”]*)[“”]|([^\s"']+))""")


class Tag(NamedTuple):
    name: str  # in lower case, like the names of its attributes
    opens: bool
    closes: bool
    attributes: dict[str, str]
    line: Line


class Text(NamedTuple):
    raw: str
    line: Line


def scan(path: Path) -> Iterator[Tag | Text]:
    source, end, number = read_text(path), 0, 1
    for match in _MARKUP.finditer(source):
        if between := source[end : match.start()]:
            yield Text(between, Line(path, number))
        number += between.count("\n")
        if match["name"]:
            closing, rest = bool(match["closing"]), match["attributes"]
            attributes = {name.lower(): unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(rest)}
            yield Tag(
                match["name"].lower(),
                not closing,
                closing or rest.endswith("/"),
                attributes,
                Line(path, number),
            )
        elif match["literal"]:
            yield Text(match["literal"].replace("&", "&amp;").replace("<", "&lt;"), Line(path, number))
        number += match[0].count("\n")
        end = match.end()
    if source[end:]:
        yield Text(source[end:], Line(path, number))


def unescape(raw: str) -> str:
    """Decode the ways to write one character. Any other entity stays as it is written."""
    return REFERENCE.sub(_character, raw)


def _character(match: re.Match[str]) -> str:
    if match[1]:
        return _PREDEFINED[match[1].lower()]
    code = int(match[2]) if match[2] else int(match[3], 16)
    return chr(code) if code <= sys.maxunicode and not 0xD800 <= code <= 0xDFFF else match[0]


def escape(text: str, also: str = "") -> str:
    """`also` lists more characters to write as references, as in a regular expression's class."""
    named = {character: name for name, character in _PREDEFINED.items()}
    return re.sub(f"[&<>\r\ufeff{also}]", lambda match: f"&{named.get(match[0], f'#{ord(match[0])}')};", text)
