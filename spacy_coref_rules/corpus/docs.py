"""Between a corpus's documents and spaCy's Docs."""

from collections.abc import Iterator, Mapping
from os.path import commonprefix
from typing import Any

from spacy.tokens import Doc, Span, SpanGroup
from spacy.vocab import Vocab

from ..annotations.chains import get_doc_chains
from ..annotations.storage import DEFAULT_PREFIX
from ..core.document import EXPLETIVES_KEY
from ..core.gold import CLUSTER_KEY, COVERAGE_KEY, FULL
from .document import Document, Markable
from .source import CorpusError, shown
from .tokens import markable_problem, tokenize

ID_KEY = "id"  # in a Doc's user_data
_MARKABLES = "markables"  # in a span group's attrs: what a Span cannot hold


def add_chains(doc: Doc, document: Document) -> Doc:
    """Give a Doc of the same text the document's chains as `coref_clusters_N` groups, its coverage and id.

    A mention that ends inside one of the Doc's tokens takes the whole token.
    """
    if (text := doc.text) != document.text:
        raise CorpusError(
            f"Document {shown(document.id)}: the Doc's text differs from character "
            f"{len(commonprefix([text, document.text]))} on. Make the Doc from the document's own text."
        )
    chains = [chain for chain in document.chains if chain]
    spans = [[_span(doc, markable, document) for markable in chain] for chain in chains]
    for key in [key for key in doc.spans if CLUSTER_KEY.fullmatch(key)]:
        del doc.spans[key]
    for number, (chain, group) in enumerate(zip(chains, spans), 1):
        key, attrs = f"coref_clusters_{number}", {_MARKABLES: [list(markable) for markable in chain]}
        doc.spans[key] = SpanGroup(doc, name=key, spans=group, attrs=attrs)
    doc.user_data.update({COVERAGE_KEY: document.coverage, ID_KEY: document.id})
    doc.user_data.pop(EXPLETIVES_KEY, None)
    if document.expletives is not None:
        doc.user_data[EXPLETIVES_KEY] = list(document.expletives)
    return doc


def _span(doc: Doc, markable: Markable, document: Document) -> Span:
    problem = markable_problem(markable, document.text)
    span = (
        None if problem else doc.char_span(*markable[:2], markable.entity_type or "", alignment_mode="expand")
    )
    if span is None:
        raise CorpusError(f"Document {shown(document.id)}: {problem}")
    return span


def to_doc(document: Document, vocab: Vocab) -> Doc:
    """An unparsed Doc with the corpus's own tokens, sentences and chains."""
    tokenized = tokenize(document)
    words, spaces, starts = [], [], []
    if leading := tokenized.space_before(0):
        words, spaces, starts = [leading], [False], [True]
    for sentence in tokenized.sentences:
        for token in sentence:
            after = tokenized.space_before(token + 1)
            starts.append(token == sentence.start and (token > 0 or not leading))
            words.append(tokenized.word(token))
            spaces.append(after.startswith(" "))
            if rest := after.removeprefix(" "):
                starts.append(False)
                words.append(rest)
                spaces.append(False)
    return add_chains(Doc(vocab, words=words, spaces=spaces, sent_starts=list(starts)), document)


def from_doc(
    doc: Doc, id: str | None = None, *, gold: bool = False, prefix: str = DEFAULT_PREFIX
) -> Document:
    """The chains that the component found or, with `gold`, those of the `coref_clusters_N` groups."""
    tokens: list[tuple[int, int]] = []
    starts, pending = [], True
    for token in doc:
        pending = pending or bool(token.is_sent_start)
        if not token.text.isspace():
            if pending:
                starts.append(len(tokens))
            tokens.append((token.idx, token.idx + len(token)))
            pending = False
    return Document(
        str(doc.user_data.get(ID_KEY, "")) if id is None else id,
        doc.text,
        list(_gold_chains(doc) if gold else _found_chains(doc, prefix)),
        doc.user_data.get(COVERAGE_KEY, FULL) if gold else FULL,
        tokens,
        starts,
        list(doc.user_data[EXPLETIVES_KEY]) if gold and EXPLETIVES_KEY in doc.user_data else None,
    )


def _found_chains(doc: Doc, prefix: str) -> Iterator[list[Markable]]:
    for chain in get_doc_chains(prefix, doc):
        yield list(map(found_markable, chain))


def found_markable(mention: Mapping[str, Any]) -> Markable:
    """A mention of the component, or its JSON form."""
    kind = {"name": "name", "noun": "nominal", "coordination": "nominal"}.get(mention["kind"], "pronoun")
    return Markable(mention["start"], mention["end"], mention["root"], kind)


def _gold_chains(doc: Doc) -> Iterator[list[Markable]]:
    for key, group in doc.spans.items():
        if CLUSTER_KEY.fullmatch(key) and len(group):
            kept = group.attrs.get(_MARKABLES, ())
            originals = [Markable(*values) for values in kept] if len(kept) == len(group) else []
            yield [_markable(span, originals[n] if originals else None) for n, span in enumerate(group)]


def _markable(span: Span, original: Markable | None) -> Markable:
    """The corpus's own markable, unless the span has been edited since."""
    if original:
        then = span.doc.char_span(original.start, original.end, alignment_mode="expand")
        if then is not None and (then.start, then.end) == (span.start, span.end):
            return original._replace(entity_type=span.label_ or None)
    return Markable(span.start_char, span.end_char, entity_type=span.label_ or None)
