"""The texts in users' files, folders and standard input."""

import io
import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from statistics import mode
from typing import Any, NamedTuple

from ...core.textfiles import byte_lines, decode
from ...errors import CorefError

STANDARD_INPUT = "-"
TEXT_SUFFIXES = (".txt", ".text", ".md")
JSON_LINES_SUFFIXES = (".jsonl", ".ndjson")
_TABLE_SUFFIXES = (".csv", ".tsv")
_SURROGATE = re.compile("[\ud800-\udfff]")
_NOT_TEXT = (b"%PDF-", b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0", b"{\\rtf")


class Source(NamedTuple):
    path: Path | None  # None for standard input
    short_name: Path  # its place under an output folder

    @property
    def id(self) -> str:
        return (self.path or self.short_name).as_posix()

    def __str__(self) -> str:
        return str(self.path or "standard input")


class Text(NamedTuple):
    """A document, or in `error` the reason why it could not be read."""

    place: str  # how messages name it
    id: str = ""
    text: str = ""
    fields: dict[str, Any] | None = None  # its whole JSON object
    error: str | None = None
    size: int = 0  # about how many bytes of its file it takes


def find_sources(paths: Sequence[str], skip: Path | None = None) -> list[Source]:
    """The files given, and the text files in the folders given but for those in the subfolder `skip`."""
    sources = []
    for name in dict.fromkeys(paths):
        path = Path(name)
        if name == STANDARD_INPUT:
            sources.append(Source(None, Path("stdin")))
        elif path.is_dir():
            sources += _in_folder(path, skip)
        else:
            sources.append(Source(path, Path(path.name)))
    return sources


def _in_folder(folder: Path, skip: Path | None) -> list[Source]:
    suffixes = TEXT_SUFFIXES + JSON_LINES_SUFFIXES
    is_inside = skip is not None and skip.is_dir() and folder.resolve() in skip.resolve().parents
    sources = [
        Source(path, path.relative_to(folder))
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in suffixes
        and not path.is_dir()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and not (is_inside and skip and path.resolve().is_relative_to(skip.resolve()))
    ]
    if not sources:
        raise CorefError(f"{folder} has no {', '.join(suffixes)} files. Name other files one by one.")
    return sources


def total_size(sources: Sequence[Source]) -> int | None:
    """In bytes; None if some source is a stream."""
    sizes = [source.path.stat().st_size for source in sources if source.path and source.path.is_file()]
    return sum(sizes) if len(sizes) == len(sources) else None


def read_texts(source: Source, input_format: str = "auto", field: str = "text") -> Iterator[Text]:
    try:
        with _open(source) as stream:
            kind = _guess_format(source, stream) if input_format == "auto" else input_format
            if kind == "jsonl":
                yield from _json_lines(stream, source, field)
            elif kind == "json":
                yield from _json_file(_plain_text(stream.read()), source, field)
            else:
                data = stream.read()
                yield Text(str(source), source.id, _plain_text(data), size=len(data))
    except (OSError, UnicodeDecodeError, CorefError) as error:
        yield Text(str(source), error=_reason(error))


def _open(source: Source) -> AbstractContextManager[Any]:
    if source.path:
        return source.path.open("rb")
    stream: Any = sys.stdin.buffer
    return nullcontext(stream if hasattr(stream, "peek") else io.BufferedReader(stream))


def _guess_format(source: Source, stream: io.BufferedReader) -> str:
    suffix = source.path.suffix.lower() if source.path else ""
    if suffix in _TABLE_SUFFIXES:
        raise CorefError("This is a table. Save it as JSON Lines, or read it all with --input-format text.")
    # Without zeros and byte order marks, these few signs are the same in every encoding.
    opening = stream.peek(256)[:256].translate(None, b"\x00\xef\xbb\xbf\xfe\xff \t\r").lstrip()
    if suffix == ".json" or re.match(rb'\[\n*\{\n*"|\{\n+"', opening):
        return "json"
    return "jsonl" if suffix in JSON_LINES_SUFFIXES or opening.startswith(b'{"') else "text"


def _plain_text(data: bytes) -> str:
    if not data.startswith(_NOT_TEXT):
        text = decode(data)
        if text.count("\x00") <= max(1, len(text) // 200):
            return text
    raise CorefError("This is not plain text. Unpack it, or save it as UTF-8 text.")


def _json_lines(stream: io.BufferedReader, source: Source, field: str) -> Iterator[Text]:
    for number, line in enumerate(byte_lines(stream), 1):
        try:
            if content := decode(line).strip():
                yield _from_object(_JSON.decode(content), source, number, field)._replace(size=len(line))
        except (ValueError, RecursionError) as error:
            yield Text(f"{source}:{number}", error=_reason(error))


def _json_file(content: str, source: Source, field: str) -> Iterator[Text]:
    """One object or a list of them; JSON Lines are often named .json too."""
    try:
        value = _JSON.decode(content)
    except (ValueError, RecursionError) as error:
        if getattr(error, "msg", "") != "Extra data":
            raise CorefError(f"This is not valid JSON ({error}).") from error
        yield from _json_lines(io.BufferedReader(io.BytesIO(content.encode())), source, field)
        return
    objects = value if isinstance(value, list) else [value]
    for number, each in enumerate(objects, 1):
        try:
            yield _from_object(each, source, number, field)._replace(size=len(content) // len(objects))
        except CorefError as error:
            yield Text(f"{source}:{number}", error=str(error))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise CorefError(f"The field {mode(key for key, _ in pairs)!r} has two values. Remove one.")
    return fields


_JSON = json.JSONDecoder(strict=False, object_pairs_hook=_without_repeats)


def _from_object(value: Any, source: Source, number: int, field: str) -> Text:
    if not isinstance(value, dict):
        raise CorefError(f'Each document must be a JSON object such as {{"{field}": "..."}}.')
    if field not in value:
        raise CorefError(
            f"There is no field {field!r}, only {list(value)}. Name the right one with --text-field."
        )
    if not isinstance(value[field], str):
        raise CorefError(f"The field {field!r} must be a string, not {json.dumps(value[field])[:40]}.")
    if _SURROGATE.search(value[field]):
        raise CorefError("The text has half of a surrogate pair, as when an emoji is cut in two. Remove it.")
    place = f"{source}:{number}"
    if value.get("id") is None:
        return Text(place, f"{source.id}:{number}", value[field], value)
    return Text(f"{place} ({value['id']})", str(value["id"]), value[field], value)


def _reason(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"This is not valid JSON ({error.msg}, column {error.colno}). Write one object on each line."
    return f"{error.strerror}." if isinstance(error, OSError) else str(error)
