"""Fixes names that the tagger misses, from the document's other uses of them, and names cut by a line."""

from collections import Counter

import numpy as np

from ...core.parse.relations import ARGUMENTS, VERBS, Relation
from ...core.parse.words import Words
from .words import TITLES

_LEAST_USES = 5
_SHORT_SENTENCE = 10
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
    proper = {(doc_of[word], text[word]) for word in capitalized if pos[word] == "PROPN"}
    for word in capitalized:
        is_first = words.sentence_start.item(word) == word
        if is_first and (doc_of[word], text[word]) in proper:
            _make_subject(words, relations, word)
        elif text[word][-1].isdigit() and pos[word] not in ("NOUN", "NUM", "PROPN"):
            _read_code(words, relations, word)
        if text[word][-1] == "-" and words.after(word) and words.breaks_before[word + 1] == 1:
            _join_halves(words, relations, word)
        elif known and (doc_of[word], text[word]) in known and _stands_alone(words, word):
            if pos[word] != "PROPN" and _may_be_name(words, word):
                pos[word], words.tag[word], words.lemma[word] = "PROPN", "NNP", words.lower[word]
            # In "saw Martha kneeling", the parser takes the name for a part of the next word.
            if pos[word] == "PROPN" and relations[word] in _ATTACHED and not _follows_determiner(words, word):
                relations[word] = Relation.OTHER


def _make_subject(words: Words, relations: list[int], name: int) -> None:
    """The tagger takes "Molly" for an adverb in "Molly ran", and "Acme sells tools" for three nouns."""
    verb, end = name + 1, name + _SHORT_SENTENCE
    rest = [
        word for word in range(verb, min(end + 1, len(words))) if words.sentence[word] == words.sentence[name]
    ]
    if len(rest) < 2 or not words.text[verb].islower() or words.pos[name] in ("PRON", "DET"):
        return
    if relations[name] == Relation.SUBJECT:
        if words.head[name] != verb or words.pos[name] == "NOUN" and words.pos[verb] in VERBS:
            return
        if words.tag[verb] == "NNS":
            words.pos[verb], words.tag[verb] = "VERB", "VBZ"
    elif words.tag[verb] in ("VBD", "VBZ"):
        has_subject = any(relations[word] == Relation.SUBJECT and words.head[word] == verb for word in rest)
        if has_subject or words.head[name] != verb or relations[verb] != Relation.ROOT:
            return
    elif words.tag[verb] == "NNS" and len(rest) > 2 and rest[-1] < end and words.lower[rest[-1]] == ".":
        if words.pos[verb + 1] not in ("NOUN", "ADJ") or any(words.pos[word] in VERBS for word in rest):
            return
        top = next((word for word in (name, *rest) if words.head[word] == word), verb)
        words.head[top], relations[top] = verb, Relation.OBJECT
        words.head[verb], words.head[rest[-1]], relations[verb] = verb, verb, Relation.ROOT
        words.pos[verb], words.tag[verb] = "VERB", "VBZ"
    else:
        return
    words.head[name], relations[name], words.pos[name], words.tag[name] = (
        verb,
        Relation.SUBJECT,
        "PROPN",
        "NNP",
    )


def _read_code(words: Words, relations: list[int], word: int) -> None:
    """The tagger takes a name such as "Abc1" for anything, even for a mark."""
    verb = words.head[word]
    if verb == word + 1 and words.tag[verb] in ("VBD", "VBZ"):
        before = range(max(int(words.sentence_start[word]), word - _SHORT_SENTENCE), word)
        if not any(relations[each] == Relation.SUBJECT and words.head[each] == verb for each in before):
            relations[word] = Relation.SUBJECT
    if relations[word] in ARGUMENTS:
        words.pos[word], words.tag[word] = "PROPN", "NNP"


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
