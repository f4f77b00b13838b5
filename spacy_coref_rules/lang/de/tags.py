"""Mends the tagger's typical mistakes before the tree is reshaped."""

from ...core.parse.relations import NOUNS, VERBS
from ...core.parse.words import Words, having
from .nouns import listing
from .words import NAME_SUFFIXES, word_set

# The pipelines learned from text in the spelling of before 1996, and take these for names or adjectives.
_RESPELLED_VERBS = {
    **dict.fromkeys("muss musst musste mussten müsste müssten".split(), ("VMFIN", "AUX")),
    **dict.fromkeys("lässt passt wusste".split(), ("VVFIN", "VERB")),
}
_INSIDE_PHRASE = word_set("nk pnc mnr app ag")
_ARTICLES = word_set("der die den dem")
_ARGUMENTS = word_set("sb oa da")
_LEGAL_FORMS = word_set("ag gmbh kg se ohg")
_SURNAME = "surname"
_OPEN_CLASSES = frozenset({*NOUNS, "ADJ", "ADV", "X"})


def mend_tags(words: Words) -> None:
    _mend_verbs(words)
    _mend_demonstratives(words)
    nouns, head = having(words.pos, NOUNS), words.head
    determined = {head[word] for word in having(words.dep, {"nk"}) if word < head[word]}
    names = [word for word in nouns if _is_name(words, word, word in determined)]
    for word in nouns:
        words.pos[word] = "NOUN"
    for word in names:
        words.pos[word] = "PROPN"
    _spread_names(words, _known_names(words, nouns, names), determined)


def _mend_verbs(words: Words) -> None:
    for word in having(words.text, _RESPELLED_VERBS):
        if not words.tag[word].endswith("FIN"):
            words.tag[word], words.pos[word] = _RESPELLED_VERBS[words.text[word]]
            words.entity[word], words.entity_label[word] = 0, ""
            if words.dep[word] in _INSIDE_PHRASE:
                words.dep[word] = "dep"


def _mend_demonstratives(words: Words) -> None:
    """An article that the parser makes a verb's argument, with no noun after it, is a pronoun."""
    for word in [word for word in having(words.tag, {"ART"}) if words.dep[word] in _ARGUMENTS]:
        alone = words.after(word) and words.pos[word + 1] not in ("NOUN", "PROPN", "ADJ")
        if alone and words.lower[word] in _ARTICLES and words.pos[words.head[word]] in VERBS:
            words.tag[word], words.pos[word] = "PDS", "PRON"


def _is_name(words: Words, word: int, determined: bool) -> bool:
    """Every noun has a capital, so the tagger calls an unknown one a name, and many a name a noun."""
    before, label = word - 1, words.entity_label[word]
    after_noun = word > 0 and words.pos[before] in NOUNS and words.doc_of[before] == words.doc_of[word]
    if words.pos[word] == "PROPN":
        if after_noun or words.dep[word] == "pnc" or label and not determined:
            return True
        return not listing(words.lemma[word], words.lower[word])
    if label == "ORG" and not _LEGAL_FORMS.isdisjoint(words.after(word)):
        return True
    if not after_noun:
        return False
    # The last word of "Sabine Kruse", "FC Hallstein" or "Norwerk AG".
    ends_name = words.head[before] == word and words.dep[before] == "pnc"
    if ends_name or label and words.entity[before] == words.entity[word] and not determined:
        return words.lower[word] in NAME_SUFFIXES or not listing(words.lemma[word], words.lower[word])
    return False


def _known_names(words: Words, nouns: list[int], names: list[int]) -> dict[tuple[int, str], str]:
    """The entity label of each word that a document uses as a name. A surname has a label of its own."""
    docs, text, labels = words.doc_of, words.text, words.entity_label
    known = {(docs[word], text[word]): labels[word] for word in names}
    first_names = (word for word in nouns if words.dep[word] == "pnc" and labels[words.head[word]] == "PER")
    known.update({(docs[word], text[words.head[word]]): _SURNAME for word in first_names})
    return known


def _spread_names(words: Words, known: dict[tuple[int, str], str], determined: set[int]) -> None:
    """A word without an article is a name if the document has it as one, with or without a genitive "s"."""
    forms = {form + ending for _, form in known for ending in ("", "s")}
    for word in having(words.text, forms):
        doc, text = words.doc_of[word], words.text[word]
        if not words.is_capitalized[word] or word in determined or words.pos[word] not in _OPEN_CLASSES:
            continue
        stem = text[:-1] if text[-1] == "s" and (doc, text[:-1]) in known else text
        label = known.get((doc, stem))
        if label is None or words.pos[word] not in NOUNS and label != _SURNAME:
            continue
        if stem != text:
            words.lemma[word], words.morph[word] = words.lower[word][:-1], "Case=Gen|Number=Sing"
        if words.pos[word] not in NOUNS:
            words.tag[word] = "NE"
        if stem != text and words.dep[word] in ("nk", "pnc") and words.head[word] > word:
            words.dep[word] = "ag"
        words.pos[word] = "PROPN"
        if label == _SURNAME or not words.entity_label[word]:
            words.entity_label[word] = "PER" if label == _SURNAME else label
