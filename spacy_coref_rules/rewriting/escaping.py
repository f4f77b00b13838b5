"""Words as a markup must spell them, so that they stay words. None where it has no way to."""

import re
from collections.abc import Sequence, Set
from html import escape
from typing import NamedTuple

_MARKDOWN = re.compile(
    r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|<(?=[\w/!?])|&(?=#?\w+;)|\{(?=[{%#:])"
    # What would open a list, a heading or a quote at the start of a line, or close a heading.
    r"|^[-+#=:](?=[-#=:]*(?:\s|$))|^>|(?<=\s)#(?=#*$)"
)
_LIST_NUMBER = re.compile(r"^(\d{1,9})([.)])(?=\s|$)")
_ANNOTATION = re.compile(r"([^\[\]]*[^\[\]!] )\\\[((?![\^!]|[xX ]\\\])(?:[^\[\]\\]|\\[^\[\]])*)\\\]")
_SUBRIP_MARKS = re.compile(r"<[\w/]|\{\\|-->")


class Surroundings(NamedTuple):
    markup: str
    following: str  # the character after the edit
    link_labels: Set[str]  # those that a Markdown document defines, as `link_label` gives them


def link_label(text: str) -> str:
    return " ".join(text.casefold().split())


def escaped(parts: Sequence[tuple[str, bool]], place: Surroundings) -> str | None:
    """`parts` are pieces of prose and of code, each with whether it is code."""
    if place.markup == "markdown":
        return _in_markdown(parts, place)
    if place.markup in ("html", "webvtt"):
        tags = "<code>{}</code>" if place.markup == "html" else "{}"
        return "".join((tags if is_code else "{}").format(escape(text, False)) for text, is_code in parts)
    text = "".join(_code_span(text) if is_code else text for text, is_code in parts)
    return None if place.markup == "srt" and _SUBRIP_MARKS.search(text) else text


def _in_markdown(parts: Sequence[tuple[str, bool]], place: Surroundings) -> str | None:
    # A bar in code is spelled one way in a table, and another outside.
    if any(is_code and "|" in text for text, is_code in parts):
        return None
    text = "".join(
        _code_span(text) if is_code else _MARKDOWN.sub(r"\\\g<0>", text) for text, is_code in parts
    )
    text = _LIST_NUMBER.sub(r"\1\\\2", text)
    if text.endswith("!") and place.following == "[":
        return f"{text[:-1]}\\!"
    if text.endswith("`") and place.following == "`":
        return None
    # Brackets that cannot become a link are easier to read, and to search for, as they are.
    annotation = _ANNOTATION.fullmatch(text)
    if (
        annotation
        and place.following not in ("(", "[")
        and link_label(annotation[2]) not in place.link_labels
    ):
        return f"{annotation[1]}[{annotation[2]}]"
    return text


def _code_span(code: str) -> str:
    fence = "`" * (max(map(len, re.findall("`+", code)), default=0) + 1)
    padding = " " * (code.startswith("`") or code.endswith("`"))
    return f"{fence}{padding}{code}{padding}{fence}"
