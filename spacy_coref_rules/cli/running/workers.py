"""Resolving a stream of texts in order, in one process or several, with only a few batches in memory."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from operator import attrgetter
from threading import Thread
from typing import Any, TypeVar

from spacy.language import Language
from spacy.tokens import Doc

from ...documents.batches import Failed, batched, resolve_batch
from ...errors import CorefError
from ..files.inputs import Text

Convert = Callable[[Text, Doc], Any]
_Tag = TypeVar("_Tag")
_worker: dict[str, Any] = {}


def resolve_stream(
    nlp: Language, items: Iterable[tuple[_Tag, Text]], convert: Convert, n_process: int = 1
) -> Iterator[tuple[_Tag, Text, Any]]:
    """Each item with what `convert` made of its Doc, or with a `Failed`."""
    batches = batched(items, lambda item: len(item[1].text))
    if n_process == 1:
        for batch in batches:
            yield from _joined(batch, _resolve(nlp, convert, [text for _, text in batch]))
        return
    # A forked process cannot use a GPU that its parent has opened.
    uses_gpu = "torch" in sys.modules and sys.modules["torch"].cuda.is_initialized()
    context = multiprocessing.get_context("spawn" if uses_gpu else None)
    pool = ProcessPoolExecutor(n_process, context, _start_worker, (nlp, convert))
    pending: deque[tuple[Sequence[tuple[_Tag, Text]], Future]] = deque()
    try:
        for batch in batches:
            pending.append((batch, pool.submit(_work, [text for _, text in batch])))
            if len(pending) > 2 * n_process:
                oldest, future = pending.popleft()
                yield from _joined(oldest, future.result())
        for batch, future in pending:
            yield from _joined(batch, future.result())
        pool.shutdown()
    except BrokenProcessPool as error:
        raise CorefError("A worker process was killed, perhaps for lack of memory. Use fewer.") from error
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _joined(batch: Sequence[tuple[_Tag, Text]], results: list[Any]) -> Iterator[tuple[_Tag, Text, Any]]:
    return ((tag, text, result) for (tag, text), result in zip(batch, results))


def _resolve(nlp: Language, convert: Convert, texts: list[Text]) -> list[Any]:
    readable = [text for text in texts if text.error is None]
    results = iter(resolve_batch(nlp, readable, attrgetter("text", "markup"), convert))
    return [next(results) if text.error is None else Failed(text.error) for text in texts]


def _start_worker(nlp: Language, convert: Convert) -> None:
    # Ctrl-C reaches every process, and only the first should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_end_with_parent, daemon=True).start()
    if torch := sys.modules.get("torch"):
        # Its thread pool does not survive a fork, and the workers already share the cores.
        torch.set_num_threads(1)
    _worker.update(nlp=nlp, convert=convert)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(texts: list[Text]) -> list[Any]:
    return _resolve(_worker["nlp"], _worker["convert"], texts)
