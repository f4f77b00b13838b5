"""Which pretrained encoder each size reads with, and how."""

from typing import NamedTuple

# For each size, how many networks are averaged. They differ only in their seed, and so do their errors.
SIZES = {"base": 3, "small": 1}


class Spec(NamedTuple):
    """A trained network keeps its own, so these may change between releases."""

    model: str  # a RoBERTa or XLM-R on the Hugging Face hub
    layers: int  # how many of its layers are run
    state_layers: tuple[int, ...]  # those whose output is read, from 1
    window: int = 382  # in word pieces
    overlap: int = 96


_ENGLISH = {
    "base": Spec("FacebookAI/roberta-base", 10, (5, 8, 10)),
    "small": Spec("distilbert/distilroberta-base", 4, (2, 3, 4), overlap=80),
}
_MULTILINGUAL = {"base": Spec("FacebookAI/xlm-roberta-base", 10, (5, 8, 10))}


def specs_of(lang: str) -> dict[str, Spec]:
    """What training uses for each size."""
    return _ENGLISH if lang == "en" else _MULTILINGUAL
