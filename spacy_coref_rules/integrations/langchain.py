"""A document transformer for LangChain. It needs the package's `langchain` extra."""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language

from .shared import NAMES_KEY, Given, Resolver

try:
    from langchain_core.documents import BaseDocumentTransformer, Document
except ImportError as error:
    raise ImportError("This needs LangChain: pip install 'spacy-coref-rules[langchain]'") from error


class CorefTransformer(BaseDocumentTransformer):
    """Replaces pronouns, and lists each text's names in its metadata as "coref_names".

    nlp: A pipeline with the component, or the name of one to load. The component is added to the latter.
    splitter: Cuts each document into chunks, which are resolved against the whole. Without one, chunks that
        have a "start_index" are put together again, and any other text is a document by itself.
    options: `markup` and the other options of `resolve_chunks`.
    """

    def __init__(
        self,
        nlp: Language | str | None = None,
        *,
        splitter: BaseDocumentTransformer | None = None,
        markup: str | None = None,
        **options: Any,
    ) -> None:
        self.splitter, self._resolver = splitter, Resolver(nlp, markup, options)

    def transform_documents(self, documents: Sequence[Document], **kwargs: Any) -> Sequence[Document]:
        """New documents; those given stay as they are."""
        if self.splitter is None:
            pieces = list(documents)
            chunks = self._resolver.resolve([_given(each) for each in pieces])
        else:
            pieces, chunks = [], []
            for document in documents:
                own = self._split(document)
                pieces += own
                chunks += self._resolver.split(document.page_content, own)
        return [
            piece.model_copy(
                update={"page_content": chunk.text, "metadata": {**piece.metadata, NAMES_KEY: chunk.names}}
            )
            for piece, chunk in zip(pieces, chunks, strict=True)
        ]

    def _split(self, document: Document) -> Sequence[Document]:
        splitter: Any = self.splitter
        if hasattr(splitter, "transform_documents"):
            return splitter.transform_documents([document])
        # The splitters that go by headings take only text.
        pieces = splitter.split_text(document.page_content)
        return [
            Document(each.page_content, metadata={**document.metadata, **each.metadata}) for each in pieces
        ]


def _given(document: Document) -> Given:
    metadata = dict(document.metadata)
    start = metadata.pop("start_index", None)
    return Given(document.page_content, repr(metadata), start if isinstance(start, int) else None)
