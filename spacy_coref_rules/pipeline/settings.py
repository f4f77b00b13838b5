"""The settings that shape the output, checked once."""

from dataclasses import dataclass
from typing import Any

from spacy.language import Language

from ..core.settings import Hints, MentionSettings
from ..core.traits import Scheme, values_of
from ..errors import CorefError
from ..lang import get_grammar


@dataclass(frozen=True)
class OutputSettings:
    """What is kept of the chosen links, and under which names."""

    extension_prefix: str
    threshold: float = 0.0
    singletons: bool = False
    span_groups: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.threshold <= 1:
            raise CorefError(f"'threshold' is a probability from 0 to 1, not {self.threshold}.")
        if not self.extension_prefix.isidentifier():
            raise CorefError(f"'extension_prefix' must be a Python name, not {self.extension_prefix!r}.")


def mention_settings(
    nlp: Language, scheme: str, relative_pronouns: bool | None, hints: dict[str, Any]
) -> MentionSettings:
    """The config's values as the mention stage takes them."""
    schemes = values_of(Scheme)
    if scheme not in schemes:
        raise CorefError(f"'scheme' must be one of {', '.join(schemes)}, not {scheme!r}.")
    if relative_pronouns is None:
        relative_pronouns = get_grammar(nlp.lang or "").links_relative_pronouns
    return MentionSettings(schemes[scheme], relative_pronouns, Hints.from_config(hints))
