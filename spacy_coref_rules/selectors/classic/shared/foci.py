"""The focus registers of Sidner (1979)."""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from ....core.arrays import Ints
from ....core.mentions import Mentions, memoized
from ....core.traits import Animacy, Role
from .discourse import Candidate, Discourse

_STACK_DEPTH = 16
# The expected focus is the theme, then any other role, and the agent last.
_EXPECTATION = {Role.OBJECT: 0, Role.SUBJECT: 2}


@dataclass
class Registers:
    """Entities: the two foci, the alternatives that the last clause brought, and the former foci."""

    focus: int = -1
    actor: int = -1
    alternatives: list[int] = field(default_factory=list)
    stack: deque[int] = field(default_factory=lambda: deque(maxlen=_STACK_DEPTH))

    def proposals(self, for_agent: bool) -> list[int]:
        if for_agent:
            return [self.actor, self.focus, *self.alternatives, *self.stack]
        return [self.focus, *self.alternatives, self.actor, *self.stack]

    def read(self, discourse: Discourse, clause: list[int]) -> None:
        """Move the foci after a clause whose pronouns are resolved."""
        role, is_agent = discourse.mentions.role, agents(discourse.mentions)
        expected = sorted(clause, key=lambda mention: _EXPECTATION.get(int(role[mention]), 1))
        entities = [discourse.entity(m) for m in expected]
        pronominal = [discourse.entity(m) for m in expected if discourse.is_pronoun[m]]
        agent = next((discourse.entity(m) for m in clause if is_agent[m]), None)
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


@memoized
def agents(mentions: Mentions) -> list[bool]:
    """Animate subjects stand in for agents."""
    return ((mentions.role == Role.SUBJECT) & ((mentions.animacy & Animacy.ANIMATE) != 0)).tolist()


def clause_of(mentions: Mentions) -> Ints:
    """The head of the lowest clause with a subject that each mention is in."""
    parse = mentions.parse
    return np.asarray(parse.nearest_above(parse.has_subject)[parse.heads[mentions.head]])


def in_order(candidates: list[Candidate], entities: list[int]) -> list[Candidate]:
    """The nearest candidate of each of the entities that has one."""
    nearest = {candidate.entity: candidate for candidate in reversed(candidates)}
    return [nearest[entity] for entity in entities if entity in nearest]
