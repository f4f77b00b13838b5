"""Left-Right Centering: Tetreault (2001), "A corpus-based evaluation of centering and pronoun resolution".

A pronoun takes the highest forward-looking center among those so far in its sentence, or else in the latest
sentence that has one that agrees. Unlike BFP, it never consults the backward-looking center.

Departures: centers are ranked by grammatical role, which the paper approximates by a walk of the tree;
conjoined sentences are not split; and the LRC-F and LRC-P variants are left out.
"""

from ...core.arrays import Ints
from ...core.links import Links
from .shared.centering import center_rank
from .shared.plain import PronounMethod, looking_back, ordered


class LeftRightCentering(PronounMethod):
    def rank(self, links: Links) -> Ints:
        center = center_rank(links.mentions)[links.antecedent]
        return ordered(links, looking_back(links), links.distance("sentence"), center)
