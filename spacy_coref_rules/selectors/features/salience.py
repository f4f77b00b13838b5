"""The salience weights of Lappin and Leass (1994)."""

import numpy as np

from ...core.arrays import Floats, Ints, Mask
from ...core.links import Links
from ...core.mentions import Mentions, memoized
from ...core.parse.relations import Relation
from ...core.traits import Role

RECENCY, SUBJECT, HEAD_NOUN, EXISTENTIAL, OBJECT, NON_ADVERBIAL, OBLIQUE = 100, 80, 80, 70, 50, 50, 40


@memoized
def nesting(mentions: Mentions) -> Ints:
    """How many other phrases each mention is inside; a coordination's members count as its equals."""
    parse = mentions.parse
    is_head = np.zeros(len(parse), dtype=bool)
    is_head[mentions.head] = True
    below_phrase = is_head[parse.heads] & ~np.isin(parse.relations, (Relation.ROOT, Relation.CONJUNCT))
    return parse.path_sum(below_phrase)[mentions.head]


@memoized
def clause_depth(mentions: Mentions) -> Ints:
    """How many subordinate clauses each mention is inside."""
    parse = mentions.parse
    subordinate = parse.heads_clause & ~np.isin(parse.relations, (Relation.ROOT, Relation.CONJUNCT))
    return parse.path_sum(subordinate)[mentions.head]


def in_fronted_adverbial(mentions: Mentions) -> Mask:
    parse = mentions.parse
    fronted = (parse.relations == Relation.PREPOSITION) & (np.arange(len(parse)) < parse.heads)
    return parse.path_sum(fronted)[mentions.head] > 0


@memoized
def salience_weight(mentions: Mentions) -> Ints:
    """A mention's weight in its own sentence."""
    parse, role = mentions.parse, mentions.role
    existential = parse.has_child(parse.relations == Relation.EXPLETIVE)[parse.heads[mentions.head]]
    return (
        RECENCY
        + SUBJECT * (role == Role.SUBJECT)
        + np.where(existential, EXISTENTIAL, OBJECT) * (role == Role.OBJECT)
        + OBLIQUE * ((role == Role.INDIRECT_OBJECT) | (role == Role.OBLIQUE) & (nesting(mentions) == 0))
        + HEAD_NOUN * (nesting(mentions) == 0)
        + NON_ADVERBIAL * ~in_fronted_adverbial(mentions)
    )


def decayed_salience(links: Links) -> Floats:
    """The antecedent's weight, halved for each sentence since."""
    return salience_weight(links.mentions)[links.antecedent] * 0.5 ** np.clip(
        links.distance("sentence"), 0, 30
    )
