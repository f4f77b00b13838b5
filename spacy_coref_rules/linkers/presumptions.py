"""Links that a convention of writing makes likely, though no corpus has enough of them to learn from."""

import numpy as np

from ..core.links import Links
from ..core.scores import Scores
from ..core.traits import Ground

# The presumed link gets this share of the probability, and the selector's scores share the rest.
_SHARE = 0.45
_RULES = frozenset({"company_meant", "name_after_lead", "summarizing_noun", "topic_of_heading"})


def presume(links: Links, scores: Scores) -> Scores:
    """Raise the presumed links, so that each is made unless the selector is sure of another."""
    mentions = links.mentions
    by_rule = np.array([name in _RULES for name in links.rule_names], dtype=bool)
    presumed = by_rule[links.rule] & ((mentions.ground & ~Ground.CERTAIN) != 0)[links.anaphor]
    if not presumed.any():
        return scores
    kept = np.ones(len(mentions))  # by mention
    kept[links.anaphor[presumed]] = 1 - _SHARE
    return Scores(scores.link * kept[links.anaphor] + _SHARE * presumed, scores.new * kept)
