"""How surely each mention of a chain is connected to the phrases that could name it.

A chain's links form a tree. One wrong link cuts it in two, so what counts for an edit is only the links
between the pronoun and the mention whose words it takes.
"""

from collections.abc import Iterable, Mapping, Sequence
from heapq import heappop, heappush
from math import log
from typing import NamedTuple

from ..annotations.index import Row
from ..annotations.naming import NOMINAL_KINDS

_LEAST_SCORE = 0.01
_COST_OF_LINK = 0.03  # so that of two equally sure ways the shorter one is taken


def doubt_of(score: float | None) -> float:
    """Minus the logarithm of a link's score, so that doubts add up. A link without a score is sure."""
    return 0.0 if score is None else -log(min(max(score, _LEAST_SCORE), 1))


class Path(NamedTuple):
    """The links from a mention to a source."""

    source: int  # mentions are numbered within their chain
    entry: int  # the first name or noun phrase on the way, which may be the source
    anchor: int = -1  # the last pronoun before it, if there is one
    anchor_doubt: float = 0.0  # of the link between those two
    pronoun_doubt: float = 0.0  # summed over the links that have a pronoun at either end
    alias_doubt: float = 0.0  # over those between a name and a short form of it, which selectors underrate
    nominal_doubt: float = 0.0  # over the others
    links: int = 0

    @property
    def cost(self) -> float:
        return self.pronoun_doubt + self.alias_doubt + self.nominal_doubt + _COST_OF_LINK * self.links


class LinkTree:
    """The links of one chain. `names` has the parts of each name, by mention."""

    def __init__(self, rows: Sequence[Row], names: Mapping[int, frozenset[str]]) -> None:
        self._is_pronoun = [row.record.kind not in NOMINAL_KINDS and not row.is_split for row in rows]
        self._names = names
        self._neighbours: list[list[tuple[int, float]]] = [[] for _ in rows]
        for one, other, score in _links(rows):
            doubt = doubt_of(score)
            self._neighbours[one].append((other, doubt))
            self._neighbours[other].append((one, doubt))

    def paths_to(self, sources: Iterable[int]) -> dict[int, Path]:
        """For each mention the surest path to any of the sources, by Dijkstra's algorithm."""
        found: dict[int, Path] = {}
        waiting = [(0.0, source, Path(source, source)) for source in sorted(sources)]
        while waiting:
            _, mention, path = heappop(waiting)
            if mention not in found:
                found[mention] = path
                for other, doubt in self._neighbours[mention]:
                    if other not in found:
                        longer = self._extended(path, mention, other, doubt)
                        heappush(waiting, (longer.cost, other, longer))
        return found

    def _extended(self, path: Path, end: int, new: int, doubt: float) -> Path:
        if not self._is_pronoun[new]:
            path = path._replace(entry=new, anchor=-1, anchor_doubt=0.0)
        elif path.anchor < 0:
            path = path._replace(anchor=new, anchor_doubt=doubt)
        if self._is_pronoun[new] or self._is_pronoun[end]:
            return path._replace(pronoun_doubt=path.pronoun_doubt + doubt, links=path.links + 1)
        one, other = self._names.get(end), self._names.get(new)
        if one and other and (one <= other or other <= one):
            # Between equal names even a wrong link changes no word.
            return path if one == other else path._replace(alias_doubt=path.alias_doubt + doubt)
        return path._replace(nominal_doubt=path.nominal_doubt + doubt, links=path.links + 1)


def _links(rows: Sequence[Row]) -> list[tuple[int, int, float | None]]:
    """The stored links, and one to the mention before wherever they leave a chain in pieces.

    They do in chains that were set by hand or cut out of a longer Doc.
    """
    numbers = {(row.start_char, row.end_char): number for number, row in enumerate(rows)}
    stored = [(n, numbers[row.antecedent]) for n, row in enumerate(rows) if row.antecedent in numbers]
    unlinked = [n for n, row in enumerate(rows) if n and row.antecedent not in numbers]
    leader, links = list(range(len(rows))), []

    def find(mention: int) -> int:
        while leader[mention] != mention:
            leader[mention] = mention = leader[leader[mention]]
        return mention

    for one, other in (*stored, *((n, n - 1) for n in (*unlinked, *range(1, len(rows))))):
        if (first := find(one)) != (second := find(other)):
            leader[first] = second
            links.append((one, other, rows[one].record.score))
    return links
