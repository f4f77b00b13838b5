"""Resolved text, and the edits that make it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span

from ..annotations.chains import Chain, Mention
from ..annotations.index import Index, Row, read_index
from ..annotations.prose import Prose, prose_of
from ..annotations.storage import DEFAULT_PREFIX
from ..errors import CorefError
from .editor import Editor
from .markup import MarkedUp
from .options import Options

Wanted = Callable[[int, Row], bool]  # of a group's number and one of its mentions


class _Values(NamedTuple):
    start: int
    end: int
    text: str
    chain: int | None  # its index; None for a plural that has split antecedents and is in no chain


class Edit(_Values):
    """The Doc's characters from `start` to `end` became `text`. It unpacks and compares as four values.

    source: The mention whose words it uses.
    score: The probability that those words name the right thing.
    """

    source: Mention | None = None
    score: float | None = None

    def __new__(
        cls,
        start: int,
        end: int,
        text: str,
        chain: int | None,
        source: Mention | None = None,
        score: float | None = None,
    ) -> Edit:
        edit = super().__new__(cls, start, end, text, chain)
        edit.source, edit.score = source, score
        return edit

    def _replace(self, **changes: Any) -> Edit:  # type: ignore[override]
        return Edit(**{**self._asdict(), "source": self.source, "score": self.score, **changes})

    def __reduce__(self) -> tuple[Any, ...]:
        # As a mention, the source would take its whole Doc along.
        return Edit, (*self, self.source and dict(self.source), self.score)


class ResolvedText(NamedTuple):
    """A text after its edits."""

    text: str
    edits: list[Edit]

    def __str__(self) -> str:
        return self.text


def resolve_text(
    source: Doc | Span,
    *,
    style: str = "replace",
    min_score: float | None = None,
    names_only: bool = False,
    speakers: bool = False,
    chains: Iterable[Chain | int | str] | None = None,
    names: Mapping[int, str] | Mapping[str, str] | Mapping[int | str, str] | None = None,
    descriptions: bool = False,
    first_only: bool = False,
    keep_quotes: bool = False,
    prefix: str = DEFAULT_PREFIX,
) -> ResolvedText:
    """The text of a Doc, or of a part of one, with third-person pronouns replaced by what they refer to.

    style: "replace", or "annotate" to keep the pronoun and add the name in brackets.
    min_score: Make no edit that is less likely to be right. By default 0.5; 0.0 makes all.
    names_only: Put in names, but no descriptions.
    speakers: Also replace "I" and "you" by names.
    chains: Edit only these chains. Each is a chain, its index, or a name or noun phrase that it holds.
    names: What to call some chains, by their index or by a name or noun phrase that they hold.
    descriptions: Also replace descriptions and short names by the chain's name.
    first_only: Replace a mention only if it is its chain's first in the sentence.
    keep_quotes: Leave quotations as they are.
    prefix: The component's `extension_prefix`.
    """
    if not isinstance(source, Doc | Span):
        raise CorefError(
            f"Expected a Doc or a Span, not {type(source).__name__}. Run the pipeline on it first."
        )
    options = Options(
        style, min_score, names_only, speakers, chains, names, descriptions, first_only, keep_quotes, prefix
    )
    edits = _edits(source, options)
    offset = source.start_char if isinstance(source, Span) else 0
    return ResolvedText(apply_edits(source.text, edits, offset), edits)


def resolve_range(
    doc: Doc, start: int, end: int, options: Options, wanted: Wanted | None = None
) -> ResolvedText:
    """The resolved text of a range of characters, which may begin or end inside a token."""
    # spaCy gives no span for white space at an edge, so the tokens are found by their offsets.
    first, last = (_token_at(doc, character) for character in (start, end - 1))
    span = doc[first : last + 1]
    text = span.text_with_ws[start - span.start_char : end - span.start_char] if start < end else ""
    edits = [edit for edit in _edits(span, options, wanted) if start <= edit.start and edit.end <= end]
    return ResolvedText(apply_edits(text, edits, start), edits)


def _token_at(doc: Doc, character: int) -> int:
    return max(bisect_right(range(len(doc)), character, key=lambda token: doc[token].idx) - 1, 0)


def apply_edits(text: str, edits: Iterable[Edit], offset: int = 0) -> str:
    """Make edits that are in order and apart, in a text that begins at the character `offset` of its Doc."""
    pieces: list[str] = []
    done = 0
    for edit in edits:
        pieces += text[done : edit.start - offset], edit.text
        done = edit.end - offset
    return "".join((*pieces, text[done:]))


def _edits(source: Doc | Span, options: Options, wanted: Wanted | None = None) -> list[Edit]:
    span = source[:]
    doc, index = span.doc, read_index(span.doc, options.prefix, len(span))
    if prose := prose_of(doc):
        return _edits_in_markup(span, index, prose, options, wanted)
    return [
        Edit(
            change.span.start_char,
            change.span.end_char,
            change.text,
            change.group if change.group < len(index.chains) else None,
            change.source and Mention(doc, change.source, index),
            change.score,
        )
        for change in Editor(doc, index, options).changes(span.start, span.end, wanted)
    ]


def _edits_in_markup(
    span: Span, index: Index, prose: Prose, options: Options, wanted: Wanted | None
) -> list[Edit]:
    if "marked_up" not in index.derived:
        index.derived["marked_up"] = MarkedUp(span.doc, index, prose)
    marked_up: MarkedUp = index.derived["marked_up"]

    def outer(start: int, end: int) -> Row | None:
        known = index.by_characters.get(prose.cleaned.original_range(start, end))
        return known[1] if known else None

    def is_wanted(group: int, row: Row) -> bool:
        return not wanted or wanted(group, outer(row.start_char, row.end_char) or row)

    found = _edits(marked_up.span(span), marked_up.options(options), wanted and is_wanted)
    carried = [marked_up.carried(edit.start, edit.end, edit.text) for edit in found]

    def family(edit: Edit) -> tuple[Any, ...]:
        # A pronoun and the verbs that agree with it change together or not at all.
        if not options.speakers:
            return (edit.start,)
        return edit.chain, edit.score, marked_up.doc[_token_at(marked_up.doc, edit.start)].sent.start

    def source(edit: Edit) -> Mention | None:
        row = outer(edit.source["start"], edit.source["end"]) if edit.source is not None else None
        return Mention(span.doc, row, index) if row else None

    lost = {family(edit) for edit, new in zip(found, carried) if not new}
    return [
        edit._replace(start=new[0], end=new[1], text=new[2], source=source(edit))
        for edit, new in zip(found, carried)
        if new and not (lost and family(edit) in lost)
    ]
