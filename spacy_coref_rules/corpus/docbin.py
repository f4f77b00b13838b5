"""spaCy's DocBin, with a `coref_clusters_N` span group for each chain."""

import zlib
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ..core.gold import has_chains
from .docs import from_doc
from .document import COVERAGES, Document
from .source import CorpusError, Unread, shown

_DAMAGE = (ValueError, KeyError, TypeError, IndexError, zlib.error)


def read(path: Path, response: bool = False) -> Unread:
    """In a response, the chains that the component stored count, if any Doc has some, and not the groups."""
    try:
        docs = DocBin().from_bytes(path.read_bytes())
        annotated = any(has_chains(doc) or from_doc(doc).chains for doc in docs.get_docs(Vocab()))
        predicted = response and any(from_doc(doc).chains for doc in docs.get_docs(Vocab()))
        for number, doc in enumerate(docs.get_docs(Vocab()) if annotated else (), 1):
            yield partial(_parse, doc, path, number, predicted)
    except _DAMAGE as error:
        raise CorpusError(f"{path}: this is no DocBin, or a damaged one. Save or copy it again.") from error
    if len(docs) and not annotated:
        raise CorpusError(
            f"{path}: no Doc has 'coref_clusters_N' span groups. Add a group for each chain; or, to keep a "
            "pipeline's chains, save the DocBin with store_user_data=True."
        )


def _parse(doc: Doc, path: Path, number: int, predicted: bool) -> Document:
    try:
        document = from_doc(doc, gold=has_chains(doc) and not predicted)
    except _DAMAGE as error:
        raise CorpusError(
            f"{path}, Doc {number}: its span groups do not fit its tokens. Set them after merging tokens."
        ) from error
    if document.coverage not in COVERAGES:
        raise CorpusError(
            f"{path}, Doc {number}: the coverage is {shown(document.coverage)}; use {', '.join(COVERAGES)}."
        )
    document.id = document.id or f"{path.stem}-{number}"
    return document


def pack(docs: Iterable[Doc]) -> bytes:
    return DocBin(attrs=["ORTH", "SENT_START"], store_user_data=True, docs=docs).to_bytes()
