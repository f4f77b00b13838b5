"""The centers of an utterance and the transition to it, after Brennan, Friedman and Pollard (1987)."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple


class Transition(IntEnum):
    """In order of preference."""

    CONTINUE = 0
    RETAIN = 1
    SMOOTH_SHIFT = 2
    ROUGH_SHIFT = 3
    NO_CENTER = 4


class Centers(NamedTuple):
    forward: tuple[int, ...] = ()  # Cf: its entities, the preferred center first
    backward: int | None = None  # Cb: the highest of the previous utterance's entities that it realizes
    transition: Transition = Transition.NO_CENTER

    def followed_by(self, entities: Iterable[int]) -> Centers:
        """The centers of the next utterance, given its entities by rank."""
        realized = dict.fromkeys(entities)
        forward = tuple(realized)
        backward = next((entity for entity in self.forward if entity in realized), None)
        if backward is None:
            return Centers(forward)
        if self.backward in (None, backward):
            transition = Transition.CONTINUE if backward == forward[0] else Transition.RETAIN
        else:
            transition = Transition.SMOOTH_SHIFT if backward == forward[0] else Transition.ROUGH_SHIFT
        return Centers(forward, backward, transition)
