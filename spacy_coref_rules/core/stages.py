"""The contracts of the stages. This module is imported at every spaCy start-up, so it stays light."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

import catalogue

if TYPE_CHECKING:
    from spacy.tokens import Span

    from .arrays import Ints, Mask
    from .choices import Choices
    from .gold import Gold
    from .links import Links
    from .mentions import Mentions
    from .parse.tree import Parse
    from .scores import Scores
    from .settings import MentionSettings

# Users' predicates for rule files: functions of `Mentions` and one or two arrays of mention numbers.
predicates = catalogue.create("spacy_coref_rules", "predicates", entry_points=True)


@runtime_checkable
class MentionStage(Protocol):
    def __call__(self, parse: Parse, settings: MentionSettings) -> Mentions:
        """Find and describe the mentions."""


@runtime_checkable
class PleonasticStage(Protocol):
    def __call__(self, mentions: Mentions, /) -> Mask:
        """For each mention, whether it refers to nothing."""


@runtime_checkable
class ConstraintStage(Protocol):
    def __call__(self, mentions: Mentions, /) -> Links:
        """The links that the selector may choose among."""


@runtime_checkable
class Selector(Protocol):
    def __call__(self, links: Links, /) -> Scores:
        """Score the links. An attribute `linker` is used unless the config names another."""


@runtime_checkable
class Linker(Protocol):
    def __call__(self, links: Links, scores: Scores, /) -> Choices:
        """Choose at most one link for each mention."""


@runtime_checkable
class MentionProposer(Protocol):
    def propose_mentions(self, mentions: Mentions, /) -> Iterable[Span]:
        """More mentions. One that has the head of a found mention takes its place."""


@runtime_checkable
class LinkProposer(Protocol):
    def propose_links(self, links: Links, /) -> tuple[Ints, Ints]:
        """More candidates, as anaphors and antecedents. Their rule is the stage's `name`, or its key."""


@runtime_checkable
class Stored(Protocol):
    """A stage whose data is saved with the pipeline."""

    def to_bytes(self) -> bytes: ...

    def from_bytes(self, data: bytes, /) -> object: ...


@runtime_checkable
class StoredInFolder(Protocol):
    """A stage that saves files in an empty folder of its own. `from_disk` must read all that it needs."""

    def to_disk(self, folder: Path, /) -> object: ...

    def from_disk(self, folder: Path, /) -> object: ...


@runtime_checkable
class Fitted(Protocol):
    def fit(self, corpus: Iterable[tuple[Links, Gold]], /) -> None:
        """Learn when the pipeline is initialized with `fit = true`. The corpus may be read again."""


@runtime_checkable
class Updated(Protocol):
    """A selector with a thinc model, which goes on learning by gradient descent."""

    model: Any

    def update(self, links: Links, gold: Gold, drop: float) -> float: ...


def learns_from_all(selector: object) -> bool:
    """Counts are skewed by a corpus that marks only some mentions; a loss can leave the others out."""
    return isinstance(selector, Updated) or getattr(selector, "_has_loss", False)
