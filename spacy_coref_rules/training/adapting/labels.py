"""Labelled documents and answered questions, dealt into folds, to be scored and to be learned from."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from more_itertools import constrained_batches
from spacy.tokens import Doc

from ...core.alignment import align_gold
from ...core.gold import Gold
from ...core.links import Links
from ...pipeline.base import BATCH_WORDS
from ...pipeline.component import CorefRules
from ...pipeline.flow import Analysis
from ...scoring.counts import Counts
from ...scoring.samples import Found, Sample, examples_of
from ...scoring.scorecard import Counting, Tally
from ..gains import ANSWERS, LEAST_GROUPS, Marks
from .answers import Answer, gold_of_answers, judge_answers

FOLDS = LEAST_GROUPS


@dataclass
class Part:
    """A batch that is all of one fold, and of one kind of label."""

    fold: int
    groups: list[str]  # for each Doc
    docs: list[Doc]
    samples: Sequence[Sample] = ()
    answers: Sequence[Answer] = ()

    def gold(self, links: Links) -> Gold:
        if self.answers:
            return gold_of_answers(links, self.answers)
        return align_gold(links.mentions, examples_of(self.samples))

    def tallies(self, analysis: Analysis) -> list[Tally]:
        mentions, chain = analysis.links.mentions, analysis.resolution.chain
        if self.answers:
            return [
                {ANSWERS: Counts.shared(each, 1, 1)} for each in judge_answers(mentions, chain, self.answers)
            ]
        found = Found(mentions).chains(chain)
        return [Counting().tally(sample.key, chains) for sample, chains in zip(self.samples, found)]


def deal(samples: Sequence[Sample], answers: Sequence[tuple[Answer, Doc]], seed: int) -> list[Part]:
    """Copies of one text, and answers about one stretch of text, stay in one fold."""
    texts, origins = [sample.doc.text for sample in samples], [answer.passage.origin for answer, _ in answers]
    groups = list(dict.fromkeys((*texts, *origins)))
    fold_of = {group: at % FOLDS for at, group in enumerate(random.Random(seed).sample(groups, len(groups)))}

    def batches(groups: list[str], docs: list[Doc]) -> Iterator[tuple[int, Sequence[int]]]:
        for fold in range(FOLDS):
            numbers = (number for number, group in enumerate(groups) if fold_of[group] == fold)
            for batch in constrained_batches(
                numbers, BATCH_WORDS, get_len=lambda n: len(docs[n]), strict=False
            ):
                yield fold, batch

    parts = []
    for fold, batch in batches(texts, [sample.doc for sample in samples]):
        own = [samples[number] for number in batch]
        parts.append(Part(fold, [texts[number] for number in batch], [each.doc for each in own], samples=own))
    for fold, batch in batches(origins, [doc for _, doc in answers]):
        given, docs = zip(*(answers[number] for number in batch))
        parts.append(Part(fold, [origins[number] for number in batch], list(docs), answers=given))
    return parts


def mark(component: CorefRules, licensed: Iterable[tuple[Part, Links]]) -> Marks:
    """How the component does on some parts."""
    marks: dict[object, list[Tally]] = defaultdict(list)
    for part, links in licensed:
        for group, tally in zip(part.groups, part.tallies(component.choose(links))):
            marks[group].append(tally)
    return dict(marks)
