"""Luo et al. (2004), "A mention-synchronous coreference resolution algorithm based on the Bell tree".

Each mention either joins an entity or starts one, and a beam keeps the partitions with the highest product of
probabilities. An entity scores what its best mention does, as in their mention-pair model.

Departures: starting an entity scores the selector's "no antecedent", rather than one minus the best link
times a tuned penalty; links that score less are pruned, rather than those far below the best step; entities
that conflict are never joined; and the best partition is fixed after every `horizon` anaphors.
Work is at most width * horizon joins for each anaphor, and `width` looks at each link.
"""

from collections.abc import Iterator
from math import log

import numpy as np

from ..core.choices import Choices
from ..core.links import Links
from ..core.scores import Scores
from .beam import Candidates, Step, beam_search
from .greedy import accepted
from .partition import Partition
from .partitions import PartitionSearch

_LEAST_PROBABILITY = 1e-6


class BellTree(PartitionSearch):
    def __call__(self, links: Links, scores: Scores) -> Choices:
        # A link that scores below a new entity lowers the product, and can only constrain later steps.
        pruned = Scores(np.where(accepted(links, scores), scores.link, 0), scores.new)
        return beam_search(links, pruned, _branches, self.width, self.horizon)


def _branches(partition: Partition, anaphor: int, candidates: Candidates, new: float) -> Iterator[Step]:
    entities = set()
    for link, antecedent, score in sorted(candidates, key=lambda candidate: -candidate[2]):
        entity = partition.find(antecedent)
        if entity not in entities and partition.can_join(anaphor, antecedent):
            entities.add(entity)
            yield Step(log(max(score, _LEAST_PROBABILITY)), anaphor, link, antecedent, score)
    yield Step(log(max(new, _LEAST_PROBABILITY)), anaphor)
