"""RoBERTa's layers, run so that they show their attention between chosen word pieces.

The models of `transformers` give either no attention or all of it for every layer at once, and quantizing
them as a whole ruins their states. A test holds this forward pass to theirs.
"""

import os
import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ...core.arrays import Floats, Ints
from .specs import Spec

HEAD_WIDTH = 64
# An attention weight is kept as one byte: its negative logarithm, in steps of 1 / LOG_STEPS.
LOG_STEPS = 18
_FIRST_POSITION = 2
_LOWEST_GELU = -0.17
# The commonest word pieces, which are enough to show the channels whose values are always large.
_CALIBRATION = torch.tensor([0, *range(4, 98), 2])

if hasattr(os, "register_at_fork"):
    # A forked worker would wait for ever for its parent's threads.
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


class Request(NamedTuple):
    """A window, and what is wanted of it. Positions count its pieces."""

    pieces: Ints
    words: Ints  # the first and the last piece of each word whose states are wanted
    slots: Ints  # the last piece of each word whose attention is wanted


class _Linear:
    """A layer in float32."""

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        self.weight, self.bias = weight, bias

    def __call__(self, rows: Tensor) -> Tensor:
        return functional.linear(rows, self.weight, self.bias)


class _Int8Linear:
    """A layer in int8. Each row has a scale of its own, so its result does not depend on the other rows.

    A few channels are always far larger than the rest. As in SmoothQuant (Xiao et al. 2023), `spread` moves
    a part of their size into the weights.
    """

    def __init__(self, layer: _Linear, spread: Tensor | None, lowest: float) -> None:
        weight = layer.weight if spread is None else layer.weight * spread
        scales, zeros = weight.abs().amax(1).double() / 127, torch.zeros(len(weight), dtype=torch.long)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*deprecated")
            quantized = torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8)
        self._packed = torch.ops.quantized.linear_prepack(quantized, None)
        self._bias, self._spread, self._lowest = layer.bias, spread, lowest

    def __call__(self, rows: Tensor) -> Tensor:
        rows = rows if self._spread is None else rows / self._spread
        largest = (rows.abs() if self._lowest == -1 else rows).amax(1, keepdim=True).clamp_(min=1)
        scaled = rows.new_empty(len(rows) + 1, rows.shape[1])
        torch.div(rows, largest, out=scaled[:-1])
        # The kernel quantizes by the range of its input, which this last row fixes.
        scaled[-1], scaled[-1, 0] = 1, self._lowest
        return torch.addcmul(
            self._bias, torch.ops.quantized.linear_dynamic(scaled, self._packed, True)[:-1], largest
        )


class _Layer:
    def __init__(self, tensors: dict[str, Tensor], number: int, device: str) -> None:
        def part(name: str) -> list[Tensor]:
            prefix = f"encoder.layer.{number}.{name}"
            return [tensors[f"{prefix}.{kind}"].to(device, torch.float) for kind in ("weight", "bias")]

        query = [each / HEAD_WIDTH**0.5 for each in part("attention.self.query")]
        joined = map(torch.cat, zip(query, part("attention.self.key"), part("attention.self.value")))
        names = ("attention.output.dense", "intermediate.dense", "output.dense")
        self.linear: list = [_Linear(*joined), *(_Linear(*part(name)) for name in names)]
        self._norms = part("attention.output.LayerNorm"), part("output.LayerNorm")

    def attend(self, states: Tensor, sizes: list[int]) -> tuple[list[Tensor], list[Tensor]]:
        """For the pieces of windows of these sizes: each window's attention, and the values it weighs."""
        attention, values = [], []
        for window in self.linear[0](states).split(sizes):
            queries, keys, own = window.view(len(window), 3, -1, HEAD_WIDTH).permute(1, 2, 0, 3)
            attention.append((queries @ keys.mT).softmax(-1))
            values.append(own)
        return attention, values

    def finish(self, states: Tensor, attention: list[Tensor], values: list[Tensor]) -> tuple[Tensor, Tensor]:
        """The layer's output, and the input of its second half."""
        _, mix, widen, narrow = self.linear
        mixed = [(weights @ own).transpose(0, 1).flatten(1) for weights, own in zip(attention, values)]
        middle = _normalized(states + mix(torch.cat(mixed)), self._norms[0])
        return _normalized(middle + narrow(functional.gelu(widen(middle))), self._norms[1]), middle

    def quantize(self, sample: Tensor) -> Tensor:
        """Go over to int8, given a sample of the input. Returns the sample's output."""
        output, middle = self.finish(sample, *self.attend(sample, [len(sample)]))
        before, between = (each.abs().amax(0).clamp(min=0.05).sqrt() for each in (sample, middle))
        settings = ((before, -1.0), (None, -1.0), (between, -1.0), (None, _LOWEST_GELU))
        self.linear = [_Int8Linear(layer, *own) for layer, own in zip(self.linear, settings)]
        return output


