"""A Doc's stored mentions as token numbers, grouped into chains once and then looked up."""

from collections import defaultdict
from functools import cached_property
from typing import Any, NamedTuple

from spacy.attrs import IDX, ORTH  # type: ignore[attr-defined]
from spacy.tokens import Doc, Token

from ..core.arrays import Ints
from .storage import Entry, Record, caches, erase_outside, mention_key, read_entries, text_length

# How many tokens are compared with the Doc's: all at each of the first reads, and later so many on average.
_FREE_COMPARISONS = 64
_TOKENS_A_READ = 200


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
        self.lone_mentions: list[list[Row]] = []  # in no chain and no group, as a speaker who is named once
        entries = read_entries(doc, prefix)
        if len(entries) < len(doc.user_data):
            erase_outside(doc, prefix)
        table = doc.to_array([IDX, ORTH]).reshape(-1, 2)
        self._starts = table[:, 0].astype("int64")
        self._credit = _FREE_COMPARISONS * len(doc)
        self._probe = ("._.", mention_key(prefix), *entries[0][:2]) if entries else None
        self._stamp = self._read_stamp(doc)
        groups = defaultdict(list)
        for row in self._place(doc, entries, table[:, 1]) if entries else ():
            groups[row.start_char + row.record.first_start, row.start_char + row.record.first_end].append(row)
        for rows in groups.values():
            # A mention that was stored alone is a singleton by request; one left by a cut or a merge is not.
            if len(rows) > 1 or rows[0].record.singleton:
                self.chains.append(rows)
            elif rows[0].is_split:
                self.lone_plurals.append(rows)
            else:
                self.lone_mentions.append(rows)

    def _read_stamp(self, doc: Doc) -> tuple[Any, ...]:
        data: dict[Any, Any] = doc.user_data
        # With no mention to watch, any new entry may be one.
        return len(doc), id(data), data.get(self._probe) if self._probe else bool(data)

    def is_current(self, doc: Doc, size: int = 0) -> bool:
        """Whether the Doc's entries and tokens are unchanged. `size` is how many tokens will be read.

        A merge and a split can cancel out, and spaCy leaves no sign of them but the tokens' places. Comparing
        them all at every read would make a loop quadratic, so each read earns the comparison of some.
        """
        if self._stamp != self._read_stamp(doc):
            return False
        self._credit += max(size, _TOKENS_A_READ)
        if self._credit < len(doc):
            return True
        self._credit -= len(doc)
        return doc.to_array(IDX).tobytes() == self._starts.tobytes()

    def has_tokens(self, doc: Doc, *numbers: int) -> bool:
        """Whether these tokens begin where they did. The number after the last token's counts as one."""
        size = len(self._starts)
        return size == len(doc) and all(doc[n].idx == self._starts[n] for n in numbers if n < size)

    def _place(self, doc: Doc, entries: list[Entry], orths: Ints) -> list[Row]:
        characters = [(start, end - 1, start + record.root) for start, end, record in entries]
        tokens = self._starts.searchsorted(characters, "right") - 1
        strings, rows = doc.vocab.strings, {}
        for (first, last, root), orth, entry in zip(tokens.tolist(), orths[tokens[:, 2]].tolist(), entries):
            # A merge can turn two nested mentions into one span; the outer one stays.
            if (first, last) not in rows:
                row = Row(first, last + 1, root, *entry)
                if strings[orth] == row.record.word:
                    rows[first, last] = row
                elif _still_stands(doc, row):
                    rows[first, last] = self.placed(doc, row)
        return list(rows.values())

    def placed(self, doc: Doc, row: Row) -> Row:
        """A mention of other tokens on the present ones. Of a head that was split, one part is the head."""
        record, at = row.record, row.start_char + row.record.root
        parts = doc[self.token_at(at) : self.token_at(at + max(len(record.word), 1) - 1) + 1]
        root = parts.root
        if len(parts) > 1:
            record = record._replace(root=max(root.idx, at) - row.start_char, word=root.text)
        start, end = self.token_at(row.start_char), self.token_at(row.end_char - 1) + 1
        return row._replace(start=start, end=end, root=root.i, record=record)

    def token_at(self, character: int) -> int:
        return int(self._starts.searchsorted(character, "right")) - 1

    def members(self, doc: Doc, row: Row) -> list[tuple[int, int, int]]:
        """The start, end and root characters of those members that lie inside the Doc."""
        length, at = text_length(doc), row.start_char
        inside = [(at + a, at + b, at + c) for a, b, c in row.record.members if -at <= a and at + b <= length]
        return [(start, end, self._head_of_word(doc, root, end)) for start, end, root in inside]

    def _head_of_word(self, doc: Doc, character: int, end: int) -> int:
        """Where the head begins, if the word that began at this character has been split."""
        token = doc[self.token_at(character)]
        while token.head.i > token.i and token.head.idx < end and _touch(token, token.head):
            token = token.head
        return max(token.idx, character)

    @cached_property
    def groups(self) -> list[list[Row]]:
        """The chains, under their numbers, and then the lone plurals."""
        return self.chains + self.lone_plurals

    def rows_of(self, number: int) -> list[Row]:
        """A group's mentions. The lone mentions are numbered after the groups."""
        size = len(self.groups)
        return self.groups[number] if number < size else self.lone_mentions[number - size]

    @cached_property
    def lone_by_characters(self) -> dict[tuple[int, int], tuple[int, Row]]:
        """Each mention that is in no chain, with its number."""
        lone = enumerate(self.lone_plurals + self.lone_mentions, len(self.chains))
        return {(row.start_char, row.end_char): (number, row) for number, (row,) in lone}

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


def _touch(first: Token, last: Token) -> bool:
    return not any(first.doc[n].whitespace_ for n in range(first.i, last.i))


def read_index(doc: Doc, prefix: str, size: int = 0) -> Index:
    """The index of a Doc's chains. A reader that goes through `size` of its tokens anyway says so."""
    cached = caches.setdefault(doc, {})
    index = cached.get(prefix)
    if index is None or not index.is_current(doc, size):
        index = cached[prefix] = Index(doc, prefix)
    return index


def read_index_at(doc: Doc, prefix: str, *tokens: int) -> Index:
    """An index that is sure to be right about these tokens."""
    index = read_index(doc, prefix)
    return index if index.has_tokens(doc, *tokens) else read_index(doc, prefix, len(doc))
