"""One pipeline that is adapted, scored and reset again and again."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

from more_itertools import constrained_batches
from spacy.language import Language
from spacy.tokens import Doc, DocBin

from spacy_coref_rules.cli.files.inputs import find_sources
from spacy_coref_rules.cli.files.prose import ProseReader
from spacy_coref_rules.core.gold import COVERAGE_KEY, PARTIAL
from spacy_coref_rules.pipeline.base import BATCH_WORDS
from spacy_coref_rules.pipeline.fitting import Recipe, fit
from spacy_coref_rules.pipeline.loading import load_pipeline
from spacy_coref_rules.scoring.components import make_component
from spacy_coref_rules.scoring.evaluation import FULL_TASK, evaluate
from spacy_coref_rules.scoring.parsing import read_samples
from spacy_coref_rules.scoring.samples import Sample
from spacy_coref_rules.training.adapting import workflow
from spacy_coref_rules.training.adapting.reading import Labels
from spacy_coref_rules.training.parsed import read_examples

Score = tuple[float, float]  # CoNLL and pronoun F1, in percent


class Bench:
    def __init__(self, pipeline: str | None, seeds: int) -> None:
        self.nlp, self.seeds = load_pipeline(pipeline), range(seeds)
        self.component = make_component(self.nlp, {})
        self._selector, self._original = self.component.stages["selector"], self.component.to_bytes()

    def read(self, path: Path, coverage: str | None = None) -> list[Sample]:
        return read_samples(self.nlp, [path], coverage=coverage)

    def parse(self, path: Path) -> list[Doc]:
        if path.suffix == ".spacy":
            return list(DocBin().from_disk(path).get_docs(self.nlp.vocab))
        reader = ProseReader(find_sources([str(path)]))
        return [doc for _, docs in reader.batches(self.nlp) for doc in docs]

    def reset(self) -> None:
        self.component.stages["selector"] = self._selector
        self.component.from_bytes(self._original)

    def adapt(
        self, texts: Sequence[Doc] | None, labels: Labels, seed: int, teacher_words: int | None = 0
    ) -> bool:
        """What the command does, from the original pipeline. Whether the weights have changed."""
        self.reset()
        batches = None if texts is None else in_batches(texts)
        return workflow.adapt(
            self.nlp, batches, labels, seed, lambda line: None, teacher_words
        ).has_new_weights

    def score(self, dev: Sequence[Sample]) -> Score:
        scores = evaluate(self.component, dev).cards["full"][FULL_TASK].scores()
        return 100 * scores["conll"]["f1"], 100 * scores["pronoun"]["f1"]

    def baseline(self, dev: Sequence[Sample]) -> Score:
        self.reset()
        print("before: CoNLL {:.1f}, pronouns {:.1f}".format(*(before := self.score(dev))), flush=True)
        return before


def in_batches(docs: Iterable[Doc]) -> Iterable[list[Doc]]:
    return map(list, constrained_batches(docs, BATCH_WORDS, strict=False))


def report(title: str, before: Score, runs: Sequence[Score]) -> Score:
    """Print the mean change, and each run's for pronouns. The mean score is returned."""
    conll, pronouns = map(fmean, zip(*runs))
    each = " ".join(f"{run[1] - before[1]:+.1f}" for run in runs)
    changes = (round(after - was, 1) + 0 for after, was in zip((conll, pronouns), before))  # never "-0.0"
    print("{}: CoNLL {:+.1f}, pronouns {:+.1f} ({})".format(title, *changes, each), flush=True)
    return conll, pronouns


def without_fiction(corpus: Path) -> Language:
    """LitBank is the one partly annotated corpus, and assets/written/en/personal.sgml has the stories."""
    nlp = load_pipeline()
    examples = [
        example
        for example in read_examples(nlp, corpus / "train.spacy")
        if example.reference.user_data[COVERAGE_KEY] != PARTIAL
        and not example.reference.user_data["id"].startswith("personal-")
    ]
    fit(make_component(nlp, {}), examples, Recipe(), seed=0)
    return nlp
