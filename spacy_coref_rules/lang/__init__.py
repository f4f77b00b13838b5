"""One folder a language: its parser labels, word lists, rules and bundled model."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import CorefError

if TYPE_CHECKING:
    from ..core.grammar import Grammar

DEFAULT_LANGUAGE = "en"  # of commands and functions that are given no pipeline


def supported_languages() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("*/rules.yml"))


def get_grammar(code: str) -> Grammar:
    if code not in supported_languages():
        raise CorefError(
            f"spacy-coref-rules does not support the language '{code}'. Use a pipeline in one of: "
            f"{', '.join(supported_languages())}; or add the language as docs/languages.md shows."
        )
    return import_module(f"{__name__}.{code}").GRAMMAR
