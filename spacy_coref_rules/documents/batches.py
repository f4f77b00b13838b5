"""Resolving many texts, of any length, so that one that fails costs only itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from more_itertools import constrained_batches
from spacy.language import Language
from spacy.tokens import Doc

from ..errors import CorefError
from ..lang.rewriting import get_rewriter
from ..pipeline.loading import coref_pipes
from .cleaning import clean_text
from .parts import PART_SIZE, resolve_long
from .restoring import restore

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
    text_of: Callable[[_Item], str],
    convert: Callable[[_Item, Doc], _Result],
) -> list[_Result | Failed]:
    """For each item, what `convert` makes of its Doc, or why that failed. Texts are cleaned for parsing."""
    try:
        docs = _resolve(nlp, [text_of(item) for item in items])
        return [convert(item, doc) for item, doc in zip(items, docs, strict=True)]
    except Exception as error:
        if len(items) == 1:
            return [
                Failed(str(error) if isinstance(error, CorefError) else f"{type(error).__name__}: {error}")
            ]
    return [result for item in items for result in resolve_batch(nlp, [item], text_of, convert)]


def _resolve(nlp: Language, texts: list[str]) -> list[Doc]:
    if len(texts) == 1:
        return [resolve_long(nlp, texts[0], clean=True)]
    prefixes = {pipe.prefix for pipe in coref_pipes(nlp).values()}
    cleaned = [clean_text(text) for text in texts]
    docs = nlp.pipe(each.text for each in cleaned)
    return [restore(doc, each, prefixes) for doc, each in zip(docs, cleaned, strict=True)]


def resolved_text(doc: Doc, prefix: str) -> str | None:
    """None in a language that has chains but no resolved text."""
    try:
        get_rewriter(doc.lang_)
    except CorefError:
        return None
    return doc._.get(f"{prefix}_resolved")
