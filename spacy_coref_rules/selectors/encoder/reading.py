"""Reading Docs through overlapping windows, a few at a time."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import groupby, pairwise
from math import ceil
from pathlib import Path
from typing import NamedTuple

import numpy as np
from more_itertools import constrained_batches
from thinc.api import get_current_ops

from ...core.arrays import Floats, Ints, Mask
from ...core.mentions import Mentions
from ...core.parse.tree import Parse
from ...core.textfiles import replacing
from .genders import Genders, genders_of
from .specs import Spec
from .transformer import Request, Transformer
from .weights import Weights

_OPENING, _CLOSING = 0, 2  # word pieces
_LONGEST_WORD = 40  # characters
# A window leaves its last pieces to the next, so that every word is read with some text after it.
_RIGHT_CONTEXT = 24
# A CPU is fastest while a batch fits its cache.
_BATCH_PIECES = {"cpu": 400, "cuda": 16_000}
_CACHE_FORMAT = 1


class Reading(NamedTuple):
    """What the encoder shows of one window. Each word is owned by one window."""

    first: int  # the words that it owns, as numbered in the Parse
    end: int
    states: Floats  # by owned word, layer and channel
    slots: Ints  # the words of the whole window whose attention is kept
    attention: Ints  # by head, slot and slot


class _Window(NamedTuple):
    first: int
    end: int
    slots: Ints
    requests: tuple[Request, ...]  # a second one has the pronouns' genders swapped


class Reader:
    """Runs the encoder, on the GPU if spaCy uses one."""

    def __init__(self, weights: Weights, spec: Spec) -> None:
        ops = get_current_ops()
        self._spec, self._tokenizer = spec, weights.tokenizer
        self._device = f"cuda:{ops.device_id}" if ops.name == "cupy" else "cpu"
        self._transformer = Transformer(weights.tensors, spec, self._device)

    def read(self, mentions: Mentions, is_slot: Mask, matters: Mask) -> Iterator[Reading]:
        """The windows that own a word that matters, in text order. Both masks are by word."""
        parse, genders = mentions.parse, genders_of(mentions)
        windows = (
            each for doc in _doc_ranges(parse) for each in self._windows(parse, *doc, is_slot, genders)
        )
        return self._encode(window for window in windows if matters[window.first : window.end].any())

    def read_through(self, cache: Path, mentions: Mentions, is_slot: Mask) -> Iterator[Reading]:
        """All windows. A text is encoded only if the cache lacks it, and is then added to it."""
        parse, genders = mentions.parse, genders_of(mentions)
        for start, end in _doc_ranges(parse):
            windows = list(self._windows(parse, start, end, is_slot, genders))
            swapped = [each.requests[1].pieces.tolist() for each in windows if len(each.requests) > 1]
            key = (_CACHE_FORMAT, self._spec, _text(parse, start, end)[0], parse.text[start:end], *swapped)
            path = cache / f"{sha256(repr(key).encode()).hexdigest()[:32]}.npz"
            if not path.exists():
                _save([_moved(each, -start) for each in self._encode(iter(windows))], path)
            yield from (_moved(each, start) for each in _load(path))

    def lower_part(self, reading: Reading, spec: Spec) -> Reading:
        """What a spec with fewer of the same layers shows."""
        layers = [self._spec.state_layers.index(layer) for layer in spec.state_layers]
        heads = len(reading.attention) // self._spec.layers * spec.layers
        return reading._replace(states=reading.states[:, layers], attention=reading.attention[:heads])

    def _encode(self, windows: Iterator[_Window]) -> Iterator[Reading]:
        size = _BATCH_PIECES[self._device.partition(":")[0]]
        for batch in constrained_batches(windows, size, get_len=lambda each: len(each.requests[0].pieces)):
            results = iter(self._transformer([request for window in batch for request in window.requests]))
            for window in batch:
                states, attention = next(results)
                if len(window.requests) > 1:
                    other_states, other_attention = next(results)
                    states = states / 2 + other_states / 2
                    attention = ((attention.astype(np.uint16) + other_attention) // 2).astype(np.uint8)
                yield Reading(window.first, window.end, states, window.slots, attention)

    def _windows(
        self, parse: Parse, start: int, end: int, is_slot: Mask, genders: Genders
    ) -> Iterator[_Window]:
        """As few windows of one size as cover a Doc's words."""
        pieces, first, last = self._pieces(parse, start, end)
        overlap = self._spec.overlap
        count = max(1, ceil((len(pieces) - overlap) / (self._spec.window - overlap)))
        step = max(1, ceil((len(pieces) - overlap) / count))
        handovers = np.searchsorted(last, np.arange(1, count) * step + overlap - _RIGHT_CONTEXT).tolist()
        for number, (own_first, own_end) in enumerate(pairwise([0, *handovers, end - start])):
            inside = pieces[number * step :][: step + overlap]
            shift = 1 - number * step  # from the Doc's pieces to the window's
            seen = np.arange(*np.searchsorted(last, (number * step, number * step + len(inside))))
            slots = seen[is_slot[start + seen]]
            words = np.column_stack((first[own_first:own_end], last[own_first:own_end])) + shift
            requests = [Request(np.r_[_OPENING, inside, _CLOSING], words.clip(1), last[slots] + shift)]
            pronouns = [
                word for word in seen.tolist() if start + word in genders.swaps and first[word] == last[word]
            ]
            if pronouns and not genders.is_stated[start + seen].any():
                requests.append(
                    self._swapped(requests[0], {last[w] + shift: genders.swaps[start + w] for w in pronouns})
                )
            yield _Window(start + own_first, start + own_end, start + slots, tuple(requests))

    def _swapped(self, request: Request, forms: dict[int, str]) -> Request:
        """With other words at some positions, where they too are one piece."""
        pieces = request.pieces.copy()
        for at, form in forms.items():
            space = " " * self._tokenizer.decode([pieces[at]]).startswith(" ")
            if len(other := self._tokenizer.encode(space + form, add_special_tokens=False).ids) == 1:
                pieces[at] = other[0]
        return request._replace(pieces=pieces)

    def _pieces(self, parse: Parse, start: int, end: int) -> tuple[Ints, Ints, Ints]:
        """A Doc's word pieces, and for each word the numbers of its first and its last."""
        text, starts, ends = _text(parse, start, end)
        encoding = self._tokenizer.encode(text, add_special_tokens=False)
        pieces, offsets = np.array(encoding.ids or [_CLOSING]), np.array(encoding.offsets or [(0, 1)])
        last = (np.searchsorted(offsets[:, 0], ends) - 1).clip(0)
        return pieces, np.minimum(np.searchsorted(offsets[:, 1], starts, "right"), last), last


