"""Which pretrained encoder each size reads with, and how."""

from typing import NamedTuple

SIZES = ("base", "small")


class Spec(NamedTuple):
    """A trained network keeps its own, so these may change between releases."""

    model: str  # a RoBERTa or XLM-R on the Hugging Face hub
    layers: int  # how many of its layers show their attention
    state_layers: tuple[int, ...]  # those whose output is read, from 1
    window: int = 382  # in word pieces
    overlap: int = 96


def spec_of(lang: str, size: str) -> Spec:
    """What training uses. The small size is the base one's lower layers, so both learn from one cache."""
    model = "FacebookAI/roberta-base" if lang == "en" else "FacebookAI/xlm-roberta-base"
    return Spec(model, 10, (5, 8, 10)) if size == "base" else Spec(model, 6, (5,), overlap=48)
