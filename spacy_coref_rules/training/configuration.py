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
from ..pipeline.fitting import FINE_TUNING, Recipe
from ..selectors import registered
from .parsed import read_description

COMPONENT = "coref_rules"
_SELECTOR = f"components.{COMPONENT}.selector"
# It needs PyTorch and half an hour, so it is made and fitted only when it is asked for.
_ENCODER, _SMALL_ENCODER = "encoder", "encoder_small"


def own_selectors() -> dict[str, Selector]:
    """The package's selectors with their default settings, by their short names; all but the encoder."""
    makers = sorted(registry.misc.get_all().items())
    return {name.split(".")[1]: make() for name, make in makers if make.__module__ == registered.__name__}


def configure(template: Path, corpus: Path, selector: str, from_nothing: bool = False) -> Config:
    """The public corpora are always learned from nothing. On others, the bundled ranker is fine-tuned."""
    description, selectors = read_description(corpus), own_selectors()
    if selector not in (names := sorted((*selectors, _ENCODER, _SMALL_ENCODER))):
        raise CorefError(f"There is no selector '{selector}'. Choose one of: {', '.join(names)}.")
    config, is_small = load_config(template), selector == _SMALL_ENCODER
    selector = _ENCODER if is_small else selector
    overrides = {
        "nlp.lang": description["lang"],
        "paths.train": (corpus / "train.spacy").as_posix(),
        "paths.dev": (corpus / "dev.spacy").as_posix(),
        f"{_SELECTOR}.@misc": f"coref_rules.{selector}.v1",
    }
    if selector == _ENCODER:
        overrides[f"{_SELECTOR}.cache"] = f"{corpus.resolve().as_posix()}-encoded"
    if is_small:
        overrides[f"{_SELECTOR}.size"] = "small"
    if not isinstance(selectors.get(selector), Updated):
        # It has learned all that it can once it is initialized.
        overrides["training.max_steps"] = 1
    elif not (description["public"] or from_nothing) and _can_fine_tune(
        config, description["lang"], selector
    ):
        overrides.update(_fine_tuning(config))
    if description["public"]:
        overrides.update(_public_settings(description["lang"]).get(selector, {}))
    # Overrides while loading cannot reach into a block that is written on one line.
    for key, value in overrides.items():
        section, name = _locate(config, key)
        section[name] = value
    return config


def _locate(config: Config, key: str) -> tuple[dict[str, Any], str]:
    """The section that a dotted key lies in, which is made if need be, and the key's last part."""
    *sections, name = key.split(".")
    return reduce(lambda parent, section: parent.setdefault(section, {}), sections, config), name


def _can_fine_tune(config: Config, lang: str, selector: str) -> bool:
    """The bundled model has its own features and width, so a config that sets those learns from nothing."""
    settings, _ = _locate(config, f"{_SELECTOR}.@misc")
    return get_grammar(lang).model_file(selector).exists() and not (
        settings.get("without") or settings.get("model")
    )


def _fine_tuning(config: Config) -> dict[str, Any]:
    """Settings that the user has changed from configs/train.cfg stay."""
    usual = Recipe().as_config()
    changes = {
        key: value for key, value in FINE_TUNING.as_config().items() if _value(config, key) == usual[key]
    }
    return {**changes, f"initialize.components.{COMPONENT}.fit": False}


def _value(config: Any, key: str) -> Any:
    for part in key.split("."):
        config = config.get(part) if isinstance(config, dict) else None
    return config


def _public_settings(lang: str) -> Any:
    path = get_grammar(lang).folder / "training.yml"
    return srsly.read_yaml(path) if path.exists() else {}
