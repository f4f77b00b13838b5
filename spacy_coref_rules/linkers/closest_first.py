"""Closest-first linking, after Soon, Ng and Lim (2001): each anaphor takes the nearest accepted candidate.

A candidate is accepted if it scores above having no antecedent. Unlike theirs, this passes over a candidate
whose chain conflicts with the anaphor's. Work is linear in the links.
"""

from ..core.choices import Choices
from ..core.links import Links
from ..core.scores import Scores
from .greedy import Greedy, accepted


def closest_first(links: Links, scores: Scores) -> Choices:
    return Greedy(links, scores).link(accepted(links, scores), by_score=False)
