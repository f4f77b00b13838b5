"""A Doc's stored mentions as token numbers, grouped into chains once and then looked up."""

from collections import defaultdict
from functools import cached_property
from typing import Any, NamedTuple

from spacy.attrs import IDX, ORTH  # type: ignore[attr-defined]
from spacy.tokens import Doc

from .storage import Entry, Record, caches, mention_key, read_entries


class Row(NamedTuple):
    """A mention on the Doc's present tokens."""

    start: int
    end: int
    root: int
    start_char: int  # as stored, which a merge of tokens does not change
    end_char: int
    record: Record

    @property
    def antecedent(self) -> tuple[int, int] | None:
        start, end = self.record.antecedent_start, self.record.antecedent_end
        return (self.start_char + start, self.start_char + end) if start != end else None

    @property
    def is_split(self) -> bool:
        """Whether it is a plural whose members were mentioned apart."""
        return bool(self.record.members) and self.record.kind != "coordination"


class Index:
    """It holds no reference to the Doc, so it can be kept for as long as the Doc lives."""

    def __init__(self, doc: Doc, prefix: str) -> None:
        self.prefix = prefix
        self.derived: dict[Any, Any] = {}  # for readers to keep plain data that they compute from it
        self.chains: list[list[Row]] = []
        self.lone_plurals: list[list[Row]] = []  # in no chain, but with split antecedents
        entries = read_entries(doc, prefix)
        self._probe = ("._.", mention_key(prefix), *entries[0][:2]) if entries else None
        self._stamp = self._read_stamp(doc)
        groups = defaultdict(list)
        for row in self._place(doc, entries) if entries else ():
            groups[row.start_char + row.record.first_start, row.start_char + row.record.first_end].append(row)
        for rows in groups.values():
            # A mention that was stored alone is a singleton by request; one left by a cut or a merge is not.
            if len(rows) > 1 or rows[0].record.singleton:
                self.chains.append(rows)
            elif rows[0].is_split:
                self.lone_plurals.append(rows)

    def _read_stamp(self, doc: Doc) -> tuple[Any, ...]:
        data: dict[Any, Any] = doc.user_data
        # With no mention to watch, any new entry may be one.
        return len(doc), id(data), data.get(self._probe) if self._probe else bool(data)

    def is_current(self, doc: Doc) -> bool:
        return self._stamp == self._read_stamp(doc)

    def _place(self, doc: Doc, entries: list[Entry]) -> list[Row]:
        table = doc.to_array([IDX, ORTH])
        self._starts = table[:, 0].astype("int64")
        characters = [(start, end - 1, start + record.root) for start, end, record in entries]
        tokens = self._starts.searchsorted(characters, "right") - 1
        strings, rows = doc.vocab.strings, {}
        for (first, last, root), orth, entry in zip(
            tokens.tolist(), table[tokens[:, 2], 1].tolist(), entries
        ):
            row = Row(first, last + 1, root, *entry)
            # A merge can turn two nested mentions into one span; the outer one stays.
            if (first, last) not in rows and (strings[orth] == row.record.word or _still_stands(doc, row)):
                rows[first, last] = row
        return list(rows.values())

    def token_at(self, character: int) -> int:
        return int(self._starts.searchsorted(character, "right")) - 1

    def members(self, doc: Doc, row: Row) -> list[tuple[int, int, int]]:
        """The start, end and root characters of those members that lie inside the Doc."""
        length = doc[-1].idx + len(doc[-1])
        members = (
            (row.start_char + a, row.start_char + b, row.start_char + c) for a, b, c in row.record.members
        )
        return [member for member in members if member[0] >= 0 and member[1] <= length]

    @cached_property
    def groups(self) -> list[list[Row]]:
        """The chains, under their numbers, and then the lone plurals."""
        return self.chains + self.lone_plurals

    @cached_property
    def mains(self) -> list[Row]:
        return [max(rows, key=lambda row: (row.record.specificity, row.is_split)) for rows in self.groups]

    @cached_property
    def by_characters(self) -> dict[tuple[int, int], tuple[int, Row]]:
        """Each mention with the number of its group."""
        return {
            (row.start_char, row.end_char): (n, row) for n, rows in enumerate(self.groups) for row in rows
        }

    @cached_property
    def in_order(self) -> list[tuple[int, Row]]:
        return sorted(self.by_characters.values(), key=lambda each: (each[1].start, -each[1].end))


def _still_stands(doc: Doc, row: Row) -> bool:
    """Whether a mention is there although its head is no longer one token of its own.

    It is not if a merge has made it a part of a longer phrase, as "her" of "her dog"; nor if it belongs to
    other text, since `Span.as_doc` copies all entries and `Doc.from_docs` then shifts them onto a neighbour.
    """
    span, head = doc[row.start : row.end], doc[row.root]
    beyond = head.text[: max(row.start_char - head.idx, 0)] + head.text[row.end_char - head.idx :]
    at = row.start_char + row.record.root - span.start_char
    return span.text.startswith(row.record.word, at) and not any(map(str.isspace, beyond))


def read_index(doc: Doc, prefix: str) -> Index:
    cached = caches.setdefault(doc, {})
    index = cached.get(prefix)
    if index is None or not index.is_current(doc):
        index = cached[prefix] = Index(doc, prefix)
    return index
