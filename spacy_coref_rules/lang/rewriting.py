"""What a language must supply for resolved text, as `REWRITER` in lang/CODE/rewriting.py.

The common code decides which mention to replace and which phrase names its referent, and gives the result a
capital where a sentence begins. The language decides on the words, or declines.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from spacy.tokens import Span, Token

from ..errors import CorefError
from . import get_grammar, supported_languages

_LIST_MARK = re.compile(r"\(?[a-z]+\)|[a-z]\.?")
_RUN_ON = re.compile(r"""\w[,;:.!?]?(["“”]|--)+\w|\w[,;!?]["“”-]|\.\[\d""")


class Source(NamedTuple):
    """A phrase that names a referent. It is where the text has it, with its tags, morphology and tree."""

    words: Sequence[Token]  # without appositions, brackets, clauses and white space; `join_words` spells them
    root: Token
    is_name: bool
    # For pronouns among the words, by token index: who they are, where the text says.
    inner: Mapping[int, Sequence[Source]]
    # Whether its "I" and "you" would mean the same people at the place where it is to go.
    same_voice: bool = True
    is_particular: bool = False  # whether its new place calls for an article, as that of "she" does
    given: str = ""  # the user's name for it, which takes the place of the words


class Target(NamedTuple):
    """A mention to replace: a pronoun, or on request a description or a short name."""

    span: Span
    root: Token
    kind: str  # "personal", "possessive", "noun" or "name"
    apostrophe: str  # straight or curly, as the text has it


class Replacement(NamedTuple):
    text: str  # as it would stand in the middle of a sentence
    span: Span  # the target's tokens, with any neighbours that change too
    agreeing: Sequence[Replacement] = ()  # words farther off that must change with it


class Scope(Enum):
    """How far a phrase binds the pronouns that go back to it. A bound pronoun is never replaced."""

    NONE = auto()
    SENTENCE = auto()  # "many users lose their keys", but later "they" are the users
    TEXT = auto()  # "each party" never becomes one party


class Rewriter(ABC):
    """A language's part in resolved text. Only the first two methods are needed."""

    @abstractmethod
    def is_third_person(self, pronoun: Token) -> bool:
        """Only such pronouns are replaced by default."""

    @abstractmethod
    def rewrite(self, target: Target, sources: Sequence[Source]) -> Replacement | None:
        """The words that name the sources in the target's place, or None to leave it as it is.

        There are several sources for a coordination and for split antecedents.
        """

    def can_name(self, source: Source) -> bool:
        """Whether the phrase may be repeated. If not, the chain's next best mention is tried."""
        return True

    def label(self, source: Source) -> str:
        """The phrase as it would stand alone, as in an index: without an ending or a stray capital."""
        return join_words(source.words)

    def call(self, sources: Sequence[Source], apostrophe: str) -> str | None:
        """The words for the brackets of `style="annotate"`."""
        return ", ".join(source.given or self.label(source) for source in sources)

    def is_participant(self, pronoun: Token) -> bool:
        """Whether it is an "I" or a "you" that `rewrite` can replace by a name."""
        return False

    def pronoun_class(self, pronoun: Token) -> str:
        """One of person, thing, plural, participant and other. Each class goes wrong in its own way."""
        return "other"

    def scope(self, source: Source, pronoun: Token) -> Scope:
        """How far the phrase, as a quantifier, binds such a pronoun."""
        return Scope.NONE

    def is_fixed(self, target: Target, sources: Sequence[Source]) -> bool:
        """Whether the target is part of an idiom or of a construction in which no name can stand."""
        return False


def is_well_formed(source: Source) -> bool:
    """Whether the head is a word, and no token runs on through punctuation, as in 'here,"--she'."""
    runs_on = any(len(word) > 2 and _RUN_ON.search(word.text) for word in source.words)
    head = source.root.text
    return not runs_on and any(map(str.isalnum, head)) and not _LIST_MARK.fullmatch(head)


def join_words(words: Iterable[Token], changed: Mapping[int, str] | None = None) -> str:
    """The words on one line, spaced as in the text. `changed` respells some by token index; "" drops one."""
    parts: list[str] = []
    end = -1
    for word in words:
        if text := (changed or {}).get(word.i, word.text):
            parts.append(text if word.idx == end else f" {text}")
            end = word.idx + len(word)
    return " ".join("".join(parts).split())


@cache
def has_rewriter(code: str) -> bool:
    """Whether there is resolved text for a language."""
    return code in supported_languages() and find_spec(f"{__package__}.{code}.rewriting") is not None


@cache
def get_rewriter(code: str) -> Rewriter:
    if not code:
        raise CorefError(
            "Resolved text needs the Doc's language, and its vocab has none. "
            "Load the Doc with a pipeline's vocab, or that of spacy.blank(LANGUAGE)."
        )
    if not has_rewriter(get_grammar(code).code):
        raise CorefError(f"There is no resolved text for '{code}'. Add lang/{code}/rewriting.py for it.")
    return import_module(f"{__package__}.{code}.rewriting").REWRITER
