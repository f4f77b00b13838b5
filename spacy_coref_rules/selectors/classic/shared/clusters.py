"""For the methods that judge a mention against whole chains."""

from collections import defaultdict

import numpy as np

from ....core.arrays import Ints
from ....core.choices import Choices, options
from ....core.links import Links
from ....core.scores import Scores
from ....linkers.greedy import Greedy, confidence
from ....linkers.partition import chain_numbers


def certain_chains(links: Links) -> Ints:
    """For each mention, the first mention of its chain before anything is chosen."""
    return chain_numbers(links, Choices.none(links).link)


def correlation_clustering(links: Links, scores: Scores) -> Choices:
    """Each mention joins the chain whose links have the highest sum of log odds, if that is above 0."""
    greedy, sure = Greedy(links, scores), np.clip(confidence(links, scores), 1e-9, 1 - 1e-9)
    similarity = np.log(sure / (1 - sure)).tolist()
    for anaphor, candidates in options(links, scores, scores.link > 0):
        chains = defaultdict(list)
        for candidate in candidates:
            chains[greedy.partition.find(candidate[1])].append(candidate)
        chains.pop(greedy.partition.find(anaphor), None)
        totals = {chain: sum(similarity[link] for link, _, _ in each) for chain, each in chains.items()}
        for chain in sorted(chains, key=lambda chain: -totals[chain]):
            best = max(chains[chain], key=lambda candidate: candidate[2])
            if totals[chain] <= 0 or greedy.try_link(anaphor, *best):
                break
    return greedy.choices
