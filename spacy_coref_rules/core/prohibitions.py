"""Pairs of mentions that must not corefer, and keeping their chains apart while links are made."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Protocol

import numpy as np

from .arrays import Ints, Mask
from .mentions import Mentions

PERMITTED = -1


class Prohibitions(Protocol):
    """They judge mentions by their columns, so they still hold when mentions are added or renumbered."""

    @property
    def premises(self) -> Mapping[str, Sequence[str]]:
        """The lines of each rule, by its name."""

    def judge(self, mentions: Mentions, anaphors: Ints, antecedents: Ints) -> Ints:
        """For each pair, the place in `premises` of the first rule that forbids it, or PERMITTED."""

    def pairs(self, mentions: Mentions) -> tuple[Ints, Ints]:
        """The forbidden pairs that no chain may hold. Their number is linear in the mentions."""


class Barriers:
    """For a union-find over mentions: which roots must stay apart. Merges can be undone, last first."""

    def __init__(self, prohibitions: Prohibitions | None, mentions: Mentions) -> None:
        # A set keeps its members that are roots no more, since undoing makes them roots again.
        self._apart: defaultdict[int, set[int]] = defaultdict(set)
        self._added: list[set[int]] = []
        if prohibitions is not None:
            for one, other in zip(*(side.tolist() for side in prohibitions.pairs(mentions))):
                self._apart[one].add(other)
                self._apart[other].add(one)

    def __bool__(self) -> bool:
        return bool(self._apart)

    def between(self, root: int, other: int) -> bool:
        """Whether the chains of two roots hold a forbidden pair."""
        return other in self._apart.get(root, ())

    def merge(self, small: int, large: int) -> None:
        """The root `small` is put under `large`."""
        added = self._apart[small] - self._apart[large] - {large}
        self._apart[large] |= added
        for other in added:
            self._apart[other].add(large)
        self._added.append(added)

    def undo(self, large: int) -> None:
        """Take back the last merge, which was into `large`."""
        added = self._added.pop()
        self._apart[large] -= added
        for other in added:
            self._apart[other].discard(large)


def permitted_in_turn(
    prohibitions: Prohibitions, mentions: Mentions, anaphors: Ints, antecedents: Ints
) -> Mask:
    """Make links in the given order, and say which are neither forbidden nor join a forbidden pair."""
    permitted = prohibitions.judge(mentions, anaphors, antecedents) == PERMITTED
    barriers, parent, size = Barriers(prohibitions, mentions), list(range(len(mentions))), [1] * len(mentions)

    def find(mention: int) -> int:
        while parent[mention] != mention:
            mention = parent[mention]
        return mention

    for link in np.flatnonzero(permitted).tolist() if barriers else ():
        small, large = sorted((find(int(anaphors[link])), find(int(antecedents[link]))), key=size.__getitem__)
        if barriers.between(small, large):
            permitted[link] = False
        elif small != large:
            parent[small], size[large] = large, size[large] + size[small]
            barriers.merge(small, large)
    return permitted
