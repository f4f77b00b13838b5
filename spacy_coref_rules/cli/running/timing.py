"""What the component costs, in CPU time and memory, beside the pipeline that feeds it."""

import gc
import json
import re
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from ...errors import CorefError
from ...pipeline.loading import coref_pipes, prefix_of

# Only a new interpreter shows what imports and first use cost.
_FIRST_USE = """
import json, sys, time
import spacy

name, config, text = json.load(sys.stdin)
before = time.process_time()
import spacy_coref_rules.pipeline.factories
start_up = time.process_time() - before
nlp = spacy.load(name)
load = None
if not any(nlp.get_pipe_meta(pipe).factory.startswith("coref_") for pipe in nlp.pipe_names):
    doc = nlp(text)
    before = time.process_time()
    nlp.add_pipe("coref_rules", config=config)(doc)
    load = time.process_time() - before
print(json.dumps({"start_up_seconds": start_up, "load_seconds": load}))
"""


class Cost(NamedTuple):
    texts: int
    words: int  # in all the texts
    base_seconds: float
    seconds: float
    memory_mb: float  # the most that the component had allocated at one time


def first_use(pipeline: str, config: dict[str, Any] | None, text: str) -> dict[str, float | None]:
    """The plugin's share of spaCy's start-up; and `add_pipe` with one Doc, unless the pipeline has it."""
    request = json.dumps([pipeline, config or {}, text])
    done = subprocess.run([sys.executable, "-c", _FIRST_USE], input=request, capture_output=True, text=True)
    if done.returncode:
        raise CorefError(f"The load time could not be measured: {done.stderr.strip()[-300:]}")
    return json.loads(done.stdout.splitlines()[-1])


def texts_of_length(text: str, size: int, total: int) -> list[str]:
    """Texts of `size` words, at least `total` words in all, taken from a text that repeats as needed."""
    words = cycle(re.findall(r"\S+\s*", f"{text}\n\n"))
    return ["".join(islice(words, size)).strip() for _ in range(-(-total // size))]


def sentences(nlp: Language, text: str, total: int) -> list[str]:
    texts = texts_of_length(text, min(total, 1000), total)
    docs = nlp.pipe(texts, disable=list(coref_pipes(nlp)), batch_size=1)
    return [sentence.text.strip() for doc in docs for sentence in doc.sents]


def measure(nlp: Language, texts: Sequence[str]) -> Cost:
    """The component's time includes reading its chains. Memory is traced in a second run, as that is slow."""
    pipes, name = coref_pipes(nlp), f"{prefix_of(nlp)}_chains"
    nlp.max_length = max(nlp.max_length, *map(len, texts))
    docs: list[Doc] = []

    def resolve() -> None:
        stream: Any = docs
        for pipe in pipes.values():
            stream = pipe.pipe(stream)
        for doc in stream:
            doc._.get(name)

    base_seconds = _seconds(lambda: docs.extend(nlp.pipe(texts, disable=list(pipes))))
    seconds = _seconds(resolve)
    words = sum(len(text.split()) for text in texts)
    return Cost(len(texts), words, base_seconds, seconds, _peak_bytes(resolve) / 1e6)


def _seconds(work: Callable[[], None]) -> float:
    gc.collect()
    before = time.process_time()
    work()
    # Some clocks tick only every few milliseconds.
    return max(time.process_time() - before, 1e-6)


def _peak_bytes(work: Callable[[], None]) -> int:
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
