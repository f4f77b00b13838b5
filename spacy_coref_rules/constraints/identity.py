"""Predicates on what the whole document shows, or its text declares, about two mentions."""

from ..core.arrays import Ints, Mask
from ..core.mentions import Mentions


def tied(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The document shows the first to be the second, on the first's `ground`."""
    return mentions.tie[first] == second


def distinct(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The two are different people or things by their names, by their relations, or by the hint `differ`."""
    return (
        _differ(mentions.bearer, first, second)
        | (_differ(mentions.relatum, first, second) & (mentions.relation[first] == mentions.relation[second]))
        | (_differ(mentions.listed, first, second) & ((mentions.lists[first] & mentions.lists[second]) != 0))
    )


def _differ(column: Ints, first: Ints, second: Ints) -> Mask:
    ours, theirs = column[first], column[second]
    return (ours != theirs) & (ours != 0) & (theirs != 0)
