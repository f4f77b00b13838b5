"""The last word of the forbidding rules, over any linker and over the steps that change its links."""

import numpy as np

from ..core.choices import Choices, Resolution
from ..core.links import Links
from ..core.prohibitions import PERMITTED, permitted_in_turn
from .partition import chain_numbers


def separate_forbidden(links: Links, resolution: Resolution) -> Resolution:
    """Drop the links that are forbidden, and the weakest of those that put a forbidden pair in one chain."""
    rules, mentions = links.prohibitions, links.mentions
    if rules is None:
        return resolution
    link, score = resolution.choices.link.copy(), resolution.choices.score.copy()
    linked = np.flatnonzero(link >= 0)
    linked = linked[np.argsort(-score[linked], kind="stable")]
    certain = links.certain or links.select(linked[:0])
    anaphors = np.append(certain.anaphor, linked)
    antecedents = np.append(certain.antecedent, links.antecedent[link[linked]])
    dropped = linked[~permitted_in_turn(rules, mentions, anaphors, antecedents)[len(certain) :]]
    link[dropped], score[dropped] = -1, 0

    plurals = np.array(list(resolution.splits), dtype=np.int64)
    members = np.array(list(resolution.splits.values()), dtype=np.int64).ravel()
    barred = (rules.judge(mentions, plurals.repeat(2), members) != PERMITTED).reshape(-1, 2).any(axis=1)
    splits = {plural: resolution.splits[plural] for plural in plurals[~barred].tolist()}
    score[plurals[barred & (link[plurals] < 0)]] = 0
    return resolution._replace(choices=Choices(link, score), chain=chain_numbers(links, link), splits=splits)
