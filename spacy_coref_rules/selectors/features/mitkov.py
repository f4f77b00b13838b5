"""The antecedent indicators of Mitkov (1998), each with his score."""

import numpy as np

from ...core.arrays import Ints, keys_of, run_starts
from ...core.links import Links
from ...core.mentions import Mentions, memoized
from ...core.parse.relations import Relation
from ...core.traits import Category, Definiteness, Role


@memoized
def governor_lemma(mentions: Mentions) -> Ints:
    """The lemma of the verb, preposition or noun that each mention hangs on."""
    parse = mentions.parse
    return np.array([parse.lemma_key[word] for word in parse.heads[mentions.head].tolist()], dtype=np.int64)


def definiteness(mentions: Mentions) -> Ints:
    return -1 * (mentions.is_a(Category.NOUN) & ((mentions.definiteness & Definiteness.DETERMINATE) == 0))


def givenness(mentions: Mentions) -> Ints:
    """The first phrase of a sentence is its theme."""
    return 1 * (run_starts(mentions.sentence) == np.arange(len(mentions)))


def indicating_verb(mentions: Mentions) -> Ints:
    verbs = keys_of(mentions.parse.grammar.indicating_verbs)
    return 1 * (np.isin(governor_lemma(mentions), verbs) & (mentions.role == Role.OBJECT))


def reiteration(mentions: Mentions) -> Ints:
    """1 for a head that its paragraph repeats once, 2 for more."""
    _, group, counts = np.unique(mentions.lemma + mentions.paragraph, return_inverse=True, return_counts=True)
    return np.minimum(counts[group] - 1, 2)


@memoized
def in_heading(mentions: Mentions) -> Ints:
    """1 for a mention in a paragraph that is one sentence without a full stop."""
    parse = mentions.parse
    last = np.searchsorted(parse.paragraph, mentions.paragraph, "right") - 1
    one_sentence = (
        parse.sentence[last] == parse.sentence[np.searchsorted(parse.paragraph, mentions.paragraph)]
    )
    return 1 * (one_sentence & (parse.relations[last] != Relation.PUNCTUATION))


def prepositional(mentions: Mentions) -> Ints:
    return -1 * (mentions.role == Role.OBLIQUE)


def collocation(links: Links) -> Ints:
    """2 where the candidate has the pronoun's role with the same verb."""
    same_verb = governor_lemma(links.mentions)
    return 2 * ((same_verb[links.anaphor] == same_verb[links.antecedent]) & (links.distance("role") == 0))


def immediate_reference(links: Links) -> Ints:
    """2 for "take X and do it": both are objects, and the pronoun's verb hangs on the candidate's."""
    mentions, heads = links.mentions, links.mentions.parse.heads
    objects = (mentions.role[links.anaphor] == Role.OBJECT) & (mentions.role[links.antecedent] == Role.OBJECT)
    return 2 * (
        objects & (heads[heads[mentions.head[links.anaphor]]] == heads[mentions.head[links.antecedent]])
    )
