"""Head match and partial match as the scorer of the CRAC shared tasks on CorefUD defines them.

A mention is a set of the key's words with a head. Equal mentions match first. The others are paired one to
one, so that the shares of the key's mentions that they cover add up to the most.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..core.document import Gaps, Markable
from .matching import Chains, flatten, place
from .metrics import best_pairs

EXACT, HEAD, PARTIAL = "exact", "head", "partial"
# Of equally good partners, the one that starts earlier wins, and then the one that ends earlier.
_TIE_BREAK = 1e-7


class _Words(NamedTuple):
    words: frozenset[int]
    head: int | None


def aligned(
    key: Chains, response: Chains, match: str, tokens: Sequence[tuple[int, int]], gaps: tuple[Gaps, Gaps]
) -> Chains:
    """The response, in which just the mentions that match have the bounds of one of the key's."""
    words_of = _word_finder(tokens)
    in_key, in_response = (sorted(flatten(chains), key=place) for chains in (key, response))
    partners = _partners(
        [words_of(mention, gaps[0]) for mention in in_key],
        [words_of(mention, gaps[1]) for mention in in_response],
        match,
    )
    bounds = {place(in_response[r]): place(in_key[k]) for r, k in partners.items()}

    def moved(mention: Markable) -> Markable:
        # A mention with the right bounds may have the wrong head. No mention of the key starts below 0.
        start, end = bounds.get(place(mention), (-1 - mention.start, mention.end))
        return mention._replace(start=start, end=end)

    return [list(map(moved, chain)) for chain in response]


def _word_finder(tokens: Sequence[tuple[int, int]]) -> Callable[[Markable, Gaps], _Words]:
    starts, ends = [start for start, _ in tokens], [end for _, end in tokens]

    def overlapping(start: int, end: int) -> range:
        return range(bisect_right(ends, start), bisect_left(starts, end))

    def words_of(mention: Markable, gaps: Gaps) -> _Words:
        left_out = (overlapping(*gap) for gap in gaps.get(place(mention), ()))
        words = frozenset(overlapping(*place(mention))).difference(*left_out)
        return _Words(words, None if mention.head is None else bisect_right(ends, mention.head))

    return words_of


def _partners(key: list[_Words], response: list[_Words], match: str) -> dict[int, int]:
    """The number of the key's mention for each of the response that has one."""

    def identity(mention: _Words) -> object:
        return mention if match == HEAD else mention.words

    equal = {identity(mention): k for k, mention in reversed(list(enumerate(key)))}
    partners = {
        r: equal.pop(identity(mention)) for r, mention in enumerate(response) if identity(mention) in equal
    }
    if match == EXACT:
        return partners
    with_head: dict[int | None, list[int]] = defaultdict(list)
    for k in sorted(set(range(len(key))) - set(partners.values())):
        with_head[key[k].head].append(k)
    gains = {}
    for r, (words, head) in enumerate(response):
        for word in () if r in partners else [head] if match == HEAD else words:
            for k in with_head.get(word, ()):
                if (shared := words & key[k].words) and (match == HEAD or shared == words):
                    lateness = k / len(key) + r / len(response)
                    gains[k, r] = len(shared) / len(key[k].words) - _TIE_BREAK * lateness
    return partners | {r: k for k, r in best_pairs(gains)}
