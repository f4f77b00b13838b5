"""Hartrumpf's (2001) search: the compatible partition with the highest sum of probabilities."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..core.choices import Choices
from ..core.links import Links
from ..core.scores import Scores
from ..errors import CorefError
from .beam import Candidates, Step, beam_search
from .partition import Partition


@dataclass(frozen=True)
class PartitionSearch:
    width: int = 3
    horizon: int = 8

    def __post_init__(self) -> None:
        if min(self.width, self.horizon) < 1:
            raise CorefError("The width and the horizon of a search must be 1 or more.")

    def __call__(self, links: Links, scores: Scores) -> Choices:
        return beam_search(links, scores, _steps, self.width, self.horizon)


def _steps(partition: Partition, anaphor: int, candidates: Candidates, new: float) -> Iterator[Step]:
    # A link that scores below "no antecedent" gains less and only constrains later steps.
    for link, antecedent, score in candidates:
        if score >= new and partition.can_join(anaphor, antecedent):
            yield Step(score, anaphor, link, antecedent, score)
    yield Step(new, anaphor)
