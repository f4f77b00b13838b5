"""A left-to-right reading, for the methods whose choice for one pronoun depends on their earlier choices."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ....core.arrays import Ints
from ....core.links import Links
from ....linkers.partition import Partition
from .plain import agreeing, is_pronoun, plain_chains


class Candidate(NamedTuple):
    link: int
    mention: int
    entity: int


class Discourse:
    """The entities so far. They start as the plain chains, and each resolved pronoun joins one."""

    def __init__(self, links: Links) -> None:
        self.mentions = links.mentions
        self.ranks: Ints = np.full(len(links), -1)
        self.is_pronoun: list[bool] = is_pronoun(links.mentions).tolist()
        self.partition = Partition(links)
        self._chain: list[int] = plain_chains(links).tolist()
        self._entity_of_chain = list(range(len(links.mentions)))
        for mention, first in enumerate(self._chain):
            self.partition.join(mention, first)
        kept = np.flatnonzero(agreeing(links))
        self._links = list(zip(kept.tolist(), links.antecedent[kept].tolist()))
        self._offsets = np.searchsorted(kept, links.offsets).tolist()

    def documents(self, unit: Ints) -> Iterator[list[list[int]]]:
        """Each document as utterances, which are the runs of mentions with one value of `unit`."""
        units, docs = unit.tolist(), self.mentions.doc.tolist()
        for _, in_doc in groupby(range(len(docs)), docs.__getitem__):
            yield [list(run) for _, run in groupby(in_doc, units.__getitem__)]

    def entity(self, mention: int) -> int:
        return self._entity_of_chain[self._chain[mention]]

    def candidates(self, pronoun: int) -> list[Candidate]:
        """The agreeing mentions whose entities the pronoun can join, the nearest first, postcedents last."""
        return [
            Candidate(link, mention, self.entity(mention))
            for link, mention in self._links[self._offsets[pronoun] : self._offsets[pronoun + 1]]
            if self.partition.can_join(pronoun, mention)
        ]

    def antecedents(self, pronoun: int) -> list[Candidate]:
        return [candidate for candidate in self.candidates(pronoun) if candidate.mention < pronoun]

    def resolve(self, pronoun: int, best_first: Iterable[Candidate]) -> None:
        """Record the order of preference, and join the pronoun to the first candidate if there is one."""
        for rank, candidate in enumerate(best_first):
            self.ranks[candidate.link] = rank
            if rank == 0:
                self.partition.join(pronoun, candidate.mention)
                self._entity_of_chain[self._chain[pronoun]] = candidate.entity


def one_per_entity(candidates: Iterable[Candidate]) -> list[Candidate]:
    """The first candidate of each entity."""
    first: dict[int, Candidate] = {}
    for candidate in candidates:
        first.setdefault(candidate.entity, candidate)
    return list(first.values())
