"""Where the results of each input file go."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from ...core.textfiles import replacing
from ...errors import CorefError
from .inputs import Source


def find_destinations(
    sources: Sequence[Source], output: Path | None, is_folder: bool, suffix: str
) -> list[Path | None]:
    """A file for each source, or None for standard output. Refuses to overwrite an input or a result."""
    if output is None:
        return [None] * len(sources)
    paths = [output / each.short_name.with_suffix(suffix) if is_folder else output for each in sources]
    inputs = {_identity(each.path) for each in sources if each.path and each.path.is_file()}
    taken: dict[Path, Source] = {}
    for source, path in zip(sources, paths):
        if path.is_file() and _identity(path) in inputs:
            raise CorefError(f"{path} is one of the files to read. Write to another place.")
        if is_folder and taken.setdefault(path, source) != source:
            raise CorefError(
                f"The results of {taken[path]} and {source} would both go to {path}. "
                "Rename one, or write to a single file."
            )
    return list(paths)


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


@contextmanager
def open_destination(path: Path | None) -> Iterator[IO[bytes]]:
    if path is None:
        yield sys.stdout.buffer
    else:
        with replacing(path) as draft, draft.open("wb") as file:
            yield file
