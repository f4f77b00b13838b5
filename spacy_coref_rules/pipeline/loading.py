"""Loading a pipeline by name, ready to resolve."""

import re
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.util import is_package

from ..errors import CorefError
from ..lang import DEFAULT_LANGUAGE, get_grammar
from .base import StagedPipe

_TRAINED_PIPELINE = re.compile(r"[a-z]{2,3}_[a-z]+_[a-z]+_(sm|md|lg|trf)")


def default_pipeline() -> str:
    """The base pipeline of commands that are given none."""
    return get_grammar(DEFAULT_LANGUAGE).base_pipeline


def load_base(name: str | None = None) -> Language:
    """A pipeline as it is, or an error that says how to get it."""
    name = name or default_pipeline()
    if not is_package(name) and not Path(name, "config.cfg").is_file():
        if _TRAINED_PIPELINE.fullmatch(name):
            raise CorefError(
                f"The pipeline '{name}' is not installed. Install it with: python -m spacy download {name}"
            )
        raise CorefError(
            f"'{name}' is neither an installed pipeline nor a folder with a saved one. "
            "'python -m spacy info' lists those that are installed."
        )
    try:
        return spacy.load(name)
    except (ValueError, AttributeError, ImportError) as error:
        raise CorefError(f"Cannot load the pipeline '{name}': {str(error).strip()}") from error


def load_pipeline(name: str | None = None, config: dict[str, Any] | None = None) -> Language:
    """A pipeline that resolves coreference: the component is added unless it is there."""
    nlp = load_base(name)
    if not coref_pipes(nlp):
        _add_component(nlp, config)
    elif config:
        raise CorefError(
            f"The pipeline '{name}' was saved with its coreference settings. "
            "Leave the config out, or name a pipeline without the component."
        )
    for pipe in coref_pipes(nlp).values():
        pipe.load_stages()
        # A missing encoder is reported once, not for each document.
        if hasattr(pipe.stages.get("selector"), "open_encoder"):
            pipe.stages["selector"].open_encoder()
    return nlp


def _add_component(nlp: Language, config: dict[str, Any] | None) -> None:
    try:
        nlp.add_pipe("coref_rules", config=config or {})
    except CorefError:
        raise
    except ValueError as error:
        raise CorefError(f"Cannot add the component: {str(error).strip()}") from error


def coref_pipes(nlp: Language) -> dict[str, StagedPipe]:
    """The package's enabled components, by name."""
    return {name: pipe for name, pipe in nlp.pipeline if isinstance(pipe, StagedPipe)}


def prefix_of(nlp: Language) -> str:
    """The prefix of the extensions that the pipeline's last coreference component writes."""
    return [*coref_pipes(nlp).values()][-1].prefix
