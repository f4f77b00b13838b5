"""Phrases such as "one of the girls" and "a lot of people", which stand for what they count."""

from ...core.parse.relations import NOUNS, Relation
from ...core.parse.tree import Parse

# These also have the number of what they count: "the rest of the cake ... it".
AMOUNTS = frozenset("lot lots number couple majority handful half rest plenty all most some any none".split())
_COUNTS = frozenset("dozens hundreds thousands millions".split())


def counted(parse: Parse, word: int) -> int:
    """The head of the phrase after "of" if the word counts it, or else -1."""
    if word + 1 == len(parse) or parse.lower[word + 1] != "of" or parse.head[word + 1] != word:
        return -1
    form = parse.lower[word]
    if form in AMOUNTS:
        # "The number of pupils" is a figure.
        counts = form != "number" or parse.lower[parse.left[word]] == "a"
    else:
        counts = form in _COUNTS or parse.pos[word] not in NOUNS
    return parse.child(word + 1, Relation.PREPOSITION_OBJECT) if counts else -1
