"""Mends the tagger's typical mistakes before the tree is reshaped."""

from __future__ import annotations

from ...parse.relations import NOUNS, Relation
from ...parse.words import Words
from .nouns import listing
from .words import NAME_SUFFIXES, word_set

# The pipelines learned from text in the spelling of before 1996, and take these for names or adjectives.
_RESPELLED_VERBS = {
    **dict.fromkeys("muss musst musste mussten müsste müssten".split(), ("VMFIN", "AUX")),
    **dict.fromkeys("lässt passt wusste".split(), ("VVFIN", "VERB")),
}
_INSIDE_PHRASE = word_set("nk pnc mnr app ag")


def mend_tags(words: Words, relations: list[int]) -> None:
    _mend_verbs(words, relations)
    nouns = [word for word, pos in enumerate(words.pos) if pos in NOUNS]
    determined = {head for word, head in enumerate(words.head) if word < head and words.dep[word] == "nk"}
    names = [word for word in nouns if _is_name(words, word, word in determined)]
    for word in nouns:
        words.pos[word] = "NOUN"
    for word in names:
        words.pos[word] = "PROPN"
    _spread_names(words, nouns, names, determined)


def _mend_verbs(words: Words, relations: list[int]) -> None:
    for word in [word for word, text in enumerate(words.text) if text in _RESPELLED_VERBS]:
        if not words.tag[word].endswith("FIN"):
            words.tag[word], words.pos[word] = _RESPELLED_VERBS[words.text[word]]
            words.entity[word], words.entity_label[word] = 0, ""
            if words.dep[word] in _INSIDE_PHRASE:
                words.dep[word], relations[word] = "dep", Relation.OTHER


def _is_name(words: Words, word: int, determined: bool) -> bool:
    """Every noun has a capital, so the tagger calls an unknown one a name, and many a name a noun."""
    before, label = word - 1, words.entity_label[word]
    after_noun = word > 0 and words.pos[before] in NOUNS and words.doc[before] == words.doc[word]
    if words.pos[word] == "PROPN":
        if after_noun or words.dep[word] == "pnc" or label and not determined:
            return True
        return not listing(words.lemma[word], words.lower[word])
    if not after_noun:
        return False
    # The last word of "Sabine Kruse", "FC Hallstein" or "Norwerk AG".
    ends_name = words.head[before] == word and words.dep[before] == "pnc"
    if ends_name or label and words.entity[before] == words.entity[word] and not determined:
        return words.lower[word] in NAME_SUFFIXES or not listing(words.lemma[word], words.lower[word])
    return False


def _spread_names(words: Words, nouns: list[int], names: list[int], determined: set[int]) -> None:
    """A noun without an article is a name if the document has it as one, with or without a genitive "s"."""
    docs, text, labels = words.doc.tolist(), words.text, words.entity_label
    known = {(docs[word], text[word]): labels[word] for word in names}
    first_names = (word for word in nouns if words.dep[word] == "pnc" and labels[words.head[word]] == "PER")
    surnames = {(docs[word], text[words.head[word]]) for word in first_names}
    known.update(dict.fromkeys(surnames, "PER"))
    for word in nouns:
        if word in determined:
            continue
        name = docs[word], text[word].removesuffix("s")
        if name not in known:
            name = docs[word], text[word]
        elif name[1] != text[word]:
            words.lemma[word], words.morph[word] = words.lower[word][:-1], "Case=Gen|Number=Sing"
        if name in known:
            words.pos[word] = "PROPN"
            if name in surnames or not labels[word]:
                labels[word] = known[name]
