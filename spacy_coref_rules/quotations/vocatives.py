"""Phrases that call someone, as in "Come in, Tom". The parser has no label for them, so pauses decide."""

import numpy as np

from ..core.mentions import Mentions
from ..core.parse.relations import Relation
from ..core.parse.tree import Parse
from ..core.traits import Animacy, Category, Definiteness, Number, Role, Sort
from ..mentions.quotation import ENDINGS, PAUSES

_MARKS = frozenset({'"', "'", "“", "”", "„", "«", "»"})
_BOUNDS = ENDINGS | _MARKS
_LONGEST = 5  # in words
_UNADDRESSED = Definiteness.INDEFINITE | Definiteness.QUANTIFIED | Definiteness.DEMONSTRATIVE


def find_vocatives(mentions: Mentions) -> list[bool]:
    """For each mention, whether it calls one person."""
    human = (mentions.animacy & Animacy.ANIMATE != 0) & (mentions.sort & Sort.PERSON != 0)
    name = mentions.is_a(Category.NAME) & (human | (mentions.sort & (Sort.TIME | Sort.QUANTITY) == 0))
    noun = mentions.is_a(Category.NOUN) & human & (mentions.animacy == Animacy.ANIMATE)
    wanted = (name | noun & (mentions.definiteness & _UNADDRESSED == 0)) & (mentions.number != Number.PLURAL)
    wanted &= mentions.role & (Role.POSSESSOR | Role.MODIFIER | Role.SPEAKER_LABEL) == 0
    parse, numbers, found = mentions.parse, np.flatnonzero(wanted), [False] * len(mentions)
    for number, root in zip(numbers.tolist(), mentions.root[numbers].tolist()):
        found[number] = _is_set_off(parse, root) and parse.lower[root] not in parse.grammar.speech.oaths
    return found


def _is_set_off(parse: Parse, root: int) -> bool:
    after = "".join(parse.after(root))
    if after and after not in _BOUNDS and not parse.breaks_before[root + 1]:
        return False
    # In "Jane Eyre, sir", the name is an answer.
    if after == "," and not parse.grammar.speech.forms_of_address.isdisjoint(parse.after(root, 2)):
        return False
    start, openers = root, parse.grammar.speech.address_openers
    while not _is_bound(parse, start):
        start -= 1
        describes = parse.pos[start] in ("PROPN", "ADJ") or parse.relation[start] == Relation.COMPOUND
        if root - start >= _LONGEST or not (
            describes or parse.lower[start] in openers or parse.lower[start] == "-"
        ):
            return False
    if parse.before(start) == "," or after in PAUSES:
        return not _is_item(parse, start, root)
    # A name by itself is an answer or an echo, unless it is cried out.
    return after == "!" or parse.lower[start] in openers


def _is_bound(parse: Parse, start: int) -> bool:
    return not parse.before(start) or parse.before(start) in _BOUNDS or parse.breaks_before[start] > 0


def _is_item(parse: Parse, start: int, root: int) -> bool:
    """Whether it is one of a list, or has a relative clause."""
    head, relation = parse.head[root], parse.relation[root]
    following = parse.after(root, 2)
    if following[:1] == [","] and len(following) == 2 and parse.grammar.is_question_word(parse, root + 2):
        return parse.relation[parse.head[root + 2]] == Relation.RELATIVE_CLAUSE
    if relation in (Relation.CONJUNCT, Relation.APPOSITION) and head == start - 2:
        return parse.pos[head] == "PROPN" and relation == Relation.CONJUNCT and bool(parse.children[root])
    conjunct = parse.child(root, Relation.CONJUNCT)
    return conjunct >= 0 and parse.pos[conjunct] == "PROPN" and parse.lower[conjunct] != parse.lower[root]
