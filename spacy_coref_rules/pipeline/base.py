"""What all the components share: batching, lazy loading, saving and error handling."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar
from warnings import warn

import srsly
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc

from ..annotations.extensions import check_ownership, register_extensions
from ..errors import CorefError, ModelError
from ..lang import get_grammar
from ..packing import FORMAT_VERSION, check_version, read_file
from .stages import Stored

# Large enough to spread NumPy's overhead and the work on each distinct word. Memory grows with it.
BATCH_WORDS = 20_000
_loading = Lock()
_Self = TypeVar("_Self", bound="StagedPipe")


class StagedPipe(Pipe):
    """A component that holds some of the five stages, by their config keys."""

    in_batches = True

    def __init__(self, nlp: Language, name: str, stages: dict[str, Any], prefix: str) -> None:
        self.vocab, self.name, self.stages, self.prefix = nlp.vocab, name, stages, prefix
        self.grammar = get_grammar(nlp.lang or "")
        self._loaded: set[str] = set()
        check_ownership(nlp, prefix)
        register_extensions(prefix)
        for stage in stages.values():
            if hasattr(stage, "check"):
                stage.check(self.grammar)

    def __call__(self, doc: Doc) -> Doc:
        self.load_stages()
        self._annotate([doc])
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 256) -> Iterator[Doc]:  # type: ignore[override]
        for docs in _batches(stream, batch_size if self.in_batches else 1):
            try:
                self.load_stages()
                self._annotate(docs)
            except Exception as error:
                done = self._one_by_one(docs, error)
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

    def _annotate(self, docs: Sequence[Doc]) -> None:
        raise NotImplementedError

    def _stored(self) -> dict[str, Stored]:
        return {key: stage for key, stage in self.stages.items() if isinstance(stage, Stored)}

    def load_stages(self, skip: str = "") -> None:
        """Give the bundled data to the stages that have been neither loaded nor fitted."""
        if len(self._loaded) < len(self.stages):
            with _loading:
                for key, stage in self.stages.items():
                    if key not in self._loaded and key != skip:
                        if isinstance(stage, Stored):
                            stage.load_bundled(self.grammar)
                        self._loaded.add(key)

    def _files(self, exclude: set[str]) -> dict[str, bytes]:
        self.load_stages()
        meta = {"format": FORMAT_VERSION, "lang": self.grammar.code}
        files = {
            f"{key}.bin": stage.to_bytes() for key, stage in self._stored().items() if key not in exclude
        }
        return {"meta.json": srsly.json_dumps({**meta, "files": sorted(files)}).encode(), **files}

    def _load(self, read: Callable[[str], bytes], exclude: set[str]) -> None:
        try:
            meta = srsly.json_loads(read("meta.json"))
            check_version(meta["format"])
            if meta["lang"] != self.grammar.code:
                raise ModelError(
                    f"The saved '{self.name}' is for '{meta['lang']}', but the pipeline is for "
                    f"'{self.grammar.code}'. Load it into a pipeline of its own language."
                )
            for name, data in {name: read(name) for name in self._wanted(meta["files"], exclude)}.items():
                key = name.removesuffix(".bin")
                self.stages[key].from_bytes(data)
                self._loaded.add(key)
        except CorefError:
            raise
        except (ValueError, KeyError, TypeError) as error:
            raise ModelError(
                f"The saved '{self.name}' is damaged ({error!r}). Save or install it again."
            ) from error

    def _wanted(self, saved: list[str], exclude: set[str]) -> list[str]:
        return [f"{key}.bin" for key in self._stored() if key not in exclude and f"{key}.bin" in saved]

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return srsly.msgpack_dumps(self._files(set(exclude)))

    def from_bytes(self: _Self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> _Self:
        self._load(lambda name: srsly.msgpack_loads(bytes_data)[name], set(exclude))
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        files = self._files(set(exclude))
        Path(path).mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (Path(path) / name).write_bytes(data)

    def from_disk(self: _Self, path: str | Path, *, exclude: Iterable[str] = ()) -> _Self:
        self._load(lambda name: read_file(Path(path) / name), set(exclude))
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (type(self), vars(self))


def _unpickle(cls: type[StagedPipe], state: dict[str, Any]) -> StagedPipe:
    """A new process has no extensions yet."""
    pipe = cls.__new__(cls)
    vars(pipe).update(state)
    register_extensions(pipe.prefix)
    return pipe


def _batches(stream: Iterable[Doc], size: int) -> Iterator[list[Doc]]:
    batch: list[Doc] = []
    words = 0
    for doc in stream:
        if batch and doc.vocab is not batch[0].vocab:
            yield batch
            batch, words = [], 0
        batch.append(doc)
        words += len(doc)
        if len(batch) >= size or words >= BATCH_WORDS:
            yield batch
            batch, words = [], 0
    if batch:
        yield batch
