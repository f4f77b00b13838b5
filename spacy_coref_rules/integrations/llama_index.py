"""A transformation for LlamaIndex. It needs the package's `llama-index` extra."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from spacy.language import Language

from ..documents.chunks import Chunk
from .shared import NAMES_KEY, Given, Resolver

try:
    from llama_index.core.bridge.pydantic import PrivateAttr
    from llama_index.core.schema import BaseNode, MetadataMode, TransformComponent
except ImportError as error:
    raise ImportError("This needs LlamaIndex: pip install 'spacy-coref-rules[llama-index]'") from error


class CorefTransformation(TransformComponent):
    """Replaces pronouns, and lists each node's names in its metadata as "coref_names".

    nlp: A pipeline with the component, or the name of one to load. The component is added to the latter.
    splitter: A node parser, whose chunks are resolved against their whole document. Without one, nodes that
        know their place in a document are put together again, and any other is a document by itself.
    options: `markup` and the other options of `resolve_chunks`.
    """

    # An ingestion pipeline keys its cache by the fields, so they must hold all that changes the result.
    splitter: Any = None
    settings: str = ""
    _resolver: Resolver = PrivateAttr()

    def __init__(
        self,
        nlp: Language | str | None = None,
        *,
        splitter: TransformComponent | None = None,
        markup: str | None = None,
        **options: Any,
    ) -> None:
        resolver = Resolver(nlp, markup, options)
        config = sha256(resolver.nlp.config.to_str().encode()).hexdigest()
        pipeline = [resolver.nlp.meta.get(key) for key in ("name", "version")]
        settings = repr((pipeline, config, resolver.options))
        super().__init__(splitter=splitter, settings=settings)  # type: ignore[call-arg]
        self._resolver = resolver

    @classmethod
    def class_name(cls) -> str:
        return "CorefTransformation"

    def __call__(self, nodes: Sequence[BaseNode], **kwargs: Any) -> Sequence[BaseNode]:
        """New nodes; those given stay as they are."""
        if self.splitter is None:
            return list(map(_with_chunk, nodes, self._resolver.resolve([_given(node) for node in nodes])))
        results: list[BaseNode] = []
        for node in nodes:
            pieces = self.splitter([node], **kwargs)
            results += map(_with_chunk, pieces, self._resolver.split(_text(node), list(map(_text, pieces))))
        return results


def _text(node: BaseNode) -> str:
    return node.get_content(MetadataMode.NONE)


def _given(node: BaseNode) -> Given:
    source = node.source_node
    return Given(_text(node), source and source.node_id, getattr(node, "start_char_idx", None))


def _with_chunk(node: BaseNode, chunk: Chunk) -> BaseNode:
    copy = node.model_copy(deep=True)
    if chunk.edits:
        copy.set_content(chunk.text)
    copy.metadata[NAMES_KEY] = chunk.names
    # The splitter left no room for more metadata, and the text has the names.
    for excluded in (copy.excluded_embed_metadata_keys, copy.excluded_llm_metadata_keys):
        excluded += [NAMES_KEY] * (NAMES_KEY not in excluded)
    return copy
