"""The dependency trees of a batch, with intervals that make dominance a comparison."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from spacy.tokens import Doc

from ...errors import CorefError
from ..arrays import Ints, Mask, among, keys_of
from ..traits import Sort
from .relations import VERBS, Relation
from .unparsed import Chunker
from .words import Words

if TYPE_CHECKING:
    from ..grammar import Grammar

_MOST_DEPENDENTS = 24  # on each side


class Parse(Words):
    """Words with their tree. Nothing here recurses, so depth is no limit."""

    def __init__(self, docs: Sequence[Doc], grammar: Grammar, chunk: Chunker | None = None) -> None:
        super().__init__(docs, grammar.split_merged, chunk)
        self.require_varied_tags(grammar.pronoun_forms)
        self.grammar = grammar
        self.relation: list[int] = grammar.normalize(self)
        self._mend_labels()
        roots = self._find_children()
        self.roots: Ints = np.array(roots, dtype=np.int64)
        self.preorder = self._walk(roots)
        self._measure()
        self._thin_out()

    def _mend_labels(self) -> None:
        """Make each speaker's label a person's name with punctuation."""
        person = next(label for label, sort in self.grammar.entity_sorts.items() if sort == Sort.PERSON)
        for (first, end), speech in ((turn.label, turn.speech) for turn in self.turns if turn.label):
            for word in range(first, end):
                self.head[word], self.relation[word], self.pos[word] = end - 1, Relation.COMPOUND, "PROPN"
                self.entity[word], self.entity_label[word] = -1 - first, person
            # A colon, a time or a remark.
            for word in range(end, speech):
                self.head[word], self.relation[word], self.pos[word] = end - 1, Relation.PUNCTUATION, "PUNCT"
                self.entity[word], self.entity_label[word] = 0, ""

    def _find_children(self) -> list[int]:
        """Give each word its dependents, and return the words that depend on none."""
        heads = np.array(self.head, dtype=np.int64)
        is_root = heads == np.arange(len(self))
        dependents = np.flatnonzero(~is_root)
        ordered = tuple(self.numbers[dependents[np.argsort(heads[dependents], kind="stable")]].tolist())
        edges = np.cumsum(np.bincount(heads[dependents], minlength=len(self))).tolist()
        # Unlike lists, tuples of numbers give the garbage collector no work.
        self.children = [ordered[start:end] for start, end in pairwise([0, *edges])]
        roots = self.numbers[is_root].tolist()
        for root in roots:
            self.relation[root] = Relation.ROOT
        return roots

    def _walk(self, roots: list[int]) -> list[int]:
        order, stack, children = [], roots[::-1], self.children
        while stack:
            word = stack.pop()
            order.append(word)
            if children[word]:
                stack += children[word][::-1]
        if len(order) < len(self):
            raise CorefError(
                "The dependency parse is no tree: some heads form a cycle. Parse the text again."
            )
        return order

    def _measure(self) -> None:
        """Find each subtree's first and last word, and its interval in the preorder."""
        left, size, heads = self.numbers.tolist(), [1] * len(self), self.head
        right = left.copy()
        for word in reversed(self.preorder):
            head = heads[word]
            if head != word:
                size[head] += size[word]
                if left[word] < left[head]:
                    left[head] = left[word]
                if right[word] > right[head]:
                    right[head] = right[word]
        self.left, self.right = left, right
        self.enter: Ints = np.empty(len(self), dtype=np.int64)
        self.enter[self.preorder] = np.arange(len(self))
        self.exit: Ints = self.enter + np.array(size, dtype=np.int64)

    def _thin_out(self) -> None:
        """Keep only a word's nearest dependents, and its conjuncts, so that a scan of them is bounded."""
        for word in np.flatnonzero(np.bincount(self.heads) > 2 * _MOST_DEPENDENTS).tolist():
            at = bisect(self.children[word], word)
            self.children[word] = tuple(
                child
                for place, child in enumerate(self.children[word])
                if abs(place - at) < _MOST_DEPENDENTS
                or (self.relation[child] == Relation.CONJUNCT and self.pos[word] not in VERBS)
            )

    def child(self, word: int, relation: int) -> int:
        """The first dependent with this relation, or -1."""
        for child in self.children[word]:
            if self.relation[child] == relation:
                return child
        return -1

    def top_word(self, start: int, end: int) -> int:
        """The head of a range of words: of those that hang outside it, the one with the most below it."""
        tops = [
            word
            for word in range(start, end)
            if not start <= self.head[word] < end or self.head[word] == word
        ]
        return max(
            tops,
            key=lambda w: (self.pos[w] != "PUNCT", min(self.right[w], end - 1) - max(self.left[w], start), w),
        )

    def dominates(self, upper: Ints, lower: Ints) -> Mask:
        """Whether each `lower` word is its `upper` word or lies below it."""
        position = self.enter[lower]
        return (self.enter[upper] <= position) & (position < self.exit[upper])

    def nearest_above(self, marked: Mask) -> Ints:
        """For each word, the lowest marked word among itself and its ancestors; else its root."""
        found = np.where(marked, np.arange(len(self)), self.heads)
        while not np.array_equal(further := found[found], found):
            found = further
        return found

    def path_sum(self, values: Ints) -> Ints:
        """For each word, the sum of the values from its root down to itself."""
        size = len(self) + 1
        steps = np.bincount(self.enter, values, size) - np.bincount(self.exit, values, size)
        return np.cumsum(steps).astype(np.int64)[self.enter]

    def has_child(self, marked: Mask) -> Mask:
        found = np.zeros(len(self), dtype=bool)
        found[self.heads[marked]] = True
        return found

    @cached_property
    def heads(self) -> Ints:
        return np.array(self.head, dtype=np.int64)

    @cached_property
    def lemma_key(self) -> list[int]:
        lemmas = set(self.lemma)
        return list(map(dict(zip(lemmas, keys_of(lemmas).tolist())).__getitem__, self.lemma))

    @cached_property
    def relations(self) -> Ints:
        return np.array(self.relation, dtype=np.int64)

    @cached_property
    def is_verb(self) -> Mask:
        return among(self.pos, VERBS)

    @cached_property
    def has_subject(self) -> Mask:
        return self.has_child((self.relations == Relation.SUBJECT) | (self.relations == Relation.EXPLETIVE))

    @cached_property
    def heads_clause(self) -> Mask:
        modifies = np.isin(self.relations, (Relation.AUXILIARY, Relation.MODIFIER, Relation.COMPOUND))
        return self.has_subject | (self.is_verb & ~modifies)

    @cached_property
    def in_fragment(self) -> Mask:
        """Whether the parser found no clause in the word's sentence."""
        return np.bincount(self.sentence, self.heads_clause)[self.sentence] == 0
