"""Which mentions to replace, and the changes that do it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from spacy.tokens import Doc, Span

from ..annotations.index import Index, Row
from ..annotations.naming import name_forms
from ..errors import CorefError
from ..lang.rewriting import Rewriter, Target, get_rewriter
from .fitting import apostrophe, fitted, with_clitics
from .options import Options
from .selection import groups_for, is_protected
from .sources import ALL_KINDS, NAMES, USUAL_NAME, Naming, SourceFinder
from .voices import quotation

_SCORE_DIGITS = 3


class Change(NamedTuple):
    """An edit, on tokens."""

    span: Span
    text: str
    group: int
    source: Row | None
    score: float


class Editor:
    """Edits one Doc. It is cheap to make, so each sentence or chunk may have its own."""

    def __init__(self, doc: Doc, index: Index, options: Options) -> None:
        self.doc, self.index, self.options = doc, index, options
        self._chosen = None
        if options.chains is not None:
            self._chosen = {group for key in options.chain_keys for group in groups_for(doc, index, key)}
        given = (options.names or {}).items()
        self._names = {group: name for key, name in given for group in groups_for(doc, index, key)}

    @cached_property
    def _rewriter(self) -> Rewriter:
        return get_rewriter(self.doc.lang_)

    @cached_property
    def finder(self) -> SourceFinder:
        return SourceFinder(self.doc, self.index, self._rewriter)

    def changes(self, start: int, end: int, wanted: Callable[[int, Row], bool] | None = None) -> list[Change]:
        """Those that lie within a range of tokens, in order. Of two that overlap, the outer one is made."""
        made: list[Change] = []
        taken: set[int] = set()
        for group, row in self._mentions(start, end):
            if row.start in taken or wanted and not wanted(group, row):
                continue
            # A pronoun and the verbs that agree with it change together or not at all.
            changes = self._changes_for(group, row)
            tokens = {token for change in changes for token in range(change.span.start, change.span.end)}
            free = all(start <= token < end and token not in taken for token in tokens)
            if free and not any(is_protected(self.doc, self.index, change.span) for change in changes):
                taken |= tokens
                made += (change for change in changes if change.text != change.span.text)
        return sorted(made, key=lambda change: change.span.start)

    def _mentions(self, start: int, end: int) -> Iterator[tuple[int, Row]]:
        rows = self.index.in_order
        first, last = (bisect_left(rows, edge, key=lambda each: each[1].start) for edge in (start, end))
        if first < last and not self.doc.has_annotation("DEP"):
            raise CorefError(
                "Resolved text needs the Doc's parse, and it has none. "
                "Store Docs with their tags and dependencies, as DocBin does by default."
            )
        said: dict[int, int] = {}  # where each chain was last mentioned
        for group, row in rows[first:last]:
            previous, said[group] = said.get(group, -1), row.root
            repeats = self.options.first_only and previous >= 0 and self._in_one_sentence(previous, row.root)
            if not repeats and (self._chosen is None or group in self._chosen):
                yield group, row

    def _in_one_sentence(self, first: int, second: int) -> bool:
        return not any(self.doc[token].is_sent_start for token in range(second, first, -1))

    def _changes_for(self, group: int, row: Row) -> list[Change]:
        naming, root = self._naming(group, row), self.doc[row.root]
        if not naming or (score := round(naming.score, _SCORE_DIGITS)) < self.options.least_score:
            return []
        if self.options.keep_quotes and quotation(self.index, root):
            return []
        target = Target(
            self.doc[row.start : row.end], root, row.record.kind, apostrophe(self.doc, self.index)
        )
        if self._rewriter.is_fixed(target, naming.phrases):
            return []
        if self.options.style == "annotate":
            name, span = self._rewriter.call(naming.phrases, target.apostrophe), with_clitics(target.span)
            says_more = name and name.casefold() not in span.text.casefold()
            return [Change(span, f"{span.text} [{name}]", group, naming.row, score)] if says_more else []
        if not (new := self._rewriter.rewrite(target, naming.phrases)):
            return []
        pieces = ((new.span, fitted(new)), *((word.span, word.text) for word in new.agreeing))
        return [Change(span, text, group, naming.row, score) for span, text in pieces]

    def _naming(self, group: int, row: Row) -> Naming | None:
        if not (kinds := self.source_kinds(group, row)):
            return None
        if group in self._names:
            return self.finder.given(group, row, self._names[group])
        return self.finder.find(group, row, kinds)

    def source_kinds(self, group: int, row: Row) -> tuple[int, ...]:
        """The kinds of phrase that the options let take a mention's place."""
        root, options = self.doc[row.root], self.options
        if row.record.kind in ("noun", "name"):
            return (USUAL_NAME,) if options.descriptions and self._says_less(group, row) else ()
        if row.record.kind not in ("personal", "possessive"):
            return ()
        is_third_person = self._rewriter.is_third_person(root)
        wanted = is_third_person or options.speakers and self._rewriter.is_participant(root)
        if not wanted or self.finder.is_bound(group, row):
            return ()
        return ALL_KINDS if is_third_person and not options.names_only else NAMES

    def _says_less(self, group: int, row: Row) -> bool:
        """Whether a mention is a description of something that has a name, or a short form of that name."""
        if group in self._names:
            return True
        forms = name_forms(self.doc, self.index, group)
        return bool(forms) and row.record.specificity < forms[0].best_use[0].record.specificity
