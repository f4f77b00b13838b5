"""The mentions stage: from a parse to a table of described mentions."""

from operator import attrgetter

from ..core.grammar import Grammar, Pronoun
from ..core.lexicon import Lexicon
from ..core.mentions import Mentions
from ..core.packing import read_file
from ..core.parse.relations import Relation
from ..core.parse.tree import Parse
from ..core.phrase import Phrase
from ..core.settings import MentionSettings
from ..core.traits import Category, Person, Role, Scheme
from . import description, detection
from .arguments import find_coarguments, role_of
from .discourse.reading import read_discourse
from .hints import apply_hints, mark_differing, without_unlinkable
from .names import spread_over_document
from .speech import attribute_speech
from .supplied import use_proposed, use_supplied
from .terms import apply_terms
from .voices import attribute_turns


class MentionFinder:
    """Detects phrases, describes each, and relates them to each other."""

    lexicon: Lexicon

    def __call__(self, parse: Parse, settings: MentionSettings) -> Mentions:
        phrases = self._phrases(parse, settings)
        _describe_through_hosts(parse, phrases)
        apply_terms(settings.terms, parse, phrases)
        # Hints inform the rest of the document, and then overrule it.
        apply_hints(settings.hints, parse, phrases)
        spread_over_document(parse, phrases)
        apply_hints(settings.hints, parse, phrases)
        if settings.scheme == Scheme.ONTONOTES:
            at_word = _outermost(phrases)
            phrases = [phrase for phrase in phrases if not _is_part_of_host(parse, phrase, phrases, at_word)]
        phrases = use_proposed(parse, phrases, settings.proposed, self._describe)
        phrases = use_supplied(parse, phrases, self._describe)
        phrases = without_unlinkable(settings.hints, parse, phrases)
        # Outer phrases first. Two stable sorts need no tuple for each phrase.
        phrases.sort(key=attrgetter("end"), reverse=True)
        phrases.sort(key=attrgetter("start"))
        _relate(parse, phrases, settings)
        mark_differing(settings.hints, parse, phrases)
        read_discourse(parse, self.lexicon, phrases)
        apply_hints(settings.hints, parse, phrases)
        return Mentions.from_phrases(parse, phrases)

    def _describe(self, parse: Parse, heads: dict[int, Pronoun | None]) -> dict[int, Phrase]:
        """The phrase of each head, which is given with its entry if it is a pronoun."""
        phrases = {
            head: description.pronoun_phrase(parse, head, pronoun)
            if pronoun
            else detection.whole_phrase(parse, head)
            for head, pronoun in heads.items()
        }
        nominals = [phrases[head] for head, pronoun in heads.items() if not pronoun]
        description.describe_nominals(parse, self.lexicon, nominals)
        for phrase in phrases.values():
            phrase.role = role_of(parse, phrase)
            description.describe_predicate(parse, self.lexicon, phrase)
        return phrases

    def _phrases(self, parse: Parse, settings: MentionSettings) -> list[Phrase]:
        heads = {
            head: pronoun
            for head, pronoun in detection.find_heads(parse)
            if settings.relative_pronouns or not pronoun or pronoun.category != Category.RELATIVE
        }
        simple = self._describe(parse, heads)
        coordinations, taken = [], set()
        for head in sorted({parse.head[w] for w in simple if parse.relation[w] == Relation.CONJUNCT}):
            if head in simple and head not in taken:
                words = detection.conjuncts(parse, head)
                taken.update(words)
                first = simple[head]
                members = [first] + [simple[w] for w in words[1:] if w in simple and w >= first.end]
                if len(members) > 1:
                    group = detection.coordination(parse, members)
                    description.describe_coordination(parse, group, members)
                    group.role = first.role
                    description.describe_predicate(parse, self.lexicon, group)
                    for member in members:
                        # A word for now; `_relate` makes it the coordination's number.
                        member.role, member.group = group.role, head
                    coordinations.append(group)
        return [*simple.values(), *coordinations]

    def load_bundled(self, grammar: Grammar) -> None:
        self.from_bytes(read_file(grammar.model_file("lexicon")))

    def to_bytes(self) -> bytes:
        return self.lexicon.to_bytes()

    def from_bytes(self, data: bytes) -> None:
        self.lexicon = Lexicon.from_bytes(data)


def _describe_through_hosts(parse: Parse, phrases: list[Phrase]) -> None:
    by_head = {phrase.head: phrase for phrase in phrases if phrase.category != Category.COORDINATION}
    for phrase in phrases:
        if phrase.role & (Role.APPOSITION | Role.PREDICATIVE) and phrase.group < 0:
            host = _host_word(parse, phrase)
            if host in by_head:
                description.absorb(parse, by_head[host], phrase)


def _outermost(phrases: list[Phrase]) -> dict[int, int]:
    """The mention that each word heads; a coordination rather than its first member."""
    at_word: dict[int, int] = {}
    for number, phrase in enumerate(phrases):
        if phrase.head not in at_word or phrase.category == Category.COORDINATION:
            at_word[phrase.head] = number
    return at_word


def _host_word(parse: Parse, phrase: Phrase) -> int:
    """The word that an apposition, a predicative or a relative pronoun says more about."""
    above = parse.head[phrase.head]
    if phrase.category == Category.RELATIVE:
        for _ in range(4):
            if parse.relation[above] == Relation.RELATIVE_CLAUSE:
                return parse.head[above]
            above = parse.head[above]
    elif phrase.role == Role.APPOSITION:
        return above
    elif phrase.role == Role.PREDICATIVE:
        described = parse.child(above, Relation.OBJECT)
        return described if described >= 0 else parse.child(above, Relation.SUBJECT)
    return -1


def _is_part_of_host(parse: Parse, phrase: Phrase, phrases: list[Phrase], at_word: dict[int, int]) -> bool:
    """OntoNotes makes one mention of a phrase and its apposition. Places and dates in a row stay apart."""
    if phrase.role != Role.APPOSITION or phrase.group >= 0 or not phrase.category & Category.NOMINAL:
        return False
    host = at_word.get(parse.head[phrase.head])
    if host is None or phrases[host].person != Person.THIRD or phrase.end > phrases[host].end:
        return False
    return phrase.category == Category.NOUN or phrases[host].root == phrase.root


def _relate(parse: Parse, phrases: list[Phrase], settings: MentionSettings) -> None:
    """Fill the fields that name other mentions, now that mentions have their numbers."""
    at_word = _outermost(phrases)
    single = {phrase.head: n for n, phrase in enumerate(phrases) if phrase.category != Category.COORDINATION}
    for phrase in phrases:
        phrase.scheme = settings.scheme
        if phrase.group >= 0:
            group = at_word.get(phrase.group, -1)
            phrase.group = group if group >= 0 and phrases[group].category == Category.COORDINATION else -1
        elif phrase.role & (Role.APPOSITION | Role.PREDICATIVE) or phrase.category == Category.RELATIVE:
            mentions = single if phrase.role == Role.APPOSITION else at_word
            phrase.host = mentions.get(_host_word(parse, phrase), -1)
    find_coarguments(parse, phrases, at_word)
    attribute_speech(parse, phrases, at_word)
    attribute_turns(parse, phrases)
