"""Array types, and the few array idioms that the stages share."""

from collections.abc import Container, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.strings import hash_string  # type: ignore[attr-defined]

Ints = NDArray[Any]
Floats = NDArray[Any]
Mask = NDArray[np.bool_]

_KEY_BITS = (1 << 55) - 1
_EMPTY = np.uint64(hash_string(""))


def key_of(text: str) -> int:
    """A number for a string that is the same in every process; 0 for the empty string."""
    return (hash_string(text) & _KEY_BITS) if text else 0


def keys_of(texts: Iterable[str]) -> Ints:
    """`key_of` each string, in bulk."""
    hashes = np.fromiter(map(hash_string, texts), dtype=np.uint64)
    return np.where(hashes == _EMPTY, 0, hashes.view(np.int64) & _KEY_BITS)


def among(items: Iterable[Any], values: Container[Any]) -> Mask:
    """Which items are among the values. It is faster than a loop that tests each."""
    return np.frombuffer(bytearray(map(values.__contains__, items)), dtype=bool)


def expand(starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """Every member of the ranges [start, end), as (index of its range, member)."""
    sizes = np.maximum(ends - starts, 0)
    owner = np.repeat(np.arange(len(sizes)), sizes)
    return owner, np.arange(len(owner)) + (starts - (np.cumsum(sizes) - sizes))[owner]


def run_starts(values: Ints) -> Ints:
    """For each position, where its run of equal values begins."""
    fresh = np.ones(len(values), dtype=bool)
    fresh[1:] = values[1:] != values[:-1]
    return np.maximum.accumulate(np.where(fresh, np.arange(len(values)), 0))


def rank_in_group(groups: Ints, *keys: Ints) -> Ints:
    """The place of each item in its group, ordered by the keys (the first counts most), then by position."""
    order = np.lexsort((*reversed(keys), groups))
    ranks = np.empty(len(groups), dtype=np.int64)
    ranks[order] = np.arange(len(groups)) - run_starts(groups[order])
    return ranks


def count_before(mask: Mask, groups: Ints) -> Ints:
    """How many earlier items of the same run of `groups` are in the mask."""
    total: Ints = np.cumsum(mask) - mask
    return total - total[run_starts(groups)]


def found_in(values: Ints, others: Ints) -> Mask:
    """Row by row, which of the zero-padded `values` occur among `others`."""
    found = values == others[:, :1]
    for column in range(1, others.shape[1]):
        found |= values == others[:, column : column + 1]
    return found & (values != 0)


def any_found(values: Ints, others: Ints) -> Mask:
    """Row by row, whether two zero-padded sets share a member."""
    # Comparing whole columns is up to four times as fast as reducing `found_in`.
    found, columns = np.zeros(len(values), dtype=bool), np.ascontiguousarray(others.T)
    for column in np.ascontiguousarray(values.T):
        found |= (column == columns).any(axis=0) & (column != 0)
    return found


def bucket(values: Ints, edges: tuple[float, ...]) -> Ints:
    """How many of the edges each value reaches."""
    return np.searchsorted(edges, values, side="right")


def bits(*masks: Mask) -> Ints:
    """One number for several masks."""
    total = masks[0].astype(np.int64)
    for place, mask in enumerate(masks[1:], 1):
        total += mask.view(np.uint8) << place
    return total
