"""Resolved text: which mentions to replace, and the edits that do it."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from spacy.tokens import Doc, Span, Token

from ..annotations.index import Index, Row, read_index
from ..annotations.storage import DEFAULT_PREFIX
from ..errors import CorefError
from ..lang.rewriting import Replacement, Target, get_rewriter
from .sources import NOMINAL_KINDS, SourceFinder
from .voices import quotation


class Edit(NamedTuple):
    """The Doc's characters from `start` to `end` became `text`."""

    start: int
    end: int
    text: str
    chain: int | None  # its index; None for a plural that has split antecedents and is in no chain


class ResolvedText(NamedTuple):
    text: str
    edits: list[Edit]

    def __str__(self) -> str:
        return self.text


def resolve_text(
    source: Doc | Span,
    *,
    descriptions: bool = False,
    first_only: bool = False,
    min_score: float = 0.0,
    keep_quotes: bool = False,
    prefix: str = DEFAULT_PREFIX,
) -> ResolvedText:
    """The text of a Doc, or of a part of one, with third-person pronouns replaced by what they refer to.

    descriptions: Also replace descriptions and short names by the chain's fullest name.
    first_only: Replace a mention only if it is its chain's first in the sentence.
    min_score: Leave a mention that depends on a link with a lower score.
    keep_quotes: Leave quotations as they are.
    prefix: The component's `extension_prefix`.
    """
    if not isinstance(source, Doc | Span):
        raise CorefError(
            f"Expected a Doc or a Span, not {type(source).__name__}. Run the pipeline on it first."
        )
    if not 0 <= min_score <= 1:
        raise CorefError(f"'min_score' is a probability from 0 to 1, not {min_score}.")
    doc, start, end, offset = (
        (source, 0, len(source), 0)
        if isinstance(source, Doc)
        else (source.doc, source.start, source.end, source.start_char)
    )
    index, text = read_index(doc, prefix), source.text
    edits = list(_Editor(doc, index, descriptions, first_only, min_score, keep_quotes).edits(start, end))
    pieces: list[str] = []
    done = 0
    for edit in edits:
        pieces += text[done : edit.start - offset], edit.text
        done = edit.end - offset
    return ResolvedText("".join((*pieces, text[done:])), edits)


@dataclass
class _Editor:
    doc: Doc
    index: Index
    descriptions: bool
    first_only: bool
    min_score: float
    keep_quotes: bool

    def edits(self, start: int, end: int) -> Iterator[Edit]:
        """Those that lie within a range of tokens. Of two that overlap, the outer one is made."""
        rows = self.index.in_order
        first, last = (bisect_left(rows, edge, key=lambda each: each[1].start) for edge in (start, end))
        if first == last:
            return
        if not self.doc.has_annotation("DEP"):
            raise CorefError(
                "Resolved text needs the Doc's parse, and it has none. "
                "Store Docs with their tags and dependencies, as DocBin does by default."
            )
        finder = SourceFinder(self.doc, self.index, get_rewriter(self.doc.lang_))
        said: dict[int, int] = {}  # where each chain was last mentioned
        done = start
        for group, row in rows[first:last]:
            previous, said[group] = said.get(group, -1), row.root
            if self.first_only and previous >= 0 and self._in_one_sentence(previous, row.root):
                continue
            new = self._replacement(finder, group, row) if row.start >= done else None
            if new and done <= new.span.start and new.span.end <= end:
                text, done = _fitted(new), new.span.end
                if text != new.span.text:
                    chain = group if group < len(self.index.chains) else None
                    yield Edit(new.span.start_char, new.span.end_char, text, chain)

    def _in_one_sentence(self, first: int, second: int) -> bool:
        return not any(self.doc[token].is_sent_start for token in range(second, first, -1))

    def _replacement(self, finder: SourceFinder, group: int, row: Row) -> Replacement | None:
        root, kind = self.doc[row.root], row.record.kind
        if kind in ("personal", "possessive"):
            wanted = finder.rewriter.is_third_person(root)
        else:
            main = self.index.mains[group].record
            wanted = self.descriptions and kind in ("noun", "name") and main.kind == "name"
            wanted = wanted and row.record.specificity < main.specificity
        if not wanted or self.min_score and self._confidence(group)[row.root] < self.min_score:
            return None
        if self.keep_quotes and quotation(self.index, root):
            return None
        sources = finder.find(group, root)
        target = Target(self.doc[row.start : row.end], root, kind, self._apostrophe())
        return finder.rewriter.rewrite(target, sources) if sources else None

    def _confidence(self, group: int) -> dict[int, float]:
        """By root token, the lowest score on the way back from each mention to a name or a noun phrase."""
        key = ("confidence", group)
        if key not in self.index.derived:
            rows, known = self.index.groups[group], self.index.by_characters
            # A mention with no antecedent is in the chain through the first link that is made to it.
            scores = {row.antecedent: row.record.score for row in reversed(rows)}
            lowest: dict[int, float] = {}
            for row in rows:
                linked = row.antecedent or row.is_split
                own = row.record.score if linked else scores.get((row.start_char, row.end_char))
                lowest[row.root] = 1.0 if own is None else own
                if (
                    row.antecedent in known
                    and (before := known[row.antecedent][1]).record.kind not in NOMINAL_KINDS
                ):
                    lowest[row.root] = min(lowest[row.root], lowest.get(before.root, 1.0))
            self.index.derived[key] = lowest
        return self.index.derived[key]

    def _apostrophe(self) -> str:
        if "apostrophe" not in self.index.derived:
            text = self.doc.text
            curly = (text.count("’"), "“" in text) > (text.count("'"), False)
            self.index.derived["apostrophe"] = "’" if curly else "'"
        return self.index.derived["apostrophe"]


def _fitted(replacement: Replacement) -> str:
    """With the capitals that the old words had for their position, and clear of its neighbours."""
    text, span = replacement
    first, following = span[0], span.doc[span.end : span.end + 1]
    if first.is_upper and first.pos_ == "PRON":
        text = text.upper()
    # "eBay" keeps its spelling even there.
    elif first.text[0].isupper() and _opens_sentence(first) and text.partition(" ")[0].islower():
        text = text[0].upper() + text[1:]
    if following.text == ".":
        text = text.removesuffix(".")
    before = first.nbor(-1) if first.i else None
    return f" {text}" if before is not None and not before.whitespace_ and before.text[-1].isalnum() else text


def _opens_sentence(token: Token) -> bool:
    """The parser's sentences are not enough: one may begin in a quotation, or after a colon or a number."""
    if token.i == 0 or token.is_sent_start:
        return True
    before = token.nbor(-1)
    if before.is_space:
        return before.text.count("\n") > 1 or token.pos_ != "PROPN" or _opens_sentence(before)
    return before.text not in (",", ";") and not before.text[-1].isalpha()
