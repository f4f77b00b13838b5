"""What is known about words: tables compiled from public lexicons."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from .arrays import key_of
from .packing import pack, unpack
from .traits import Animacy, Gender, Sort

_UNSEEN: Any = object()
_CACHE_SIZE = 50_000


class Noun(NamedTuple):
    sort: int = Sort.ANY
    animacy: int = Animacy.ANY
    natural_gender: int = Gender.ANY
    collective: int = 0
    noun_class: int = 0
    personhood: int = 0
    plurality: int = 0
    synonyms: tuple[int, ...] = ()
    hypernyms: tuple[int, ...] = ()


class NameWord(NamedTuple):
    """A word as a part of a name. The scales are those of `Phrase`."""

    gender: int = Gender.EITHER
    gender_lean: int = 0
    given_name: int = 0
    personhood_first: int = 0
    personhood_last: int = 0
    plurality: int = 0


class Table:
    """Sorted words with a row of integers each: it loads in milliseconds, where a dict would not."""

    def __init__(self, words: str, rows: Any) -> None:
        self.words = words.split("\n") if words else []
        self._rows = rows

    @classmethod
    def from_rows(cls, rows: Mapping[str, Sequence[int]]) -> Table:
        words = sorted(rows)
        values = np.array([rows[word] for word in words], dtype=np.int64)
        return cls("\n".join(words), values.astype(np.min_scalar_type(values.max(initial=0))))

    def get(self, word: str) -> list[int] | None:
        at = bisect_left(self.words, word)
        return self._rows[at].tolist() if at < len(self.words) and self.words[at] == word else None

    def to_dict(self) -> dict[str, Any]:
        return {"words": "\n".join(self.words), "rows": self._rows}


class Lexicon:
    """Look-ups by lower-case word, with bounded caches.

    A row of `nouns` holds the integer fields of `Noun`, then two synonym sets, then hypernym sets.
    A row of `names` is a `NameWord`.
    `nicknames` gives the names that a first name is short for, and `aliases` gives a name's usual form.
    """

    def __init__(
        self,
        nouns: Table,
        names: Table,
        nicknames: dict[str, list[str]],
        aliases: dict[str, str],
    ) -> None:
        self.tables = {"nouns": nouns, "names": names}
        self.nicknames, self.aliases = nicknames, aliases
        self._nouns: dict[str, Noun | None] = {}
        self._names: dict[str, NameWord] = {}

    def noun(self, lemma: str) -> Noun | None:
        if (known := self._nouns.get(lemma, _UNSEEN)) is not _UNSEEN:
            return known
        row: Any = self.tables["nouns"].get(lemma)
        sets = row and (tuple(filter(None, row[7:9])), tuple(filter(None, row[9:])))
        return _remember(self._nouns, lemma, row and Noun(*row[:7], *sets))

    def name_word(self, word: str) -> NameWord:
        return self._names.get(word) or _remember(
            self._names, word, NameWord(*(self.tables["names"].get(word) or ()))
        )

    def given_keys(self, word: str) -> tuple[int, ...]:
        return (key_of(word), *map(key_of, self.nicknames.get(word, ())))

    def to_bytes(self) -> bytes:
        tables = {name: table.to_dict() for name, table in self.tables.items()}
        return pack("lexicon", {"tables": tables, "nicknames": self.nicknames, "aliases": self.aliases})

    @classmethod
    def from_bytes(cls, data: bytes) -> Lexicon:
        content = unpack("lexicon", data)
        tables = {name: Table(**table) for name, table in content["tables"].items()}
        return cls(**tables, nicknames=content["nicknames"], aliases=content["aliases"])


def _remember(cache: dict[str, Any], word: str, value: Any) -> Any:
    if len(cache) >= _CACHE_SIZE:
        cache.clear()
    cache[word] = value
    return value
