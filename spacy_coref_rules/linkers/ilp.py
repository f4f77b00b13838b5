"""Denis and Baldridge (2007), "Joint determination of anaphoricity and coreference resolution using integer
programming".

The program chooses links and anaphors together: a mention is an anaphor exactly if it has a link, and each
decision costs the negative log of its probability. So a mention that is surely an anaphor takes a doubtful
link, and one that is surely new refuses a good one.

Departures: both probabilities come from one selector; a mention has at most one link, although the paper owes
most of its gain to allowing several; and two links may not share a mention if their other ends conflict.
A link that conflicts through a longer path is dropped afterwards.
Work: one program for every 100 anaphors of a document, with their 4 best links each and at most 200 nodes of
branch and bound. If that finds no solution, those anaphors take their best links in turn.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import csr_matrix

from ..core.arrays import Floats, Ints, rank_in_group
from ..core.choices import Choices
from ..core.links import Links
from ..core.scores import Scores
from .greedy import Greedy
from .partition import Partition

_ANAPHORS, _LINKS_EACH, _NODES = 100, 4, 200
_LEAST_PROBABILITY = 1e-6
# Of links that gain the same, the nearest wins.
_TIE_BREAK = 1e-4


def ilp(links: Links, scores: Scores) -> Choices:
    greedy, gain = Greedy(links, scores), _gain(links, scores)
    for block in _blocks(links, np.flatnonzero((gain > 0) & (scores.link > 0)), gain):
        ends = zip(block.tolist(), links.anaphor[block].tolist(), links.antecedent[block].tolist())
        possible = {
            link: (ours, theirs) for link, ours, theirs in ends if greedy.partition.can_join(ours, theirs)
        }
        numbers = np.array(list(possible), dtype=np.int64)
        for link in _solve(
            numbers, gain[numbers], _exclusive(greedy.partition, list(possible.values()))
        ).tolist():
            anaphor, antecedent = possible[link]
            if greedy.choices.link[anaphor] < 0:
                greedy.try_link(anaphor, link, antecedent, scores.link[link])
    return greedy.choices


def _gain(links: Links, scores: Scores) -> Floats:
    """What making a link saves: its own log odds, and those of its mention being an anaphor."""
    link, new = (
        np.clip(values, _LEAST_PROBABILITY, 1 - _LEAST_PROBABILITY)
        for values in (scores.link, scores.new[links.anaphor])
    )
    return np.log(link / new) + np.log((1 - new) / new) - _TIE_BREAK * links.position


def _blocks(links: Links, gaining: Ints, gain: Floats) -> list[Ints]:
    """The links of each program, by anaphor and then from the best."""
    gaining = gaining[np.lexsort((-gain[gaining], links.anaphor[gaining]))]
    kept = gaining[rank_in_group(links.anaphor[gaining]) < _LINKS_EACH]
    anaphors, starts = np.unique(links.anaphor[kept], return_index=True)
    return np.split(kept, starts[rank_in_group(links.mentions.doc[anaphors]) % _ANAPHORS == 0])[1:]


def _exclusive(partition: Partition, pairs: list[tuple[int, int]]) -> Iterator[list[int]]:
    """Sets of variables of which at most one may be chosen."""
    of_anaphor, touching = defaultdict(list), defaultdict(list)
    for variable, (anaphor, antecedent) in enumerate(pairs):
        of_anaphor[anaphor].append(variable)
        touching[partition.find(anaphor)].append((variable, antecedent))
        touching[partition.find(antecedent)].append((variable, anaphor))
    yield from of_anaphor.values()
    for neighbours in touching.values():
        for (first, one), (second, other) in combinations(neighbours, 2):
            if not (partition.can_join(one, other) and partition.can_join(other, one)):
                yield [first, second]


def _solve(numbers: Ints, gain: Floats, exclusive: Iterator[list[int]]) -> Ints:
    """The chosen links; all of them where the solver gives up."""
    rows = list(exclusive)
    if not rows:
        return numbers
    columns, offsets = np.concatenate(rows), np.cumsum([0, *map(len, rows)])
    matrix = csr_matrix((np.ones(len(columns)), columns, offsets), (len(rows), len(numbers)))
    result = milp(
        -gain,
        constraints=LinearConstraint(matrix, -np.inf, 1),
        integrality=np.ones(len(numbers)),
        bounds=Bounds(0, 1),
        options={"node_limit": _NODES, "mip_rel_gap": 0},
    )
    return numbers if result.x is None else numbers[result.x > 0.5]
