"""The base pipeline with a trained component, and the meta and licence files that `spacy package` reads."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.util import get_minor_version_range

from ..errors import CorefError
from .configuration import COMPONENT
from .parsed import read_description, read_examples
from .preparation import load_base

_DISTRIBUTION = "spacy-coref-rules"
_NOTICES = Path(__file__).parent.parent / "lang" / "LICENSES_SOURCES"


def assemble(trained: Path, corpus: Path, output: Path) -> dict[str, float]:
    """Save the whole pipeline, and return its scores on the dev split."""
    description = read_description(corpus)
    coref = _load_trained(trained, description["lang"])
    scores = coref.evaluate(list(read_examples(coref, corpus / "dev.spacy")))
    scores = {name: value for name, value in scores.items() if name.startswith("coref_")}
    sources = _sources(description["sources"], coref.get_pipe(COMPONENT).is_trainable)  # type: ignore[attr-defined]

    nlp = load_base(description["base"], description["lang"])
    notices = _notices(nlp, sources)
    nlp.add_pipe(COMPONENT, source=coref)
    nlp.meta.update(_meta(nlp.meta, sources, scores))
    output.mkdir(parents=True, exist_ok=True)
    nlp.to_disk(output)
    for name, text in notices.items():
        (output / name).write_text(text, encoding="utf-8")
    return scores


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


def _meta(base: dict[str, Any], sources: list[dict[str, str]], scores: dict[str, float]) -> dict[str, Any]:
    base_name = f"{base['lang']}_{base['name']} {base['version']}"
    base_credit = {"name": base_name, **{key: base.get(key, "") for key in ("url", "license", "author")}}
    learned_from = ", ".join(source["name"] for source in sources)
    requirement = _DISTRIBUTION + str(get_minor_version_range(version(_DISTRIBUTION)))
    return {
        "name": f"{base['name']}_coref",
        "description": f"{base_name} with coreference resolution, trained on: {learned_from}.",
        # The makers of the base pipeline are credited as a source, but they did not make this one.
        **dict.fromkeys(("author", "email", "url"), ""),
        "sources": [base_credit, *base.get("sources", []), *sources],
        "performance": {**base.get("performance", {}), **scores},
        "requirements": [*base.get("requirements", []), requirement],
    }


def _notices(base: Language, sources: list[dict[str, str]]) -> dict[str, str]:
    inherited = {
        name: (base.path / name).read_text(encoding="utf-8")
        for name in ("LICENSE", "LICENSES_SOURCES")
        if base.path and (base.path / name).is_file()
    }
    credits = "".join(f"* {'; '.join(source.values())}\n" for source in sources)
    parts = (
        inherited.get("LICENSES_SOURCES", ""),
        f"# Corpora that this pipeline's coreference selector learned from\n\n{credits}",
        _NOTICES.read_text(encoding="utf-8"),
    )
    return {**inherited, "LICENSES_SOURCES": "\n\n".join(filter(None, parts))}
