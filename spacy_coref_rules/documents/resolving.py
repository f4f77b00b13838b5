"""Resolving documents as they come: the pipeline sees their prose, and the Doc has their text."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span

from ..annotations.prose import write_layout
from ..core.parse.turns import SPANS_KEY
from ..core.traits import Sort
from ..errors import CorefError
from ..lang import get_grammar
from ..lang.documents import KNOWN_NAME
from ..pipeline.loading import coref_pipes
from .messages import read_messages
from .parts import PART_SIZE, cut, divide_pipeline, join_parts
from .prose import Prepared, check_markup, check_size, prepare, read_prose
from .restoring import restore

# A line that ends in a comma or a short lower-case word is too unfinished to be a heading or an item.
_NEW_BLOCK = re.compile(r"\n\n|(?<![,;])(?<! [a-z])(?<! [a-z]{2})(?<! [a-z]{3})\n(?![a-z])")


def resolve_document(nlp: Language, text: str | Sequence[Any], markup: str | None = None) -> Doc:
    """A Doc of a document's text as it is, with the chains of its prose.

    text: The document, or a list of chat messages, each with a role and a content.
    markup: "markdown", "html", "webvtt", "srt", or None for plain text, e-mail and transcripts.
    """
    divide_pipeline(nlp)
    check_markup(markup)
    if isinstance(text, str):
        check_size(len(text))
        reading = read_prose(text, markup, nlp.lang or "")
    elif isinstance(text, list | tuple):
        reading = read_messages(text, markup, nlp.lang or "")
    else:
        raise CorefError(f"The text must be a string or a list of chat messages, not {type(text).__name__}.")
    (doc,) = resolve_prepared(nlp, [prepare(reading)])
    if not isinstance(text, str):
        # Each span is a whole message, with the markup at its edges.
        spans = (doc.char_span(*turn, alignment_mode="expand") for turn in reading.turns)
        doc.spans[SPANS_KEY] = [span for span in spans if span]
    return doc


def resolve_prepared(nlp: Language, documents: Sequence[Prepared]) -> Iterator[Doc]:
    prefixes = {pipe.prefix for pipe in coref_pipes(nlp).values()}
    for prose, document in zip(resolve_prose(nlp, documents), documents, strict=True):
        for token in prose if document.stand_ins else ():
            if token.text in document.stand_ins:
                written = document.cleaned.original_range(token.idx, token.idx + len(token))
                content = document.stand_ins[token.text] or document.cleaned.original[slice(*written)]
                token.lemma_, token.norm_ = content, content.lower()
        doc = restore(prose, document.cleaned, prefixes)
        write_layout(doc, document.layout)
        yield doc


def resolve_prose(nlp: Language, documents: Sequence[Prepared]) -> Iterator[Doc]:
    """The Docs of the prose alone. A long one is parsed in parts, and resolved as a whole."""
    on_parts, on_whole = divide_pipeline(nlp)
    texts = [list(cut(each.cleaned.text, min(PART_SIZE, nlp.max_length))) for each in documents]
    parts = (part for each, own in zip(documents, texts) for part in _tokenized(nlp, each, own))
    parsed = nlp.pipe(parts, disable=on_whole, batch_size=1 if any(own[1:] for own in texts) else None)
    wholes = (join_parts(islice(parsed, len(own))) if own[1:] else next(parsed) for own in texts)
    return nlp.pipe(map(_completed, wholes, documents), disable=on_parts)


def _tokenized(nlp: Language, document: Prepared, texts: Sequence[str]) -> Iterator[Doc]:
    """The parser keeps the sentence starts that it is given: those of blocks, and of turns."""
    cleaned, offset = document.cleaned, 0
    starts = {match.end() for match in _NEW_BLOCK.finditer(cleaned.text)}
    starts |= {cleaned.place_of(start) for start, _, _ in document.turns}
    for text in texts:
        doc = nlp.make_doc(text)
        # Setting `is_sent_start` searches the whole Doc for a parse each time.
        given = [offset + start in starts for start in doc.to_array("IDX").tolist()]
        if any(given[1:]):
            doc.from_array(["SENT_START"], np.array([True, *given[1:]], dtype=np.uint64))  # type: ignore[arg-type]
        for token in doc if document.stand_ins else ():
            if token.text in document.stand_ins:
                token.norm_ = KNOWN_NAME
        offset += len(text)
        yield doc


def _completed(doc: Doc, document: Prepared) -> Doc:
    """With what the markup tells: who speaks, and that a stand-in names a thing."""
    place, size = document.cleaned.place_of, len(document.cleaned.text)
    ranges = ((place(start), place(end), speaker) for start, end, speaker in document.turns)
    spans = (doc.char_span(*each, alignment_mode="expand") for each in ranges if each[0] < min(each[1], size))
    if turns := [span for span in spans if span]:
        doc.spans[SPANS_KEY] = turns
    if document.stand_ins:
        _describe_stand_ins(doc, {token.i for token in doc if token.text in document.stand_ins})
    return doc


def _describe_stand_ins(doc: Doc, tokens: set[int]) -> None:
    """What the tagger and the entity recognizer make of a made-up word is chance."""
    sorts = get_grammar(doc.lang_).entity_sorts
    thing = next((label for label, sort in sorts.items() if sort == Sort.OBJECT), "MISC")
    others = [entity for entity in doc.ents if tokens.isdisjoint(range(entity.start, entity.end))]
    doc.set_ents([*others, *(Span(doc, token, token + 1, thing) for token in tokens)])
    for token in tokens:
        doc[token].pos_ = "PROPN"
