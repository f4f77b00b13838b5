"""Where the results of each input file go."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from ...core.textfiles import protect_inputs, replacing
from ...errors import CorefError
from .inputs import Source

_REDIRECTED = "/dev/stdin"  # names the file behind `< FILE`, where there is such a name


def find_destinations(
    sources: Sequence[Source], output: Path | None, is_folder: bool, suffix: str | None
) -> list[Path | None]:
    """A file for each source, or None for standard output. Refuses to overwrite an input or a result.

    Without a `suffix`, each result in a folder has its source's.
    """
    if output is None:
        return [None] * len(sources)
    names = (each.short_name.with_suffix(suffix) if suffix else each.short_name for each in sources)
    paths = [output / name if is_folder else output for name in names]
    found = {each.path.resolve(): each.folder for each in sources if each.path and each.folder}
    for path in dict.fromkeys(paths):
        if folder := found.get(path.resolve()):
            raise CorefError(
                f"{path} is one of the files to read, as it is in the folder {folder}. If an earlier run "
                "wrote it, remove that run's results; or else write to another folder."
            )
    protect_inputs(dict.fromkeys(paths), (each.path or _REDIRECTED for each in sources))
    taken: dict[Path, Source] = {}
    for source, path in zip(sources, paths):
        if is_folder and taken.setdefault(path, source) != source:
            raise CorefError(
                f"The results of {taken[path]} and {source} would both go to {path}. "
                "Rename one, or write to a single file."
            )
    return list(paths)


@contextmanager
def open_destination(path: Path | None) -> Iterator[IO[bytes]]:
    if path is None:
        yield sys.stdout.buffer
    else:
        with replacing(path) as draft, draft.open("wb") as file:
            yield file
