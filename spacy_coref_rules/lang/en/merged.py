"""The words of a merged English name or noun chunk, tagged and attached as the parser would have them."""

import re

from ...core.parse.merged import Word, cut
from .labels import POS_OF_TAG
from .words import DETERMINERS

_WORD = re.compile(r"['’][sS]\b|\w+(?:(?:[.&]|['’](?![sS]\b)|(?<=\d)[,:](?=\d))\w+)*\.?|\S")
_CLOSED_CLASSES = {
    word: (tag, dep)
    for tag, dep, words in (
        ("DT", "det", [*DETERMINERS, *"each every no any all both either neither which what".split()]),
        ("PRP$", "poss", "my your thy his her its our their".split()),
        ("WP$", "poss", ["whose"]),
        ("POS", "case", ["'s", "’s"]),
        ("IN", "prep", "of for in on at to from with by upon against".split()),
        ("CC", "cc", "and or &".split()),
        ("CD", "nummod", "one two three four five six seven eight nine ten twenty hundred thousand".split()),
        ("RB", "advmod", "very too so quite just only even about almost nearly not".split()),
    )
    for word in words
}
_NOMINAL_TAGS = ("NN", "PRP", "CD", "JJ", "DT", "WP")
_NEVER_HEAD = ("punct", "case")
_AMOUNTS = frozenset("DATE TIME MONEY PERCENT QUANTITY CARDINAL ORDINAL".split())


def split_merged(token: Word) -> list[Word]:
    """A merged verb or preposition stays one word."""
    is_nominal = token.tag.startswith(_NOMINAL_TAGS) or token.pos in ("NOUN", "PROPN", "PRON", "NUM")
    is_contraction = token.pos == "PRON" and token.text[0].isalpha() and len(token.text.split()) == 1
    if not (is_nominal or token.entity_label) or is_contraction and token.text.endswith("s"):
        return [token]
    words = cut(token, _WORD)
    for at in range(len(words)):
        _tag(words, at, token)
    # A noun chunk ends with its head. A name may go on after it: "the Bank of England".
    links = [at for at in range(1, len(words) - 1) if _continues_name(words, at, token)]
    head = top = _attach(words, 0, links[0] if links else len(words), token.tag == "CD")
    for link, end in zip(links, [*links[1:], len(words)]):
        words[link].head, above = head, head
        head = _attach(words, link + 1, end, False)
        words[head].dep, words[head].head = ("pobj", link) if words[link].tag == "IN" else ("conj", above)
    words[top].take_place_of(token)
    for word in words[_entity_start(words, top, token) :]:
        word.entity_label = token.entity_label
    return words


def _tag(words: list[Word], at: int, token: Word) -> None:
    word, before = words[at], words[at - 1].text if at else ""
    lower = word.text.lower()
    hyphenated = "-" in (before, words[at + 1].text if at + 1 < len(words) else "")
    # "US" and "A" in "Vitamin A" are names.
    closed = lower in _CLOSED_CLASSES and (word.text[1:] == lower[1:] and not at or word.text == lower)
    if closed and not hyphenated:
        word.tag, word.dep = _CLOSED_CLASSES[lower]
    elif lower in ("'", "’") and before.endswith("s"):
        word.tag, word.dep = "POS", "case"
    elif not lower[0].isalnum():
        word.tag, word.dep = "HYPH" if lower == "-" else ",", "punct"
    elif lower[0].isdigit():
        word.tag, word.dep = "CD", "nummod"
    elif word.text == lower:
        word.tag, word.dep = "NNS" if lower.endswith("s") and word.lemma != lower else "NN", "compound"
    elif word.lemma.islower() and token.entity_label != "PERSON":
        # The lemmatizer keeps the capital of a proper noun alone.
        word.tag, word.dep = "JJ", "amod"
    else:
        word.tag, word.dep = "NNP", "compound"
    word.pos = POS_OF_TAG[word.tag.replace("WP$", "PRP$")]


def _continues_name(words: list[Word], at: int, token: Word) -> bool:
    if token.entity_label in ("", "PERSON") or words[at].tag not in ("IN", "CC"):
        return False
    return words[at - 1].pos in ("NOUN", "PROPN") and words[at + 1].tag not in ("IN", "CC")


def _attach(words: list[Word], start: int, end: int, is_number: bool) -> int:
    """Hang a phrase's words on its head or on a possessor, and return the head."""
    candidates = [at for at in range(start, end) if words[at].dep not in _NEVER_HEAD] or [start]
    # The number is no head in "Apollo 11".
    head = next((at for at in reversed(candidates) if is_number or words[at].tag != "CD"), candidates[-1])
    above = name = head
    for at in reversed(range(start, end)):
        word = words[at]
        word.head = above
        if at < head and word.dep == "case" and at > start:
            word.head = at - 1
        elif at + 1 < head and words[at + 1].dep == "case":
            if word.pos not in ("NOUN", "PROPN"):
                word.tag, word.pos = "NN", "NOUN"
            word.dep, above, name = "poss", at, at
        elif at < head and word.pos == "PROPN":
            # A name of several words modifies as a whole: "the New York subway".
            if words[at + 1].pos == "PROPN":
                word.head = name
            else:
                name = at
    return head


def _entity_start(words: list[Word], top: int, token: Word) -> int:
    """A chunk has its head's label, but "the young" is no part of the name in "the young Mozart"."""
    if token.entity_label in _AMOUNTS or words[top].text.islower():
        return 0
    is_person, start = token.entity_label == "PERSON", top
    while start:
        before = words[start - 1]
        # "Van" in "Vincent van Gogh" has a name before it.
        is_particle = start > 1 and words[start - 2].pos == "PROPN" and len(before.text) <= 3
        if before.dep in ("poss", "case", "det"):
            if is_person or before.tag == "PRP$":
                break
        elif not before.text[0].isupper() and not is_particle and before.tag != "HYPH":
            break
        start -= 1
    if is_person:
        for word in words[start:top]:
            if word.pos == "NOUN":
                word.tag, word.pos = "NNP", "PROPN"
    return start
