"""Chains as users see them. They are lists and dicts, so they are also plain JSON."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span, Token

from . import entities
from .caching import built_once
from .index import Index, Row, read_index, read_index_at
from .json_form import entries_from_json
from .storage import DEFAULT_PREFIX, write_chains

_POSITIONS = (int, slice, np.integer)


class Mention(dict[str, Any]):
    """A phrase in a chain. As a dict it holds the same facts as character offsets."""

    __slots__ = ("_doc", "_row", "_index")

    def __init__(self, doc: Doc, row: Row, index: Index) -> None:
        start, record = row.start_char, row.record
        antecedent = row.antecedent
        super().__init__(
            start=start,
            end=row.end_char,
            root=start + record.root,
            short=[start + record.short_start, start + record.short_end],
            kind=record.kind,
            specificity=record.specificity,
            antecedent=antecedent and list(antecedent),
            rule=record.rule,
            score=record.score,
            members=[list(member) for member in index.members(doc, row)] if record.members else [],
            label=record.label,
            gender=record.gender,
        )
        if record.scored_by:
            self["scored_by"] = record.scored_by
        self._doc, self._row, self._index = doc, row, index

    def _placed(self) -> Row:
        """Its row on the Doc's present tokens, which may have been merged or split since it was read."""
        doc, row = self._doc, self._row
        tokens = row.start, row.root, row.root + 1, row.end
        if not self._index.has_tokens(doc, *tokens):
            self._index = read_index_at(doc, self._index.prefix, *tokens)
            self._row = self._index.placed(doc, row)
        return self._row

    @property
    def span(self) -> Span:
        row = self._placed()
        return Span(self._doc, row.start, row.end)

    @property
    def short(self) -> Span:
        """The phrase without appositions, brackets and clauses."""
        row = self._placed()
        start, end = row.start_char + row.record.short_start, row.start_char + row.record.short_end
        first, last = self._index.token_at(start), self._index.token_at(end - 1)
        if not self._index.has_tokens(self._doc, first, last + 1):
            return self._doc.char_span(start, end, alignment_mode="expand") or self.span
        return Span(self._doc, first, last + 1)

    @property
    def root(self) -> Token:
        return self._doc[self._placed().root]

    @property
    def root_index(self) -> int:
        return self._placed().root

    @property
    def token_indexes(self) -> list[int]:
        """The head's index, or one for each member of a coordination."""
        row = self._placed()
        return _heads(self._doc, self._index, row)

    @property
    def antecedent(self) -> Mention | None:
        found = self._row.antecedent and self._index.by_characters.get(self._row.antecedent)
        return Mention(self._doc, found[1], self._index) if found else None

    @property
    def rule(self) -> str | None:
        return self["rule"]

    @property
    def score(self) -> float | None:
        return self["score"]

    @property
    def pretty_representation(self) -> str:
        heads = [f"{self._doc[index].text}({index})" for index in self.token_indexes]
        return heads[0] if len(heads) == 1 else f"[{'; '.join(heads)}]"

    # coreferee's mentions are indexed and searched like their token_indexes.
    def __getitem__(self, key: Any) -> Any:
        return self.token_indexes[key] if isinstance(key, _POSITIONS) else dict.__getitem__(self, key)

    def __contains__(self, key: object) -> bool:
        return key in self.token_indexes if isinstance(key, _POSITIONS) else dict.__contains__(self, key)

    def __hash__(self) -> int:  # type: ignore[override]
        return hash((self["start"], self["end"]))

    def __repr__(self) -> str:
        return self.span.text


