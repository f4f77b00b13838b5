"""The formats of resolved texts: what a worker makes of each Doc, and how the results are written."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO, Any

from spacy.tokens import Doc
from spacy.vocab import Vocab

from ...corpus.docs import from_doc
from ...corpus.formats import FORMATS, WRITABLE, format_by_name
from ...corpus.writing import write_corpus
from ...documents.batches import resolved_text
from ...errors import CorefError
from ...rendering.page import render
from ...rewriting.options import Options
from .inputs import CHAINS_SUFFIX, Text

_SUFFIXES = {"chains": CHAINS_SUFFIX, "text": ".txt", "json": ".jsonl", "html": ".html"}
_BY_SUFFIX = {".json": "json", ".jsonl": "json", ".ndjson": "json", ".html": "html", ".htm": "html"}
# JSON allows these as they are, but some readers of JSON Lines end a line at them.
_ONE_LINE = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
_OTHER_CHARSET = re.compile(r"""(?:charset|encoding)=["']?(?!utf-?8)\w""", re.IGNORECASE)
_CHARSET_REACH = 1024  # as far as a browser looks


def choose_format(name: str | None, output: Path | None, rewrites: bool = False) -> str:
    """`rewrites` tells that the user has chosen something about the resolved text."""
    if name is None:
        name = output and (_BY_SUFFIX.get(output.suffix.lower()) or format_by_name(output)) or "chains"
        return "text" if rewrites and name != "json" else name
    if name not in (names := [*_SUFFIXES, *WRITABLE]):
        raise CorefError(f"There is no output format {name!r}. Use one of: {', '.join(names)}.")
    if rewrites and name not in ("text", "json"):
        raise CorefError(
            f"The format {name!r} has no resolved text to choose for. Use --format text or json."
        )
    return name


def suffix_of(format: str) -> str:
    return _SUFFIXES.get(format) or (*FORMATS[format].suffixes, ".sgml")[0]


def printable(text: str) -> str:
    """On one line, and without the control characters that a terminal would obey."""
    return " ".join("".join(each for each in text if each.isprintable() or each.isspace()).split())


def convert(format: str, options: Options, named: bool, text: Text, doc: Doc) -> Any:
    """A Doc as something small that can pass between processes. `named` tells several documents apart."""
    prefix = options.prefix
    if format == "chains":
        heading = [f"# {printable(text.id)}"] if named or text.fields is not None else []
        return "".join(f"{line}\n" for line in heading + _chain_lines(text.text, doc, prefix))
    if format == "text":
        resolved = resolved_text(doc, options) or ""
        # All output is UTF-8. A byte order mark overrides what a page says of itself.
        misleads = text.markup == "html" and _OTHER_CHARSET.search(resolved, 0, _CHARSET_REACH)
        return "\ufeff" * bool(misleads and not resolved.isascii()) + resolved
    if format == "json":
        results = {
            f"{prefix}_chains": doc._.get(f"{prefix}_chains"),
            f"{prefix}_resolved": resolved_text(doc, options),
        }
        fields = {"text": text.text} if text.fields is None else text.fields
        return (
            json.dumps({"id": text.id, **fields, **results}, ensure_ascii=False).translate(_ONE_LINE) + "\n"
        )
    if format == "html":
        doc.user_data["title"] = text.id
        return doc.to_bytes(exclude=["tensor"])
    return from_doc(doc, text.id, prefix=prefix)


def _chain_lines(text: str, doc: Doc, prefix: str) -> list[str]:
    return [
        f"{chain.index}: "
        + ", ".join(f"{printable(text[m['start'] : m['end']])} ({m['start']}-{m['end']})" for m in chain)
        for chain in doc._.get(f"{prefix}_chains")
    ]


def write(
    results: Iterable[Any],
    stream: IO[bytes],
    format: str,
    vocab: Vocab,
    prefix: str,
    on_error: Callable[[CorefError], None],
) -> None:
    if format not in _SUFFIXES:
        write_corpus(results, stream, format, on_error=on_error)
        return
    if format == "html":
        docs = [Doc(vocab).from_bytes(data) for data in results]
        results = [render(docs, title=docs[0].user_data["title"] if len(docs) == 1 else None, prefix=prefix)]
    separator = ""
    for result in results:
        stream.write(f"{separator}{result}".encode("utf-8", "backslashreplace"))
        stream.flush()
        if format in ("chains", "text"):
            separator = "\n" if result.endswith("\n") else "\n\n"
    if separator == "\n\n" and stream.isatty():
        stream.write(b"\n")
