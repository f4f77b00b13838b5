"""What the ranker sees of a link. Each feature gives a number below VALUES, for the links in its scope."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...constraints import agreement, binding, predicates, wording
from ...constraints.hobbs import hobbs_distance
from ...core.arrays import Ints, Mask, any_found, bits, bucket, count_before, rank_in_group
from ...core.links import Links
from ...core.mentions import Mentions
from ...core.parse.relations import Relation
from ...core.traits import Category, Gender, Person, Role
from ..features import mitkov, salience

VALUES = 32
_COUNTS = (1, 2, 3, 4, 5, 7, 10, 15, 25, 50)


def every_link(links: Links) -> Mask:
    return np.ones(len(links), dtype=bool)


def of_pronouns(links: Links) -> Mask:
    mentions = links.mentions
    return (~mentions.is_a(Category.NOMINAL) & (mentions.person == Person.THIRD))[links.anaphor]


def of_participants(links: Links) -> Mask:
    participant = links.mentions.person != Person.THIRD
    return participant[links.anaphor] | participant[links.antecedent]


def of_nominals(links: Links) -> Mask:
    return links.mentions.is_a(Category.NOMINAL)[links.anaphor]


class LinkFeature(NamedTuple):
    scope: Callable[[Links], Mask]
    compute: Callable[[Links], Ints]


LINK_FEATURES: dict[str, LinkFeature] = {}


def feature(scope: Callable[[Links], Mask]) -> Callable[[Callable[[Links], Ints]], Callable[[Links], Ints]]:
    def register(compute: Callable[[Links], Ints]) -> Callable[[Links], Ints]:
        LINK_FEATURES[compute.__name__] = LinkFeature(scope, compute)
        return compute

    return register


def _pair(links: Links) -> tuple[Mentions, Ints, Ints]:
    return links.mentions, links.anaphor, links.antecedent


def _swapped(links: Links) -> tuple[Mentions, Ints, Ints]:
    return links.mentions, links.antecedent, links.anaphor


def _same(links: Links, column: Ints) -> Mask:
    return column[links.anaphor] == column[links.antecedent]


@feature(every_link)
def position(links: Links) -> Ints:
    return bucket(links.position, _COUNTS)


@feature(every_link)
def position_in_rule(links: Links) -> Ints:
    return np.minimum(rank_in_group(links.anaphor * len(links.rule_names) + links.rule), 5)


@feature(every_link)
def sentence_distance(links: Links) -> Ints:
    return np.where(links.antecedent > links.anaphor, 15, bucket(links.distance("sentence"), _COUNTS))


@feature(every_link)
def paragraph_distance(links: Links) -> Ints:
    return bucket(links.distance("paragraph"), (1, 2, 3, 4, 5, 6, 7, 12))


@feature(every_link)
def word_distance(links: Links) -> Ints:
    gap = links.mentions.start[links.anaphor] - links.mentions.end[links.antecedent]
    return bucket(gap, (0, 1, 2, 3, 5, 8, 12, 18, 27, 40, 60, 100, 200, 400))


@feature(every_link)
def gender_agreement(links: Links) -> Ints:
    mentions = links.mentions
    gender = mentions.natural_gender & Gender.EITHER
    known = (gender == Gender.MASCULINE) | (gender == Gender.FEMININE)
    evidence = np.where(known, 2, mentions.gender_lean != 0)
    return (
        evidence[links.anaphor] * 6 + evidence[links.antecedent] * 2 + agreement.leans_against(*_pair(links))
    )


@feature(every_link)
def agreement_of_features(links: Links) -> Ints:
    mentions = links.mentions
    return bits(
        (mentions.sort[links.anaphor] & mentions.sort[links.antecedent]) != 0,
        _same(links, mentions.number),
        _same(links, mentions.role),
        _same(links, mentions.lemma),
        _same(links, mentions.wording),
    )


@feature(every_link)
def syntax(links: Links) -> Ints:
    return bits(
        binding.c_command(*_swapped(links)),
        links.mentions.binder[links.anaphor] == links.antecedent,
        links.mentions.coargument[links.anaphor] == links.antecedent,
        binding.nested(*_pair(links)),
        binding.fronted_before(*_swapped(links)),
    )


@feature(every_link)
def quotation(links: Links) -> Ints:
    mentions = links.mentions
    return bits(
        mentions.quote[links.anaphor] != 0,
        mentions.quote[links.antecedent] != 0,
        _same(links, mentions.turn),
        predicates.speaks(*_swapped(links)),
        predicates.addressed(*_swapped(links)),
    )


@feature(of_pronouns)
def hobbs(links: Links) -> Ints:
    return bucket(hobbs_distance(*_pair(links)), (0, *_COUNTS))


@feature(of_pronouns)
def salience_rank(links: Links) -> Ints:
    return bucket(rank_in_group(links.anaphor, -salience.decayed_salience(links)), _COUNTS)


@feature(of_pronouns)
def indicators(links: Links) -> Ints:
    return bits(mitkov.collocation(links) > 0, mitkov.immediate_reference(links) > 0)


@feature(of_pronouns)
def better_candidates_between(links: Links) -> Ints:
    """How many nearer candidates are subjects, and how many are pronouns."""
    mentions = links.mentions
    fits = (mentions.sort[links.anaphor] & mentions.sort[links.antecedent]) != 0
    subjects = count_before(fits & (mentions.role == Role.SUBJECT)[links.antecedent], links.anaphor)
    pronouns = count_before(mentions.is_a(Category.PRONOUN)[links.antecedent], links.anaphor)
    return np.minimum(subjects, 4) * 4 + np.minimum(pronouns, 3)


@feature(of_pronouns)
def fitting_candidates_between(links: Links) -> Ints:
    mentions = links.mentions
    fits = (mentions.sort[links.anaphor] & mentions.sort[links.antecedent]) != 0
    fits &= ~agreement.leans_against(*_pair(links)) & agreement.agrees(*_pair(links))
    total = np.bincount(links.anaphor, fits & (links.distance("sentence") <= 1)).astype(np.int64)[
        links.anaphor
    ]
    return np.minimum(count_before(fits, links.anaphor), 5) * 5 + np.minimum(total, 4)


@feature(of_pronouns)
def clause_relation(links: Links) -> Ints:
    """How the pronoun's clause hangs on the candidate's, where it does."""
    parse = links.mentions.parse
    clause_above = parse.nearest_above(parse.heads_clause)[parse.heads]  # for each word
    ours, theirs = (clause_above[links.mentions.head[side]] for side in (links.anaphor, links.antecedent))
    # Ours below theirs takes the value of its Relation. The other cases have the values that no Relation has.
    above_adjunct, above_complement, same_clause = 28, 29, 31
    below = np.where(clause_above[ours] == theirs, parse.relations[ours], 0)
    above = np.where(parse.relations[theirs] == Relation.COMPLEMENT, above_complement, above_adjunct)
    return np.where(ours == theirs, same_clause, np.maximum(below, above * (clause_above[theirs] == ours)))


@feature(of_participants)
def turn_distance(links: Links) -> Ints:
    mentions = links.mentions
    both = (mentions.turn[links.anaphor] != 0) & (mentions.turn[links.antecedent] != 0)
    return np.where(both, 1 + np.clip(links.distance("turn"), 0, 6), 0) * 2 + _same(links, mentions.person)


@feature(of_participants)
def speakers(links: Links) -> Ints:
    mentions = links.mentions
    speaker = np.where(mentions.speaker >= 0, mentions.lemma[mentions.speaker], mentions.voice)
    ours, theirs = speaker[links.anaphor], speaker[links.antecedent]
    return bits(ours != 0, theirs != 0, ours == theirs, ours == mentions.lemma[links.antecedent])


@feature(of_participants)
def alike_between(links: Links) -> Ints:
    """How many nearer candidates have the same person, and whether this one is in the nearest paragraph."""
    alike = _same(links, links.mentions.person)
    return np.minimum(count_before(alike, links.anaphor), 5) * 2 + alike


@feature(of_nominals)
def string_match(links: Links) -> Ints:
    return bits(
        wording.same_core(*_pair(links)),
        wording.adds_modifier(*_pair(links)),
        wording.adds_modifier(*_swapped(links)),
        any_found(links.mentions.modifiers[links.anaphor], links.mentions.modifiers[links.antecedent]),
        wording.same_head(*_pair(links)),
    )


@feature(of_nominals)
def meaning(links: Links) -> Ints:
    mentions = links.mentions
    return bits(
        wording.kind_of(*_pair(links)),
        wording.described_as(*_pair(links)),
        _same(links, mentions.noun_class),
        (mentions.modifiers[links.anaphor] == mentions.lemma[links.antecedent, None]).any(axis=1),
    )


@feature(of_nominals)
def name_match(links: Links) -> Ints:
    mentions = links.mentions
    return bits(
        _same(links, mentions.title),
        _same(links, mentions.entity_label),
        _same(links, mentions.name_parts[:, 0]),
        (mentions.modifiers[links.antecedent] == mentions.lemma[links.anaphor, None]).any(axis=1),
    )


@feature(of_nominals)
def same_heads_between(links: Links) -> Ints:
    """How many nearer candidates have the anaphor's head, and how many have it in all."""
    same = wording.same_head(*_pair(links))
    total = np.bincount(links.anaphor, same).astype(np.int64)[links.anaphor]
    return np.minimum(count_before(same, links.anaphor), 4) * 4 + np.minimum(total, 3)


