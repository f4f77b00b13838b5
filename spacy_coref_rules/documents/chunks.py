"""Chunks that stand alone: a document is resolved once, and each piece gets the names that it lacks."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.index import Row, read_index
from ..annotations.naming import NOMINAL_KINDS, chain_name
from ..annotations.prose import reading
from ..core.traits import Sort
from ..errors import CorefError
from ..lang import get_grammar
from ..pipeline.loading import prefix_of
from ..rewriting.edits import Edit, resolve_range
from ..rewriting.options import Options
from .parts import divide_pipeline
from .pieces import Place, find_places
from .prose import check_markup, check_size
from .resolving import resolve_document

_NAMED_SORTS = Sort.PERSON | Sort.ORGANIZATION | Sort.PLACE | Sort.OBJECT | Sort.EVENT
_Mentions = Sequence[tuple[int, Row]]  # each with the number of its group


class Chunk(NamedTuple):
    """A piece of a document, resolved. All offsets, the edits' too, count the document's characters."""

    text: str
    edits: list[Edit]
    names: list[str]
    start: int
    end: int


def resolve_chunks(
    nlp: Language,
    text: str,
    chunks: Iterable[Any],
    *,
    markup: str | None = None,
    first_only: bool = True,
    **rewriting: Any,
) -> list[Chunk]:
    """Resolve a document once, and give each of its chunks with its pronouns replaced.

    chunks: The pieces that a splitter made of the text, or their offsets as (start, end). They may overlap.
    markup: As for `resolve_document`.
    first_only: Replace one mention of a chain in each chunk, and none if the chunk names it already.
    rewriting: The other options of `resolve_text`, such as `style` and `min_score`.
    """
    if not isinstance(text, str):
        raise CorefError(f"The text must be a string, not {type(text).__name__}.")
    divide_pipeline(nlp)
    check_markup(markup)
    check_size(len(text))
    options = Options(**{"prefix": prefix_of(nlp), **rewriting})
    places = list(find_places(text, chunks, markup == "html"))
    if not places:
        return []
    return list(map(Chunker(resolve_document(nlp, text, markup), options, first_only).chunk, places))


class Chunker:
    """Makes chunks of a Doc that is resolved."""

    def __init__(self, doc: Doc, options: Options, first_only: bool = True) -> None:
        self.doc, self.options, self.first_only = doc, options, first_only
        self.index = read_index(doc, options.prefix)
        sorts = get_grammar(doc.lang_).entity_sorts
        chained = {row.root for _, row in self.index.in_order if row.record.kind == "name"}
        self._lone_names = [
            (entity.start_char, entity.end_char, reading(entity))
            for entity in doc.ents
            if sorts.get(entity.label_, 0) & _NAMED_SORTS
            and chained.isdisjoint(range(entity.start, entity.end))
        ]

    def chunk(self, place: Place) -> Chunk:
        start, end = place[:2]
        rows = self.index.in_order
        first, last = (bisect_left(rows, edge, key=lambda each: each[1].start_char) for edge in (start, end))
        mentions = [(group, row) for group, row in rows[first:last] if _head(row)[1] <= end]
        edits = resolve_range(self.doc, start, end, self.options).edits if mentions else []
        edited = self._edited(mentions, edits)
        if self.first_only and edits:
            chosen = _first_unnamed(mentions, edited)
            edits = resolve_range(
                self.doc, start, end, self.options, lambda _, row: _characters(row) in chosen
            ).edits
        return Chunk(place.edited(edits), edits, self._names(start, end, mentions, edited), start, end)

    def _edited(self, mentions: _Mentions, edits: Sequence[Edit]) -> dict[tuple[int, int], Edit]:
        """The edit of each mention that has one, by the mention's characters."""
        found = {}
        for group, row in mentions:
            head, _ = _head(row)
            at = bisect_right(edits, head, key=lambda edit: edit.start) - 1
            chain = group if group < len(self.index.chains) else None
            if at >= 0 and head < edits[at].end and edits[at].chain == chain:
                found[_characters(row)] = edits[at]
        return found

    def _names(self, start: int, end: int, mentions: _Mentions, edited: dict[Any, Edit]) -> list[str]:
        """In order. A pronoun mentions a name only if it is sure enough to be replaced by it."""
        first, last = (bisect_left(self._lone_names, (edge,)) for edge in (start, end))
        names = [(at, name) for at, stop, name in self._lone_names[first:last] if stop <= end]
        names += [
            (row.start_char, chain_name(self.doc, self.index, group))
            for group, row in mentions
            if row.record.kind == "name" or _characters(row) in edited and _has_name(edited[_characters(row)])
        ]
        return list(dict.fromkeys(name for _, name in sorted(names)))


def _first_unnamed(mentions: _Mentions, edited: dict[Any, Edit]) -> set[tuple[int, int]]:
    """For each chain, the first mention that can be replaced, if that would tell anything new."""
    named = {group for group, row in mentions if row.record.kind == "name"}
    described = {group for group, row in mentions if row.record.kind in NOMINAL_KINDS}
    chosen: dict[int, tuple[int, int]] = {}
    for group, row in mentions:
        edit = edited.get(_characters(row))
        if edit and group not in (named if _has_name(edit) else described):
            chosen.setdefault(group, _characters(row))
    return set(chosen.values())


def _has_name(edit: Edit) -> bool:
    return edit.source is not None and edit.source["kind"] == "name"


def _head(row: Row) -> tuple[int, int]:
    start = row.start_char + row.record.root
    return start, start + len(row.record.word)


def _characters(row: Row) -> tuple[int, int]:
    return row.start_char, row.end_char