def _doc_ranges(parse: Parse) -> list[tuple[int, int]]:
    return list(pairwise([*np.flatnonzero(np.diff(parse.doc, prepend=-1)).tolist(), len(parse)]))


def _text(parse: Parse, start: int, end: int) -> tuple[str, Ints, Ints]:
    """A Doc's words with plain spacing, and where each starts and ends in that text."""
    words = [word[:_LONGEST_WORD] for word in parse.text[start:end]]
    spaced = np.r_[False, parse.start_char[start + 1 : end] > parse.end_char[start : end - 1]]
    opens_paragraph = np.diff(parse.paragraph[start:end], prepend=parse.paragraph[start]) > 0
    gaps = np.where(opens_paragraph, "\n", np.where(spaced, " ", "")).tolist()
    sizes = np.array(list(map(len, words)))
    ends = np.cumsum(sizes + (spaced | opens_paragraph))
    return "".join(map(str.__add__, gaps, words)), ends - sizes, ends


def _moved(reading: Reading, by: int) -> Reading:
    return reading._replace(
        first=int(reading.first) + by, end=int(reading.end) + by, slots=reading.slots + by
    )


def _save(readings: list[Reading], path: Path) -> None:
    arrays = {
        f"{n} {name}": value for n, each in enumerate(readings) for name, value in each._asdict().items()
    }
    with replacing(path) as draft, draft.open("wb") as file:
        np.savez(file, **arrays)


def _load(path: Path) -> Iterator[Reading]:
    with np.load(path) as saved:
        for _, names in groupby(saved.files, lambda name: name.split()[0]):
            yield Reading(*(saved[name] for name in names))