@feature(of_nominals)
def owners(links: Links) -> Ints:
    mentions = links.mentions
    ours, theirs = mentions.owner[links.anaphor], mentions.owner[links.antecedent]
    both = (ours >= 0) & (theirs >= 0)
    return bits(
        both,
        both & (mentions.lemma[ours] == mentions.lemma[theirs]),
        both & agreement.agrees(mentions, ours, theirs),
    )


@feature(of_pronouns)
def predicate_match(links: Links) -> Ints:
    """Whether what is said of the pronoun is said of the candidate's head, here or elsewhere."""
    mentions = links.mentions
    said = mentions.lemma ^ (mentions.predicate >> 1) ^ (mentions.doc << 20)
    asked = (
        mentions.lemma[links.antecedent] ^ ((mentions.predicate >> 1) ^ (mentions.doc << 20))[links.anaphor]
    )
    nominal = mentions.is_a(Category.NOMINAL)
    return bits(
        _same(links, mentions.predicate),
        np.isin(asked, said[nominal]),
        mentions.predicate[links.anaphor] == mentions.lemma[links.antecedent],
        (mentions.predicate_sort[links.anaphor] & mentions.sort[links.antecedent]) != 0,
        wording.kind_of(*_swapped(links)) | wording.synonyms(*_pair(links)),
    )


@feature(of_pronouns)
def nominal_position(links: Links) -> Ints:
    """The candidate's place among those that are no pronouns, and how often its head has come since."""
    nominal = links.mentions.is_a(Category.NOMINAL)[links.antecedent]
    again = rank_in_group(links.mentions.lemma[links.antecedent] + links.anaphor)
    return bucket(count_before(nominal, links.anaphor), (1, 2, 3, 5, 8)) * 3 + np.minimum(again, 2)


@feature(of_pronouns)
def head_frequency(links: Links) -> Ints:
    """How many of the pronoun's candidates have this one's head."""
    _, group, counts = np.unique(
        links.mentions.lemma[links.antecedent] + links.anaphor, return_inverse=True, return_counts=True
    )
    return np.minimum(counts[group], 5)


@feature(every_link)
def clause_distance(links: Links) -> Ints:
    parse = links.mentions.parse
    clauses = np.cumsum(parse.heads_clause)[links.mentions.head]
    return bucket(clauses[links.anaphor] - clauses[links.antecedent], (0, *_COUNTS))