class Chain(list[Mention]):
    """The mentions of one thing, in text order."""

    def __init__(self, mentions: Iterable[Mention], index: int) -> None:
        super().__init__(mentions)
        self.index = index  # type: ignore[assignment]
        ranks = [mention._row.record.specificity for mention in self]
        self.most_specific_mention_index = ranks.index(max(ranks))
        self.main = self[self.most_specific_mention_index]  # the most informative mention

    @property
    def name(self) -> str:
        """Its usual name; without one, its first description or else its first pronoun."""
        return self._names[0]

    @property
    def aliases(self) -> list[str]:
        """Its other names, in order of first use."""
        return self._names[1:]

    @cached_property
    def _names(self) -> list[str]:
        # Naming reads a document's prose, whose module needs this one.
        from .aliases import names_of

        doc = self.main._doc
        index = read_index(doc, self.main._index.prefix)
        # The Doc may have been retokenized, or resolved again, since the chain was read.
        for mention in self:
            place = mention["start"], mention["end"]
            if found := index.by_characters.get(place) or index.lone_by_characters.get(place):
                return names_of(doc, index, found[0])
        return [self.main.short.text]

    @cached_property
    def label(self) -> str | None:
        """What it is, such as "person", "organization" or "place"."""
        return entities.label_of(mention._row.record for mention in self)

    @cached_property
    def gender(self) -> str | None:
        """Either "masculine" or "feminine", where a pronoun, a title or a noun shows it."""
        return entities.gender_of((mention._row.record for mention in self), self.label)

    @property
    def mentions(self) -> list[Mention]:
        return list(self)

    @property
    def pretty_representation(self) -> str:
        return f"{self.index}: {', '.join(mention.pretty_representation for mention in self)}"


class Chains(list[Chain]):
    """Chains in order of first mention."""

    def __init__(self, chains: Iterable[Chain] = (), prefix: str = DEFAULT_PREFIX) -> None:
        super().__init__(chains)
        self._prefix = prefix

    @property
    def chains(self) -> list[Chain]:
        return list(self)

    @property
    def pretty_representation(self) -> str:
        return "; ".join(chain.pretty_representation for chain in self)

    def print(self) -> None:
        for chain in self:
            print(chain.pretty_representation)

    def resolve(self, token: Token) -> list[Token] | None:
        """The heads of what a token refers to, in text order; None if no mention says more than it does."""
        doc, index = token.doc, read_index_at(token.doc, self._prefix, token.i, token.i + 1)
        # A member of a coordination stands for itself, not for the whole.
        own = [n for n, row in _by_head(doc, index).get(token.i, ()) if row.record.kind != "coordination"]
        heads = _referents(doc, index, own[-1], frozenset()) if own else set()
        return [doc[head] for head in sorted(heads)] if heads - {token.i} else None


def _heads(doc: Doc, index: Index, row: Row) -> list[int]:
    members = index.members(doc, row) if row.record.kind == "coordination" else ()
    return sorted({index.token_at(root) for _, _, root in members}) or [row.root]


def _referents(doc: Doc, index: Index, group: int, seen: frozenset[int]) -> set[int]:
    """The head of a group's main mention, or for a plural what each of its members refers to."""
    main, heads = index.mains[group], set()
    members = index.members(doc, main)
    if len(members) < max(len(main.record.members), 1):
        return {main.root}
    for start, end, root in members:
        chain, _ = index.by_characters.get((start, end), (group, None))
        new = chain != group and chain not in seen
        heads |= _referents(doc, index, chain, seen | {group}) if new else {index.token_at(root)}
    return heads


def _by_head(doc: Doc, index: Index) -> dict[int, list[tuple[int, Row]]]:
    if "by_head" not in index.derived:
        by_head = defaultdict(list)
        for number, row in index.in_order:
            for head in _heads(doc, index, row):
                by_head[head].append((number, row))
        index.derived["by_head"] = dict(by_head)
    return index.derived["by_head"]


def _build(doc: Doc, index: Index) -> list[Chain]:
    return [Chain([Mention(doc, row, index) for row in rows], n) for n, rows in enumerate(index.chains)]


def lone_chain(doc: Doc, index: Index, start_char: int, end_char: int) -> Chain | None:
    """A chain for a stored mention that is in none. Its index lies past those of the Doc's chains."""
    found = index.lone_by_characters.get((start_char, end_char))
    return Chain([Mention(doc, found[1], index)], found[0]) if found else None


def get_doc_chains(prefix: str, doc: Doc) -> Chains:
    return Chains(built_once(doc, read_index(doc, prefix), _build), prefix)


def get_token_chains(prefix: str, token: Token) -> Chains:
    """The chains with a mention that the token heads."""
    doc, index = token.doc, read_index_at(token.doc, prefix, token.i, token.i + 1)
    numbers = sorted({n for n, _ in _by_head(doc, index).get(token.i, ()) if n < len(index.chains)})
    chains = built_once(doc, index, _build) if numbers else []
    return Chains([chains[number] for number in numbers], prefix)


def set_doc_chains(prefix: str, doc: Doc, chains: Any) -> None:
    """Store chains given in their JSON form, as `Doc.from_json` does."""
    write_chains(doc, prefix, entries_from_json(doc, prefix, chains))
