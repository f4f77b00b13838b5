"""English phrases that bind a pronoun instead of naming its referent."""

from spacy.tokens import Token

from ..rewriting import Scope, Source
from . import words
from .neighbours import plain

# "Every pilot checks his plane" is not about every pilot's plane, nor about any one pilot's.
_DISTRIBUTING = frozenset(
    """every each no any either neither which what whose whatever whichever whoever none nobody nothing
    anyone anybody anything everyone everybody everything""".split()
)
# "Many users lose their keys" is not about the keys of the many. Afterwards "they" are those users.
_PARTIAL = frozenset(
    """many most few fewer some several all more other certain half majority minority percent %
    someone somebody something lot lots plenty""".split()
)


def _quantity_words(source: Source) -> set[str]:
    """The head and what stands before it, without the words of an owner's or a modifier's own phrase."""
    root = source.root
    before = [word for word in root.lefts if word.dep_ in ("det", "predet", "amod", "neg", "nummod")]
    # "Each party's agent" varies with the party.
    owners = [word for owner in root.lefts if owner.dep_ == "poss" for word in (*owner.lefts, owner)]
    found = {plain(word).split()[0] for word in (source.words[0], root, *before) if word.text.strip()}
    if "the" in found:
        found -= _PARTIAL - {"majority", "minority"}
    return found | {plain(word) for word in owners} & _DISTRIBUTING


def distributes(source: Source) -> bool:
    """Whether the phrase stands for no one thing, wherever it is said."""
    return bool(_quantity_words(source) & _DISTRIBUTING) and not _is_title(source)


def _is_title(source: Source) -> bool:
    """As "No Doubt", but not the "Each Party" that opens a sentence."""
    first = source.words[0]
    return source.is_name and (first == source.root or first.is_title and first.pos_ == "PROPN")


def scope(source: Source, pronoun: Token) -> Scope:
    if distributes(source):
        return Scope.TEXT
    if _is_title(source):
        return Scope.NONE
    root = source.root
    if _quantity_words(source) & _PARTIAL or _is_negated_indefinite(root):
        return Scope.SENTENCE
    # "Users lose users' keys" would say that they lose each other's.
    bare = root.tag_ == "NNS" and not any(word.dep_ in ("det", "poss", "nummod") for word in root.lefts)
    return Scope.SENTENCE if bare and pronoun.tag_ == "PRP$" and not source.is_name else Scope.NONE


def _is_negated_indefinite(noun: Token) -> bool:
    """As in "she never owned a car without crashing it"."""
    indefinite = any(word.lower_ in ("a", "an") for word in noun.lefts)
    return indefinite and noun.dep_ in ("dobj", "attr") and any(c.dep_ == "neg" for c in noun.head.children)


def is_indefinite_pronoun(word: Token) -> bool:
    return plain(word) in words.INDEFINITE_PRONOUNS
