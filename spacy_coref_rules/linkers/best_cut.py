"""Nicolae and Nicolae (2006), "BestCut: a graph algorithm for coreference resolution".

Names and noun phrases are the vertices of a graph whose edges are confidences. Of the cuts that Stoer and
Wagner's minimum-cut algorithm proposes, the one that leaves most vertices on the side that they are closer to
is made, and so on in each part. Pronouns are attached last, each to its best candidate.

Departures: their trained stopping rule becomes "cut while the edges across average at most one half"; only
licensed links above 0.1 are edges, and means are over those; the rules keep entity types apart; and a mention
keeps one link, its best within its part.
Work: a part of n vertices takes fewer than n cuts of O(n^3) each. A connected part of more than 40 is not
cut, but loses its weak edges, so that the total stays linear in the links.
"""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from ..core.arrays import Floats, Ints, Mask
from ..core.choices import Choices
from ..core.links import Links
from ..core.scores import Scores
from ..core.traits import Category
from .greedy import Greedy, accepted, confidence

_LARGEST_PART = 40
_NEGLIGIBLE = 0.1
_TIE = 0.5


def best_cut(links: Links, scores: Scores) -> Choices:
    nominal, weight = links.mentions.is_a(Category.NOMINAL), confidence(links, scores)
    of_nominals = nominal[links.anaphor] & nominal[links.antecedent]
    edges = np.flatnonzero(of_nominals & (weight > _NEGLIGIBLE))
    uncut = np.zeros(len(links), dtype=bool)
    for component in _components(links, edges):
        uncut[component] = _uncut(links.anaphor[component], links.antecedent[component], weight[component])
    greedy = Greedy(links, scores)
    greedy.link(uncut, by_score=True)
    return greedy.link(accepted(links, scores) & ~of_nominals, by_score=True)


def _components(links: Links, edges: Ints) -> list[Ints]:
    """The edges, grouped by the connected part of the graph that they are in."""
    if not len(edges):
        return []
    ends, size = (links.anaphor[edges], links.antecedent[edges]), len(links.mentions)
    _, labels = connected_components(coo_matrix((np.ones(len(edges)), ends), (size, size)), directed=False)
    label = labels[ends[0]]
    order = np.argsort(label, kind="stable")
    return np.split(edges[order], np.flatnonzero(np.diff(label[order])) + 1)


def _uncut(first: Ints, second: Ints, weight: Floats) -> Mask:
    """Which edges of one connected graph survive."""
    vertices, ends = np.unique(np.concatenate((first, second)), return_inverse=True)
    strong = weight > _TIE
    if len(vertices) > _LARGEST_PART or strong.all() or not strong.any():
        return strong
    first, second = ends.reshape(2, -1)
    graph = np.zeros((len(vertices), len(vertices)))
    graph[first, second] = graph[second, first] = weight
    part, pending = np.zeros(len(vertices), dtype=np.int64), [np.arange(len(vertices))]
    while pending:
        members = pending.pop()
        side = _best_cut(graph[np.ix_(members, members)])
        if side is None:
            part[members] = members[0]
        else:
            pending += [members[side], members[~side]]
    return np.asarray(part[first] == part[second])


def _best_cut(graph: Floats) -> Mask | None:
    """One side of the best cut, if that is weak enough to make."""
    side = max(_proposed_cuts(graph), key=lambda side: _well_placed(graph, side), default=None)
    return side if side is not None and _mean(graph[side][:, ~side].ravel()) <= _TIE else None


def _proposed_cuts(graph: Floats) -> Iterator[Mask]:
    """The cut of each of Stoer and Wagner's phases: the last vertex added, with those merged into it."""
    graph, merged = graph.copy(), np.eye(len(graph), dtype=bool)
    gone = np.zeros(len(graph))
    for remaining in range(len(graph), 1, -1):
        pull, previous, last = gone.copy(), 0, 0
        for _ in range(remaining):
            previous, last = last, int(pull.argmax())
            pull += graph[last]
            pull[last] = -np.inf
        yield merged[last].copy()
        merged[previous] |= merged[last]
        graph[previous] += graph[last]
        graph[:, previous] += graph[:, last]
        gone[last] = -np.inf


def _well_placed(graph: Floats, side: Mask) -> float:
    """The paper's cut weight: the vertices closer to their own side, by mean and by strongest edge."""
    together = side[:, None] == side
    inside, across = graph * together, graph * ~together
    return ((_mean(inside) > _mean(across)).sum() + (inside.max(axis=1) > across.max(axis=1)).sum()) / 2


def _mean(weights: Floats) -> Floats:
    """Along the last axis, over the edges that exist."""
    return weights.sum(axis=-1) / np.maximum((weights > 0).sum(axis=-1), 1)
