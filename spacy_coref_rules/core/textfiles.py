"""Text files as people really save them."""

import io
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from charset_normalizer import CharsetMatch, from_bytes

from ..errors import CorefError

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SAMPLE_BYTES = 1024


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252. Line endings stay as they are."""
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
    finally:
        draft.unlink(missing_ok=True)
