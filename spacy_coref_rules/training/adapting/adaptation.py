"""Changing a component step by step, where held-out labels may veto each step."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from spacy.tokens import Doc

from ...core.links import Links
from ...core.terms import Term, Terms
from ...pipeline.component import CorefRules
from ...scoring.samples import Sample
from ...selectors.ranker.lessons import Lesson
from ...selectors.ranker.ranker import Ranker
from ..gains import LEAST_GROUPS, Gain, Marks, score_table
from .answers import Answer
from .labels import FOLDS, Part, deal, mark
from .tuning import reminder, trying, tune

_LEAST_DECISIONS = 20


class Adaptation:
    """`notes` says what each step did, and `marks` how the labels were scored after it."""

    def __init__(
        self,
        component: CorefRules,
        samples: Sequence[Sample] = (),
        answers: Sequence[tuple[Answer, Doc]] = (),
        seed: int = 0,
    ) -> None:
        self.component, self._seed = component, seed
        self._parts = deal(samples, answers, seed)
        self.notes: list[str] = []
        self.marks: dict[str, Marks] = {}
        self.has_new_weights = False
        component.load_stages()
        self._licensed = self._license()
        self._now = self.marks["before"] = mark(component, self._licensed)

    def _license(self) -> list[tuple[Part, Links]]:
        return [(part, self.component.license(part.docs)) for part in self._parts]

    def use_terms(self, learned: Sequence[Term], given: Sequence[Term]) -> None:
        """The user's rows overrule those that the pipeline had, and both overrule the learned ones."""
        had = self.component.finding.terms
        kept = [*(had.by_key.values() if had else ()), *given]
        self._set_terms([*learned, *kept])
        if not (learned or given):
            return
        licensed = self._license()
        marks = self.marks["with terms"] = mark(self.component, licensed)
        if learned and Gain(self._now, marks).is_clear_loss:
            self.notes.append("The learned terms lower the scores on the labels, so they are left out.")
            self._set_terms(kept)
            licensed = self._license()
            marks = mark(self.component, licensed)
        self._licensed, self._now = licensed, marks

    def _set_terms(self, terms: Iterable[Term]) -> None:
        self.component.finding = replace(self.component.finding, terms=Terms(terms, self.component.grammar))

    def learn_from_teacher(self, taught: Sequence[Sample]) -> None:
        """The teacher's chains must show a likely gain when held out, and the user's labels no clear loss."""
        ranker: Ranker = self.component.stages["selector"]
        trial = Adaptation(self.component, taught, seed=self._seed)
        with trying(ranker.model):
            trial.learn_from_labels(is_enough=lambda gain: gain.is_likely)
            weights = {name: ranker.model.get_param(name) for name in ranker.model.param_names}
            marks = mark(self.component, self._licensed) if trial.has_new_weights else self._now
        if "fine-tuned" not in trial.marks:
            self.notes.append("The teacher's answers are too few to learn from. Give it more words.")
            return
        words = sum(len(sample.doc) for sample in taught)
        self.notes.append(f"Agreement with the teacher on {words:,} words, each held out:")
        self.notes += score_table(trial.marks)
        if not trial.has_new_weights:
            self.notes.append("Learning from the teacher shows no gain beyond chance, so it is left out.")
            return
        self.marks["with teacher"] = marks
        if Gain(self._now, marks).is_clear_loss:
            self.notes.append("Learning from the teacher lowers the scores on the labels, so it is left out.")
            return
        for name, values in weights.items():
            ranker.model.set_param(name, values)
        self._now, self.has_new_weights = marks, True
        self.notes.append("That is a gain, so the weights have learned from the teacher.")

    def learn_from_labels(self, is_enough: Callable[[Gain], bool] = lambda gain: gain.is_clear) -> None:
        """Cross-validate fine-tuning, and fine-tune on all the labels if it brings a clear gain."""
        ranker = self.component.stages["selector"]
        if not isinstance(ranker, Ranker):
            self.notes.append(
                "Only the default selector is fine-tuned, so the labels serve for scores alone."
            )
            return
        golds = [(links, part.gold(links)) for part, links in self._licensed]
        lessons = [ranker.lesson(links, gold) for links, gold in golds]
        decisions = sum(map(len, lessons))
        if len(self._now) < LEAST_GROUPS or decisions < _LEAST_DECISIONS:
            self.notes.append(
                f"Too few labels to check a change on, so the weights stay as they were. Give at least "
                f"{_LEAST_DECISIONS} decisions in {LEAST_GROUPS} documents; "
                f"these are {decisions:,} in {len(self._now):,}."
            )
            return
        reminders = [reminder(ranker, links, gold) for links, gold in golds]
        held_out = self.marks["fine-tuned"] = self._cross_validate(ranker, lessons, reminders)
        if is_enough(Gain(self._now, held_out)):
            tune(ranker.model, lessons, reminders, self._seed)
            self._now, self.has_new_weights = held_out, True
            self.notes.append(
                f"Fine-tuning shows a gain, so the weights have learned from {decisions:,} decisions."
            )
        else:
            self.notes.append(
                "Fine-tuning shows no clear gain on held-out labels, so the weights stay as they were."
            )

    def _cross_validate(self, ranker: Ranker, lessons: list[Lesson], reminders: list[Lesson]) -> Marks:
        marks: dict = {}
        for fold in range(FOLDS):
            others = [number for number, part in enumerate(self._parts) if part.fold != fold]
            with trying(ranker.model):
                tune(ranker.model, [lessons[n] for n in others], [reminders[n] for n in others], self._seed)
                marks |= mark(self.component, (each for each in self._licensed if each[0].fold == fold))
        return marks

    def report(self) -> Iterator[str]:
        if self._parts:
            yield "Scores on the labels, each held out from the weights that are scored:"
            yield from score_table({**self.marks, "saved": self._now})
        yield from self.notes
