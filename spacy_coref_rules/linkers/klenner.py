"""Klenner and Ailloud (2008), "Enhancing coreference clustering".

Only the pairs that the classifier accepts are considered, and each costs the more the less sure that is. They
are taken from the cheapest up, wherever they stand in the text, and one is made only if the chains stay
coherent. So a doubtful link early in the text cannot block a sure one that comes later.

Written from the survey's account, and from the abstract of their paper of 2009, which finds the first
coherent solution as good as the optimal one. So only the first is built. Departures: the cost comes from the
selector's scores, not from counts of similar training pairs; and a mention has one link, which goes to the
chain whose accepted pairs would cost most to leave out. Work: the links are sorted once.
"""

from collections import defaultdict

import numpy as np

from ..api import Choices, Links, Scores
from .greedy import Greedy, accepted, confidence


def klenner(links: Links, scores: Scores) -> Choices:
    greedy, sure = Greedy(links, scores), confidence(links, scores)
    seeds = np.flatnonzero(accepted(links, scores))
    # By anaphor, in the order of their cheapest pairs.
    pairs = defaultdict(list)
    for link in seeds[np.argsort(1 - sure[seeds], kind="stable")].tolist():
        pairs[int(links.anaphor[link])].append((link, int(links.antecedent[link])))
    for anaphor, own in pairs.items():
        # Making a pair costs 1 - p and leaving it out costs p.
        saving: dict[int, float] = defaultdict(float)
        chain = {link: greedy.partition.find(antecedent) for link, antecedent in own}
        for link, _ in own:
            saving[chain[link]] += 2 * sure[link] - 1
        for link, antecedent in sorted(own, key=lambda pair: -saving[chain[pair[0]]]):
            is_news = chain[link] != greedy.partition.find(anaphor)
            if is_news and greedy.try_link(anaphor, link, antecedent, scores.link[link]):
                break
    return greedy.choices
