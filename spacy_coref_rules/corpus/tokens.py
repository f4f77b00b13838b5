"""A document's mentions as tokens, for the formats that count in tokens."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import spacy
from spacy.language import Language

from .document import Document, Markable
from .source import CorpusError, shown

_RUN = re.compile(r"\S+")


class TokenMention(NamedTuple):
    first: int
    last: int
    head: int | None
    chain: int
    markable: Markable
    # In CoNLL-U: what its brackets are called, and what the opening one says besides.
    name: str = ""
    fields: str = ""


@dataclass
class Tokenized:
    """Tokens that hold no white space, cover the rest of the text and end wherever a mention does."""

    document: Document
    tokens: list[tuple[int, int]]
    sentences: list[range]
    chains: list[list[TokenMention]]

    def word(self, token: int) -> str:
        return self.document.text[slice(*self.tokens[token])]

    def space_before(self, token: int) -> str:
        """One past the last token gives the space at the end of the text."""
        start = self.tokens[token - 1][1] if token else 0
        return self.document.text[start : self.tokens[token][0] if token < len(self.tokens) else None]

    def mentions(self) -> list[TokenMention]:
        return [mention for chain in self.chains for mention in chain]

    def quote(self, mention: TokenMention) -> str:
        return shown(self.document.text[mention.markable.start : mention.markable.end])

    def fault(self, problem: str) -> CorpusError:
        return CorpusError(f"Document {shown(self.document.id)}: {problem}")


def tokenize(document: Document) -> Tokenized:
    """Keep the corpus's tokens and sentences where it has them."""
    text, chains = document.text, [chain for chain in document.chains if chain]
    given, sentence_starts = document.tokens, document.sentence_starts
    if not given:
        given, sentence_starts = _default_tokens(text)
    cuts = {edge for token in given for edge in token}
    for markable in (markable for chain in chains for markable in chain):
        if problem := markable_problem(markable, text):
            raise CorpusError(f"Document {shown(document.id)}: {problem}")
        cuts.update((markable.start, markable.end, markable.head or 0))
    tokens = [
        run.span() for piece in pairwise(sorted({0, len(text), *cuts})) for run in _RUN.finditer(text, *piece)
    ]
    starts = [start for start, _ in tokens]
    edges = {0, len(tokens), *(bisect_left(starts, given[token][0]) for token in sentence_starts)}
    return Tokenized(
        document,
        tokens,
        [range(*sentence) for sentence in pairwise(sorted(edges))],
        [[_locate(markable, number, starts) for markable in chain] for number, chain in enumerate(chains)],
    )


def markable_problem(markable: Markable, text: str) -> str | None:
    start, end, head = markable[:3]
    if not 0 <= start < end <= len(text) or text[start:end].isspace():
        return f"the mention at characters {start} to {end} covers no word of the text. Correct its offsets."
    if head is not None and not start <= head < end:
        return f"the mention at characters {start} to {end} has its head outside, at {head}. Correct it."
    return None


def _locate(markable: Markable, chain: int, starts: list[int]) -> TokenMention:
    first, last = bisect_left(starts, markable.start), bisect_left(starts, markable.end) - 1
    head = None if markable.head is None else max(first, bisect_right(starts, markable.head) - 1)
    return TokenMention(first, last, head, chain, markable)


def _default_tokens(text: str) -> tuple[list[tuple[int, int]], list[int]]:
    nlp = _language_neutral_pipeline()
    doc = nlp(nlp.tokenizer(text))
    return [(token.idx, token.idx + len(token)) for token in doc], [sentence.start for sentence in doc.sents]


@cache
def _language_neutral_pipeline() -> Language:
    nlp = spacy.blank("xx")
    nlp.add_pipe("sentencizer")
    return nlp
