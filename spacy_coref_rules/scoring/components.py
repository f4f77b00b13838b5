"""The component that is to be evaluated."""

from typing import Any

from spacy.language import Language

from ..errors import CorefError
from ..pipeline.component import CorefRules
from ..pipeline.loading import coref_pipes


def with_selector(settings: dict[str, Any], selector: str | None) -> dict[str, Any]:
    if selector and "selector" in settings:
        raise CorefError("Both --selector and --config name a selector. Leave one out.")
    return {**settings, **selector_config(selector)} if selector else settings


def selector_config(name: str) -> dict[str, Any]:
    """The method with its own linker."""
    return {"selector": {"@misc": f"coref_rules.{name}.v1"}, "linker": None}


def make_component(nlp: Language, config: dict[str, Any]) -> CorefRules:
    """The pipeline's component with some settings replaced, or a new one. The pipeline is not changed."""
    pipes = coref_pipes(nlp)
    own = next((pipe for pipe in pipes.values() if isinstance(pipe, CorefRules) and pipe.is_whole), None)
    if own is None:
        if pipes:
            raise CorefError(
                f"Cannot evaluate the separate stages {', '.join(pipes)}. Use a pipeline with 'coref_rules', "
                "which gives the same chains, or score their output with 'coref-rules score'."
            )
        return _create(nlp, config)
    saved = {key: value for key, value in nlp.get_pipe_config(own.name).items() if key != "factory"}
    changed = [key for key in config if not _is_part_of(config[key], saved.get(key))]
    if not changed:
        return own
    # The stages whose settings stay keep what they have learnt; the others start from the bundled data.
    component = _create(nlp, {**saved, **{key: config[key] for key in changed}})
    return component.from_bytes(own.to_bytes(), exclude=changed)


def _is_part_of(wanted: Any, saved: Any) -> bool:
    """A saved block also spells out its defaults."""
    if wanted and isinstance(wanted, dict) and isinstance(saved, dict):
        return all(key in saved and _is_part_of(value, saved[key]) for key, value in wanted.items())
    return wanted == saved


def _create(nlp: Language, config: dict[str, Any]) -> Any:
    # spaCy files the config under the name, where it would replace that of the pipeline's own component.
    name = "evaluated_coref_rules" if "coref_rules" in nlp.component_names else "coref_rules"
    try:
        return nlp.create_pipe("coref_rules", name, config=config)
    except CorefError:
        raise
    except ValueError as error:
        raise CorefError(f"Cannot make the component from this config: {str(error).strip()}") from error
