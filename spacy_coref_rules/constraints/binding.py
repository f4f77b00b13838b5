"""C-command and the binding principles, on the dependency tree."""

import numpy as np

from ..core.arrays import Ints, Mask
from ..core.mentions import Mentions, memoized
from ..core.parse.relations import Relation
from ..core.traits import Category, Role
from .agreement import can_corefer

_COMMANDING = Role.SUBJECT | Role.OBJECT | Role.INDIRECT_OBJECT | Role.POSSESSOR


@memoized
def _barriers(mentions: Mentions) -> tuple[Ints, Ints]:
    """For each word, the nearest clause above it that is closed to a subject, and to an object.

    A dependency tree hangs a coordinated clause under the first, where a phrase structure makes them sisters.
    """
    parse = mentions.parse
    relations = parse.relations
    independent = (
        np.isin(relations, (Relation.CONJUNCT, Relation.PARATAXIS, Relation.OTHER)) & parse.has_subject
    )
    adjunct = np.isin(relations, (Relation.CONJUNCT, Relation.ADVERBIAL_CLAUSE)) & parse.heads_clause
    return parse.nearest_above(independent), parse.nearest_above(independent | adjunct)


def c_command(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The first is an argument whose governor dominates the second, which follows it."""
    parse, role = mentions.parse, mentions.role[first]
    governor, target = parse.heads[mentions.head[first]], mentions.head[second]
    for_subjects, for_objects = _barriers(mentions)
    barrier = np.where(role == Role.SUBJECT, for_subjects[target], for_objects[target])
    return (
        ((role & _COMMANDING) != 0)
        & (mentions.group[first] < 0)
        & (mentions.end[first] <= mentions.start[second])
        & (target != governor)
        & parse.dominates(governor, target)
        & parse.dominates(barrier, governor)
    )


def depend(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The first lies below the second in the tree."""
    return mentions.parse.dominates(mentions.head[second], mentions.head[first]) & (first != second)


def nested(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The two overlap."""
    return (mentions.start[first] < mentions.end[second]) & (mentions.start[second] < mentions.end[first])


def binds(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """Principle A: the first is the overt or understood subject of the second's clause, or its object."""
    return (mentions.binder[second] == first) | (mentions.coargument[second] == first)


def bound_locally(mentions: Mentions, mention: Ints) -> Mask:
    """The mention is an argument, and the subject of its clause agrees with it."""
    binder = mentions.binder[mention]
    agreeing = can_corefer(mentions, mention, binder) & (mentions.person[mention] == mentions.person[binder])
    return (binder >= 0) & (mentions.must_be_free[mention] != 0) & agreeing


def violates_principle_b(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """One is a plain pronoun that the other would bind in its own clause."""
    free = (mentions.must_be_free != 0) & mentions.is_a(Category.PERSONAL | Category.DEMONSTRATIVE)
    same_group = (mentions.group[first] == mentions.group[second]) & (mentions.group[first] >= 0)
    return (
        (free[second] & binds(mentions, first, second))
        | (free[first] & binds(mentions, second, first))
        | same_group
    )


def violates_principle_c(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """One is a name or a noun phrase that the other c-commands."""
    early, late = np.minimum(first, second), np.maximum(first, second)
    commanded = c_command(mentions, early, late) & (mentions.quote[early] == mentions.quote[late])
    return mentions.is_a(Category.NOMINAL)[late] & commanded


def copula_related(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """One is the predicative of the other."""
    return _describes(mentions, first, second, Role.PREDICATIVE)


def apposition(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """One is in apposition to the other."""
    return _describes(mentions, first, second, Role.APPOSITION)


def _describes(mentions: Mentions, first: Ints, second: Ints, role: int) -> Mask:
    host = np.where(mentions.role == role, mentions.host, -1)
    return (host[first] == second) | (host[second] == first)


@memoized
def fronted_subject(mentions: Mentions) -> Ints:
    """For a mention in a phrase or clause put before a subject, that subject; else -1."""
    parse = mentions.parse
    subject_of = np.full(len(parse), -1)
    subjects = np.flatnonzero((mentions.role == Role.SUBJECT) & (mentions.group < 0))
    subject_of[parse.heads[mentions.head[subjects]]] = subjects
    subject = subject_of[parse.heads]
    adjuncts = (Relation.ADVERBIAL_CLAUSE, Relation.PREPOSITION, Relation.ADVERBIAL, Relation.OTHER)
    fronted = np.isin(parse.relations, adjuncts) & (subject >= 0)
    fronted &= np.arange(len(parse)) < np.append(mentions.start, 0)[subject]
    top = parse.nearest_above(fronted)[mentions.head]
    return np.where(fronted[top], subject[top], -1)


def fronted_before(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The first is in a phrase or clause put before the subject, which is the second."""
    return fronted_subject(mentions)[first] == second
