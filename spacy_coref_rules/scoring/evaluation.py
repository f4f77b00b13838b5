"""Run a component on parsed gold documents and score it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np
from spacy.tokens import Doc
from spacy.training.batchers import minibatch_by_words

from ..core.alignment import align_gold
from ..core.arrays import Ints
from ..core.gold import SPARSE, Gold
from ..core.links import Links
from ..errors import CorefError
from ..linkers.partition import chain_numbers
from ..mentions.supplied import SPANS_KEY
from ..pipeline.base import BATCH_WORDS
from ..pipeline.component import CorefRules
from .folds import Folds
from .matching import flatten, tidy
from .mistakes import Mistakes
from .samples import Found, Sample, examples_of
from .scorecard import Counting, Scorecard

FULL_TASK, MARKABLE_RELATIVE = "full_task", "markable_relative"
TRUE_MENTIONS, CEILING = "true_mentions", "ceiling"
TASKS = (FULL_TASK, MARKABLE_RELATIVE, TRUE_MENTIONS, CEILING)


@dataclass
class Evaluation:
    """Documents of different coverage are measured differently, so they are never pooled."""

    tasks: Sequence[str]
    counting: Counting
    mistakes: Mistakes | None = None
    cards: dict[str, dict[str, Scorecard]] = field(default_factory=dict)  # by coverage, then by task

    def add(self, component: CorefRules, samples: Sequence[Sample]) -> None:
        for batch in minibatch_by_words(samples, BATCH_WORDS, get_length=lambda sample: len(sample.doc)):
            self._add_found_mentions(component, batch)
            if TRUE_MENTIONS in self.tasks:
                with _true_mentions(batch, self.counting.singletons):
                    true = component.predict([sample.doc for sample in batch])
                self._count(TRUE_MENTIONS, batch, true.links, true.resolution.choices.link)

    def _add_found_mentions(self, component: CorefRules, batch: list[Sample]) -> None:
        analysis = component.predict([sample.doc for sample in batch])
        links, choices = analysis.links, analysis.resolution.choices
        for task in (FULL_TASK, MARKABLE_RELATIVE):
            if task in self.tasks:
                self._count(task, batch, links, choices.link)
        if CEILING in self.tasks or self.mistakes:
            gold = align_gold(links.mentions, examples_of(batch))
            if CEILING in self.tasks:
                self._count(CEILING, batch, links, _perfect_choice(links, gold))
            if self.mistakes:
                self.mistakes.add(batch, links, choices, gold)

    def _count(self, task: str, batch: list[Sample], links: Links, chosen: Ints) -> None:
        found = Found(links.mentions)
        for number, (sample, chains) in enumerate(zip(batch, found.chains(chain_numbers(links, chosen)))):
            within = found.in_doc(number) if task == MARKABLE_RELATIVE else None
            cards = self.cards.setdefault(sample.key.coverage, {each: Scorecard() for each in self.tasks})
            cards[task].tallies.append(self.counting.tally(sample.key, chains, within))


def evaluate(
    component: CorefRules,
    docs: Iterable[Doc | Sample],
    *,
    tasks: Sequence[str] = (FULL_TASK,),
    counting: Counting | None = None,
    folds: Folds | None = None,
    mistakes: bool = False,
    on_fold: Callable[[int], None] | None = None,
) -> Evaluation:
    """Score a component on parsed Docs with gold `coref_clusters_N` groups. Neither is changed.

    `evaluate(...).cards["full"]["full_task"].scores()["conll"]["f1"]` is the CoNLL score.
    """
    if unknown := set(tasks) - set(TASKS):
        raise CorefError(f"Unknown tasks {sorted(unknown)}. Choose from {', '.join(TASKS)}.")
    samples = [doc if isinstance(doc, Sample) else Sample.of(doc, str(n)) for n, doc in enumerate(docs, 1)]
    evaluation = Evaluation(tasks, counting or Counting(), Mistakes() if mistakes else None)
    if folds is None:
        evaluation.add(component, samples)
        return evaluation
    for number, (fitted, held_out) in enumerate(folds.refit(component, samples), 1):
        evaluation.add(fitted, held_out)
        if on_fold:
            on_fold(number)
    return evaluation


def _perfect_choice(links: Links, gold: Gold) -> Ints:
    """Each mention's nearest right link, if it has one."""
    right = np.flatnonzero(gold.right(links))
    anaphors, first = np.unique(links.anaphor[right], return_index=True)
    chosen = np.full(len(links.mentions), -1)
    chosen[anaphors] = right[first]
    return chosen


@contextmanager
def _true_mentions(batch: list[Sample], singletons: bool) -> Iterator[None]:
    """Supply the mentions that are scored, and leave the Docs as they were."""
    before = [sample.doc.spans.get(SPANS_KEY) for sample in batch]
    try:
        for _, doc, key in batch:
            mentions = flatten(tidy(key.chains, singletons or key.coverage == SPARSE))
            spans = (doc.char_span(each.start, each.end, alignment_mode="expand") for each in mentions)
            doc.spans[SPANS_KEY] = [span for span in spans if span]
        yield
    finally:
        for sample, group in zip(batch, before):
            sample.doc.spans.pop(SPANS_KEY, None)
            if group is not None:
                sample.doc.spans[SPANS_KEY] = group
