"""What the attribute ruler and the lemmatizer would have added to the tagger's work."""

from ...core.parse.words import Words, having
from .labels import POS_OF_TAG
from .words import INDEFINITE_PRONOUNS

_BE = frozenset("be am is are was were been being 's 're 'm".split())
_INFLECTED_TAGS = frozenset("NNS VBD VBG VBN VBP VBZ MD JJR JJS".split())


def fill_in_pos(words: Words) -> None:
    """Give a part of speech to each word that has only a tag."""
    for word in having(words.pos, {""}):
        tag, form = words.tag[word], words.lower[word]
        words.pos[word] = _pos(tag, form, words.dep[word])
        # Without parts of speech the lemmatizer leaves every word as it is. An empty lemma is looked up.
        if tag in _INFLECTED_TAGS and words.lemma[word] == form:
            words.lemma[word] = ""


def _pos(tag: str, form: str, dep: str) -> str:
    if tag.startswith("VB") and (form in _BE or dep in ("aux", "auxpass")):
        return "AUX"
    if tag == "DT" and dep != "det" or tag == "NN" and form in INDEFINITE_PRONOUNS:
        return "PRON"
    if tag == "IN" and dep == "mark" or tag == "WRB":
        return "SCONJ"
    return "PART" if form in ("not", "n't") else POS_OF_TAG.get(tag, "X")
