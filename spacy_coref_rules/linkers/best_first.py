"""Best-first linking, after Ng and Cardie (2002): each anaphor takes its highest-scoring candidate.

Unlike theirs, it passes over a candidate whose chain conflicts with the anaphor's.
Work is linear in the links.
"""

from ..core.choices import Choices
from ..core.links import Links
from ..core.scores import Scores
from .greedy import Greedy, accepted


def best_first(links: Links, scores: Scores) -> Choices:
    return Greedy(links, scores).link(accepted(links, scores), by_score=True)
