"""Mitkov (1998), "Robust pronoun resolution with limited knowledge": the highest sum of indicators wins.

Departures: the indicators are read from a parse rather than from tags; there is no list of domain terms, nor
one of collectives that need not agree; the search goes three sentences back, as far as the paper's distance
scores, though its procedure stops at two; any earlier part of the sentence counts as the previous clause; an
indefinite is penalized even in a paragraph without definites; an imperative has a theme too; synonyms are no
reiteration; a heading is a paragraph of one sentence without a full stop; and an earlier pronoun is a
candidate like any phrase.
"""

import numpy as np

from ...core.arrays import Ints
from ...core.links import Links
from ...core.mentions import Mentions
from ..features import mitkov
from .shared.plain import PronounMethod, looking_back, ordered

_FARTHEST = 3


class Mitkov(PronounMethod):
    def rank(self, links: Links) -> Ints:
        mentions, distance = links.mentions, links.distance("sentence")
        indicating = mitkov.indicating_verb(mentions)
        own = (
            mitkov.definiteness(mentions)
            + mitkov.givenness(mentions)
            + indicating
            + mitkov.reiteration(mentions)
            + _named_in_heading(mentions)
            + mitkov.prepositional(mentions)
        )
        immediate, collocation = mitkov.immediate_reference(links), mitkov.collocation(links)
        total = own[links.antecedent] + immediate + collocation + (2 - distance)
        ties = (-immediate, -collocation, -indicating[links.antecedent])
        return ordered(links, looking_back(links) & (distance <= _FARTHEST), -total, *ties)


def _named_in_heading(mentions: Mentions) -> Ints:
    """1 for a mention whose head is also in the last heading before it."""
    heading = mitkov.in_heading(mentions) > 0
    opens_section = heading | (mentions.first_in_doc == np.arange(len(mentions)))
    section = np.maximum.accumulate(np.where(opens_section, mentions.paragraph, 0))
    key = mentions.lemma + section
    return 1 * np.isin(key, key[heading])
