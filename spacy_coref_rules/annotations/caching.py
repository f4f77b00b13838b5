"""Keeping what was built from a Doc's entries, without keeping the Doc for ever."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from spacy.tokens import Doc

from .index import Index

_Built = TypeVar("_Built")
_NOTHING = (None, None)
_last_read: dict[Any, tuple[Index, Any]] = {}  # by the function that built it


def built_once(doc: Doc, index: Index, build: Callable[[Doc, Index], _Built]) -> _Built:
    """What `build` makes, which it runs at most three times however the reading of Docs is interleaved.

    The result refers to its Doc, so it cannot be kept with the index. What is read a second time is kept
    until another Doc's is. What is needed after that is tied to its Doc, which from then on takes the
    garbage collector to free.
    """
    # `doc.spans` is the one part of a Doc that takes attributes, and they are neither stored nor copied.
    tied, key = vars(doc.spans), f"{index.prefix}:{build.__module__}.{build.__name__}"
    for owner, known in (_last_read.get(build, _NOTHING), tied.get(key, _NOTHING)):
        if owner is index:
            return cast(_Built, known)
    built = build(doc, index)
    builds = index.derived[key] = index.derived.get(key, 0) + 1
    if builds == 2:
        _last_read[build] = index, built
    elif builds > 2:
        tied[key] = index, built
    return built
