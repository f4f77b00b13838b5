"""Documents from a corpus file or a folder of them."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from . import ace
from .document import COVERAGES, Document
from .formats import FORMATS, RESPONSE_READERS, detect_format, format_by_name, get_format
from .source import CorpusError, ErrorHandler, Unread, shown

# These may quote a format without being a corpus.
_DOCUMENTATION = (".md", ".rst", ".html", ".dtd", ".py")


def read_corpus(
    path: str | Path,
    format: str | None = None,
    *,
    coverage: str | None = None,
    on_error: ErrorHandler | None = None,
    predicted: bool = False,
) -> Iterator[Document]:
    """The documents of a file, or of all corpus files under a folder in the order of their names.

    format: one of `FORMATS`; by default each file's content tells.
    coverage: "full", "partial" or "sparse", in place of what the files say.
    on_error: gets each error, and its document is skipped. Without it the first error is raised.
    predicted: where a file has a system's chains beside the gold ones, read the system's.
    """
    if coverage is not None and coverage not in COVERAGES:
        raise CorpusError(f"The coverage is {shown(coverage)}; it must be one of {', '.join(COVERAGES)}.")
    return _documents(corpus_files(Path(path), format), coverage, on_error, predicted)


def corpus_files(path: Path, format: str | None = None) -> list[tuple[Path, str]]:
    """Each file with the name of its format."""
    if format is not None:
        get_format(format)
    if not path.exists():
        raise CorpusError(f"{path} does not exist. Give a corpus file, or a folder of them.")
    if path.is_dir():
        files = [(file, name) for file in _visible_files(path) if (name := _format_in_folder(file, format))]
        texts = set(_ace_texts(files))
        if not (files := [each for each in files if each[0] not in texts]):
            raise CorpusError(f"{path} holds no file in the format {format or _any_format()}.")
        return files
    # Looking into a pipe would use up its start.
    name = format or (detect_format(path) if path.is_file() else None)
    if name is None:
        raise CorpusError(
            f"{path}: found no coreference annotation in the format {_any_format()}. If it has one of "
            "these, name the format."
        )
    return [(path, name)]


def files_to_read(paths: Iterable[Path], format: str | None = None) -> list[Path]:
    """Every file that reading these corpora opens, so that no output replaces one."""
    files = [each for path in paths for each in corpus_files(path, format)]
    return [file for file, _ in files] + _ace_texts(files)


def _ace_texts(files: list[tuple[Path, str]]) -> list[Path]:
    """ACE's text is in a file beside its annotation, and is no corpus by itself."""
    return [text for file, name in files if name == "ace" for text in ace.source_files(file)]


def _any_format() -> str:
    *others, last = FORMATS
    return f"{', '.join(others)} or {last}"


def _visible_files(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.suffix.lower() in _DOCUMENTATION:
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and path.resolve() not in (chain := (*above, folder.resolve())):
            yield from _visible_files(path, chain)


def _format_in_folder(file: Path, wanted: str | None) -> str | None:
    if file.with_suffix(".apf.xml").exists() and file.suffix.lower() == ".sgm":
        return None
    found = detect_format(file)
    if wanted is None:
        return found
    readers = [FORMATS[name].read for name in (found, format_by_name(file)) if name]
    return wanted if FORMATS[wanted].read in readers else None


def _documents(
    files: list[tuple[Path, str]], coverage: str | None, on_error: ErrorHandler | None, predicted: bool
) -> Iterator[Document]:
    for file, name in files:
        outcome = None
        read = predicted and RESPONSE_READERS.get(name) or FORMATS[name].read
        for outcome in _outcomes(file, read):
            if isinstance(outcome, Document):
                outcome.coverage = coverage or outcome.coverage
                yield outcome
            elif on_error is None:
                raise outcome
            else:
                on_error(outcome)
        if outcome is None:
            warnings.warn(f"{file} holds no document.", stacklevel=2)


def _outcomes(file: Path, read: Callable[[Path], Unread]) -> Iterator[Document | CorpusError]:
    try:
        for parse in read(file):
            try:
                yield parse()
            except CorpusError as error:
                yield error
    except CorpusError as error:
        yield error
