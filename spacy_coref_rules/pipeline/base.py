"""A spaCy component that holds some of the five stages: batching, lazy loading and error handling."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar
from warnings import warn

import srsly
from more_itertools import constrained_batches
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc

from ..annotations.quotes import write_quotations
from ..annotations.records import write_analysis, write_empty_pronouns
from ..core.packing import read_file
from ..core.parse.foreign import warn_if_foreign
from ..core.parse.tree import Parse
from ..core.settings import MentionSettings
from ..errors import CorefError
from ..lang import get_grammar
from ..lang.shallow import chunker_for
from . import handover, saving
from .extensions import check_ownership, register_extensions
from .flow import Analysis, run_stages
from .settings import OutputSettings

# Large enough to spread NumPy's overhead and the work on each distinct word. Memory grows with it.
BATCH_WORDS = 20_000
_loading = Lock()
_Self = TypeVar("_Self", bound="StagedPipe")


class StagedPipe(Pipe):
    """`stages` holds the stages by their config keys. Those of separate components meet on the Doc."""

    finding = MentionSettings()
    output = OutputSettings("coref")
    _has_warned = False  # of a text in another language

    def __init__(
        self,
        nlp: Language,
        name: str,
        stages: dict[str, Any],
        finding: MentionSettings,
        output: OutputSettings,
    ) -> None:
        self.vocab, self.name, self.stages, self.prefix = nlp.vocab, name, stages, output.extension_prefix
        self.grammar, self.finding, self.output = get_grammar(nlp.lang or ""), finding, output
        self._loaded: set[str] = set()
        check_ownership(nlp, self.prefix)
        register_extensions(self.prefix)
        for key, stage in stages.items():
            if hasattr(stage, "check"):
                stage.check(self.grammar)
            too_late = "mentions" not in stages and (
                hasattr(stage, "propose_mentions") or hasattr(stage, "review")
            )
            if too_late or hasattr(stage, "propose_links") and not {"constraints", "selector"} & set(stages):
                raise CorefError(f"This '{key}' adds to another stage's work. Use it in 'coref_rules'.")

    @property
    def is_whole(self) -> bool:
        """Whether it holds all the stages."""
        return "mentions" in self.stages and "selector" in self.stages

    def __call__(self, doc: Doc) -> Doc:
        self.set_annotations([doc], self.predict([doc]))
        return doc

    def predict(self, docs: Sequence[Doc], choose: bool = True) -> Analysis:
        """Run the stages on parsed Docs, which stay as they are."""
        self.load_stages(skip="" if choose else "selector")
        analysis = Analysis(self.read(docs))
        if "mentions" in self.stages and not self._has_warned:
            self._has_warned = warn_if_foreign(analysis.parse)
        if "mentions" not in self.stages:
            handover.take(analysis, with_links="selector" in self.stages)
        return run_stages(self.stages, analysis, self.finding, self.output.threshold, choose)

    def read(self, docs: Sequence[Doc]) -> Parse:
        """The Docs' words and trees. A selector that needs no parser gets them from the tags if need be."""
        return Parse(docs, self.grammar, chunker_for(self.grammar.code, self.stages.get("selector")))

    def set_annotations(self, docs: Sequence[Doc], analysis: Analysis) -> None:
        """Write what `predict` found in these Docs."""
        if "pleonastic" in self.stages:
            write_empty_pronouns(analysis.found, analysis.empty, self.prefix)
        if "selector" in self.stages:
            output = self.output
            write_quotations(analysis.links.mentions, analysis.resolution.quotations, self.prefix)
            write_analysis(
                analysis.links, analysis.resolution, self.prefix, output.singletons, output.span_groups
            )
            handover.clear(docs)
        else:
            handover.leave(analysis, with_links="constraints" in self.stages)

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 256) -> Iterator[Doc]:  # type: ignore[override]
        """Annotate a stream of Docs in batches."""
        # What separate components leave on a Doc is about that Doc alone.
        size = batch_size if self.is_whole else 1
        for _, alike in groupby(stream, lambda doc: doc.vocab):
            for docs in constrained_batches(alike, BATCH_WORDS, size, strict=False):
                try:
                    self.set_annotations(docs, self.predict(docs))
                except Exception as error:
                    done = self._one_by_one(list(docs), error)
                else:
                    done = iter(docs)
                yield from done

    def _one_by_one(self, docs: list[Doc], batch_error: Exception) -> Iterator[Doc]:
        """After a batch has failed: the error handler is told which Doc did it, and the others go on."""
        if len(docs) == 1:
            self.get_error_handler()(self.name, self, docs, batch_error)
            return
        failed = False
        for doc in docs:
            try:
                self(doc)
            except Exception as error:
                failed = True
                self.get_error_handler()(self.name, self, [doc], error)
            else:
                yield doc
        if not failed:
            warn(
                f"'{self.name}' failed on a batch, but on none of its Docs alone: {batch_error!r}",
                stacklevel=2,
            )

    def load_stages(self, skip: str = "") -> None:
        """Give the bundled data to the stages that have been neither loaded nor fitted."""
        if len(self._loaded) < len(self.stages):
            with _loading:
                for key, stage in self.stages.items():
                    if key not in self._loaded and key != skip:
                        if hasattr(stage, "load_bundled"):
                            stage.load_bundled(self.grammar)
                        self._loaded.add(key)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """The files of `to_disk`, in one string of bytes. `exclude` takes config keys."""
        self.load_stages()
        return srsly.msgpack_dumps(saving.to_files(self.stages, self.grammar.code, set(exclude)))

    def from_bytes(self: _Self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> _Self:
        """Load what `to_bytes` gave."""
        return self._load(lambda name: srsly.msgpack_loads(bytes_data)[name], exclude)

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """Save each stage's data in a folder."""
        self.load_stages()
        saving.write_files(saving.to_files(self.stages, self.grammar.code, set(exclude)), Path(path))

    def from_disk(self: _Self, path: str | Path, *, exclude: Iterable[str] = ()) -> _Self:
        """Load what `to_disk` saved."""
        return self._load(lambda name: read_file(Path(path) / name), exclude)

    def _load(self: _Self, read: saving.Reader, exclude: Iterable[str]) -> _Self:
        self._loaded |= saving.load(self.name, self.stages, self.grammar.code, read, set(exclude))
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_pipe, (type(self), vars(self))


def restore_pipe(cls: type[StagedPipe], state: dict[str, Any]) -> StagedPipe:
    """Unpickle a component. A new process has no extensions yet."""
    pipe = cls.__new__(cls)
    vars(pipe).update(state)
    register_extensions(pipe.prefix)
    return pipe


def __getattr__(name: str) -> Any:
    # A pickle of format 1 asks for this name before any other.
    if name != "_unpickle":
        raise AttributeError(name)
    from .old_pickles import add_old_paths

    add_old_paths()
    return restore_pipe
