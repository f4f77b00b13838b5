"""A component that holds the selector, and so can learn and be scored: `coref_rules` or `coref_selector`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import spacy
import srsly
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.training.batchers import minibatch_by_words
from thinc.api import Optimizer

from ..core.alignment import align_gold
from ..core.gold import Gold, corpus_kind, has_chains
from ..core.links import Links
from ..core.settings import MentionSettings
from ..core.stages import Fitted, Updated, learns_from_all
from ..core.terms import TERMS_FILE, Terms, read_terms
from ..errors import CorefError, ModelError
from ..linkers.best_first import best_first
from .base import BATCH_WORDS, StagedPipe
from .flow import Analysis, run_stages
from .settings import OutputSettings


class CorefRules(StagedPipe):
    """The training and scoring methods are those of spaCy's `TrainablePipe`."""

    def __init__(
        self,
        nlp: Language,
        name: str,
        stages: dict[str, Any],
        finding: MentionSettings,
        output: OutputSettings,
        scorer: Callable | None,
    ) -> None:
        stages["linker"] = stages["linker"] or getattr(stages["selector"], "linker", best_first)
        super().__init__(nlp, name, stages, finding, output)
        self.scorer = scorer

    def license(self, docs: Sequence[Doc]) -> Links:
        """The candidate links of some parsed Docs."""
        return self.predict(docs, choose=False).links

    def choose(self, links: Links) -> Analysis:
        """Run the selector and the linker alone."""
        self.load_stages()
        last = {key: self.stages[key] for key in ("selector", "linker")}
        analysis = Analysis(links.mentions.parse, links=links)
        return run_stages(last, analysis, self.finding, self.output.threshold, choose=True)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """The files of `to_disk`, in one string of bytes. `exclude` takes config keys."""
        data = super().to_bytes(exclude=(exclude := set(exclude)))
        if self.finding.terms is None or "mentions" in exclude:
            return data
        return srsly.msgpack_dumps({**srsly.msgpack_loads(data), TERMS_FILE: self.finding.terms.to_bytes()})

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> "CorefRules":
        """Load what `to_bytes` gave."""
        super().from_bytes(bytes_data, exclude=(exclude := set(exclude)))
        if "mentions" not in exclude:
            self._load_terms(srsly.msgpack_loads(bytes_data).get(TERMS_FILE), TERMS_FILE)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """Save each stage's data in a folder, and the table of terms if there is one."""
        super().to_disk(path, exclude=(exclude := set(exclude)))
        if "mentions" not in exclude:
            Path(path, TERMS_FILE).unlink(missing_ok=True)
            if self.finding.terms is not None:
                Path(path, TERMS_FILE).write_bytes(self.finding.terms.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "CorefRules":
        """Load what `to_disk` saved. The user may have edited, added or deleted the table of terms."""
        super().from_disk(path, exclude=(exclude := set(exclude)))
        if "mentions" not in exclude:
            table = Path(path, TERMS_FILE)
            self._load_terms(table.read_bytes() if table.exists() else None, table)
        return self

    def _load_terms(self, data: bytes | None, source: object) -> None:
        terms = None
        if data is not None:
            if (rows := read_terms(data, source)) is None:
                raise ModelError(f"{source} has no columns 'phrase' and 'kind'. Put its header back.")
            terms = Terms(rows, self.grammar)
        self.finding = replace(self.finding, terms=terms)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """What the configured scorer makes of the examples."""
        return self.scorer(examples, prefix=self.prefix) if self.scorer else {}

    def initialize(  # type: ignore[override]
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Any = None, fit: bool = False
    ) -> None:
        """Learn anew only if asked to: `spacy assemble` also calls this, with a dummy text."""
        selector = self.stages["selector"]
        if not fit or not isinstance(selector, Fitted):
            return
        examples = self._teaching(get_examples(), getattr(selector, "needs_labels", True))
        if not examples:
            raise CorefError(
                "The training corpus has no 'coref_clusters_N' span groups to fit on. "
                "Make it with 'coref-rules prepare'."
            )
        if not learns_from_all(selector):
            examples = [example for example in examples if corpus_kind(example.reference) == 0] or examples
        selector.fit(_Corpus(self, examples))
        self._loaded.add("selector")

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        """Take one step of gradient descent, if the selector learns that way."""
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        if self.is_trainable and (annotated := self._teaching(examples)):
            self.load_stages()
            for links, gold in self._by_language(annotated):
                losses[self.name] += self.stages["selector"].update(links, gold, drop)
            if sgd is not None:
                self.finish_update(sgd)
        return losses

    def _teaching(self, examples: Iterable[Example], needs_labels: bool = True) -> list[Example]:
        """The examples that have chains, if those are needed. Any others are there for another component."""
        annotated = [example for example in examples if not needs_labels or has_chains(example.reference)]
        freeze = f"To train only other components, add '{self.name}' to [training] frozen_components."
        if annotated and "mentions" not in self.stages:
            raise CorefError(
                f"'{self.name}' holds only the last stages, so it cannot be trained. Train 'coref_rules', "
                f"which holds them all, and load its saved folder with from_disk. {freeze}"
            )
        if any(len(each.predicted) and not each.predicted.has_annotation("DEP") for each in annotated):
            raise CorefError(
                f"'{self.name}' learns from parsed Docs, but these examples have no parse. Make the corpus "
                f"with 'coref-rules prepare' and read it with coref_rules.ParsedCorpus.v1. {freeze}"
            )
        return annotated

    def _by_language(self, examples: Sequence[Example]) -> Iterator[tuple[Links, Gold]]:
        """A selector knows rules by name, so it can also learn from links that another language licenses."""
        for lang in sorted({example.predicted.lang_ for example in examples}):
            pipe = self if lang in ("", self.grammar.code) else _default_component(lang)
            yield pipe._with_gold([example for example in examples if example.predicted.lang_ == lang])

    def _with_gold(self, examples: Sequence[Example]) -> tuple[Links, Gold]:
        links = self.license([example.predicted for example in examples])
        return links, align_gold(links.mentions, examples)

    @property
    def is_trainable(self) -> bool:  # type: ignore[override]
        """Whether `update` changes the selector."""
        return isinstance(self.stages["selector"], Updated)

    @property
    def model(self) -> Any:
        """The selector's thinc model, if it has one."""
        return getattr(self.stages["selector"], "model", None)

    def finish_update(self, sgd: Optimizer) -> None:
        """Apply the gradients that `update` has gathered."""
        self.model.finish_update(sgd)

    def use_params(self, params: dict[Any, Any]) -> "_OtherWeights":
        """Use other weights for a while, such as the optimizer's averages."""
        return _OtherWeights(self.model, params)


class _OtherWeights:
    """A context manager that is an iterator too: spaCy calls `next` once to enter it, and once to leave."""

    def __init__(self, model: Any, params: dict[Any, Any]) -> None:
        self._steps = self._swap(model, params)

    @staticmethod
    def _swap(model: Any, params: dict[Any, Any]) -> Iterator[None]:
        with nullcontext() if model is None else model.use_params(params):
            yield

    def __next__(self) -> None:
        next(self._steps)

    def __enter__(self) -> None:
        next(self._steps)

    def __exit__(self, *error: object) -> None:
        next(self._steps, None)


@cache
def _default_component(lang: str) -> Any:
    return spacy.blank(lang).create_pipe("coref_rules")


@dataclass
class _Corpus:
    """Links with their gold, made afresh for each pass so that only one batch is in memory."""

    pipe: CorefRules
    examples: list[Example]

    def __iter__(self) -> Iterator[tuple[Links, Gold]]:
        for batch in minibatch_by_words(self.examples, BATCH_WORDS):
            yield from self.pipe._by_language(batch)
