"""Saving a whole pipeline with the meta and licence files that `spacy package` reads."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.util import get_minor_version_range

_DISTRIBUTION = "spacy-coref-rules"
_NOTICES = Path(__file__).parent.parent / "lang" / "LICENSES_SOURCES"
_SUFFIX = "_coref"

Credits = list[dict[str, str]]


def save_pipeline(
    nlp: Language, output: Path, sources: Credits, relation: str, scores: dict[str, float]
) -> None:
    """`relation` says in the description what the sources did, as in "trained on"."""
    notices = _notices(nlp, sources)
    nlp.meta.update(_meta(nlp.meta, sources, relation, scores))
    output.mkdir(parents=True, exist_ok=True)
    nlp.to_disk(output)
    for name, text in notices.items():
        (output / name).write_text(text, encoding="utf-8")


def _meta(base: dict[str, Any], sources: Credits, relation: str, scores: dict[str, float]) -> dict[str, Any]:
    base_name = f"{base['lang']}_{base['name']} {base['version']}"
    base_credit = {"name": base_name, **{key: base.get(key, "") for key in ("url", "license", "author")}}
    learned_from = f", {relation}: {', '.join(source['name'] for source in sources)}" if sources else ""
    requirement = _DISTRIBUTION + str(get_minor_version_range(version(_DISTRIBUTION)))
    # A pipeline that is adapted again has this requirement already, and scores that no longer hold.
    requirements = [each for each in base.get("requirements", []) if not each.startswith(_DISTRIBUTION)]
    performance = {
        name: value for name, value in base.get("performance", {}).items() if not name.startswith("coref_")
    }
    return {
        "name": base["name"].removesuffix(_SUFFIX) + _SUFFIX,
        "description": f"{base_name} with coreference resolution{learned_from}.",
        # The makers of the base pipeline are credited as a source, but they did not make this one.
        **dict.fromkeys(("author", "email", "url"), ""),
        "sources": [base_credit, *(base.get("sources") or []), *sources],
        "performance": {**performance, **scores},
        "requirements": [*requirements, requirement],
    }


def _notices(base: Language, sources: Credits) -> dict[str, str]:
    inherited = {
        name: (base.path / name).read_text(encoding="utf-8")
        for name in ("LICENSE", "LICENSES_SOURCES")
        if base.path and (base.path / name).is_file()
    }
    own = _NOTICES.read_text(encoding="utf-8")
    credits = "".join(f"* {'; '.join(source.values())}\n" for source in sources)
    parts = (
        inherited.get("LICENSES_SOURCES", "").replace(own, ""),
        credits and f"# Corpora that this pipeline's coreference selector learned from\n\n{credits}",
        own,
    )
    return {**inherited, "LICENSES_SOURCES": "\n\n".join(filter(None, parts))}
