"""The registered functions of configs/train.cfg. Each imports its work only when chosen."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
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
    peak: float, warmup_steps: int, path: str, epochs: int | str, size: int | str, min_batches: int | str
) -> Iterable[float]:
    from ..pipeline.schedule import EpochBatcher, warmup_then_decay
    from .parsed import read_lengths

    if any(str(value).startswith("${") for value in (path, epochs, size, min_batches)):
        # `nlp.initialize`, which `spacy debug data` calls, makes an optimizer without filling in the config's
        # variables. The number of steps is then unknown, so the rate cannot fall.
        return (peak * min(1, step / max(1, warmup_steps)) for step in count(1))
    if not (isinstance(epochs, int) and isinstance(size, int) and isinstance(min_batches, int)):
        raise CorefError("The schedule's 'epochs', 'size' and 'min_batches' must be whole numbers.")
    if epochs < 1:
        raise CorefError("The learning rate falls to 0 in the last epoch, so max_epochs must be 1 or more.")
    steps = EpochBatcher(size, min_batches).count_steps(read_lengths(Path(path)), epochs)
    return warmup_then_decay(peak, warmup_steps, steps)
