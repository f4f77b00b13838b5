"""The training config for one selector on one parsed corpus."""

from functools import reduce
from pathlib import Path
from typing import Any

import srsly
from spacy.util import load_config, registry
from thinc.api import Config

from ..core.stages import Selector, Updated
from ..errors import CorefError
from ..lang import get_grammar
from ..selectors import registered
from .parsed import read_description

COMPONENT = "coref_rules"


def own_selectors() -> dict[str, Selector]:
    """The package's selectors with their default settings, by their short names."""
    makers = sorted(registry.misc.get_all().items())
    return {name.split(".")[1]: make() for name, make in makers if make.__module__ == registered.__name__}


def configure(template: Path, corpus: Path, selector: str) -> Config:
    description, selectors = read_description(corpus), own_selectors()
    if selector not in selectors:
        raise CorefError(f"There is no selector '{selector}'. Choose one of: {', '.join(selectors)}.")
    overrides = {
        "nlp.lang": description["lang"],
        "paths.train": (corpus / "train.spacy").as_posix(),
        "paths.dev": (corpus / "dev.spacy").as_posix(),
        f"components.{COMPONENT}.selector.@misc": f"coref_rules.{selector}.v1",
    }
    if not isinstance(selectors[selector], Updated):
        # It has learned all that it can once it is initialized.
        overrides["training.max_steps"] = 1
    if description["public"]:
        overrides.update(_public_settings(description["lang"]).get(selector, {}))
    # Overrides while loading cannot reach into a block that is written on one line.
    config = load_config(template)
    for key, value in overrides.items():
        *sections, name = key.split(".")
        reduce(lambda parent, section: parent.setdefault(section, {}), sections, config)[name] = value
    return config


def _public_settings(lang: str) -> Any:
    path = get_grammar(lang).folder / "training.yml"
    return srsly.read_yaml(path) if path.exists() else {}