def _normalized(states: Tensor, norm: list[Tensor]) -> Tensor:
    return functional.layer_norm(states, states.shape[1:], norm[0], norm[1])


class Transformer:
    """In int8 on an x86 CPU, where that is twice as fast, and else in float32."""

    @torch.inference_mode()
    def __init__(self, tensors: dict[str, Tensor], spec: Spec, device: str, int8: bool = True) -> None:
        self._spec, self._device, self._layers = spec, device, []
        self._embeddings = {name: each.to(device) for name, each in tensors.items() if "embeddings" in name}
        int8 = int8 and device == "cpu" and torch.backends.quantized.engine in ("x86", "fbgemm")
        sample = self._embed(_CALIBRATION)
        for number in range(spec.layers):
            self._layers.append(_Layer(tensors, number, device))
            if int8:
                sample = self._layers[-1].quantize(sample)

    def _embed(self, pieces: Tensor) -> Tensor:
        def table(name: str) -> Tensor:
            return self._embeddings[f"embeddings.{name}"]

        summed = table("word_embeddings.weight")[pieces.to(self._device)].float()
        summed += table("position_embeddings.weight")[_FIRST_POSITION:][: len(pieces)]
        summed += table("token_type_embeddings.weight")[0]
        return _normalized(summed, [table(f"LayerNorm.{kind}").float() for kind in ("weight", "bias")])

    @torch.inference_mode()
    def __call__(self, requests: Sequence[Request]) -> list[tuple[Floats, Ints]]:
        """For each window its states, by word, layer and channel; and its attention, by head, slot and slot.

        The windows are laid end to end, so none is padded.
        """
        sizes = [len(request.pieces) for request in requests]
        hidden = torch.cat([self._embed(torch.from_numpy(request.pieces)) for request in requests])
        states: list[list[Tensor]] = [[] for _ in requests]
        attention: list[list[Tensor]] = [[] for _ in requests]
        for number, layer in enumerate(self._layers, 1):
            weights, values = layer.attend(hidden, sizes)
            if number < len(self._layers) or number in self._spec.state_layers:
                hidden, _ = layer.finish(hidden, weights, values)
            for at, (request, own) in enumerate(zip(requests, hidden.split(sizes))):
                attention[at].append(_between_slots(weights[at], request.slots))
                if number in self._spec.state_layers:
                    states[at].append(own[request.words].mean(1).half())
        return [
            (torch.stack(own, 1).cpu().numpy(), torch.cat(weights).cpu().numpy())
            for own, weights in zip(states, attention)
        ]


def _between_slots(weights: Tensor, slots: Ints) -> Tensor:
    """By head, slot and slot: the weight from a word's last piece to another's last three."""
    rows = weights.index_select(1, torch.as_tensor(slots, device=weights.device)).mT.contiguous()
    pooled = rows[:, slots]
    for back in (1, 2):
        # Piece 0 opens the window, and draws the attention that has nowhere else to go.
        pooled += rows[:, np.maximum(slots - back, 1)]
    return pooled.clamp_(1e-6, 1).log_().mul_(-LOG_STEPS).round_().to(torch.uint8).mT
