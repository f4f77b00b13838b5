"""Which phrase names a mention's referent in resolved text, and how likely it is to be the right one."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from spacy.tokens import Doc, Token

from ..annotations.index import Index, Row
from ..annotations.naming import NOMINAL_KINDS, name_forms
from ..annotations.short_forms import short_form, short_form_between
from ..lang.rewriting import Rewriter, Scope, Source
from .confidence import Evidence, Witness, probability
from .options import DEFAULT_MIN_SCORE
from .paths import LinkTree, Path
from .voices import same_voice

# The kinds of source, each with how much probability it is worth giving up for. A name says more in a
# chunk than "the company" does, and one name for one thing is what an index needs.
USUAL_NAME, ANY_NAME, ANY_PHRASE, FIRST_PHRASE = range(4)
_WORTH = {USUAL_NAME: 0.12, ANY_NAME: 0.05, ANY_PHRASE: 0.0, FIRST_PHRASE: 0.0}
NAMES = (USUAL_NAME, ANY_NAME)
ALL_KINDS = tuple(_WORTH)
_SURE_OWNER = 0.75  # below it, the pronoun of "his sister" is repeated as it is
_DEPTH = 3  # of phrases within phrases


class Candidate(NamedTuple):
    """A mention that could lend its words."""

    row: Row
    kind: int
    evidence: Evidence
    score: float


class Naming(NamedTuple):
    """What to call a mention. A coordination and a split antecedent have several phrases."""

    row: Row | None
    phrases: list[Source]
    score: float


class _Ways(NamedTuple):
    """Paths are by the number of the mention in its chain."""

    number: dict[tuple[int, int, int], int]  # by its start, end and root
    to_kind: dict[int, dict[int, Path]]
    to_nearest: dict[int, Path]  # also to a phrase that cannot be repeated; failing one, to the first mention
    same_words: dict[int, list[int]]  # for a name that can be repeated, all its uses in order


class SourceFinder:
    """Finds the sources of one Doc. What it learns about a chain is kept on the index."""

    def __init__(self, doc: Doc, index: Index, rewriter: Rewriter) -> None:
        self.doc, self.index, self.rewriter = doc, index, rewriter
        self._witness = Witness(doc, index, rewriter)

    def find(self, group: int, row: Row, kinds: tuple[int, ...] = ALL_KINDS) -> Naming | None:
        """The best words for a mention, if the text has any that will do."""
        return next(self._namings(group, row, self.doc[row.root], kinds, frozenset()), None)

    def given(self, group: int, row: Row, name: str) -> Naming:
        """The user's name for a chain is as likely to be right as the chain's own."""
        best = next(iter(self.candidates(group, row)), None)
        best = best or self._candidate(group, row, ANY_PHRASE, self._nearest(group, row))
        named = best.row.record.kind in NOMINAL_KINDS or best.row.is_split
        # Only the head's number is read, and the pronoun tells it for a phrase that has no single head.
        root = self.doc[best.row.root if named and not best.row.record.members else row.root]
        return Naming(best.row if named else None, [Source([root], root, True, {}, given=name)], best.score)

    def is_bound(self, group: int, row: Row) -> bool:
        """Whether a pronoun is a variable of a quantifier, and so stands for no one thing.

        One that stands for a clause counts too: no phrase says the same.
        """
        binder = self.index.groups[group][self._nearest(group, row).source]
        if binder.record.kind not in ("noun", "name"):
            return binder.record.kind == "clause"
        scope = self.rewriter.scope(self._plain(binder), self.doc[row.root])
        in_scope = scope == Scope.SENTENCE and not self._witness.sentences_apart(binder, row)
        return in_scope or scope == Scope.TEXT

    def candidates(self, group: int, row: Row, kinds: tuple[int, ...] = ALL_KINDS) -> list[Candidate]:
        """The surest source of each kind, the best first."""
        ways, found = self._ways(group), {}
        for kind in kinds:
            path = ways.to_kind[kind].get(ways.number[row[:3]])
            if path and path.source not in found:
                found[path.source] = self._candidate(group, row, kind, path)
        return sorted(
            found.values(), key=lambda each: (each.score < DEFAULT_MIN_SCORE, -each.score - _WORTH[each.kind])
        )

    def _candidate(self, group: int, row: Row, kind: int, path: Path) -> Candidate:
        evidence = self._witness.evidence(group, row, path)
        ways = self._ways(group)
        # A run of pronouns may lead to a name pages away. Its latest use has the same words.
        uses = ways.same_words.get(path.source, [])
        earlier = bisect_left(uses, ways.number[row[:3]])
        source = self.index.groups[group][uses[earlier - 1] if earlier else path.source]
        return Candidate(source, kind, evidence, probability(evidence, self.doc.lang_, row.record.scored_by))

    def _nearest(self, group: int, row: Row) -> Path:
        ways = self._ways(group)
        return ways.to_nearest[ways.number[row[:3]]]

    def _ways(self, group: int) -> _Ways:
        key = ("ways", group)
        if key not in self.index.derived:
            self.index.derived[key] = self._find_ways(group)
        return self.index.derived[key]

    def _find_ways(self, group: int) -> _Ways:
        rows, forms = self.index.groups[group], name_forms(self.doc, self.index, group)
        number = {row[:3]: n for n, row in enumerate(rows)}
        wordings = {number[row[:3]]: n for n, form in enumerate(forms) for row, _ in form.uses}
        phrases = [n for n, row in enumerate(rows) if row.record.kind in NOMINAL_KINDS or row.is_split]
        clean = {number[row[:3]] for form in forms for row in form.clean_uses(forms[0])}
        usable = [n for n in phrases if (n in clean or n not in wordings) and self._can_name(rows[n])]
        sources = {
            USUAL_NAME: [n for n in usable if wordings.get(n) == 0],
            ANY_NAME: [n for n in usable if n in wordings or rows[n].record.members],
            ANY_PHRASE: usable,
            FIRST_PHRASE: usable[:1],
        }
        tree = LinkTree(rows, {mention: forms[form].parts for mention, form in wordings.items()})
        ends = (*phrases, *(n for n, row in enumerate(rows) if row.record.kind == "clause")) or (0,)
        paths = {each: tree.paths_to(each) for each in {*map(tuple, sources.values()), ends}}
        to_kind = {kind: paths[tuple(each)] for kind, each in sources.items()}
        uses = defaultdict(list)
        for mention in sorted(clean.intersection(usable)):
            uses[wordings[mention]].append(mention)
        return _Ways(number, to_kind, paths[ends], {n: each for each in uses.values() for n in each})

    def _can_name(self, row: Row) -> bool:
        return bool(row.record.members) or self.rewriter.can_name(self._plain(row))

    def _plain(self, row: Row) -> Source:
        return Source(
            short_form(self.doc, self.index, row), self.doc[row.root], row.record.kind == "name", {}
        )

    def _namings(
        self, group: int, row: Row, place: Token, kinds: tuple[int, ...], seen: frozenset[int]
    ) -> Iterator[Naming]:
        """What a mention could be called at some place, the best first."""
        if group in seen or len(seen) >= _DEPTH:
            return
        for source, _, _, score in self.candidates(group, row, kinds):
            if source.record.members:
                phrases, inner_score = self._members(source, place, kinds, seen | {group})
            else:
                phrase, inner_score = self._with_owners(self._plain(source), place, seen | {group})
                phrases = [phrase]
            if phrases and all(self._will_do(phrase, place, kinds) for phrase in phrases):
                yield Naming(source, phrases, score * inner_score)

    def _will_do(self, phrase: Source, place: Token, kinds: tuple[int, ...]) -> bool:
        wanted = phrase.is_name or ANY_PHRASE in kinds
        return wanted and place not in phrase.words and self.rewriter.can_name(phrase)

    def _members(
        self, row: Row, place: Token, kinds: tuple[int, ...], seen: frozenset[int]
    ) -> tuple[list[Source], float]:
        """The phrases of a plural's members, and the probability of those that are named through a chain."""
        members, phrases, score = self.index.members(self.doc, row), [], 1.0
        if len(members) < len(row.record.members):
            return [], score
        for start, end, character in members:
            group, member = self.index.by_characters.get((start, end), (-1, None))
            root = self.doc[self.index.token_at(character)]
            # A coordination is repeated as it was written, but for its pronouns.
            by_chain = member and (row.is_split or member.record.kind not in NOMINAL_KINDS)
            named = member and by_chain and next(self._namings(group, member, place, kinds, seen), None)
            if member and named:
                phrases += named.phrases
                score *= 1.0 if named.row == member else named.score
                continue
            if member and member.record.kind in NOMINAL_KINDS:
                plain = self._plain(member)
            else:
                words = short_form_between(self.doc, self.index, start, end, root)
                plain = Source(words, root, root.pos_ == "PROPN", {})
            phrase, inner_score = self._with_owners(plain, place, seen)
            phrases.append(phrase)
            score *= inner_score
        return list({phrase.root.i: phrase for phrase in phrases}.values()), score

    def _with_owners(self, phrase: Source, place: Token, seen: frozenset[int]) -> tuple[Source, float]:
        """With who the pronouns among its words are, and the probability of that."""
        inner, voice, score = {}, True, 1.0
        for word in phrase.words:
            if word.pos_ != "PRON" and "PronType=Prs" not in word.morph:
                continue
            if not self.rewriter.is_third_person(word):
                if same_voice(self.index, word, place):
                    continue
                voice = False
            group, row = self.index.by_characters.get((word.idx, word.idx + len(word)), (-1, None))
            if row and word != phrase.root and not self.is_bound(group, row):
                named = next(self._namings(group, row, place, ALL_KINDS, seen), None)
                if named and named.score >= _SURE_OWNER:
                    inner[word.i], score = named.phrases, score * named.score
        return phrase._replace(inner=inner, same_voice=voice), score
