"""Fixes names that the tagger misses, from the document's other uses of them, and names cut by a line."""

from collections import Counter

import numpy as np

from ...core.parse.relations import Relation
from ...core.parse.words import Words
from .words import TITLES

_LEAST_USES = 5
_ATTACHED = (Relation.COMPOUND, Relation.MODIFIER, Relation.AUXILIARY)


def fix_names(words: Words, relations: list[int]) -> None:
    """Change the words and their relations in place."""
    capitalized = np.flatnonzero(words.is_capitalized).tolist()
    text, pos, doc_of = words.text, words.pos, words.doc_of
    uses = Counter(
        (doc_of[word], text[word])
        for word in capitalized
        if pos[word] == "PROPN" and words.entity_label[word] == "PERSON"
    )
    known = {name for name, count in uses.items() if count >= _LEAST_USES}
    known = {(doc, name) for doc, name in known if len(name) > 2 and name.lower().rstrip(".") not in TITLES}
    for word in capitalized:
        if text[word][-1] == "-" and words.after(word) and words.breaks_before[word + 1] == 1:
            _join_halves(words, relations, word)
        elif known and (doc_of[word], text[word]) in known and _stands_alone(words, word):
            if pos[word] != "PROPN" and _may_be_name(words, word):
                pos[word], words.tag[word], words.lemma[word] = "PROPN", "NNP", words.lower[word]
            # In "saw Martha kneeling", the parser takes the name for a part of the next word.
            if pos[word] == "PROPN" and relations[word] in _ATTACHED and not _follows_determiner(words, word):
                relations[word] = Relation.OTHER


def _stands_alone(words: Words, word: int) -> bool:
    """Whether no other word of a name follows."""
    if not words.after(word):
        return True
    following = word + 1
    return words.lower[following] != "-" and (
        words.pos[following] not in ("PROPN", "X")
        and not words.text[following].istitle()
        or words.text[following] == "I"
    )


def _may_be_name(words: Words, word: int) -> bool:
    """Inside a sentence the capital shows it. At the start, "May I" and "Good morning" are no names."""
    if words.sentence_start[word] < word and words.pos[word - 1] != "PUNCT":
        return True
    return bool(words.after(word)) and (words.tag[word + 1] in ("VBD", "POS") or words.pos[word] == "NOUN")


def _follows_determiner(words: Words, word: int) -> bool:
    first = max(int(words.sentence_start[word]), word - 3)
    while word > first and words.pos[word - 1] in ("PROPN", "ADJ", "X"):
        word -= 1
    return word > first and words.tag[word - 1] in ("DT", "PRP$", "POS")


def _join_halves(words: Words, relations: list[int], first: int) -> None:
    """ "Carling-" and "ford" on the next line are one word of a name."""
    second = first + 1
    if words.pos[first] == "PROPN" and words.text[second].islower() and words.head[first] == second:
        words.pos[second], words.tag[second], relations[first] = "PROPN", "NNP", Relation.COMPOUND
        words.entity[second], words.entity_label[second] = words.entity[first], words.entity_label[first]
