"""Mends the English parser's commonest mistakes around names, nouns and subjects."""

from __future__ import annotations

import re

from ...parse.relations import ARGUMENTS, VERBS, Relation
from ...parse.words import Words

_ADDRESS_REACH = 15
_OPENING_IDIOMS = frozenset(
    tuple(idiom.split())
    for idiom in """at last, at first, at least, at length, at once, at times, at present, in short, in fact,
    in turn, in general, of course, after all""".split(",")
)
_LONGEST_NAME = 3
_CONTRACTIONS = {"'s": "be", "s": "be", "'re": "be", "'m": "be", "'ve": "have"}
_JOINED_NAME = re.compile(r"([A-Z][a-z]+_)+[A-Z][a-z]+")


def mend(words: Words, relations: list[int]) -> None:
    """Change the words and their relations in place."""
    _mend_words(words, relations)
    _mend_tree(words, relations)


def _mend_words(words: Words, relations: list[int]) -> None:
    for word, form in enumerate(words.lower):
        if "_" in form and _JOINED_NAME.fullmatch(words.text[word]):
            words.pos[word], words.tag[word] = "PROPN", "NNP"
            # It is a whole name, whatever the parser has made it a part of.
            if relations[word] in (Relation.COMPOUND, Relation.MODIFIER) and words.head[word] != word + 1:
                relations[word] = Relation.OTHER
        elif form in _CONTRACTIONS and words.pos[word] in VERBS:
            # The lemmatizer does not know them with a curly apostrophe, or with none.
            words.lemma[word] = _CONTRACTIONS[form]
        elif form == "of" and words.head[word] == word - 1 and words.entity_label[word - 1] == "CARDINAL":
            # "Two of the boys" are no quantity.
            words.entity_label[word - 1] = ""
        elif form == "et" and words.after(word) in (["al"], ["al."]):
            words.pos[word] = words.pos[word + 1] = "ADV"


def _mend_tree(words: Words, relations: list[int]) -> None:
    for word, relation in enumerate(relations):
        if relation == Relation.SUBJECT and relations[words.head[word]] == Relation.AUXILIARY:
            words.head[word] = words.head[words.head[word]]
        elif relation == Relation.INDIRECT_OBJECT and words.pos[word] == "ADP":
            relations[word] = Relation.PREPOSITION
        elif relation == Relation.APPOSITION and _is_address(words, word):
            relations[word] = Relation.ADVERBIAL
            words.head[word] = _verb_above(words, word)
        elif relation == Relation.PREPOSITION_OBJECT and words.pos[word] == "PROPN":
            _free_from_idiom(words, relations, word)
        elif words.tag[word] == "JJR" and relation in ARGUMENTS and words.before(word) in ("the", "a"):
            # "The stranger" and "a cleaner" are nouns that look like comparatives.
            words.lemma[word] = words.lower[word]


def _free_from_idiom(words: Words, relations: list[int], name: int) -> None:
    """In "At first Ida refused", the name is the subject and no part of the opening phrase."""
    preposition = words.head[name]
    verb = words.head[preposition]
    opens = 2 <= name - preposition <= _LONGEST_NAME + 1 and name < verb and words.pos[verb] in VERBS
    if opens and (words.lower[preposition], words.lower[preposition + 1]) in _OPENING_IDIOMS:
        words.head[preposition + 1], relations[preposition + 1] = preposition, Relation.OTHER
        words.head[name], relations[name] = verb, Relation.SUBJECT


def _is_address(words: Words, word: int) -> bool:
    """Whether an apposition is really the name of the hearer: "Did you feed the cat, Anna?"."""
    if words.entity_label[word] != "PERSON" or words.after(word) not in (["?"], ["!"], ["."]):
        return False
    before = words.lower[max(int(words.sentence_start[word]), word - _ADDRESS_REACH) : word]
    return "," in before[-2:] and not {"you", "your"}.isdisjoint(before) and "my" not in before[-4:]


def _verb_above(words: Words, word: int) -> int:
    for _ in range(_ADDRESS_REACH):
        word = words.head[word]
        if words.pos[word] in VERBS:
            break
    return word
