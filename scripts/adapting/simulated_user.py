"""A user who answers review sheets as a corpus's gold chains would."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from more_itertools import constrained_batches
from spacy.tokens import Doc

from spacy_coref_rules.core.document import Document
from spacy_coref_rules.pipeline.base import BATCH_WORDS
from spacy_coref_rules.scoring.parsing import parse
from spacy_coref_rules.scoring.samples import Sample
from spacy_coref_rules.training.adapting.answers import Answer
from spacy_coref_rules.training.adapting.questions import Place, Question, choose_questions
from spacy_coref_rules.training.adapting.reading import Labels

from .bench import Bench, Score, report

# What each does with a mention that the corpus does not mark: LitBank marks no things.
USERS = {"types 0 for what the corpus leaves unmarked": True, "skips what the corpus leaves unmarked": False}
_ROWS_AN_ANSWER = 4  # enough for the user who skips

Curves = dict[str, dict[str, dict[int, Score]]]  # by user, order of rows, and number of answers


class _Oracle:
    def __init__(self, samples: Sequence[Sample]) -> None:
        marked = [
            (each.id, number, markable)
            for each in samples
            for number, chain in enumerate(each.key.chains)
            for markable in chain
        ]
        self._by_words = {(id, markable.start, markable.end): number for id, number, markable in marked}
        self._by_head = {(id, markable.head): number for id, number, markable in marked}

    def _entity(self, question: Question, place: Place) -> int | None:
        start, end, head = (question.offset + each for each in place)
        return self._by_words.get(
            (question.document, start, end), self._by_head.get((question.document, head))
        )

    def answer(self, question: Question, answers_all: bool) -> Answer | None:
        passage = question.passage
        if (own := self._entity(question, passage.mention)) is None:
            return Answer(passage, frozenset()) if answers_all else None
        right = (
            at for at, places in enumerate(passage.candidates) if self._entity(question, places[0]) == own
        )
        # One number, as most users will type: that of the nearest right candidate.
        return Answer(passage, frozenset(list(right)[-1:]))


def curves(bench: Bench, source: Sequence[Sample], dev: Sequence[Sample], sizes: Sequence[int]) -> Curves:
    before, oracle, parsed = bench.baseline(dev), _Oracle(source), dict[str, Doc]()
    batches = [
        ([sample.id for sample in batch], bench.component.predict([sample.doc for sample in batch]))
        for batch in constrained_batches(
            source, BATCH_WORDS, get_len=lambda each: len(each.doc), strict=False
        )
    ]
    rows = _ROWS_AN_ANSWER * max(sizes)
    generator = np.random.default_rng(0)
    sheets = {
        "doubtful rows": choose_questions(batches, rows),
        "random rows": choose_questions(
            batches, rows, lambda analysis: generator.random(len(analysis.mentions))
        ),
    }

    def run(sheet: list[Question], answers_all: bool, size: int, seed: int) -> Score:
        answers = list(islice(filter(None, (oracle.answer(each, answers_all) for each in sheet)), size))
        fresh = [each.passage.text for each in answers if each.passage.text not in parsed]
        parsed.update(zip(fresh, parse(bench.nlp, [Document("", text, []) for text in fresh])))
        labels = Labels(answers=[(each, parsed[each.passage.text]) for each in answers])
        return bench.score(dev) if bench.adapt(None, labels, seed) else before

    found: Curves = {user: {order: {0: before} for order in sheets} for user in USERS}
    for user, by_order in found.items():
        for order, curve in by_order.items():
            for size in sizes:
                runs = [run(sheets[order], USERS[user], size, seed) for seed in bench.seeds]
                curve[size] = report(f"{user}; {size} {order}", before, runs)
    return found


def plot(found: Curves, path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 3.2), layout="constrained")
    panels = figure.subplots(1, len(found), sharey=True)
    for panel, (user, by_order) in zip(panels, found.items()):
        for (order, curve), style in zip(by_order.items(), ("o-", "s--")):
            panel.plot(list(curve), [pronouns for _, pronouns in curve.values()], style, label=order)
        panel.set_title(f"The user {user}", fontsize=9)
        panel.set_xlabel("Answers")
        panel.grid(alpha=0.3)
    panels[0].set_ylabel("Pronoun F1 (%)")
    panels[-1].legend(frameon=False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "adapting"}):
        figure.savefig(path)
