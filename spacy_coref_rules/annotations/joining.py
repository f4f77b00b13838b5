"""Joining the entities of several documents where their names and facts agree."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.grammar import Grammar
from ..core.traits import Gender
from .register import Occurrence

# A name with more bearers than this tells nobody apart, and comparing with them all would be quadratic.
_MOST_BEARERS = 32
# The entity recognizer gives these to many a firm or place that it does not know.
_VAGUE_LABELS = frozenset({"object", "event", "abstract"})
_WORD = re.compile(r"\w[\w.]*|[&+#]")
Words = tuple[str, ...]


class _Name(NamedTuple):
    words: Words  # without accents, article, titles and legal form
    title: str | None  # only one that tells people apart, as "Mrs" and "Miss" do
    has_article: bool


@dataclass
class Entity:
    """One thing, with where it occurs. A fact is None until an occurrence shows it."""

    occurrences: list[tuple[int, Occurrence]] = field(default_factory=list)  # with their document's number
    label: str | None = None
    gender: str | None = None
    title: str | None = None
    qualifiers: set[str] = field(default_factory=set)
    chained_in: set[int] = field(default_factory=set)  # the documents where it is mentioned more than once

    @property
    def names(self) -> list[str]:
        """The name that most mentions go by, and then the aliases."""
        weights: Counter[str] = Counter()
        for _, each in self.occurrences:
            weights[each.name] += len(each.places)
        others = (name for _, each in self.occurrences for name in (each.name, *each.aliases))
        distinct: dict[str, str] = {}
        for name in (max(weights, key=weights.__getitem__), *others):
            distinct.setdefault(name.casefold(), name)
        return list(distinct.values())

    @property
    def mentions(self) -> int:
        return sum(len(each.places) for _, each in self.occurrences)

    @property
    def quotations(self) -> int:
        return sum(each.quotations for _, each in self.occurrences)

    def agrees(self, other: Occurrence, title: str | None) -> bool:
        labels = self.label, other.label
        if (
            all(labels)
            and self.label != other.label
            and ("person" in labels or _VAGUE_LABELS.isdisjoint(labels))
        ):
            return False
        pairs = (self.gender, other.gender), (self.title, title)
        if any(own and new and own != new for own, new in pairs):
            return False
        return not (self.qualifiers and other.qualifiers and self.qualifiers.isdisjoint(other.qualifiers))

    def add(self, document: int, other: Occurrence, title: str | None) -> None:
        self.occurrences.append((document, other))
        if not self.label or other.label and self.label in _VAGUE_LABELS and other.label not in _VAGUE_LABELS:
            self.label = other.label
        self.gender, self.title = self.gender or other.gender, self.title or title
        self.qualifiers |= other.qualifiers
        if len(other.places) > 1:
            self.chained_in.add(document)


def join_entities(documents: Iterable[list[Occurrence]], grammar: Grammar) -> list[Entity]:
    """The entities of all documents, the most mentioned first."""
    joiner = _Joiner(grammar)
    waiting = [
        (joiner.read(each.name, each), number, each)
        for number, occurrences in enumerate(documents)
        for each in occurrences
    ]
    # Fuller names and better known bearers first, so that a vague one meets all that it could be.
    waiting.sort(key=lambda item: (-len(item[0].words), -_known(item[0], item[2]), -len(item[2].places)))
    for name, number, each in waiting:
        joiner.add(name, number, each)
    for entity in joiner.entities:
        entity.occurrences.sort(key=_place)
    return sorted(joiner.entities, key=lambda entity: (-entity.mentions, _place(entity.occurrences[0])))


def _known(name: _Name, each: Occurrence) -> int:
    return sum(map(bool, (name.title, each.label, each.gender, each.qualifiers)))


def _place(item: tuple[int, Occurrence]) -> tuple[int, tuple[int, int]]:
    return item[0], item[1].places[0]


class _Joiner:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.entities: list[Entity] = []
        # Entities by number: under their names, under their aliases, and people under each word of theirs.
        self.named: dict[Words, set[int]] = defaultdict(set)
        self.aliased: dict[Words, set[int]] = defaultdict(set)
        self.bearing: dict[str, set[int]] = defaultdict(set)

    def read(self, text: str, each: Occurrence) -> _Name:
        """One of an entity's names, in the form that is compared."""
        grammar, label, title = self.grammar, each.label, None
        # The word lists have accents and inner full stops, so those go after the look-ups.
        spelled = [word.rstrip(".") for word in _WORD.findall(unicodedata.normalize("NFC", text).lower())]
        has_article = len(spelled) > 1 and spelled[0] in grammar.determiners
        words = spelled[has_article:]
        while label == "person" and len(words) > 1 and words[0] in grammar.titles:
            first = words.pop(0)
            title = title or (first if grammar.titles[first] != Gender.EITHER else None)
        while (
            label == "person" and len(words) > 2 and words[-1] in {*each.qualifiers, *grammar.name_particles}
        ):
            words.pop()
        # "Jr." tells two people apart, and "Ltd" is left out at will.
        while label != "person" and len(words) > 1 and words[-1] in (*grammar.name_suffixes, "&"):
            words.pop()
        return _Name(tuple(map(_bare, words)), title, has_article)

    def add(self, name: _Name, document: int, each: Occurrence) -> None:
        is_open = each.is_named and not each.is_namesake and bool(name.words) and not _is_local(name, each)
        aliases = self._telling_aliases(name, each) if is_open else []
        found = self._candidates(name, aliases, each) if is_open else None
        # What a document's own chains keep apart stays apart.
        if (
            found
            and len(found) == 1
            and not (len(each.places) > 1 and document in self.entities[found[0]].chained_in)
        ):
            number = found[0]
        else:
            number, is_open = len(self.entities), found == []
            self.entities.append(Entity())
        self.entities[number].add(document, each, name.title)
        if is_open:
            self.named[name.words].add(number)
            for alias in aliases:
                self.aliased[alias].add(number)
            for word in name.words if each.label == "person" and len(name.words) > 1 else ():
                self.bearing[word].add(number)

    def _candidates(self, name: _Name, aliases: list[Words], each: Occurrence) -> list[int] | None:
        """The entities that it agrees with; None if its name could be that of too many."""
        pools = [self.named[name.words]]
        if each.label == "person" and len(name.words) == 1:
            # A lone first name or surname joins only its like, and only if it is not shared.
            bearers = self._agreeing([self.bearing[name.words[0]]], name, each)
            if bearers is None or len(bearers) > 1:
                return None
        else:
            pools += [self.aliased[name.words], *(self.named[alias] for alias in aliases)]
        return self._agreeing(pools, name, each)

    def _agreeing(self, pools: list[set[int]], name: _Name, each: Occurrence) -> list[int] | None:
        if any(len(pool) > _MOST_BEARERS for pool in pools):
            return None
        return [number for number in set().union(*pools) if self.entities[number].agrees(each, name.title)]

    def _telling_aliases(self, name: _Name, each: Occurrence) -> list[Words]:
        """Those that hold in other documents too: not "Oyama", and not a contract's "Supplier"."""
        telling = []
        for text in each.aliases:
            alias = self.read(text, each)
            if each.label == "person":
                holds = len(alias.words) > 1
            else:
                holds = _is_acronym(text) or not alias.has_article and alias.words[:1] == name.words[:1]
            if holds and alias.words:
                telling.append(alias.words)
        return telling


def _is_local(name: _Name, each: Occurrence) -> bool:
    """Whether it is a role that each document fills anew, as "the Company" or "the Captain"."""
    return name.has_article and len(name.words) == 1 and each.label != "place" and not _is_acronym(each.name)


def _is_acronym(text: str) -> bool:
    return text.split()[-1].isupper() if text.strip() else False


def _bare(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.casefold().replace(".", ""))
    return "".join(each for each in letters if not unicodedata.combining(each))
