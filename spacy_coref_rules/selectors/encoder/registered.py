"""The registered encoder selector. Nothing of torch is imported unless it is chosen."""

from pathlib import Path

from spacy.util import registry

from ...core.stages import Selector
from ...errors import CorefError


@registry.misc("coref_rules.encoder.v1")
def make_encoder(
    size: str = "base",
    path: str | None = None,
    store: bool = False,
    cache: str | None = None,
    without: list[str] = [],  # noqa: B006
) -> Selector:
    """A selector that reads with a pretrained transformer. docs/encoder.md describes the settings."""
    try:
        from .selector import EncoderSelector
    except ModuleNotFoundError as error:
        raise CorefError(
            f"The encoder selector needs '{error.name}'. Install the package with its extra: "
            'pip install ".[encoder]" in its checkout.'
        ) from error
    return EncoderSelector(size, Path(path) if path else None, store, Path(cache) if cache else None, without)
