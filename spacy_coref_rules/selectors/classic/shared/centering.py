"""The ranking of forward-looking centers, after Brennan, Friedman and Pollard (1987)."""

import numpy as np

from ....core.arrays import Ints, rank_in_group
from ....core.mentions import Mentions, memoized
from ....core.traits import Role
from ...features.salience import clause_depth, nesting

_BY_OBLIQUENESS = (Role.SUBJECT, Role.OBJECT, Role.INDIRECT_OBJECT, Role.POSSESSOR, Role.OBLIQUE)


@memoized
def obliqueness(mentions: Mentions) -> Ints:
    """0 for a subject, then objects, possessors and obliques, and last all others."""
    return np.select([mentions.role == role for role in _BY_OBLIQUENESS], range(5), 5)


@memoized
def center_rank(mentions: Mentions) -> Ints:
    """A mention's place among its sentence's forward-looking centers; 0 is the preferred center."""
    embedded = (nesting(mentions) > 0) & (mentions.role != Role.POSSESSOR)
    return rank_in_group(mentions.sentence, obliqueness(mentions), clause_depth(mentions), embedded)
