"""A domain's own names and nouns, as a table that `adapt` learns and the user corrects."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ..errors import CorefError
from .arrays import key_of
from .spreadsheets import Row, read_table, write_table
from .traits import Category, Gender, Number, Sort, values_of

if TYPE_CHECKING:
    from .grammar import Grammar

TERMS_FILE = "terms.csv"
# The columns are the format: a later release may add one, but none changes its meaning.
_COLUMNS = ("phrase", "kind", "class", "gender", "number", "same_as", "evidence")
_VALUES = {
    "kind": {"name": Category.NAME, "noun": Category.NOUN},
    "class": {name: value for name, value in values_of(Sort).items() if name != "any"},
    "gender": values_of(Gender),
    "number": {"singular": Number.SINGULAR, "plural": Number.PLURAL, "either": Number.ANY},
}
_WORD = re.compile(r"\w[\w'.&]*")


class Term(NamedTuple):
    """A row of the table. 0 leaves a feature as the pipeline reads it."""

    phrase: str
    category: int = Category.NAME
    sort: int = 0
    gender: int = 0
    number: int = 0
    same_as: str = ""
    evidence: str = ""  # for the reader alone


class Terms:
    """Of two terms with one key, the later counts."""

    def __init__(self, terms: Iterable[Term], grammar: Grammar) -> None:
        self.by_key = {term_key(term.phrase, term.category, grammar): term for term in terms}
        self.known_as = self._group_aliases(grammar)

    def __len__(self) -> int:
        return len(self.by_key)

    def _group_aliases(self, grammar: Grammar) -> dict[tuple[int, int], int]:
        """One number for all the terms that `same_as` connects."""
        groups: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for key, term in self.by_key.items():
            if term.same_as:
                other = term_key(term.same_as, Category.NAME, grammar)
                small, large = sorted((groups.setdefault(each, [each]) for each in (key, other)), key=len)
                if small is not large:
                    large += small
                    groups.update(dict.fromkeys(small, large))
        return {key: key_of(f"term:{group[0]}") for key, group in groups.items()}

    def to_bytes(self) -> bytes:
        return write_table(_COLUMNS, map(_cells, self.by_key.values()))


def _cells(term: Term) -> list[str]:
    names = [{value: name for name, value in values.items()} for values in _VALUES.values()]
    return [term.phrase, *(each.get(value, "") for each, value in zip(names, term[1:5])), *term[5:]]


def describe_term(term: Term) -> str:
    """On one line: "Marlowe: class object, gender neuter"."""
    cells = list(zip(_COLUMNS, _cells(term)))[2:-1]
    return f"{term.phrase}: " + ", ".join(f"{name.replace('_', ' ')} {cell}" for name, cell in cells if cell)


def term_key(phrase: str, category: int, grammar: Grammar) -> tuple[int, int]:
    """The category, with what a mention of the phrase has in its column `name`, or as a noun in `lemma`."""
    lower = phrase.lower().replace("’", "'")
    if category == Category.NOUN:
        return category, key_of(lower)
    words = [word.rstrip(".") for word in _WORD.findall(lower)]
    parts = [word for word in words if word not in grammar.name_particles] or words
    while len(parts) > 1 and parts[0] in grammar.titles:
        del parts[0]
    while len(parts) > 1 and parts[-1] in grammar.name_suffixes:
        del parts[-1]
    return category, key_of("".join(parts).replace(".", ""))


def read_terms(data: bytes, source: object) -> list[Term] | None:
    """The rows of a table of terms, or None if the data is another table."""
    try:
        rows = read_table(data, _COLUMNS[:2])
        if rows is None:
            return None
        if rows and (missing := [name for name in _COLUMNS[:-1] if name not in rows[0][1]]):
            raise CorefError(f"The column '{missing[0]}' is missing. Add it, even if it stays empty.")
        return [_term(number, row) for number, row in rows]
    except CorefError as error:
        raise CorefError(f"{source}: {error}") from error


def _term(number: int, row: Row) -> Term:
    if not _WORD.search(row["phrase"]):
        raise CorefError(f"Row {number} has no phrase. Fill it in, or delete the row.")
    values = []
    for column, known in _VALUES.items():
        if (cell := row[column].lower()) not in known and (cell or column == "kind"):
            raise CorefError(f"Row {number} has the {column} {cell!r}. Write one of: {', '.join(known)}.")
        values.append(known.get(cell, 0))
    category, sort, gender, grammatical_number = values
    if category == Category.NOUN and " " in row["phrase"]:
        raise CorefError(f"Row {number} has the noun {row['phrase']!r}. Write its head word alone.")
    return Term(
        row["phrase"], category, sort, gender, grammatical_number, row["same_as"], row.get("evidence", "")
    )
