"""What a language must tell the rest of the package."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Set
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..errors import CorefError
from .cues import Cues
from .lexicon import Lexicon, Noun
from .parse.relations import Relation
from .speech import SpeechWords
from .traits import Animacy, Definiteness, Extension, Gender, Number, Person, Sort

if TYPE_CHECKING:
    from spacy.lookups import Table

    from .parse.merged import Word
    from .parse.tree import Parse
    from .parse.words import Words
    from .phrase import Phrase


class Pronoun(NamedTuple):
    category: int
    person: int = Person.THIRD
    number: int = Number.ANY
    gender: int = Gender.ANY
    natural_gender: int = Gender.ANY
    animacy: int = Animacy.ANY
    sort: int = Sort.ANY
    extension: int = Extension.ANY


class Grammar(ABC):
    """A language's labels, closed word classes and constructions. Words and lemmas are in lower case."""

    code: str
    base_pipeline: str
    links_relative_pronouns: bool = False
    gains_from_teacher: bool = False  # whether `adapt` learns from the encoder without being asked
    nominal_eagerness: float = 1.0  # above 1 where the ranker links too few names and noun phrases

    labels: Mapping[str, int]  # each parser label's Relation
    entity_sorts: Mapping[str, int]  # each NER label's Sort
    pronoun_forms: Set[str]  # every word that `pronoun` may accept
    determiners: Mapping[str, int]  # each determiner's Definiteness
    titles: Mapping[str, int]  # the natural Gender of each word that precedes a name, without its full stop
    name_suffixes: Set[str] = frozenset()  # words after a name that may be left out
    name_particles: Set[str] = frozenset()  # words in a name that its acronym skips
    cues: Cues = Cues()
    quotation_marks: Mapping[str, str]  # each opening mark with the marks that close it
    speech_verbs: Set[str]
    speech: SpeechWords = SpeechWords()  # more words for the quotation step
    listener_prepositions: Set[str] = frozenset()  # they introduce who is spoken to
    subject_control_verbs: Set[str] = frozenset()  # the subject controls the infinitive despite an object
    locative_prepositions: Set[str] = frozenset()  # a plain pronoun after them may be the subject
    quantifiers: Set[str] = frozenset()  # as "every" and "nobody": their phrase stands for no one thing
    negations: Set[str] = frozenset()  # of a verb
    modal_verbs: Set[str] = frozenset()  # all their forms
    # For a pronoun and its Category, the form of the other sex. Empty where gender is grammatical.
    other_gender: Mapping[tuple[str, int], str] = {}
    indicating_verbs: Set[str] = frozenset()  # Mitkov's verbs that introduce a topic

    @property
    def folder(self) -> Path:
        return Path(__file__).parent.parent / "lang" / self.code

    def model_file(self, name: str) -> Path:
        return self.folder / "model" / f"{name}.bin"

    def split_merged(self, token: Word) -> list[Word]:
        """The words of a merged token, tagged and attached to each other. By default it stays one word."""
        return [token]

    def normalize(self, words: Words) -> list[int]:
        """Give each word its Relation. A language fills in `words.pos` first, and may mend the tree after."""
        self.prepare(words)
        return self.relations(words)

    def prepare(self, words: Words) -> None:
        """Check the parser's labels, fill in missing lemmas and mend headings."""
        if unknown := set(words.dep) - self.labels.keys() - {"", "subtok"}:
            raise CorefError(
                f"The parser's labels {sorted(unknown)} are unknown for the language '{self.code}'. "
                f"Use a parser with the label scheme of {self.base_pipeline}."
            )
        if "" in words.lemma:
            table = _lemma_table(self.code)
            words.lemma = [
                lemma or str(table.get(text) or table.get(lower) or lower).lower()
                for lemma, text, lower in zip(words.lemma, words.text, words.lower)
            ]
        words.mend_headings()

    def relations(self, words: Words) -> list[int]:
        return list(map(self.labels.get, words.dep, repeat(Relation.OTHER)))

    @abstractmethod
    def pronoun(self, parse: Parse, word: int) -> Pronoun | None:
        """The word as a pronoun, if it is one here."""

    @abstractmethod
    def is_pleonastic(self, parse: Parse, word: int) -> bool:
        """Whether a third-person pronoun refers to nothing."""

    @abstractmethod
    def is_question_word(self, parse: Parse, word: int) -> bool:
        """Whether the word is an interrogative or a relative pronoun."""

    @abstractmethod
    def is_finite(self, parse: Parse, verb: int) -> bool:
        """Whether the clause that the word heads has tense."""

    @abstractmethod
    def inflection(self, parse: Parse, word: int) -> tuple[int, int]:
        """A noun's Number and grammatical Gender."""

    @abstractmethod
    def compile_lexicon(self, sources: Path, wordnet: Path) -> Lexicon:
        """Build the lexicon from a folder of public tables and WordNet's database folder."""

    def is_ambient(self, parse: Parse, word: int) -> bool:
        """Whether a pronoun is that of weather or time, which treebanks do not mark as empty."""
        return False

    def noun(self, lexicon: Lexicon, parse: Parse, word: int) -> Noun | None:
        return lexicon.noun(parse.lemma[word])

    def is_name(self, lexicon: Lexicon, parse: Parse, word: int) -> bool:
        return parse.pos[word] == "PROPN"

    def definiteness(self, parse: Parse, determiner: int) -> int:
        return self.determiners.get(parse.lower[determiner], Definiteness.QUANTIFIED)

    def name_form(self, parse: Parse, word: int) -> str:
        """A word of a name, without inflection."""
        return parse.lower[word].rstrip(".")

    def refine(self, parse: Parse, phrase: Phrase) -> None:  # noqa: B027
        """Change a described name or noun phrase where the language differs from the common treatment."""


@cache
def _lemma_table(code: str) -> Table:
    from spacy.lookups import load_lookups

    return load_lookups(code, ["lemma_lookup"]).get_table("lemma_lookup")
