"""Resolving many texts, of any length, so that one that fails costs only itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from more_itertools import constrained_batches
from spacy.language import Language
from spacy.tokens import Doc

from ..errors import CorefError
from ..lang.rewriting import get_rewriter
from ..rewriting.edits import resolve_text
from ..rewriting.options import Options
from .parts import PART_SIZE
from .prose import check_size, prepare, read_prose
from .resolving import resolve_prepared

_BATCH_TEXTS = 256
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Failed:
    reason: str


def batched(items: Iterable[_Item], length: Callable[[_Item], int]) -> Iterator[Sequence[_Item]]:
    """Batches that cost the parser no more memory than one part of a long text."""
    return constrained_batches(items, PART_SIZE, _BATCH_TEXTS, length, strict=False)


def resolve_batch(
    nlp: Language,
    items: Sequence[_Item],
    document_of: Callable[[_Item], tuple[str, str | None]],
    convert: Callable[[_Item, Doc], _Result],
) -> list[_Result | Failed]:
    """For each item's text and markup, what `convert` makes of its Doc, or why that failed."""
    try:
        docs = _resolve(nlp, map(document_of, items))
        return [convert(item, doc) for item, doc in zip(items, docs, strict=True)]
    except Exception as error:
        if len(items) == 1:
            return [
                Failed(str(error) if isinstance(error, CorefError) else f"{type(error).__name__}: {error}")
            ]
    return [result for item in items for result in resolve_batch(nlp, [item], document_of, convert)]


def _resolve(nlp: Language, documents: Iterable[tuple[str, str | None]]) -> Iterator[Doc]:
    prepared = []
    for text, markup in documents:
        # Plain text may have any length here.
        check_size(len(text) if markup else 0)
        prepared.append(prepare(read_prose(text, markup, nlp.lang or "")))
    return resolve_prepared(nlp, prepared)


def resolved_text(doc: Doc, options: Options) -> str | None:
    """None in a language that has chains but no resolved text."""
    try:
        get_rewriter(doc.lang_)
    except CorefError:
        return None
    return resolve_text(doc, **vars(options)).text
