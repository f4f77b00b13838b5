"""The formats by name, and telling which one a file has."""

import codecs
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from . import ace, conll2012, corefud, corefud_writing, docbin, gap, jsonlines, muc, winobias
from .document import Document
from .source import CorpusError, Unread, shown

_SAMPLE_BYTES = 1 << 16
_COMMENTS = r"\A(?:[ \t]*(?:#.*)?\n)*[ \t]*"
_SGML = r"\A\s*<doc[\s>]|<coref\s"


class Format(NamedTuple):
    read: Callable[[Path], Unread]
    signature: str  # a pattern that the start of such a file has
    suffixes: tuple[str, ...] = ()
    render: Callable[[Document, int], str] | None = None  # given a document and its number in the file


# In the order in which the signatures are tried.
FORMATS = {
    "docbin": Format(docbin.read, r"\Ax\ufffd", (".spacy",)),
    "jsonl": Format(
        jsonlines.read,
        r'\A\s*\{.*(?:clusters|_chains|"doc_key|"sentences)"',
        (".jsonl", ".jsonlines"),
        jsonlines.render,
    ),
    "conll2012": Format(
        conll2012.read, rf"{_COMMENTS}#\s*begin\s+document", (".conll", "_conll"), conll2012.render
    ),
    "conllu": Format(
        corefud.read,
        rf"{_COMMENTS}(?:#\s*(?:newdoc|global\.Entity|sent_id)\b|1(?:-\d+)?(?:\t[^\t\n]+){{9}}\n)",
        (".conllu",),
        corefud_writing.render,
    ),
    "gap": Format(gap.read, rf"\A(?:.*\n){{0,9}}(?=.*\bA.offset).*{gap.HEADER.pattern}"),
    "ace": Format(ace.read, r"\A\s*<[\s\S]*<source_file\b", (".apf.xml",)),
    "muc": Format(muc.read, _SGML, (".sgml", ".sgm"), muc.render),
    "corudis": Format(muc.read, _SGML, (), muc.render_corudis),
    "winobias": Format(winobias.read, r"\A\s*\d+[ \t][^[\n]*\[[^]\n]+\][^[\n]*\["),
}
# For the formats that can hold a system's chains beside the gold ones.
RESPONSE_READERS: dict[str, Callable[[Path], Unread]] = {
    "docbin": partial(docbin.read, response=True),
    "jsonl": jsonlines.read_response,
}
WRITABLE = [name for name, format in FORMATS.items() if format.render or name == "docbin"]


def get_format(name: str) -> Format:
    if name not in FORMATS:
        raise CorpusError(f"There is no format {shown(name)}. Use one of: {', '.join(FORMATS)}.")
    return FORMATS[name]


def format_by_name(path: Path) -> str | None:
    return next(
        (name for name, format in FORMATS.items() if path.name.lower().endswith(format.suffixes)), None
    )


def detect_format(path: Path) -> str | None:
    """By the file's content, or else by its name."""
    with path.open("rb") as file:
        sample = file.read(_SAMPLE_BYTES)
    wide = "utf-16" if sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else None
    text = re.sub(r"\r\n?", "\n", sample.decode(wide or "utf-8-sig", "replace").replace("\0", ""))
    matching = (name for name, format in FORMATS.items() if re.search(format.signature, text, re.IGNORECASE))
    return next(matching, None) or format_by_name(path)
