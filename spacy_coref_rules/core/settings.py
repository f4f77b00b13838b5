"""The settings that decide what counts as a mention, and what the user knows about some."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from spacy.tokens import Span

from ..errors import CorefError
from .arrays import key_of
from .terms import Terms
from .traits import Gender, Scheme, Sort, values_of

_GENDERS = {name: value for name, value in values_of(Gender).items() if name != "any"}
_SORTS = {name: value for name, value in values_of(Sort).items() if name != "any"}
_KEYS = ("gender", "class", "aliases", "never_link", "entity_labels", "narrator", "differ")


@dataclass(frozen=True)
class Hints:
    """Phrases are held in lower case and without spaces, so that tokenization makes no difference."""

    gender: Mapping[str, int] = field(default_factory=dict)
    sort: Mapping[str, int] = field(default_factory=dict)
    aliases: Mapping[str, int] = field(default_factory=dict)
    never_link: frozenset[str] = frozenset()
    entity_labels: Mapping[str, int] = field(default_factory=dict)
    narrator: str = ""  # as the user wrote it; `squeezed` gives the form to compare
    differ: tuple[tuple[str, ...], ...] = ()

    @classmethod
    def from_config(cls, config: Mapping[str, Any]) -> Hints:
        if unknown := sorted(set(config) - set(_KEYS)):
            raise CorefError(f"Unknown hint '{unknown[0]}'. Choose from: {', '.join(_KEYS)}.")
        names, differ = _groups(config, "aliases"), _groups(config, "differ")
        narrator = config.get("narrator", "")
        if not isinstance(narrator, str):
            raise CorefError(f"The hint 'narrator' must be one name, not {narrator!r}.")
        aliases = {name: key_of(f"hint:{group[0]}") for group in names for name in group}
        for group in differ:
            things = [aliases.get(name, name) for name in group]
            if len(things) < 2 or len(set(things)) < len(things):
                raise CorefError(
                    f"The hint 'differ' needs two or more names that are neither equal nor aliases, "
                    f"not {list(group)}."
                )
        return cls(
            gender={squeezed(text): value for text, value in _by_value(config, "gender", _GENDERS)},
            sort={squeezed(text): value for text, value in _by_value(config, "class", _SORTS)},
            aliases=aliases,
            never_link=frozenset(map(squeezed, _texts("never_link", config.get("never_link", [])))),
            entity_labels=dict(_by_value(config, "entity_labels", _SORTS)),
            narrator=narrator.strip(),
            differ=differ,
        )


@dataclass(frozen=True)
class MentionSettings:
    """What the mention stage is told beside the parse."""

    scheme: int = Scheme.ONTONOTES
    relative_pronouns: bool = False
    hints: Hints = field(default_factory=Hints)
    proposed: Sequence[Span] = ()  # by a stage, for one batch
    terms: Terms | None = None


def squeezed(text: str) -> str:
    """A phrase as hints hold it."""
    return re.sub(r"\s+", "", text.lower().replace("’", "'"))


def _groups(config: Mapping[str, Any], key: str) -> tuple[tuple[str, ...], ...]:
    groups = config.get(key, [])
    if not isinstance(groups, list | tuple):
        raise CorefError(f"The hint '{key}' must be a list of lists of names.")
    return tuple(tuple(map(squeezed, _texts(key, group))) for group in groups)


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
