"""Sidner's (1979) focusing, over the embedded sentences of Azzam (1996).

Each clause is read as a simple sentence. Its subject pronoun tries the actor focus first and any other
pronoun the discourse focus; then come the alternatives that the last clause brought, and the stack of former
foci. A focus stays while pronouns confirm it, and otherwise moves to what they refer to.

Departures: no inference ratifies a proposal, only agreement and binding; a sentence's pronouns are not
checked together afterwards; grammatical roles stand in for thematic ones; a clause without a subject is no
unit of its own; Sidner's recency rule is left out; one stack serves both foci; a possessive first tries its
own clause everywhere, not just in the text's first; and where no register fits, the nearest candidate of the
sentence is taken.
"""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from ...core.arrays import Ints
from ...core.links import Links
from ...core.mentions import Mentions
from ...core.traits import Animacy, Role
from .shared.discourse import Candidate, Discourse
from .shared.plain import PronounMethod

_STACK_DEPTH = 16
# The expected focus is the theme, then any other role, and the agent last.
_EXPECTATION = {Role.OBJECT: 0, Role.SUBJECT: 2}


@dataclass
class _Registers:
    focus: int = -1
    actor: int = -1
    alternatives: list[int] = field(default_factory=list)
    stack: deque[int] = field(default_factory=lambda: deque(maxlen=_STACK_DEPTH))

    def proposals(self, for_agent: bool) -> list[int]:
        if for_agent:
            return [self.actor, self.focus, *self.alternatives, *self.stack]
        return [self.focus, *self.alternatives, self.actor, *self.stack]

    def update(self, entities: list[int], pronominal: list[int], agent: int | None) -> None:
        if self.focus < 0 or (pronominal and self.focus not in pronominal):
            self._remember(self.focus)
            self.focus = (pronominal or entities)[0]
        if agent is not None and agent != self.actor:
            self._remember(self.actor)
            self.actor = agent
        self.alternatives = entities

    def _remember(self, entity: int) -> None:
        if entity in self.stack:
            self.stack.remove(entity)
        self.stack.appendleft(entity)


class Focusing(PronounMethod):
    def rank(self, links: Links) -> Ints:
        mentions, discourse = links.mentions, Discourse(links)
        role, sentence = mentions.role.tolist(), mentions.sentence.tolist()
        agent = ((mentions.role == Role.SUBJECT) & ((mentions.animacy & Animacy.ANIMATE) != 0)).tolist()
        for clauses in discourse.documents(_clause(mentions)):
            registers = _Registers()
            for clause in clauses:
                for pronoun in filter(discourse.is_pronoun.__getitem__, clause):
                    candidates = discourse.antecedents(pronoun)
                    near = [c for c in candidates if sentence[c.mention] == sentence[pronoun]]
                    own = [
                        c for c in near[::-1] if c.mention >= clause[0] and role[pronoun] == Role.POSSESSOR
                    ]
                    proposed = _in_order(candidates, registers.proposals(agent[pronoun]))
                    discourse.resolve(pronoun, dict.fromkeys([*own, *proposed, *near]))
                expected = sorted(clause, key=lambda mention: _EXPECTATION.get(role[mention], 1))
                registers.update(
                    [discourse.entity(m) for m in expected],
                    [discourse.entity(m) for m in expected if discourse.is_pronoun[m]],
                    next((discourse.entity(m) for m in clause if agent[m]), None),
                )
        return discourse.ranks


def _clause(mentions: Mentions) -> Ints:
    """The head of the lowest clause with a subject that each mention is in."""
    parse = mentions.parse
    return np.asarray(parse.nearest_above(parse.has_subject)[parse.heads[mentions.head]])


def _in_order(candidates: list[Candidate], entities: list[int]) -> list[Candidate]:
    nearest = {candidate.entity: candidate for candidate in reversed(candidates)}
    return [nearest[entity] for entity in entities if entity in nearest]
