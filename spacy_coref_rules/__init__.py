"""Coreference resolution for spaCy: rules license links, statistics choose among them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import CorefError, ModelError, RuleError

if TYPE_CHECKING:
    from .documents.chunks import resolve_chunks as resolve_chunks
    from .documents.parts import resolve_long as resolve_long
    from .documents.resolving import resolve_document as resolve_document
    from .pipeline.explaining import explain as explain
    from .pipeline.extensions import register_extensions as register_extensions
    from .rendering.page import render as render
    from .rewriting.edits import resolve_text as resolve_text

# spaCy imports this package at every start-up, so each function is imported when it is first used.
_MODULES = {
    "explain": ".pipeline.explaining",
    "register_extensions": ".pipeline.extensions",
    "render": ".rendering.page",
    "resolve_chunks": ".documents.chunks",
    "resolve_document": ".documents.resolving",
    "resolve_long": ".documents.parts",
    "resolve_text": ".rewriting.edits",
}
__all__ = ["CorefError", "ModelError", "RuleError", *_MODULES]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULES[name], __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
