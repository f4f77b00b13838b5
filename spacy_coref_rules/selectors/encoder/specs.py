"""Which pretrained encoder each size reads with, and how."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

SIZES = ("base", "small")


class Spec(NamedTuple):
    """A trained network keeps its own, so these may change between releases."""

    model: str  # a RoBERTa or XLM-R on the Hugging Face hub
    layers: int  # how many of its layers show their attention
    state_layers: tuple[int, ...]  # those whose output is read, from 1
    window: int = 382  # in word pieces
    overlap: int = 96


class Recipe(NamedTuple):
    """The user's settings for training."""

    cache: Path | None
    without: Sequence[str]
    fine_tune: bool


def spec_of(lang: str, size: str) -> Spec:
    """What training uses. The small size is the base one's lower layers, so both learn from one cache."""
    model = "FacebookAI/roberta-base" if lang == "en" else "FacebookAI/xlm-roberta-base"
    return Spec(model, 10, (5, 8, 10)) if size == "base" else Spec(model, 6, (5,), overlap=48)
