"""A pruned search over partitions, for linkers that differ only in how they score a step."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

from ..core.choices import Choices, options
from ..core.links import Links
from ..core.scores import Scores
from .partition import Partition

Candidates = list[tuple[int, int, float]]


class Step(NamedTuple):
    gain: float
    anaphor: int
    link: int = -1
    antecedent: int = -1
    score: float = 0.0


def beam_search(
    links: Links,
    scores: Scores,
    steps: Callable[[Partition, int, Candidates, float], Iterable[Step]],
    width: int,
    horizon: int,
) -> Choices:
    """Maximize the summed gain of `steps(partition, anaphor, candidates, score of no antecedent)`.

    The `width` best partitions go on, and the best is fixed after every `horizon` anaphors, so the work is
    at most width * horizon joins for each anaphor.
    """
    choices, partition = Choices.none(links), Partition(links)
    docs, new = links.mentions.doc.tolist(), scores.new.tolist()
    for _, in_doc in groupby(options(links, scores, scores.link > 0), key=lambda option: docs[option[0]]):
        anaphors = list(in_doc)
        for start in range(0, len(anaphors), horizon):
            mark = partition.mark()
            beam: list[tuple[float, tuple[Step, ...]]] = [(0.0, ())]
            for anaphor, candidates in anaphors[start : start + horizon]:
                grown = []
                for total, joins in beam:
                    _replay(partition, joins)
                    for step in steps(partition, anaphor, candidates, new[anaphor]):
                        grown.append((total + step.gain, joins + (step,) * (step.link >= 0)))
                    partition.undo_to(mark)
                beam = sorted(grown, key=lambda hypothesis: -hypothesis[0])[:width]
            _replay(partition, beam[0][1])
            for step in beam[0][1]:
                choices.link[step.anaphor], choices.score[step.anaphor] = step.link, step.score
    return choices


def _replay(partition: Partition, joins: tuple[Step, ...]) -> None:
    for step in joins:
        partition.join(step.anaphor, step.antecedent)
