"""The settings that decide what counts as a mention, and what the user knows about some."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from spacy.tokens import Span

from ..errors import CorefError
from .arrays import key_of
from .traits import Gender, Scheme, Sort, values_of

_GENDERS = {name: value for name, value in values_of(Gender).items() if name != "any"}
_SORTS = {name: value for name, value in values_of(Sort).items() if name != "any"}
_KEYS = ("gender", "class", "aliases", "never_link", "entity_labels")


@dataclass(frozen=True)
class Hints:
    """Phrases are held in lower case and without spaces, so that tokenization makes no difference."""

    gender: Mapping[str, int] = field(default_factory=dict)
    sort: Mapping[str, int] = field(default_factory=dict)
    aliases: Mapping[str, int] = field(default_factory=dict)
    never_link: frozenset[str] = frozenset()
    entity_labels: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def from_config(cls, config: Mapping[str, Any]) -> Hints:
        if unknown := sorted(set(config) - set(_KEYS)):
            raise CorefError(f"Unknown hint '{unknown[0]}'. Choose from: {', '.join(_KEYS)}.")
        groups = config.get("aliases", [])
        if not isinstance(groups, list | tuple):
            raise CorefError("The hint 'aliases' must be a list of lists of names.")
        names = [[_squeezed(name) for name in _texts("aliases", group)] for group in groups]
        return cls(
            gender={_squeezed(text): value for text, value in _by_value(config, "gender", _GENDERS)},
            sort={_squeezed(text): value for text, value in _by_value(config, "class", _SORTS)},
            aliases={name: key_of(f"hint:{group[0]}") for group in names for name in group},
            never_link=frozenset(map(_squeezed, _texts("never_link", config.get("never_link", [])))),
            entity_labels=dict(_by_value(config, "entity_labels", _SORTS)),
        )


@dataclass(frozen=True)
class MentionSettings:
    """What the mention stage is told beside the parse."""

    scheme: int = Scheme.ONTONOTES
    relative_pronouns: bool = False
    hints: Hints = field(default_factory=Hints)
    proposed: Sequence[Span] = ()  # by a stage, for one batch


def _squeezed(text: str) -> str:
    return re.sub(r"\s+", "", text.lower().replace("’", "'"))


def _texts(key: str, value: Any) -> list[str]:
    if not isinstance(value, list | tuple) or not all(
        isinstance(text, str) and text.strip() for text in value
    ):
        raise CorefError(f"The hint '{key}' needs a list of phrases, not {value!r}.")
    return list(value)


def _by_value(config: Mapping[str, Any], key: str, values: dict[str, int]) -> Iterator[tuple[str, int]]:
    """Hints list phrases under each value, since a config file cannot hold every phrase as a key."""
    hint = config.get(key, {})
    if not isinstance(hint, Mapping) or not set(hint) <= set(values):
        example = {next(iter(values)): ["..."]}
        raise CorefError(f"The hint '{key}' must be like {example}, with keys from: {', '.join(values)}.")
    for name, texts in hint.items():
        yield from ((text, values[name]) for text in _texts(key, texts))
