"""Mends the English parser's commonest mistakes around names, nouns and subjects."""

from __future__ import annotations

import re

from ...core.parse.relations import ARGUMENTS, NOUNS, VERBS, Relation
from ...core.parse.words import Words, having

_ADDRESS_REACH = 15
_OPENING_IDIOMS = frozenset(
    tuple(idiom.split())
    for idiom in """at last, at first, at least, at length, at once, at times, at present, in short, in fact,
    in turn, in general, of course, after all""".split(",")
)
_LONGEST_NAME = 3
_PHRASE_REACH = 8
_PARTS = (Relation.COMPOUND, Relation.MODIFIER, Relation.ADVERBIAL)
_CONTRACTIONS = {"'s": "be", "s": "be", "'re": "be", "'m": "be", "'ve": "have"}
_JOINED_NAME = re.compile(r"([A-Z][a-z]+_)+[A-Z][a-z]+")


def mend(words: Words, relations: list[int]) -> None:
    """Change the words and their relations in place."""
    _mend_words(words, relations)
    _join_parts(words, relations)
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
        elif (
            form == "of"
            and word
            and words.head[word] == word - 1
            and words.entity_label[word - 1] == "CARDINAL"
        ):
            # "Two of the boys" are no quantity.
            words.entity_label[word - 1] = ""
        elif form == "et" and words.after(word) in (["al"], ["al."]):
            words.pos[word] = words.pos[word + 1] = "ADV"


def _join_parts(words: Words, relations: list[int]) -> None:
    """The parser may end a phrase inside "co-op", "Noam Chomsky" or "the Alaskans' earnings"."""
    pos, entity, governors = words.pos, words.entity, set(words.head)
    for word in having(pos[:-1], NOUNS):
        after, form = word + 1, words.lower[word + 1]
        if form in ("'", "'s"):
            if relations[after] == Relation.PUNCTUATION and after not in governors and _owns(words, word):
                words.head[after], relations[after], pos[after] = word, Relation.CASE, "PART"
        elif relations[word] in _PARTS:
            continue
        elif form == "-":
            if after not in governors and _joins_words(words, after):
                pos[after], relations[after] = "PUNCT", Relation.PUNCTUATION
                _hand_over(words, relations, word, after + 1)
        elif entity[word] == entity[after] != 0 and pos[word] == pos[after] == "PROPN":
            _hand_over(words, relations, word, after)


def _owns(words: Words, noun: int) -> bool:
    """Whether the apostrophe after a noun stands before another, and ends no quotation."""
    mark = noun + 1
    if len(words.after(noun, 2)) < 2 or words.end_char[noun] != words.start_char[mark]:
        return False
    before = words.lower[max(int(words.sentence_start[noun]), noun - _ADDRESS_REACH) : noun]
    return words.pos[mark + 1] in ("ADJ", *NOUNS) and "'" not in before


def _joins_words(words: Words, hyphen: int) -> bool:
    return (
        bool(words.before(hyphen) and words.after(hyphen))
        and words.lower[hyphen + 1].isalpha()
        and words.start_char[hyphen + 1] - words.end_char[hyphen - 1] == 1
    )


def _hand_over(words: Words, relations: list[int], part: int, last: int) -> None:
    """Make the last word the head in place of an earlier part, where that cannot close a cycle."""
    head = words.head
    if words.sentence[part] != words.sentence[last]:
        return
    if head[part] != last:
        near = (part, head[part], head[head[part]])
        if head[last] not in near or last in near:
            return
        head[last] = last if head[part] == part else head[part]
        relations[last], words.dep[last] = relations[part], words.dep[part]
    for word in range(max(0, part - _PHRASE_REACH), min(len(words), last + _PHRASE_REACH)):
        if head[word] == part or part <= word < last:
            head[word] = last
    relations[part], words.dep[part] = Relation.COMPOUND, "compound"
    if words.pos[last] not in NOUNS:
        words.pos[last], words.tag[last] = words.pos[part], words.tag[part]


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
