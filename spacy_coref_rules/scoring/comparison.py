"""Every selector and linker on the same parses, mentions and links."""

from collections.abc import Callable, Iterator, Sequence
from time import process_time
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.training.batchers import minibatch_by_words
from spacy.util import registry

from ..core.gold import FULL, PARTIAL, SPARSE
from ..core.links import Links
from ..errors import CorefError, ModelError
from ..linkers import registered as linkers
from ..pipeline.base import BATCH_WORDS
from ..pipeline.component import CorefRules
from ..selectors import registered as selectors
from .components import make_component, selector_config
from .evaluation import FULL_TASK, evaluate
from .samples import Sample
from .tables import table

SELECTOR, LINKER = "Selector", "Linker"
COST = "ms per 1,000 words"
_TIMINGS = 3
# It needs PyTorch and a download, and takes longer than all the others together.
_ONLY_IF_NAMED = "encoder"
# A column's measure and figure. Those whose measure a corpus lacks are left out.
_COLUMNS = {
    "CoNLL": ("conll", "f1"),
    "CoNLL head": ("conll_head", "f1"),
    "Pronoun P": ("pronoun", "precision"),
    "Pronoun R": ("pronoun", "recall"),
    "Pronoun F1": ("pronoun", "f1"),
    "GAP F1": ("gap", "f1"),
}


class Method(NamedTuple):
    kind: str
    name: str

    @property
    def config(self) -> dict[str, Any]:
        """A selector comes with its own linker, and a linker gets the pipeline's selector."""
        if self.kind == SELECTOR:
            return selector_config(self.name)
        return {"linker": {"@misc": f"coref_rules.{self.name}.v1"}}


class Result(NamedTuple):
    method: Method
    scores: dict[str, float]  # fractions, by the column's title
    cost: float


class Comparison(NamedTuple):
    documents: int
    words: int
    shared_cost: float
    results: list[Result]

    def of_kind(self, kind: str) -> list[Result]:
        """The most accurate first."""
        return sorted(
            (r for r in self.results if r.method.kind == kind), key=lambda r: -next(iter(r.scores.values()))
        )

    def to_markdown(self) -> str:
        blocks = [
            f"Documents: {self.documents:,}. Words: {self.words:,}. Mentions and rules, which every method "
            f"shares, take {self.shared_cost:.1f} {COST}."
        ]
        for kind in (SELECTOR, LINKER):
            if results := self.of_kind(kind):
                rows = [
                    [result.method.name, *result.scores.values(), f"{result.cost:.1f}"] for result in results
                ]
                blocks.append(table([kind, *results[0].scores, COST], rows))
        return "\n\n".join(blocks)


def find_methods(names: Sequence[str] = ()) -> list[Method]:
    """The methods with these short names, or all but the encoder."""
    kinds = {selectors.__name__: SELECTOR, linkers.__name__: LINKER}
    known = [
        Method(kinds.get(make.__module__, SELECTOR), name.split(".")[1])
        for name, make in registry.misc.get_all().items()
        if getattr(make, "__module__", None) in kinds or name == f"coref_rules.{_ONLY_IF_NAMED}.v1"
    ]
    choices = sorted(method.name for method in known)
    if unknown := [name for name in names if name not in choices]:
        raise CorefError(f"Unknown method {unknown[0]!r}. Choose from {', '.join(choices)}.")
    return [method for method in known if (method.name in names if names else method.name != _ONLY_IF_NAMED)]


def compare(
    nlp: Language, samples: Sequence[Sample], methods: Sequence[Method], on_skip: Callable[[str], None]
) -> Comparison:
    """Score and time the methods, but for those that have no parameters for the language."""
    samples = _most_fully_annotated(samples, on_skip)
    docs = [sample.doc for sample in samples]
    words = sum(map(len, docs))
    if not words:
        raise CorefError("The corpus has no words to compare on. Give files with annotated text.")
    results, batches, shared = [], None, 0.0
    for method, component in _components(nlp, methods, on_skip):
        if batches is None:
            batches, shared = _license(component, list(minibatch_by_words(docs, BATCH_WORDS)))
        seconds = min(_choosing_time(component, batches) for _ in range(_TIMINGS))
        results.append(Result(method, _scores(component, samples), seconds / words * 1e6))
    if not results:
        raise CorefError("None of these methods can run on this pipeline. Choose others with --method.")
    return Comparison(len(docs), words, shared / words * 1e6, results)


def _most_fully_annotated(samples: Sequence[Sample], on_skip: Callable[[str], None]) -> list[Sample]:
    """Documents of different coverage are measured differently, so they cannot share a table."""
    fullest = min(
        (sample.key.coverage for sample in samples), key=(FULL, PARTIAL, SPARSE).index, default=FULL
    )
    kept = [sample for sample in samples if sample.key.coverage == fullest]
    if len(kept) < len(samples):
        on_skip(
            f"skipped {len(samples) - len(kept):,} of the documents, whose annotation is less than {fullest}."
        )
    return kept


def _components(
    nlp: Language, methods: Sequence[Method], on_skip: Callable[[str], None]
) -> Iterator[tuple[Method, CorefRules]]:
    for method in methods:
        try:
            component = make_component(nlp, method.config)
            component.load_stages()
        except ModelError as error:
            on_skip(f"skipped {method.name}: {error}")
        else:
            yield method, component


def _license(component: CorefRules, batches: list[Any]) -> tuple[list[Links], float]:
    times = []
    for _ in range(_TIMINGS):
        start = process_time()
        links = [component.license(batch) for batch in batches]
        times.append(process_time() - start)
    return links, min(times)


def _choosing_time(component: CorefRules, batches: list[Links]) -> float:
    start = process_time()
    for links in batches:
        # No method may profit from the features that an earlier run has computed.
        links.memo.clear()
        links.mentions.memo.clear()
        component.choose(links)
    return process_time() - start


def _scores(component: CorefRules, samples: Sequence[Sample]) -> dict[str, float]:
    (cards,) = evaluate(component, samples).cards.values()
    scores = cards[FULL_TASK].scores()
    columns = {
        title: scores[measure][figure] for title, (measure, figure) in _COLUMNS.items() if measure in scores
    }
    if not columns:
        raise CorefError("The corpus marks nothing that can be scored. Check its chains and --coverage.")
    return columns
