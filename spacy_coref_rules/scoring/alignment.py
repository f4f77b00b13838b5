"""Carry mentions over from one rendering of a text to another."""

import numpy as np

from ..core.arrays import Ints
from ..corpus.document import Markable
from .matching import Chains

Units = tuple[Ints, Ints]  # the starts and the ends of a text's characters or tokens


def same_but_for_spaces(text: str, other: str) -> bool:
    return "".join(text.split()) == "".join(other.split())


def by_characters(chains: Chains, source: str, target: str) -> Chains:
    """For texts that differ in white space alone."""
    return chains if source == target else _carry(chains, _characters(source), _characters(target))


def by_tokens(chains: Chains, source: list[tuple[int, int]], target: list[tuple[int, int]]) -> Chains:
    """For texts with as many tokens, whatever these are."""
    (starts, ends), (new_starts, new_ends) = (np.array(tokens).T for tokens in (source, target))
    return _carry(chains, (starts, ends), (new_starts, new_ends))


def _characters(text: str) -> Units:
    starts = np.flatnonzero([not character.isspace() for character in text])
    return starts, starts + 1


def _carry(chains: Chains, source: Units, target: Units) -> Chains:
    def start(offset: int) -> int:
        return int(target[0][min(int(source[1].searchsorted(offset, "right")), len(target[0]) - 1)])

    def carry(mention: Markable) -> Markable:
        end = int(target[1][source[0].searchsorted(mention.end) - 1])
        head = None if mention.head is None else start(mention.head)
        return mention._replace(start=start(mention.start), end=end, head=head)

    return [list(map(carry, chain)) for chain in chains]
