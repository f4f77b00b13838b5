"""Documents to a corpus file or a stream."""

import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, TypeVar

from spacy.vocab import Vocab

from ..core.textfiles import replacing
from . import docbin
from .docs import to_doc
from .document import Document
from .formats import FORMATS, WRITABLE, format_by_name
from .source import CorpusError, ErrorHandler, shown

_Converted = TypeVar("_Converted")


def write_corpus(
    documents: Iterable[Document],
    path: str | Path | IO[Any],
    format: str | None = None,
    *,
    on_error: ErrorHandler | None = None,
) -> int:
    """Write the documents and return how many were written.

    path: a file, which is replaced only once all is written; or an open stream, which gets each document as
        it comes (a DocBin, at the end).
    format: one of `WRITABLE`; by default the file's suffix tells.
    on_error: gets the error of each document that the format cannot hold, and that document is skipped.
    """
    render = FORMATS[output_format(path, format)].render
    count = 0

    def converted(convert: Callable[[Document, int], _Converted]) -> Iterator[_Converted]:
        nonlocal count
        for number, document in enumerate(documents, 1):
            try:
                _check_encodable(document)
                yield convert(replace(document, id=document.id or f"doc-{number}"), number)
                count += 1
            except CorpusError as error:
                if on_error is None:
                    raise
                on_error(error)

    with _opened(path) as stream:
        if render:
            for text in converted(render):
                stream.write(text if isinstance(stream, io.TextIOBase) else text.encode("utf-8"))
                stream.flush()
        elif isinstance(stream, io.TextIOBase):
            raise CorpusError("A DocBin is binary. Write it to a file or to a binary stream.")
        else:
            vocab = Vocab()
            stream.write(docbin.pack(converted(lambda document, _: to_doc(document, vocab))))
            stream.flush()
    return count


def output_format(path: str | Path | IO[Any], format: str | None) -> str:
    name = format or (format_by_name(Path(path)) if isinstance(path, str | Path) else None)
    if name not in WRITABLE:
        problem = (
            f"The format {shown(name)} cannot be written" if name else "The output's name shows no format"
        )
        raise CorpusError(f"{problem}. Name one of: {', '.join(WRITABLE)}.")
    return name


def _check_encodable(document: Document) -> None:
    try:
        (document.text + document.id).encode("utf-8")
    except UnicodeEncodeError as error:
        raise CorpusError(
            f"Document {shown(document.id)}: character {error.start} is half of a surrogate pair. Remove it."
        ) from error


@contextmanager
def _opened(target: str | Path | IO[Any]) -> Iterator[IO[Any]]:
    if not isinstance(target, str | Path):
        # Corpus files are UTF-8 with "\n", whatever the terminal's settings.
        target.flush()
        yield getattr(target, "buffer", target)
    elif Path(target).is_dir():
        raise CorpusError(f"{target} is a folder. Give the name of a file to write.")
    else:
        with replacing(Path(target)) as draft, draft.open("wb") as file:
            yield file
