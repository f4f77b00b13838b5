"""What the lexicon says of a mention's meaning, and what its predicate expects."""

import numpy as np

from ....core.arrays import Floats, Ints, found_in, keys_of
from ....core.links import Links
from ....core.mentions import Mentions
from ....core.traits import Role, Sort

# For each column of `synonyms` and then of `hypernyms`: how many steps it is above its sense of the noun.
_STEPS = np.array([0, 0, 1, 2, 3, 4, 1, 2])


def predicate(mentions: Mentions) -> Ints:
    """A key for what is said of each mention: its verb, the complement of its copula, or what it owns."""
    return mentions.predicate


def expected_sort(mentions: Mentions) -> Ints:
    """The semantic classes that each mention's place prefers, or 0: a speaker, or what it is said to be."""
    speaks = np.isin(mentions.predicate, keys_of(mentions.parse.grammar.speech_verbs))
    sort = np.where(speaks, Sort.PERSON | Sort.ORGANIZATION, mentions.predicate_sort)
    return sort * ((mentions.role == Role.SUBJECT) & (sort != Sort.ANY))


def wordnet_similarities(links: Links) -> Floats:
    """By link, two measures from 0 to 1 over all senses: by the shortest path, and by shared ancestors."""
    senses = np.column_stack((links.mentions.synonyms, links.mentions.hypernyms))
    nouns = np.flatnonzero((senses[links.anaphor, 0] != 0) & (senses[links.antecedent, 0] != 0))
    ours, theirs = senses[links.anaphor[nouns]], senses[links.antecedent[nouns]]
    meet = (ours[:, :, None] == theirs[:, None, :]) & (ours != 0)[:, :, None]
    similarities = np.zeros((len(links), 2))
    similarities[nouns, 0] = (meet / (1 + _STEPS[:, None] + _STEPS)).max(axis=(1, 2), initial=0)
    sizes = (ours != 0).sum(axis=1) + (theirs != 0).sum(axis=1)
    similarities[nouns, 1] = (found_in(ours, theirs).sum(axis=1) + found_in(theirs, ours).sum(axis=1)) / sizes
    return similarities
