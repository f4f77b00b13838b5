"""RAP: Lappin and Leass (1994), "An algorithm for pronominal anaphora resolution".

An entity gathers the salience weights of its mentions, and loses half at each new sentence. A pronoun takes
the most salient, with a reward if its latest mention has the same role and a penalty for cataphora; a tie
goes to the nearest.

Departures: a sentence adds the weight of the entity's best mention in it, rather than each factor once; the
object of an adjunct preposition weighs as much as an oblique complement; an adverbial is a prepositional
phrase before its head, with or without a comma; there is no threshold; and the syntactic filter, the binding
of reflexives and the pleonastic filter are the shared ones.
"""

from __future__ import annotations

from typing import NamedTuple

from ...core.arrays import Ints
from ...core.links import Links
from ..features.salience import salience_weight
from .shared.discourse import Discourse, one_per_entity
from .shared.plain import PronounMethod

_SAME_ROLE, _CATAPHORA = 35, -175


class _Salience(NamedTuple):
    sentence: int = 0  # of the entity's last mention
    earlier: float = 0.0
    current: float = 0.0

    def at(self, sentence: int) -> float:
        return (self.earlier + self.current) * 0.5 ** (sentence - self.sentence)

    def mentioned(self, sentence: int, weight: float) -> _Salience:
        if sentence == self.sentence:
            return _Salience(sentence, self.earlier, max(self.current, weight))
        return _Salience(sentence, self.at(sentence), weight)


class RAP(PronounMethod):
    def rank(self, links: Links) -> Ints:
        mentions, discourse = links.mentions, Discourse(links)
        weight, role = salience_weight(mentions).tolist(), mentions.role.tolist()
        salience = [_Salience()] * len(mentions)
        for mention, sentence in enumerate(mentions.sentence.tolist()):
            if discourse.is_pronoun[mention]:
                values = {}
                for candidate in one_per_entity(discourse.candidates(mention)):
                    entity, other = salience[candidate.entity], candidate.mention
                    if other > mention:
                        value = entity.mentioned(sentence, weight[other]).at(sentence) + _CATAPHORA
                    else:
                        value = entity.at(sentence)
                    values[candidate] = value + _SAME_ROLE * (role[other] == role[mention])
                discourse.resolve(mention, sorted(values, key=lambda candidate: -values[candidate]))
            own = discourse.entity(mention)
            salience[own] = salience[own].mentioned(sentence, weight[mention])
        return discourse.ranks
