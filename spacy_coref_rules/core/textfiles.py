"""Text files as people really save them."""

import io
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from charset_normalizer import CharsetMatch, from_bytes

from ..errors import CorefError

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SAMPLE_BYTES = 1024
# PNG, JPEG, GIF, TIFF, WebP, HEIF and AVIF, BMP.
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp(?:hei|mif|avi)|BM....\0{4}",
    re.DOTALL,
)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252. Line endings stay as they are."""
    if _PICTURE.match(data):
        raise CorefError("This is a picture, not text. Get its text with an OCR program, and give that.")
    if (match := _read(data)) is None:
        raise CorefError("This is not UTF-8, UTF-16 or Windows-1252 text. Save it as UTF-8.")
    return str(match)


def _read(data: bytes) -> CharsetMatch | None:
    matches = from_bytes(data, threshold=0.6, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    # Text that is plausible as UTF-8 is UTF-8, even if a control character makes Windows-1252 look tidier.
    return min(matches, key=lambda each: (each.encoding != "utf_8", each.encoding != "cp1252"), default=None)


def byte_lines(stream: io.BufferedReader) -> Iterator[bytes]:
    """A stream's lines for `decode`, one at a time, whatever its encoding and line endings."""
    sample = _read(stream.peek(_SAMPLE_BYTES)[:_SAMPLE_BYTES])
    wide = sample.encoding if sample and sample.encoding.startswith(("utf_16", "utf_32")) else None
    # Latin-1 passes every byte through unchanged.
    lines = io.TextIOWrapper(stream, wide or "latin-1", newline="")
    try:
        yield from (line.encode("utf-8" if wide else "latin-1") for line in lines)
    finally:
        if not stream.closed:
            lines.detach()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary path that takes the place of `path` if the block succeeds and has written to it."""
    if path.exists() and not path.is_file():
        # A device or a named pipe can only be written to.
        yield path
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}.part")
    try:
        yield draft
        if draft.exists():
            if path.exists():
                shutil.copymode(path, draft)
            os.replace(draft, path)
    except OSError as error:
        # A failed write names no file, and the draft's name would tell the user nothing.
        if error.errno and error.filename in (None, str(draft)):
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)


def protect_inputs(outputs: Iterable[str | Path | None], inputs: Iterable[str | Path | None]) -> None:
    """Refuse an output that would replace an input under any of its names, or a file in an input folder."""
    read = {_identity(path): path for path in _existing(inputs) if path.is_file() or path.is_dir()}
    for output in _existing(outputs):
        if _identity(output) in read:
            what = "a folder" if output.is_dir() else "one of the files"
            raise CorefError(f"{output} is {what} to read. Write to another place.")
        for folder in output.resolve().parents if output.is_file() else ():
            if _identity(folder) in read:
                raise CorefError(
                    f"{output} is in {read[_identity(folder)]}, a folder to read, and would be replaced. "
                    "If an earlier run wrote it, remove it; or else write outside that folder."
                )


def _existing(names: Iterable[str | Path | None]) -> list[Path]:
    return [Path(name) for name in names if name and name != "-" and os.path.exists(name)]


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino
