"""The registered functions of configs/train.cfg. Each imports its work only when chosen."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from spacy.util import registry

from ..errors import CorefError


@registry.readers("coref_rules.ParsedCorpus.v1")
def make_parsed_corpus(path: str) -> Callable:
    from .parsed import read_examples

    return partial(read_examples, path=Path(path))


@registry.batchers("coref_rules.batch_by_words.v1")
def make_batcher(size: int = 2500, min_batches: int = 30) -> Callable:
    from ..pipeline.schedule import EpochBatcher

    return EpochBatcher(size, min_batches)


@registry.schedules("coref_rules.warmup_linear.v1")
def make_schedule(
    peak: float, warmup_steps: int, path: str, epochs: int, size: int, min_batches: int
) -> Iterable[float]:
    from ..pipeline.schedule import EpochBatcher, warmup_then_decay
    from .parsed import read_lengths

    if epochs < 1:
        raise CorefError("The learning rate falls to 0 in the last epoch, so max_epochs must be 1 or more.")
    steps = EpochBatcher(size, min_batches).count_steps(read_lengths(Path(path)), epochs)
    return warmup_then_decay(peak, warmup_steps, steps)
