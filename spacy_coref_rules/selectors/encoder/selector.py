"""The encoder selector as a stage: its settings, loading and saving."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from spacy.tokens import Span

from ...core.arrays import Mask
from ...core.gold import Gold
from ...core.grammar import Grammar
from ...core.links import Links
from ...core.mentions import Mentions
from ...core.packing import read_file
from ...core.scores import Scores
from ...errors import CorefError, ModelError
from ...linkers.chain_sum import chain_sum
from ..parameters import Parameters
from .model import Trained
from .names import missed_names
from .reading import Reader
from .reviewing import review
from .specs import SIZES
from .weights import Weights

_NETWORK, _ENCODER = "network.bin", "encoder"
_opening = Lock()


class EncoderSelector(Parameters):
    """The network is loaded like any selector's parameters; the encoder, when it is first needed."""

    linker = staticmethod(chain_sum)
    _has_loss = True
    _scored_by = "encoder"

    def __init__(
        self, size: str, path: Path | None, store: bool, cache: Path | None, without: Sequence[str]
    ) -> None:
        if size not in SIZES:
            raise CorefError(f"The encoder's 'size' must be one of {', '.join(SIZES)}, not {size!r}.")
        self.name = f"encoder_{size}"
        self._size, self._path, self._store, self._cache, self._without = size, path, store, cache, without
        self._stored: Weights | None = None  # those that came with a saved pipeline
        self._reader: Reader | None = None

    def check(self, grammar: Grammar) -> None:
        """Note the language, which decides the encoder that training uses."""
        self._lang = grammar.code

    def propose_mentions(self, mentions: Mentions) -> list[Span]:
        """Names that the parse has hidden. The network decides whether they are linked."""
        return list(missed_names(mentions))

    def review(self, links: Links, given_empty: Mask | None) -> tuple[Mentions, Mask, Links]:
        """Read the batch: all its mentions, which are pleonastic, and the links between the others."""
        if not len(links.mentions):
            links.memo[review] = Scores(np.zeros(0), np.ones(0))
            return links.mentions, np.zeros(0, dtype=bool), links
        found, empty, links, scores = review(self._trained, self.open_encoder(), links, given_empty)
        links.memo[review] = scores
        return found, empty, links

    def __call__(self, links: Links) -> Scores:
        if review not in links.memo:
            raise CorefError("The encoder selector runs only as the 'selector' of 'coref_rules'.")
        return links.memo[review]

    def open_encoder(self) -> Reader:
        """Load the encoder, downloading it if need be."""
        with _opening:
            self._reader = self._reader or Reader(self._weights(), self._trained.spec)
        return self._reader

    def _weights(self) -> Weights:
        spec = self._trained.spec
        weights = self._stored or Weights.find(spec, self._path)
        if weights.fingerprint() != self._trained.fingerprint:
            where = (
                "saved with the pipeline" if self._stored else f"in {self._path or 'the Hugging Face cache'}"
            )
            raise ModelError(
                f"The encoder {where} is not the one that the network was trained on. "
                f"Give the selector's 'path' a folder with the original {spec.model}, or train it again."
            )
        return weights

    def fit(self, corpus: Iterable[tuple[Links, Gold]]) -> None:
        """Encode the corpus, through the cache if there is one, and train the network anew."""
        from .fitting import fit

        self.use(fit(corpus, self._lang, self._size, self._path, self._cache, self._without).to_dict())

    def use(self, parameters: dict[str, Any]) -> None:
        super().use(parameters)
        self._trained, self._reader, self._stored = Trained.from_dict(parameters), None, None

    def to_disk(self, folder: Path) -> None:
        """The network, and the encoder if `store` asks for it."""
        (folder / _NETWORK).write_bytes(self.to_bytes())
        if self._store:
            self._weights().save(folder / _ENCODER)

    def from_disk(self, folder: Path) -> None:
        """What `to_disk` saved."""
        self.from_bytes(read_file(folder / _NETWORK))
        if (folder / _ENCODER).exists():
            self._stored = Weights.find(self._trained.spec, folder / _ENCODER)

    def __getstate__(self) -> dict[str, Any]:
        # Each process opens its own encoder, and a pickle holds no torch module.
        return {name: value for name, value in vars(self).items() if name != "_trained"} | {"_reader": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if "parameters" in state:
            self._trained = Trained.from_dict(self.parameters)
