"""Quotations: how they are kept on a Doc, and how users see them.

As with mentions, each is one entry of plain values under a Span extension's key, with offsets relative to its
own start. It names its speaker by a mention, so the speaker is whatever chain that mention is in.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import index as as_integer
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span

from ..core.mentions import Mentions
from ..core.speech import Quoted
from ..errors import CorefError
from .caching import built_once
from .chains import Chain, Mention, get_doc_chains, lone_chain, set_doc_chains
from .index import Index, read_index
from .json_form import to_entry
from .storage import Entry, caches, read_entries, write_chains

QUOTE_VERSION = 1
_SCORE_DIGITS = 3
_OPENING_WORDS = 4
_ROLES = ("speaker", "addressee")
Place = tuple[int, int] | None  # a start and an end character


class QuoteRecord(NamedTuple):
    """A stored quotation. Later versions may add fields at the end."""

    speaker: Place
    addressee: Place
    cue: Place
    rule: str | None
    score: float | None
    opening: str  # its first words, by which a reader knows that the entry is about this Doc

    def with_places(self, move: Callable[[int, int], tuple[int, int]]) -> QuoteRecord:
        speaker, addressee, cue = (place and move(*place) for place in self[:3])
        return self._replace(speaker=speaker, addressee=addressee, cue=cue)


QuoteEntry = tuple[int, int, QuoteRecord]  # in memory, its places count from the start of the Doc


class Quote(dict[str, Any]):
    """What someone says or writes. As a dict it holds the same facts as character offsets."""

    __slots__ = ("_doc", "speaker", "addressee")

    def __init__(self, doc: Doc, entry: QuoteEntry, people: Sequence[tuple[Chain, Mention] | None]) -> None:
        start, end, record = entry
        super().__init__(start=start, end=end, cue=record.cue and list(record.cue))
        for role, person in zip(_ROLES, people):
            self[role], self[f"{role}_mention"] = (person[0].index, person[1]) if person else (None, None)
        self["rule"], self["score"] = (record.rule, record.score) if people[0] else (None, None)
        self._doc = doc
        self.speaker, self.addressee = (person[0] if person else None for person in people)

    @property
    def span(self) -> Span:
        """The quoted words, with their quotation marks."""
        return self._span(self["start"], self["end"])

    @property
    def cue(self) -> Span | None:
        """The word that reports the quotation, such as "said"."""
        return self["cue"] and self._span(*self["cue"])

    @property
    def rule(self) -> str | None:
        """The rule that licensed the speaker."""
        return self["rule"]

    @property
    def score(self) -> float | None:
        """How likely the speaker is to be right; None if there is no speaker."""
        return self["score"]

    def _span(self, start: int, end: int) -> Any:
        return self._doc.char_span(start, end, alignment_mode="expand")

    def __hash__(self) -> int:  # type: ignore[override]
        return hash((self["start"], self["end"]))

    def __repr__(self) -> str:
        return self.span.text


def quote_key(prefix: str) -> str:
    return f"{prefix}_quote_v{QUOTE_VERSION}"


def write_quotations(mentions: Mentions, quotations: Sequence[Quoted], prefix: str) -> None:
    """Store what the quotation step found in a batch on its Docs."""
    parse = mentions.parse
    entries: list[list[QuoteEntry]] = [[] for _ in parse.docs]

    def place(start: int, end: int) -> tuple[int, int]:
        return int(parse.start_char[start]), int(parse.end_char[end - 1])

    def place_of(mention: int) -> Place:
        return place(mentions.start[mention], mentions.end[mention]) if mention >= 0 else None

    for start, end, cue, speaker, addressee, rule, score in quotations:
        number, last = parse.doc_of[start], min(start + _OPENING_WORDS, end) - 1
        record = QuoteRecord(
            place_of(speaker),
            place_of(addressee),
            place(cue, cue + 1) if cue >= 0 else None,
            rule,
            score and round(score, _SCORE_DIGITS),
            parse.docs[number][parse.token[start] : parse.token[last] + 1].text,
        )
        entries[number].append((*place(start, end), record))
    for doc, own in zip(parse.docs, entries):
        _write(doc, prefix, own)


def _stored(doc: Doc, prefix: str) -> list[tuple[Any, ...]]:
    """The keys of every version."""
    stem = f"{prefix}_quote_v"
    keys: Iterable[Any] = doc.user_data
    return [key for key in keys if type(key) is tuple and len(key) == 4 and str(key[1]).startswith(stem)]


def _write(doc: Doc, prefix: str, entries: Iterable[QuoteEntry]) -> None:
    data: dict[Any, Any] = doc.user_data
    for key in _stored(doc, prefix):
        del data[key]
    for start, end, record in entries:
        data["._.", quote_key(prefix), start, end] = tuple(_shifted(record, -start))
    caches.pop(doc, None)


def _shifted(record: QuoteRecord, by: int) -> QuoteRecord:
    return record.with_places(lambda start, end: (start + by, end + by))


def read_quotes(doc: Doc, prefix: str) -> list[QuoteEntry]:
    """The stored quotations that lie inside the Doc, in text order, without places that lie outside it."""
    data: dict[Any, Any] = doc.user_data
    keys, entries = _stored(doc, prefix), []
    text = doc.text if keys else ""
    for key in keys:
        _, name, start, end = key
        if name != quote_key(prefix) and re.fullmatch(r".*_v\d+", name):
            raise CorefError(
                f"The Doc's quotations are stored as '{name}', and this release reads '{quote_key(prefix)}'. "
                "Upgrade spacy-coref-rules, or run the component on the Doc again."
            )
        # Reading the Span extension leaves its default, None, under the span's key.
        if name != quote_key(prefix) or data[key] is None or start < 0 or end > len(text):
            continue
        record = _shifted(QuoteRecord(*data[key][: len(QuoteRecord._fields)]), start)
        if text.startswith(record.opening, start):
            inside = (
                place if place and place[0] >= 0 and place[1] <= len(text) else None for place in record[:3]
            )
            entries.append((start, end, QuoteRecord._make((*inside, *record[3:]))))
    return sorted(entries, key=lambda entry: entry[:2])


def move_quotes(
    source: Doc, target: Doc, prefix: str, opening: Callable[[int], int], closing: Callable[[int], int]
) -> None:
    """Give `target` the quotations of `source`. `opening` maps a start character to it, `closing` an end."""
    entries = read_quotes(source, prefix)
    text, moved = target.text if entries else "", []
    for start, end, record in entries:
        words = text[opening(start) : closing(start + len(record.opening))]
        record = record.with_places(lambda first, last: (opening(first), closing(last)))
        moved.append((opening(start), closing(end), record._replace(opening=words)))
    _write(target, prefix, moved)


def _build(doc: Doc, index: Index) -> list[Quote]:
    entries = read_quotes(doc, index.prefix)
    chains = get_doc_chains(index.prefix, doc) if entries else []
    people = {(mention["start"], mention["end"]): (chain, mention) for chain in chains for mention in chain}
    for place in _people(entries) - people.keys():
        if chain := lone_chain(doc, index, *place):
            people[place] = chain, chain[0]
    return [Quote(doc, entry, [people.get(place or (0, 0)) for place in entry[2][:2]]) for entry in entries]


def _people(entries: Iterable[QuoteEntry]) -> set[tuple[int, int]]:
    return {place for _, _, record in entries for place in (record.speaker, record.addressee) if place}


def get_doc_quotes(prefix: str, doc: Doc) -> list[Quote]:
    return list(built_once(doc, read_index(doc, prefix), _build))


def set_doc_quotes(prefix: str, doc: Doc, quotes: Any) -> None:
    """Store quotations given in their JSON form, as `Doc.from_json` does."""
    text = doc.text
    try:
        entries = [_entry(text, quote) for quote in quotes]
        mentions = (quote[f"{role}_mention"] for quote in quotes for role in _ROLES)
        people = [to_entry(doc, mention, [mention]) for mention in mentions if mention]
    except (KeyError, TypeError, IndexError, ValueError) as error:
        raise CorefError(
            f"Doc._.{prefix}_quotes takes only quotations of spacy-coref-rules that were found in this text, "
            f"or their JSON form ({error!r})."
        ) from error
    _write(doc, prefix, entries)
    _keep_people(doc, prefix, people)


def set_chains_under_quotes(prefix: str, doc: Doc, chains: Any) -> None:
    """Set the chains. A speaker or an addressee whom they leave out stays, in a chain of one mention."""
    places = _people(read_quotes(doc, prefix))
    people = [entry for entry in read_entries(doc, prefix) if entry[:2] in places] if places else []
    set_doc_chains(prefix, doc, chains)
    _keep_people(doc, prefix, people)


def _keep_people(doc: Doc, prefix: str, people: list[Entry]) -> None:
    """Store those of the mentions that are not stored yet, each in no chain."""
    stored = read_entries(doc, prefix) if people else []
    places = {entry[:2] for entry in stored}
    unlinked = {"antecedent_start": 0, "antecedent_end": 0, "rule": None, "score": None, "singleton": False}
    alone = [
        (start, end, record._replace(first_start=0, first_end=end - start, **unlinked))  # type: ignore[arg-type]
        for start, end, record in people
        if (start, end) not in places
    ]
    if alone:
        write_chains(doc, prefix, [*stored, *alone])


def _entry(text: str, quote: Mapping[str, Any]) -> QuoteEntry:
    def place(start: Any, end: Any) -> tuple[int, int]:
        if not 0 <= as_integer(start) < as_integer(end) <= len(text):
            raise ValueError(f"the characters {start}-{end} do not fit the Doc")
        return start, end

    start, end = place(quote["start"], quote["end"])
    speaker, addressee = (
        mention and place(mention["start"], mention["end"])
        for mention in (quote[f"{role}_mention"] for role in _ROLES)
    )
    cue, opening = quote["cue"] and place(*quote["cue"]), text[start:end][: 5 * _OPENING_WORDS]
    return start, end, QuoteRecord(speaker, addressee, cue, quote["rule"], quote["score"], opening)
