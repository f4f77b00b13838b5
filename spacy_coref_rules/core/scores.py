"""What a selector returns."""

from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints
from .links import Links


class Scores(NamedTuple):
    """Values from 0 to 1. A link with 0 is never made, and one is preferred to `new` only if it is higher."""

    link: Floats  # for each link
    new: Floats  # for each mention: that it has no antecedent, which is the paper's nonreferable candidate


def softmax(links: Links, link_logits: Floats, new_logits: Floats) -> Scores:
    """Probabilities over each mention's candidates and "no antecedent"."""
    odds = np.exp(np.clip(link_logits - new_logits[links.anaphor], -40, 40), dtype=np.float64)
    total = 1 + np.bincount(links.anaphor, odds, len(links.mentions))
    return Scores(odds / total[links.anaphor], 1 / total)


def by_rank(links: Links, rank: Ints) -> Scores:
    """Scores that only keep an order: 1, 1/2, 1/3 and so on. A negative rank rules a link out."""
    return Scores(np.where(rank >= 0, 1 / (1 + np.abs(rank)), 0), np.zeros(len(links.mentions)))
