"""The metrics that compare two partitions, for predicted mentions as in Pradhan et al. (2014)."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from math import comb
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from .counts import Counts

Chains = Sequence[Collection[Hashable]]


class Overlap(NamedTuple):
    """All that the metrics need to know: the chains' sizes, and what each two of them share."""

    key: list[int]
    response: list[int]
    shared: Counter[tuple[int, int]]

    @classmethod
    def of(cls, key: Chains, response: Chains) -> Overlap:
        """No chain may be empty, and no mention may be in two chains of one side."""
        chain_of = {mention: k for k, chain in enumerate(key) for mention in chain}
        shared = Counter((chain_of[m], r) for r, chain in enumerate(response) for m in chain if m in chain_of)
        return cls(list(map(len, key)), list(map(len, response)), shared)


def mentions(overlap: Overlap) -> Counts:
    return Counts.shared(overlap.shared.total(), sum(overlap.key), sum(overlap.response))


def muc(overlap: Overlap) -> Counts:
    """Vilain et al. (1995): a chain of n mentions is n - 1 links."""
    sides = (overlap.shared.values(), overlap.key, overlap.response)
    return Counts.shared(*(sum(sizes) - len(sizes) for sizes in sides))


def b_cubed(overlap: Overlap) -> Counts:
    """Bagga and Baldwin (1998): for each mention, the part of its chain that the other side agrees on."""
    key, response, shared = overlap
    return Counts(
        sum(size**2 / key[k] for (k, _), size in shared.items()),
        sum(key),
        sum(size**2 / response[r] for (_, r), size in shared.items()),
        sum(response),
    )


def ceaf_m(overlap: Overlap) -> Counts:
    """Luo (2005): the mentions shared under the best one-to-one pairing of chains."""
    return Counts.shared(best_pairing(overlap.shared), sum(overlap.key), sum(overlap.response))


def ceaf_e(overlap: Overlap) -> Counts:
    """The same with each pair worth its Dice coefficient, so that every chain weighs alike."""
    key, response, shared = overlap
    dice = {(k, r): 2 * size / (key[k] + response[r]) for (k, r), size in shared.items()}
    return Counts.shared(best_pairing(dice), len(key), len(response))


def lea(overlap: Overlap) -> Counts:
    """Moosavi and Strube (2016): each chain's resolved pairs, weighted by its size."""
    key, response, shared = overlap

    def credit(size: int, own: int, other: int) -> float:
        # A singleton has one link, to itself, and only another singleton has it too.
        return own * comb(size, 2) / comb(own, 2) if own > 1 else float(other == 1)

    return Counts(
        sum(credit(size, key[k], response[r]) for (k, r), size in shared.items()),
        sum(key),
        sum(credit(size, response[r], key[k]) for (k, r), size in shared.items()),
        sum(response),
    )


def coreferent_pairs(overlap: Overlap) -> Counts:
    """One half of BLANC (Luo et al. 2014)."""
    return Counts.shared(*map(_pairs_within, (overlap.shared.values(), overlap.key, overlap.response)))


def separate_pairs(overlap: Overlap) -> Counts:
    """The other half: pairs of mentions in different chains."""
    in_key: Counter[int] = Counter()
    in_response: Counter[int] = Counter()
    for (k, r), size in overlap.shared.items():
        in_key[k] += size
        in_response[r] += size
    together = (
        _pairs_within(in_key.values())
        + _pairs_within(in_response.values())
        - _pairs_within(overlap.shared.values())
    )
    wanted, given = (comb(sum(sizes), 2) - _pairs_within(sizes) for sizes in (overlap.key, overlap.response))
    return Counts.shared(comb(overlap.shared.total(), 2) - together, wanted, given)


def blanc(coreferent: Counts, separate: Counts, corefud: bool = False) -> dict[str, float]:
    """The mean of the halves' scores. A half for which the key has no pair is left out.

    CorefUD's scorer leaves it out only if the response has none either.
    """
    counted = [half for half in (coreferent, separate) if half.wanted or corefud and half.given]
    halves = [half.scores() for half in counted or [coreferent]]
    return {name: sum(half[name] for half in halves) / len(halves) for name in halves[0]}


def _pairs_within(sizes: Collection[int]) -> int:
    return sum(comb(size, 2) for size in sizes)


def best_pairing(gains: Mapping[tuple[int, int], float]) -> float:
    """The greatest total of gains, none negative, with each row and each column used at most once."""
    return float(sum(gains[pair] for pair in best_pairs(gains)))


def best_pairs(gains: Mapping[tuple[int, int], float]) -> list[tuple[int, int]]:
    """The pairs of a row and a column that give that total."""
    if not gains:
        return []
    rows, columns = np.array(list(gains), dtype=np.int32).T
    columns = columns + rows.max() + 1
    graph = coo_array((np.ones(len(gains)), (rows, columns)), shape=(int(columns.max()) + 1,) * 2)
    # Groups of chains that share nothing are paired apart: a book's full matrix would not fit in memory.
    groups = defaultdict(list)
    for pair, group in zip(gains, connected_components(graph, directed=False)[1][rows].tolist()):
        groups[group].append(pair)
    chosen = (_assign(pairs, [gains[pair] for pair in pairs]) for pairs in groups.values())
    return [pair for pairs in chosen for pair in pairs if pair in gains]


def _assign(pairs: list[tuple[int, int]], gains: list[float]) -> list[tuple[int, int]]:
    if len(pairs) == 1:
        return pairs
    (rows, row_of), (columns, column_of) = (np.unique(side, return_inverse=True) for side in zip(*pairs))
    matrix = np.zeros((len(rows), len(columns)))
    matrix[row_of, column_of] = gains
    best_rows, best_columns = linear_sum_assignment(matrix, maximize=True)
    return list(zip(rows[best_rows].tolist(), columns[best_columns].tolist()))
