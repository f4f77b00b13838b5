"""From named features to rows of the ranker's embedding tables. Row 0 of each table is "no value"."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Ints
from ...core.gold import CORPUS_KINDS
from ...core.links import Links
from ...core.mentions import Mentions
from ...errors import CorefError, ModelError
from .of_chains import CHAIN_FEATURES, History
from .of_links import LINK_FEATURES, VALUES
from .of_mentions import LEXICAL_FEATURES, MENTION_FEATURES

# In how many documents a value must occur to get a row. With rows for rare words, the network memorizes.
_LEAST_DOCUMENTS, _LEAST_FOR_WORDS = 5, 150
_FEATURE_SLOTS = 128
_ALL_FEATURES = {*MENTION_FEATURES, *LINK_FEATURES, *CHAIN_FEATURES}


@dataclass
class Encoding:
    """A model keeps the names of its features and rules, so it still loads when others are added."""

    mention_features: list[str]
    link_features: list[str]
    chain_features: list[str]
    rules: list[str]
    vocabulary: Ints  # the sorted (value, feature) codes that have a row

    def __post_init__(self) -> None:
        if unknown := {*self.mention_features, *self.link_features, *self.chain_features} - _ALL_FEATURES:
            raise ModelError(f"The ranker needs the features {sorted(unknown)}. Upgrade spacy-coref-rules.")

    @classmethod
    def learn(cls, corpus: Iterable[Links], without: Sequence[str] = ()) -> Encoding:
        if unknown := set(without) - _ALL_FEATURES:
            raise CorefError(
                f"Unknown features {sorted(unknown)}. Choose from: {', '.join(sorted(_ALL_FEATURES))}."
            )
        registries: tuple[Iterable[str], ...] = (MENTION_FEATURES, LINK_FEATURES, CHAIN_FEATURES)
        mention, link, chain = ([name for name in names if name not in without] for names in registries)
        seen: list[Ints] = []
        rules: set[str] = set()
        for links in corpus:
            by_doc = np.split(
                _codes(mention, links.mentions), np.flatnonzero(np.diff(links.mentions.doc)) + 1
            )
            seen += map(np.unique, by_doc)
            rules |= {links.rule_names[rule] for rule in np.unique(links.rule)}
        codes, counts = np.unique(np.concatenate(seen), return_counts=True)
        is_word = np.array([name in LEXICAL_FEATURES for name in mention])[codes % _FEATURE_SLOTS]
        least = np.where(is_word, min(_LEAST_FOR_WORDS, len(seen) / 2), min(_LEAST_DOCUMENTS, len(seen) / 5))
        return cls(mention, link, chain, sorted(rules), codes[counts >= least])

    @property
    def sizes(self) -> dict[str, int]:
        return {
            "mention_rows": 1 + len(self.vocabulary) + CORPUS_KINDS,
            "link_rows": self._first_row(len(self.link_features) + len(self.chain_features)),
        }

    def _first_row(self, feature: int) -> int:
        return 1 + len(self.rules) + VALUES * feature

    def mention_rows(self, mentions: Mentions) -> Ints:
        """The last column is for typical, fully annotated text; see `with_corpus_kind`."""
        rows = np.full((len(mentions), len(self.mention_features) + 1), 1 + len(self.vocabulary), np.int32)
        known = np.append(self.vocabulary, -1)
        for column, name in enumerate(self.mention_features):
            codes = MENTION_FEATURES[name](mentions) * _FEATURE_SLOTS + column
            at = np.searchsorted(self.vocabulary, codes)
            rows[:, column] = np.where(known[at] == codes, at + 1, 0)
        return rows

    @staticmethod
    def with_corpus_kind(mention_rows: Ints, kinds: Ints) -> Ints:
        """Tell the network which corpora are partly marked or untypical, so that their bias stays there."""
        rows = mention_rows.copy()
        rows[:, -1] += kinds
        return rows

    def link_rows(self, links: Links) -> Ints:
        rule_rows = [self.rules.index(name) + 1 if name in self.rules else 0 for name in links.rule_names]
        rows = np.zeros((1 + len(self.link_features), len(links)), dtype=np.int16)
        rows[0] = np.array(rule_rows)[links.rule]
        scoped: dict[object, tuple[Ints, Links]] = {}
        for column, name in enumerate(self.link_features):
            scope, compute = LINK_FEATURES[name]
            if scope not in scoped:
                inside = np.flatnonzero(scope(links))
                scoped[scope] = inside, links.select(inside)
            inside, subset = scoped[scope]
            if len(subset):
                rows[1 + column, inside] = compute(subset) + self._first_row(column)
        return np.ascontiguousarray(rows.T)

    def chain_rows(self, links: Links, chain: Ints) -> Ints:
        history = History(links, chain)
        rows = [
            (CHAIN_FEATURES[name](history) + self._first_row(column)).astype(np.int16)
            for column, name in enumerate(self.chain_features, len(self.link_features))
        ]
        return np.column_stack(rows)


def _codes(features: list[str], mentions: Mentions) -> Ints:
    values = np.stack([MENTION_FEATURES[name](mentions) for name in features]).T
    return values * _FEATURE_SLOTS + np.arange(len(features))
