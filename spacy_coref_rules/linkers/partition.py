"""Chains while they are being built, each knowing what its mentions have said about it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..constraints.predicates import own_voice
from ..core.arrays import Ints
from ..core.links import Links
from ..core.mentions import Mentions
from ..core.prohibitions import Barriers
from ..core.traits import Category, Person, Sort

_Marks = frozenset[tuple[int, int]]  # (question, answer): chains that answer one differently stay apart
_MOST_MARKS = 200  # of one chain, so that joining stays linear


class _FullName(NamedTuple):
    parts: frozenset[int]
    given: frozenset[int]
    surname: int

    def matches(self, other: _FullName) -> bool:
        if self.parts <= other.parts or other.parts <= self.parts:
            return True
        return self.surname == other.surname and not (
            self.given and other.given and not self.given & other.given
        )


def _full_names(mentions: Mentions) -> list[_FullName | None]:
    names: list[_FullName | None] = [None] * len(mentions)
    by_key: dict[int, _FullName] = {}
    named = np.flatnonzero((mentions.surname != 0) & (mentions.sort == Sort.PERSON))
    for mention, key in zip(named.tolist(), mentions.name[named].tolist()):
        if key not in by_key:
            parts, given = mentions.name_parts[mention].tolist(), mentions.given[mention].tolist()
            by_key[key] = _FullName(frozenset(parts) - {0}, frozenset(given) - {0}, parts[0])
        names[mention] = by_key[key]
    return names


def _marks(mentions: Mentions) -> list[_Marks]:
    """A relation with its relatum; and a list of the hint `differ`, as a negative number, with the name."""
    marks: list[_Marks] = [frozenset()] * len(mentions)
    marked = np.flatnonzero(mentions.relatum | mentions.lists)
    columns = (mentions.relation, mentions.relatum, mentions.lists, mentions.listed)
    for mention, relation, relatum, lists, name in zip(
        marked.tolist(), *(c[marked].tolist() for c in columns)
    ):
        hinted = [(-1 - bit, name) for bit in range(lists.bit_length()) if lists >> bit & 1]
        marks[mention] = frozenset([(relation, relatum), *hinted] if relatum else hinted)
    return marks


def _clash(ours: _Marks, theirs: _Marks) -> bool:
    """Whether the two answer one question, and never alike."""
    return bool(
        ({question for question, _ in ours} & {question for question, _ in theirs})
        - {question for question, _ in ours & theirs}
    )


class Partition:
    """A union-find over mentions that starts from the certain links, and whose joins can be undone."""

    def __init__(self, links: Links) -> None:
        mentions = links.mentions
        self._parent = list(range(len(mentions)))
        self._size = [1] * len(mentions)
        self._barriers = Barriers(links.prohibitions, mentions) or None
        self._referent: list[int] = mentions.referent.tolist()
        self._voice: list[int] = own_voice(mentions).tolist()
        self._name = _full_names(mentions)
        self._bearer: list[int] = mentions.bearer.tolist()
        self._marks = _marks(mentions)
        free = (
            (mentions.must_be_free != 0)
            & ~mentions.is_a(Category.REFLEXIVE)
            & ~mentions.parse.in_fragment[mentions.head]
        )
        self._binder: list[int] = np.where(
            free & (mentions.binder != mentions.host), mentions.binder, -1
        ).tolist()
        in_turn = (mentions.voice != 0) & (mentions.quote == 0) & (mentions.person == Person.THIRD)
        self._speaker: list[int] = np.where(in_turn, mentions.speaker, -1).tolist()
        self._history: list[tuple[int, int, int, int, _FullName | None, int, _Marks]] = []
        self._is_marked = False
        if links.certain is not None:
            for anaphor, antecedent in zip(links.certain.anaphor.tolist(), links.certain.antecedent.tolist()):
                self.join(anaphor, antecedent)

    def find(self, mention: int) -> int:
        """The mention that stands for this one's chain."""
        parent = self._parent
        while parent[mention] != mention:
            mention = parent[mention]
        return mention

    def can_join(self, anaphor: int, antecedent: int) -> bool:
        """Whether the two chains can be about one thing, and the anaphor stays free in its clause."""
        ours, theirs = self.find(anaphor), self.find(antecedent)
        if ours == theirs:
            return True
        if self._barriers and self._barriers.between(ours, theirs):
            return False
        if not self._referent[ours] & self._referent[theirs]:
            return False
        if self._binder[anaphor] >= 0 and self.find(self._binder[anaphor]) == theirs:
            return False
        # Speakers do not call themselves "he" or "she".
        if self._speaker[anaphor] >= 0 and self.find(self._speaker[anaphor]) == theirs:
            return False
        if 0 != self._voice[ours] != self._voice[theirs] != 0:
            return False
        if 0 != self._bearer[ours] != self._bearer[theirs] != 0:
            return False
        if self._marks[ours] and self._marks[theirs] and _clash(self._marks[ours], self._marks[theirs]):
            return False
        name, other = self._name[ours], self._name[theirs]
        return name is None or other is None or name.matches(other)

    def join(self, anaphor: int, antecedent: int) -> None:
        small, large = self.find(anaphor), self.find(antecedent)
        if small == large:
            return
        if self._size[small] > self._size[large]:
            small, large = large, small
        referent, name, other = self._referent[large], self._name[large], self._name[small]
        bearer, marks = self._bearer[large], self._marks[large]
        if self._is_marked:
            self._history.append((small, large, referent, self._voice[large], name, bearer, marks))
        self._bearer[large] = bearer or self._bearer[small]
        if self._marks[small] and len(marks) < _MOST_MARKS:
            self._marks[large] = marks | self._marks[small]
        self._parent[small] = large
        if self._barriers:
            self._barriers.merge(small, large)
        self._size[large] += self._size[small]
        self._referent[large] = referent & self._referent[small] or referent
        self._voice[large] = self._voice[large] or self._voice[small]
        if other and (
            name is None or len(other.parts) + len(other.given) > len(name.parts) + len(name.given)
        ):
            self._name[large] = other

    def mark(self) -> int:
        """A state to go back to. Joins are recorded only from the first mark on."""
        self._is_marked = True
        return len(self._history)

    def undo_to(self, mark: int) -> None:
        while len(self._history) > mark:
            small, large, referent, voice, name, bearer, marks = self._history.pop()
            self._referent[large], self._voice[large], self._name[large] = referent, voice, name
            self._bearer[large], self._marks[large] = bearer, marks
            self._parent[small] = small
            if self._barriers:
                self._barriers.undo(large)
            self._size[large] -= self._size[small]


def chain_numbers(links: Links, chosen: Ints) -> Ints:
    """For each mention, the first mention of the chain that the chosen and the certain links put it in."""
    made = links.select(chosen[chosen >= 0])
    ends = [(made.anaphor, made.antecedent)]
    if links.certain is not None:
        ends.append((links.certain.anaphor, links.certain.antecedent))
    ours, theirs = (np.concatenate(side) for side in zip(*ends))
    first = np.arange(len(links.mentions))
    while (apart := first[ours] != first[theirs]).any():
        ours, theirs = ours[apart], theirs[apart]
        np.minimum.at(first, np.maximum(first[ours], first[theirs]), np.minimum(first[ours], first[theirs]))
        while not np.array_equal(further := first[first], first):
            first = further
    return first
