"""What a user may choose about resolved text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

from ..annotations.chains import Chain
from ..annotations.storage import DEFAULT_PREFIX
from ..errors import CorefError

PROTECTED_KEY = "coref_protected"
STYLES = ("replace", "annotate")
DEFAULT_MIN_SCORE = 0.5  # an edit is made if it is more likely right than wrong

ChainKey = int | str  # a chain's index, or the words of one of its names or noun phrases


@dataclass(frozen=True)
class Options:
    """The arguments of `resolve_text`, checked. They refer to no Doc, so one set serves many."""

    style: str = "replace"
    min_score: float | None = None
    names_only: bool = False
    speakers: bool = False
    chains: Iterable[Chain | ChainKey] | None = None
    names: Mapping[Any, str] | None = None
    descriptions: bool = False
    first_only: bool = False
    keep_quotes: bool = False
    prefix: str = DEFAULT_PREFIX

    def __post_init__(self) -> None:
        if self.style not in STYLES:
            raise CorefError(f"'style' is {' or '.join(map(repr, STYLES))}, not {self.style!r}.")
        score = self.min_score
        if score is not None and not (isinstance(score, Real) and 0 <= score <= 1):
            raise CorefError(f"'min_score' is a probability from 0 to 1, not {score!r}.")
        if self.chains is not None:
            object.__setattr__(self, "chains", _chain_keys(self.chains))
        if self.names is not None:
            object.__setattr__(self, "names", _names(self.names))

    @property
    def chain_keys(self) -> tuple[ChainKey, ...]:
        return _chain_keys(self.chains or ())

    @property
    def least_score(self) -> float:
        return DEFAULT_MIN_SCORE if self.min_score is None else self.min_score


def _chain_keys(chains: Any) -> tuple[ChainKey, ...]:
    is_one = isinstance(chains, Chain | str) or not isinstance(chains, Iterable)
    return tuple(_chain_key(chain, "chains") for chain in ([chains] if is_one else chains))


def _names(names: Any) -> dict[ChainKey, str]:
    if not isinstance(names, Mapping):
        raise CorefError(f"'names' is a dict such as {{0: 'Nora Quinn'}}, not {type(names).__name__}.")
    for key, name in names.items():
        if not isinstance(name, str) or not name.strip():
            raise CorefError(f"'names' gives {key!r} the name {name!r}. A name is a string that has words.")
    return {_chain_key(key, "names"): " ".join(name.split()) for key, name in names.items()}


def _chain_key(chain: Any, argument: str) -> ChainKey:
    if isinstance(chain, str):
        return chain
    number = chain.index if isinstance(chain, Chain) else chain
    if not isinstance(number, Integral) or isinstance(number, bool) or number < 0:
        raise CorefError(f"'{argument}' takes chains, their indexes or their names, not {chain!r}.")
    return int(number)
