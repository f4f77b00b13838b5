"""What a component is evaluated on: parsed Docs with their keys."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example

from ..core.arrays import Ints
from ..core.gold import has_chains
from ..core.mentions import Mentions
from ..corpus.docs import from_doc
from ..corpus.document import Markable
from ..errors import CorefError
from .keys import Describer, Key
from .matching import Chains


class Sample(NamedTuple):
    id: str
    doc: Doc  # parsed, and with the gold chains as span groups
    key: Key

    @classmethod
    def of(cls, doc: Doc, id: str = "") -> Sample:
        """`id` stands in if the Doc has none of its own."""
        gold = from_doc(doc, gold=True)
        if not has_chains(doc):
            raise CorefError(
                f"Document {gold.id or id} has no 'coref_clusters_N' span groups to evaluate against. "
                "Convert an annotated corpus with 'coref-rules convert'."
            )
        return cls(
            gold.id or id, doc, Describer(doc).key(gold.chains, gold.coverage)._replace(tokens=gold.tokens)
        )


def examples_of(samples: Sequence[Sample]) -> list[Example]:
    return [Example(sample.doc, sample.doc) for sample in samples]


class Found:
    """The mentions of a batch as the metrics take them."""

    def __init__(self, mentions: Mentions) -> None:
        parse = mentions.parse
        starts, ends = parse.start_char[mentions.start], parse.end_char[mentions.end - 1]
        heads = parse.start_char[mentions.root]
        self.markables = list(map(Markable, starts.tolist(), ends.tolist(), heads.tolist()))
        edges = np.searchsorted(mentions.doc, np.arange(len(parse.docs) + 1)).tolist()
        self.numbers = [range(start, end) for start, end in zip(edges, edges[1:])]  # for each Doc

    def in_doc(self, doc: int) -> list[Markable]:
        return [self.markables[number] for number in self.numbers[doc]]

    def chains(self, chain_of: Ints) -> list[Chains]:
        """Each Doc's chains, singletons included."""
        by_doc = []
        for numbers in self.numbers:
            chains: dict[int, list[Markable]] = {}
            for number in numbers:
                chains.setdefault(chain_of[number], []).append(self.markables[number])
            by_doc.append(list(chains.values()))
        return by_doc
