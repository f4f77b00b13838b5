"""Which phrase names a chain's referent in resolved text, and which of its words."""

from collections.abc import Sequence

from spacy.tokens import Doc, Token

from ..annotations.index import Index, Row
from ..core.parse.relations import CLAUSES, Relation
from ..lang import get_grammar
from ..lang.rewriting import Rewriter, Source
from .voices import same_voice

NOMINAL_KINDS = ("name", "noun", "coordination")
_ASIDES = CLAUSES | {Relation.APPOSITION, Relation.COORDINATOR, Relation.CONJUNCT}
_BRACKETS = {"(": ")", "[": "]"}
# These bound the work for one pronoun, whatever the chain and the parse are like.
_MENTIONS_TRIED = 6
_DEPTH = 3
_REACH = 16


class SourceFinder:
    def __init__(self, doc: Doc, index: Index, rewriter: Rewriter) -> None:
        self.doc, self.index, self.rewriter = doc, index, rewriter
        self.labels = get_grammar(doc.lang_).labels

    def find(self, group: int, place: Token, seen: frozenset[int] = frozenset()) -> list[Source]:
        """What to call a chain at some place; nothing if the text gives no phrase that will do."""
        if group in seen or len(seen) >= _DEPTH:
            return []
        seen |= {group}
        for row in self._ranked(group):
            sources = (
                self._members(row, place, seen) if row.record.members else [self._whole(row, place, seen)]
            )
            if sources and all(self._will_do(source, place) for source in sources):
                return sources
        return []

    def _will_do(self, source: Source, place: Token) -> bool:
        return place not in source.words and self.rewriter.can_name(source)

    def _ranked(self, group: int) -> list[Row]:
        """The main mention, and then the next best."""
        key = ("ranked", group)
        if key not in self.index.derived:
            rows = [r for r in self.index.groups[group] if r.record.kind in NOMINAL_KINDS or r.is_split]
            # A name in a heading or a label is often in capitals.
            rows.sort(key=lambda row: (-row.record.specificity, row.record.word.isupper()))
            self.index.derived[key] = rows[:_MENTIONS_TRIED]
        return self.index.derived[key]

    def _whole(self, row: Row, place: Token, seen: frozenset[int]) -> Source:
        start, end = (row.start_char + offset for offset in (row.record.short_start, row.record.short_end))
        return self._source(start, end, self.doc[row.root], row.record.kind == "name", place, seen)

    def _members(self, row: Row, place: Token, seen: frozenset[int]) -> list[Source]:
        members, sources = self.index.members(self.doc, row), []
        if len(members) < len(row.record.members):
            return []
        for start, end, character in members:
            group, member = self.index.by_characters.get((start, end), (-1, None))
            root = self.doc[self.index.token_at(character)]
            # A coordination is repeated as it was written, but for its pronouns.
            by_chain = member and (row.is_split or member.record.kind not in NOMINAL_KINDS)
            if by_chain and (named := self.find(group, place, seen)):
                sources += named
            elif member and member.record.kind in NOMINAL_KINDS:
                sources.append(self._whole(member, place, seen))
            else:
                sources.append(self._source(start, end, root, root.pos_ == "PROPN", place, seen))
        return list({source.root.i: source for source in sources}.values())

    def _source(
        self, start: int, end: int, root: Token, is_name: bool, place: Token, seen: frozenset[int]
    ) -> Source:
        first = max(min(self.index.token_at(start), root.i), root.i - _REACH, 0)
        last = min(max(self.index.token_at(end - 1), root.i), root.i + _REACH)
        words = self._short_form(list(self.doc[first : last + 1]), root)
        inner, voice = {}, True
        for word in words:
            if word.pos_ == "PRON" or "PronType=Prs" in word.morph:
                group, _ = self.index.by_characters.get((word.idx, word.idx + len(word)), (-1, None))
                if not self.rewriter.is_third_person(word) and same_voice(self.index, word, place):
                    continue
                voice = voice and self.rewriter.is_third_person(word)
                if group >= 0 and word != root and (named := self.find(group, place, seen)):
                    inner[word.i] = named
        return Source(words, root, is_name, inner, voice)

    def _short_form(self, tokens: Sequence[Token], root: Token) -> list[Token]:
        words = _without_brackets([token for token in tokens if token.text.strip() or token == root], root)
        for word in words:
            if word.i > root.i and self._is_aside(word, root):
                edge = max(word.left_edge.i, root.i + 1)
                words = [each for each in words if each.i < edge]
                break
        # A cut in "with the long, red hair" leaves modifiers whose head has gone.
        while words[-1] != root and words[-1].head.i > words[-1].i:
            words.pop()
        return _trimmed(words, root)

    def _is_aside(self, word: Token, root: Token) -> bool:
        if root.ent_type and all(each.ent_iob_ == "I" for each in self.doc[root.i + 1 : word.i + 1]):
            return False
        relation = self.labels.get(word.dep_)
        if relation in (Relation.COORDINATOR, Relation.CONJUNCT) and word.head != root:
            return False
        return relation in _ASIDES or word.text in (",", ";", ":", "—", "–", "--", *_BRACKETS)


def _without_brackets(words: list[Token], root: Token) -> list[Token]:
    """Drop what is bracketed before the head; after it, a bracket ends the short form."""
    kept: list[Token] = []
    for word in words:
        kept.append(word)
        if word.i < root.i and word.text in _BRACKETS.values():
            opening = next((n for n, each in enumerate(kept) if _BRACKETS.get(each.text) == word.text), 0)
            del kept[opening:]
    unclosed = max(
        (n for n, word in enumerate(kept) if word.i < root.i and word.text in _BRACKETS), default=-1
    )
    return kept[unclosed + 1 :]


def _trimmed(words: list[Token], root: Token) -> list[Token]:
    """Without a quotation mark that has lost its partner, and without loose words at the edges."""
    marks = [word for word in words if word.is_quote and word.pos_ != "PART" and word != root]
    if len(marks) % 2:
        words = [word for word in words if word not in marks]
    while words[-1] != root and words[-1].pos_ in ("PUNCT", "ADP", "CCONJ") and words[-1] not in marks:
        words.pop()
    while words[0] != root and words[0].pos_ == "PUNCT" and words[0] not in marks:
        del words[0]
    return words
