"""The file format of everything that is learned or compiled: versioned, compressed msgpack, no pickle."""

import zlib
from pathlib import Path
from typing import Any

import srsly

from ..errors import ModelError

FORMAT_VERSION = 1
_REMEDY = "Save or install the pipeline again."


def pack(kind: str, content: dict[str, Any]) -> bytes:
    """Plain data and arrays as bytes that say what they are."""
    return zlib.compress(srsly.msgpack_dumps({"format": FORMAT_VERSION, "kind": kind, "content": content}))


def unpack(kind: str, data: bytes) -> dict[str, Any]:
    """What `pack` was given, if it is of this kind and a known format."""
    try:
        packed = srsly.msgpack_loads(zlib.decompress(data))
        version, found, content = packed["format"], packed["kind"], packed["content"]
    except (zlib.error, ValueError, KeyError, TypeError) as error:
        raise ModelError(f"The saved {kind} data is damaged ({error}). {_REMEDY}") from error
    check_version(version)
    if found != kind:
        raise ModelError(
            f"The saved data is for '{found}', but the config asks for '{kind}'. "
            f"Use the config that the pipeline was saved with, or train '{kind}'."
        )
    return content


def check_version(version: object) -> None:
    if version != FORMAT_VERSION:
        raise ModelError(
            f"The model was saved in format {version!r}, and this release reads format {FORMAT_VERSION}. "
            "Upgrade spacy-coref-rules."
        )


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise ModelError(f"The model is damaged: cannot read {path} ({error.strerror}). {_REMEDY}") from error
