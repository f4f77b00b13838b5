"""The mentions of a batch, as columns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import cached_property, wraps
from itertools import chain, starmap
from operator import attrgetter
from struct import Struct
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from spacy.tokens import Doc, Span

from .arrays import Ints, Mask, expand, run_starts
from .parse.tree import Parse
from .phrase import REFERENCES, SET_WIDTHS, Phrase
from .traits import Animacy, Category, Extension, Gender, Person, Referent

_SCALARS = tuple(field.name for field in fields(Phrase) if field.name not in SET_WIDTHS)
# Packing is several times faster than letting NumPy convert the integers one by one.
_ROW, _scalars_of = Struct(f"{len(_SCALARS)}q"), attrgetter(*_SCALARS)
_ROWS_AT_ONCE = 2048
_PLACES = ("start", "end", "head", "root", "short_start", "short_end", "category")
# Mentions that were stored by an earlier release lack these.
_OPTIONAL = "stated_gender is_declared bearer ground relation relatum listed lists tie".split()
_BLANK = Phrase(0, 0, 0, 0)
_Result = TypeVar("_Result")


class Mentions:
    """One row a mention, in text order with outer phrases first, and one array for each field of `Phrase`."""

    def __init__(self, parse: Parse, columns: dict[str, Ints]) -> None:
        self.parse = parse
        size = len(columns["head"])
        absent = {
            name: np.full(size, getattr(_BLANK, name), np.int64) for name in _OPTIONAL if name not in columns
        }
        self.columns = columns = {**columns, **absent}
        self.memo: dict[Callable[..., Any], Any] = {}
        vars(self).update(columns)
        self.doc: Ints = parse.doc[self.head]
        self.sentence: Ints = parse.sentence[self.head]
        self.paragraph: Ints = parse.paragraph[self.head]

    if TYPE_CHECKING:

        def __getattr__(self, column: str) -> Ints: ...

    @classmethod
    def from_phrases(cls, parse: Parse, phrases: list[Phrase]) -> Mentions:
        table = np.empty((len(_SCALARS), len(phrases)), dtype=np.int64)
        for first in range(0, len(phrases), _ROWS_AT_ONCE):
            part = slice(first, first + _ROWS_AT_ONCE)
            rows = np.frombuffer(
                b"".join(starmap(_ROW.pack, map(_scalars_of, phrases[part]))), dtype=np.int64
            )
            table[:, part] = rows.reshape(-1, len(_SCALARS)).T
        columns = dict(zip(_SCALARS, table))
        for name, width in SET_WIDTHS.items():
            columns[name] = _padded(list(map(attrgetter(name), phrases)), width)
        return cls(parse, columns)

    def __len__(self) -> int:
        return len(self.head)

    def select(self, keep: Mask) -> Mentions:
        """The rows in the mask, renumbered."""
        if keep.all():
            return self
        renumbered = np.append(np.where(keep, np.cumsum(keep) - 1, -1), -1)
        rows = np.flatnonzero(keep)
        columns = {name: column.take(rows, axis=0) for name, column in self.columns.items()}
        columns.update({name: renumbered[columns[name]] for name in REFERENCES})
        return Mentions(self.parse, columns)

    def outline(self) -> Mentions:
        """Only where the mentions are, which takes a fifth of the memory."""
        unset = np.broadcast_to(0, len(self))
        columns = {name: self.columns[name].copy() for name in _PLACES}
        return Mentions(self.parse, {**dict.fromkeys(_OPTIONAL, unset), **columns})

    def is_a(self, categories: int) -> Mask:
        """Which mentions have one of the categories, which are given as a sum of `Category` values."""
        return (self.category & categories) != 0

    @property
    def docs(self) -> Sequence[Doc]:
        """The Docs of the batch, which the column `doc` numbers."""
        return self.parse.docs

    def span(self, mention: int) -> Span:
        """A mention's tokens."""
        first, last = self.parse.token[[self.start[mention], self.end[mention] - 1]].tolist()
        return self.docs[self.doc[mention]][first : last + 1]

    def text(self, mention: int) -> str:
        """A mention's words."""
        return self.span(mention).text

    @cached_property
    def first_in_doc(self) -> Ints:
        return run_starts(self.doc)

    @cached_property
    def referent(self) -> Ints:
        """What each mention may stand for, as bits of `Referent`."""
        one, many = (self.extension & Extension.INDIVIDUAL) != 0, (self.extension & Extension.SET) != 0
        being = one & ((self.animacy & Animacy.ANIMATE) != 0)
        thing = one & ((self.animacy & Animacy.INANIMATE) != 0)
        pronoun = ~self.is_a(Category.NOMINAL)
        either = (self.natural_gender & Gender.EITHER) == Gender.EITHER
        return (
            Referent.MALE * (being & ((self.natural_gender & Gender.MASCULINE) != 0))
            + Referent.FEMALE * (being & ((self.natural_gender & Gender.FEMININE) != 0))
            + Referent.UNGENDERED * ((being & either) | (pronoun & many & (self.person == Person.THIRD)))
            + Referent.THING * thing
            + Referent.MANY * many
            + Referent.GROUP * np.where(pronoun, thing | many, thing & many)
        )


def _padded(sets: list[tuple[int, ...]], width: int) -> Ints:
    sizes = np.fromiter(map(len, sets), dtype=np.int64)
    rows, places = expand(np.zeros_like(sizes), sizes)
    fits, padded = places < width, np.zeros((len(sets), width), dtype=np.int64)
    padded[rows[fits], places[fits]] = np.fromiter(chain.from_iterable(sets), dtype=np.int64)[fits]
    return padded


def memoized(compute: Callable[[Any], _Result]) -> Callable[[Any], _Result]:
    """Keep a function's result on the `Mentions` or `Links` that it was computed from."""

    @wraps(compute)
    def remember(source: Any) -> _Result:
        if compute not in source.memo:
            source.memo[compute] = compute(source)
        return source.memo[compute]

    return remember
