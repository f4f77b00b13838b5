"""The words of a merged German name or noun chunk, tagged and attached as the parser would have them."""

import re

from ...core.parse.merged import Word, cut
from .labels import POS_OF_TAG
from .words import CONTRACTIONS, DETERMINERS, TITLES, declined

_WORD = re.compile(r"\w+(?:[-.&'’/]\w+)*[.-]?|\S")
_CLOSED_CLASSES = {
    **dict.fromkeys(DETERMINERS, "ART"),
    **dict.fromkeys(declined("dies jen"), "PDAT"),
    **dict.fromkeys(declined("all einig jed kein manch viel"), "PIAT"),
    **dict.fromkeys(declined("mein dein sein ihr unser euer eur"), "PPOSAT"),
    **dict.fromkeys("von zu für in an auf aus bei mit nach über gegen".split(), "APPR"),
    **dict.fromkeys(CONTRACTIONS, "APPRART"),
    **dict.fromkeys("und oder &".split(), "KON"),
}
# How a word after a name's head hangs on it, and how the noun after that word does.
_LINKS = {"APPR": ("mnr", "nk"), "APPRART": ("mnr", "nk"), "KON": ("cd", "cj")}
_NOUNS = ("NN", "NE")


def split_merged(token: Word) -> list[Word]:
    """A merged verb or preposition stays one word."""
    is_nominal = token.tag in (*_NOUNS, "PPER") or token.pos in ("NOUN", "PROPN", "PRON")
    if not (is_nominal or token.entity_label):
        return [token]
    words = cut(token, _WORD)
    for at in range(len(words)):
        _tag(words, at, token)
    top = _head(words, token)
    for word in words:
        word.head = top
    _attach_before(words, top, token)
    _attach_after(words, top)
    words[top].take_place_of(token)
    # The article and the adjectives in lower case are no part of a name.
    start = top
    while start and _is_in_name(words[start - 1]):
        start -= 1
    for word in words[start:]:
        word.entity_label = token.entity_label
    return words


def _tag(words: list[Word], at: int, token: Word) -> None:
    word = words[at]
    lower = word.text.lower()
    before_capital = at + 1 < len(words) and words[at + 1].text[0].isupper()
    # The lemma shows that "Rote" is an adjective; "Berliner" keeps its capital.
    is_adjective = word.lemma.islower() or lower.endswith("er") and token.tag != "NE" and lower not in TITLES
    if lower in _CLOSED_CLASSES and (not at or word.text == lower):
        word.tag = _CLOSED_CLASSES[lower]
    elif not lower[0].isalnum():
        word.tag = "$("
    elif lower[0].isdigit():
        word.tag = "CARD"
    elif word.text == lower or before_capital and is_adjective and token.entity_label != "PER":
        word.tag = "ADJA"
    else:
        word.tag = "NE"
    word.pos, word.dep = POS_OF_TAG[word.tag], "punct" if word.tag == "$(" else "nk"


def _is_in_name(word: Word) -> bool:
    return word.dep == "pnc" or word.tag == "ADJA" and word.text[0].isupper()


def _head(words: list[Word], token: Word) -> int:
    """A name's last word; but a noun heads the name after it, as in "Frau Berger" and "die Stadt Bonn"."""
    nouns = [at for at, word in enumerate(words) if word.tag == "NE"]
    if not nouns:
        return max(range(len(words)), key=lambda at: (words[at].dep != "punct", at))
    if token.entity_label == "PER" and token.tag != "NN":
        return nouns[-1]
    if len(nouns) > 1 and token.tag != "NE" and not token.entity_label and _may_own(words, nouns[0]):
        del nouns[0]
    head = nouns[0]
    if token.tag == "NE" or token.entity_label and not head and words[head].text.lower() not in TITLES:
        while head + 1 < len(words) and words[head + 1].tag == "NE":
            head += 1
    return head


def _may_own(words: list[Word], noun: int) -> bool:
    """As "Annas" does in "Annas Hund"."""
    return words[noun].text.endswith("s") and all(word.pos != "DET" for word in words[:noun])


def _attach_before(words: list[Word], top: int, token: Word) -> None:
    in_name = False
    for at, word in enumerate(words[:top]):
        if word.tag == "NE" and not token.entity_label and token.tag != "NE" and _may_own(words, at):
            word.dep, word.morph = "ag", "Case=Gen|Number=Sing"
        elif word.tag == "NE" or in_name and word.dep != "punct":
            word.tag, word.pos, word.dep, in_name = "NE", "PROPN", "pnc", True
        elif word.pos in ("DET", "ADJ"):
            word.morph = token.morph


def _attach_after(words: list[Word], top: int) -> None:
    """Each run of words up to a noun is a genitive, a name, or the object of a preposition before it."""
    above, label, start = top, "", top + 1
    for at in range(top + 1, len(words)):
        word = words[at]
        if word.tag in _LINKS:
            (word.dep, label), word.head, above, start = _LINKS[word.tag], above, at, at + 1
        elif word.tag == "NE" and (at + 1 == len(words) or words[at + 1].tag != "NE"):
            has_article = any(each.pos == "DET" for each in words[start:at])
            for each in words[start:at]:
                each.head, each.dep = at, "pnc" if each.tag == "NE" else each.dep
            word.head, word.dep = above, label or ("ag" if has_article else "nk")
            above, label, start = at, "", at + 1
