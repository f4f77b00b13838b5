"""The texts in users' files, folders and standard input."""

import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from statistics import mode
from typing import Any, NamedTuple

from ...core.textfiles import byte_lines, decode
from ...documents.prose import MAX_CHARACTERS
from ...errors import CorefError

STANDARD_INPUT = "-"
TEXT_SUFFIXES = (".txt", ".text", ".md")
JSON_LINES_SUFFIXES = (".jsonl", ".ndjson")
_GZIPPED = tuple(f"{suffix}.gz" for suffix in JSON_LINES_SUFFIXES)
MARKUP_SUFFIXES = {
    **dict.fromkeys((".md", ".markdown", ".mdx"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    ".vtt": "webvtt",
    ".srt": "srt",
}
CHAINS_SUFFIX = ".chains.txt"
_SIGNATURE = re.compile(r"\ufeff?\s{0,100}(?:(?P<webvtt>WEBVTT\s)|(?P<html>(?i:<!doctype html|<html[\s>])))")
_BYTES_A_CHARACTER = 4  # at most
_TABLE_SUFFIXES = (".csv", ".tsv")
_SURROGATE = re.compile("[\ud800-\udfff]")
_NOT_TEXT = (b"%PDF-", b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0", b"{\\rtf")


class Source(NamedTuple):
    path: Path | None  # None for standard input
    short_name: Path  # its place under an output folder
    folder: Path | None = None  # the one that was named in its stead

    @property
    def id(self) -> str:
        return (self.path or self.short_name).as_posix()

    @property
    def is_gzipped(self) -> bool:
        return self.id.lower().endswith(_GZIPPED)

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
    markup: str | None = None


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
            source = Source(path, Path(path.name))
            sources.append(source._replace(short_name=Path(path.stem)) if source.is_gzipped else source)
    return sources


def _in_folder(folder: Path, skip: Path | None) -> list[Source]:
    suffixes = [*dict.fromkeys((*TEXT_SUFFIXES, *MARKUP_SUFFIXES, *JSON_LINES_SUFFIXES))]
    is_inside = skip is not None and skip.is_dir() and folder.resolve() in skip.resolve().parents
    sources = [
        Source(path, path.relative_to(folder), folder)
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in suffixes
        and not path.is_dir()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and not (is_inside and skip and path.resolve().is_relative_to(skip.resolve()))
        and not _is_derived(path)
    ]
    if not sources:
        raise CorefError(f"{folder} has no {', '.join(suffixes)} files. Name other files one by one.")
    return sources


def _is_derived(path: Path) -> bool:
    """Whether a file is a list or a page of chains, or a text file's twin in some markup."""
    plain = TEXT_SUFFIXES + JSON_LINES_SUFFIXES
    if path.suffix.lower() in plain:
        return path.name.endswith(CHAINS_SUFFIX)
    if any(path.with_suffix(suffix).is_file() for suffix in plain):
        return True
    with suppress(OSError), path.open("rb") as file:
        return b"<style>\n.coref-rules" in file.read(2048).replace(b"\r", b"")
    return False


def total_size(sources: Sequence[Source]) -> int | None:
    """In bytes; None if some source is a stream or is packed."""
    paths = [source.path for source in sources if source.path and not source.is_gzipped]
    sizes = [path.stat().st_size for path in paths if path.is_file()]
    return sum(sizes) if len(sizes) == len(sources) else None


def read_texts(
    source: Source, input_format: str = "auto", field: str = "text", markup: str = "auto"
) -> Iterator[Text]:
    """`markup` is "auto", "plain" or a markup's name."""
    suffix = source.short_name.suffix.lower()
    named = MARKUP_SUFFIXES.get(suffix) if markup == "auto" else None if markup == "plain" else markup
    try:
        with _open(source) as stream:
            kind = _guess_format(suffix, stream) if input_format == "auto" else input_format
            if kind == "jsonl":
                texts = _json_lines(stream, source, field)
            elif kind == "json":
                texts = _json_file(_plain_text(stream.read()), source, field)
            else:
                data = _marked_up(stream) if named else stream.read()
                content = _plain_text(data)
                if markup == "auto" and not named and (signature := _SIGNATURE.match(content)):
                    named = signature.lastgroup
                texts = iter([Text(str(source), source.id, content, size=len(data))])
            yield from (text._replace(markup=named) for text in texts)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        yield Text(str(source), error=f"This is no whole gzip file. {error}")
    except (OSError, UnicodeDecodeError, CorefError) as error:
        yield Text(str(source), error=_reason(error))


def _marked_up(stream: io.BufferedReader) -> bytes:
    """Without reading more of a file than can be within the limit."""
    data = stream.read(_BYTES_A_CHARACTER * (MAX_CHARACTERS + 1))
    if stream.peek(1):
        raise CorefError(
            f"The document is longer than the limit of {MAX_CHARACTERS:,} characters. Divide it."
        )
    return data


def _open(source: Source) -> AbstractContextManager[Any]:
    if source.path:
        return io.BufferedReader(gzip.open(source.path)) if source.is_gzipped else source.path.open("rb")
    stream: Any = sys.stdin.buffer
    return nullcontext(stream if hasattr(stream, "peek") else io.BufferedReader(stream))


def _guess_format(suffix: str, stream: io.BufferedReader) -> str:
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
