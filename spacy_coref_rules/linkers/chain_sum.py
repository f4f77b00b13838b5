"""Decide for a mention against whole chains: a chain scores the sum of its members' probabilities.

The surer kinds of mention go first, so that a doubtful "it" cannot turn a person's chain into a thing's.
Work is linear in the links.
"""

import numpy as np

from ..core.arrays import Ints
from ..core.choices import Choices, options
from ..core.links import Links
from ..core.mentions import Mentions
from ..core.scores import Scores
from ..core.traits import Animacy, Category, Number, Person
from .partition import Partition

_NEGLIGIBLE = 0.002
_DOUBTFUL = 0.4
# The kinds of mention in the order of their turns.
_NOMINAL, _I_OR_YOU, _HE_OR_SHE, _DOUBTFUL_NOMINAL, _THEY, _IT = range(6)
# For each kind, how much likelier "no antecedent" must be than a chain to win. Tuned on held-out documents.
_EAGERNESS = {_NOMINAL: 1.4, _I_OR_YOU: 1.7, _HE_OR_SHE: 3.0, _THEY: 1.2, _IT: 1.3}


def chain_sum(links: Links, scores: Scores) -> Choices:
    """Join each mention to the likeliest chain that can take it."""
    choices, partition = Choices.none(links), Partition(links)
    kinds = _kinds(links.mentions)
    needed = scores.new / np.select([kinds == kind for kind in _EAGERNESS], list(_EAGERNESS.values()))
    needed[kinds == _NOMINAL] /= links.mentions.parse.grammar.nominal_eagerness
    wanted = (scores.link > _NEGLIGIBLE) & (1 - scores.new > needed)[links.anaphor]
    # A doubtful noun phrase waits for "he" and "she", whose gender may then rule it out.
    turns = np.where((kinds == _NOMINAL) & (scores.new > _DOUBTFUL), _DOUBTFUL_NOMINAL, kinds)
    least, turn_of_link = needed.tolist(), turns[links.anaphor]
    for turn in np.unique(turns):
        for anaphor, candidates in options(links, scores, wanted & (turn_of_link == turn)):
            chains = _by_chain(partition, candidates)
            # A cataphor or a quoted "I" may have joined the anaphor; linking back to it finds nothing.
            own = chains.pop(partition.find(anaphor), (0.0,))[0]
            for total, _, link, antecedent in sorted(chains.values(), reverse=True):
                if total <= least[anaphor]:
                    break
                if partition.can_join(anaphor, antecedent):
                    partition.join(anaphor, antecedent)
                    choices.link[anaphor], choices.score[anaphor] = link, total / max(1 - own, total)
                    break
    return choices


def _kinds(mentions: Mentions) -> Ints:
    tests = (
        mentions.is_a(Category.NOMINAL),
        mentions.person != Person.THIRD,
        mentions.animacy == Animacy.ANIMATE,
        mentions.number == Number.PLURAL,
    )
    return np.select(tests, (_NOMINAL, _I_OR_YOU, _HE_OR_SHE, _THEY), _IT)


def _by_chain(partition: Partition, candidates: list[tuple[int, int, float]]) -> dict[int, list]:
    """For each chain: its total, and the score, link and antecedent of its best candidate."""
    chains: dict[int, list] = {}
    for link, antecedent, score in candidates:
        chain = chains.get(first := partition.find(antecedent))
        if chain is None:
            chains[first] = [score, score, link, antecedent]
        else:
            chain[0] += score
            if score > chain[1]:
                chain[1:] = score, link, antecedent
    return chains
