"""The base pipeline with a trained component, unless the bundled model does as well."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from ..core.stages import Fitted, learns_from_all
from ..errors import CorefError, ModelError
from ..scoring.evaluation import FULL_TASK, evaluate
from ..scoring.samples import Sample
from .configuration import COMPONENT
from .gains import LEAST_GROUPS, Gain, Marks, measures, score_table
from .packaging import save_pipeline
from .parsed import read_description, read_examples
from .preparation import load_base


def assemble(
    trained: Path,
    corpus: Path,
    output: Path,
    from_nothing: bool = False,
    say: Callable[[str], object] = print,
) -> dict[str, float]:
    """Save the whole pipeline, and return its scores on the dev split."""
    description = read_description(corpus)
    coref = _load_trained(trained, description["lang"])
    component: Any = coref.get_pipe(COMPONENT)
    examples = list(read_examples(coref, corpus / "dev.spacy"))
    sources = _sources(description["sources"], learns_from_all(component.stages["selector"]))
    if not description["public"]:
        samples = [Sample.of(example.reference) for example in examples]
        if _fall_back(component, samples, from_nothing, say):
            sources = []
    scores = {name: value for name, value in coref.evaluate(examples).items() if name.startswith("coref_")}

    nlp = load_base(description["base"], description["lang"])
    nlp.add_pipe(COMPONENT, source=coref)
    save_pipeline(nlp, output, sources, "trained on", scores)
    return scores


def _fall_back(component: Any, dev: list[Sample], from_nothing: bool, say: Callable[[str], object]) -> bool:
    """Score the bundled model beside the new one. Whether the component has taken the bundled one."""
    selector = component.stages["selector"]
    if not (isinstance(selector, Fitted) and hasattr(selector, "load_bundled")):
        return False
    new, trained = _mark(component, dev), component.to_bytes()
    try:
        selector.load_bundled(component.grammar)
    except ModelError:
        say("No model is bundled for this selector and language, so there is none to compare with.")
        return False
    bundled = _mark(component, dev)
    say("Scores on the dev split:")
    for line in score_table({"bundled": bundled, "trained": new}):
        say(line)
    if not (from_nothing or Gain(bundled, new).is_clear):
        reason = (
            "shows no clear gain"
            if len(dev) >= LEAST_GROUPS
            else f"needs {LEAST_GROUPS} documents to show a gain"
        )
        say(f"The dev split {reason}, so the pipeline keeps the bundled model.")
        return True
    if any(value < measures(bundled)[name] for name, value in measures(new).items()):
        say(
            "Warning: the model that learned from nothing scores below the bundled one, but is kept as asked."
        )
    component.from_bytes(trained)
    return False


def _mark(component: Any, samples: list[Sample]) -> Marks:
    cards = evaluate(component, samples).cards.values()
    return dict(enumerate([tally] for by_task in cards for tally in by_task[FULL_TASK].tallies))


def _load_trained(trained: Path, lang: str) -> Language:
    if not (trained / "config.cfg").is_file():
        raise CorefError(f"{trained} is no pipeline. Give the model-last folder that 'spacy train' wrote.")
    nlp = spacy.load(trained)
    if nlp.lang != lang or COMPONENT not in nlp.pipe_names:
        raise CorefError(
            f"{trained} has no '{COMPONENT}' for the corpus's language, '{lang}'. Train it again."
        )
    return nlp


def _sources(sources: list[dict[str, Any]], uses_all: bool) -> list[dict[str, str]]:
    full = [source for source in sources if source["fully_annotated"]]
    return [source["credit"] for source in (sources if uses_all else full or sources)]
