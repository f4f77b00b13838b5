"""The words by which a language names things, and declares what they are. All are in lower case."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property

from .arrays import key_of

Sequences = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Cues:
    """A language may leave any of them out, and then goes without that kind of declaration."""

    # Names
    standings: Mapping[str, Set[str]] = field(default_factory=dict)  # one person's titles share a standing
    married_titles: Set[str] = frozenset()  # they may precede a husband's first name
    familiar_titles: Set[str] = frozenset()  # they may precede a first name alone
    pet_endings: tuple[str, ...] = ()  # they make a pet name of a name
    surname_particles: Set[str] = frozenset()
    generations: Mapping[str, str] = field(default_factory=dict)  # "jr" and "junior" are one
    honours: Set[str] = frozenset()  # letters after a person's name
    legal_forms: Set[str] = frozenset()
    respellings: Mapping[int, str] = field(default_factory=dict)  # letters that are more than an accent
    namesakes: Sequences = ()  # "another" before a name

    # Declarations
    aliases: Sequences = ()  # "known as"
    namings: Sequences = ()  # "called", which needs a name after it
    definitions: Sequences = ()  # "means", after a quoted term
    fillers: Set[str] = frozenset()  # they may stand around such a cue
    introductions: Sequences = ()  # "my name is"
    instruments: Set[str] = frozenset()  # kinds of text that call themselves "this ..."
    near: Set[str] = frozenset()  # "this"
    far: Set[str] = frozenset()  # "that", "said"
    former: Set[str] = frozenset()
    latter: Set[str] = frozenset()
    year: str = ""
    workplaces: Set[str] = frozenset()  # the preposition of "we at Acme"

    # Descriptions
    copulas: Set[str] = frozenset()
    relating: Set[str] = frozenset()  # the prepositions of "the head of Acme"
    converses: Mapping[str, Set[str]] = field(default_factory=dict)  # A's "wife" has A as her "husband"
    vague_nouns: Set[str] = frozenset()  # too many things are one for it to tell which is meant
    bodies: Set[str] = frozenset()  # a name that is described as one of them is an organization's
    company_nouns: Set[str] = frozenset()
    general_nouns: Set[str] = frozenset()  # with "this", they take up a thing of any name

    @cached_property
    def body_keys(self) -> frozenset[int]:
        return frozenset(map(key_of, self.bodies))

    @cached_property
    def converse_keys(self) -> frozenset[int]:
        return frozenset(map(key_of, self.converses))

    @cached_property
    def first_words(self) -> frozenset[str]:
        """The words at which an alias, a defined term or "the former" may begin."""
        cues = (*self.aliases, *self.namings, *self.definitions)
        return frozenset({"(", *(cue[0] for cue in cues), *self.former, *self.latter})


def sequences(text: str) -> Sequences:
    """The comma-separated phrases of a text as words, the longest first."""
    return tuple(sorted((tuple(phrase.split()) for phrase in text.split(",")), key=len, reverse=True))


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def by_word(groups: Mapping[str, str]) -> dict[str, frozenset[str]]:
    """For each word of a key, the words of its value."""
    return {word: word_set(values) for words, values in groups.items() for word in words.split()}
