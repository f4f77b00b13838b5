"""Lucy: Rich and LuperFoy (1988), "An architecture for anaphora resolution".

Each knowledge source gives a candidate a score from -5 to 5 and a confidence from 0 to 1. The highest
average, weighted by confidence, wins if it is positive. Persistence of role, parallelism and topicalization
are the preferences of Carbonell and Brown (1988), "Anaphora resolution: a multi-strategy approach".

Departures: the scores and confidences are this package's own; the rules propose the candidates and enforce
disjoint reference; strict agreement is a vote and no filter, so a collective or a singular "they" can win;
any known entity is in global focus; any subject counts as topicalized, where the paper means clefts and
fronting; grammatical roles stand in for case roles; the vote against embedded phrases is added; sources that
need a knowledge base are left out; and the winner needs no margin, so no ambiguity is reported.
"""

from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints, Mask
from ...core.links import Links
from ...core.traits import Category, Role
from ..features import mitkov, salience
from .shared.plain import PronounMethod, agreeing, is_evoked, is_pronoun, ordered


class Vote(NamedTuple):
    score: Floats | float
    confidence: Floats | float  # 0 is no opinion


def average(votes: list[Vote]) -> Floats:
    return np.asarray(sum(score * confidence for score, confidence in votes)) / sum(
        v.confidence for v in votes
    )


class Lucy(PronounMethod):
    def rank(self, links: Links) -> Ints:
        total = average([source(links) for source in _SOURCES])
        return ordered(links, is_pronoun(links.mentions)[links.anaphor] & (total > 0), -total)


def _where(holds: Mask, score: float, confidence: float) -> Vote:
    return Vote(score, confidence * holds)


def _recency(links: Links) -> Vote:
    return Vote(np.maximum(3 - 1.5 * links.distance("sentence"), -5), 1.0)


def _agreement(links: Links) -> Vote:
    return Vote(np.where(agreeing(links), 1, -5), 1.0)


def _global_focus(links: Links) -> Vote:
    return _where(is_evoked(links)[links.antecedent], 5, 0.6)


def _topicalization(links: Links) -> Vote:
    return _where(links.mentions.role[links.antecedent] == Role.SUBJECT, 5, 0.6)


def _role_persistence(links: Links) -> Vote:
    return _where(links.distance("role") == 0, 4, 0.3)


def _parallelism(links: Links) -> Vote:
    return _where((mitkov.collocation(links) + mitkov.immediate_reference(links)) > 0, 5, 0.5)


def _embedding(links: Links) -> Vote:
    mentions = links.mentions
    embedded = (salience.nesting(mentions) > 0) | (mentions.role == Role.OBLIQUE)
    embedded &= mentions.is_a(Category.NOMINAL)
    return _where(embedded[links.antecedent], -2, 0.4)


def _cataphora(links: Links) -> Vote:
    return _where(links.antecedent > links.anaphor, -2, 0.5)


_SOURCES = (
    _recency,
    _agreement,
    _global_focus,
    _topicalization,
    _role_persistence,
    _parallelism,
    _embedding,
    _cataphora,
)
