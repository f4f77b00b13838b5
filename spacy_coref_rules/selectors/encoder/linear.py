"""The encoder's frozen linear layers, in float32 or in int8. Gradients pass through both."""

import warnings
from functools import cached_property
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional


class Linear:
    """A layer in float32."""

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        self.weight, self.bias, self.shape = weight, bias, weight.shape

    def __call__(self, rows: Tensor) -> Tensor:
        return functional.linear(rows, self.weight, self.bias)


class Int8Linear:
    """A layer in int8. Each row has a scale of its own, so its result does not depend on the other rows.

    A few channels are always far larger than the rest. As in SmoothQuant (Xiao et al. 2023), `spread` moves
    a part of their size into the weights.
    """

    def __init__(self, layer: Linear, spread: Tensor | None, lowest: float) -> None:
        weight = layer.weight if spread is None else layer.weight * spread
        scales, zeros = weight.abs().amax(1).double() / 127, torch.zeros(len(weight), dtype=torch.long)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*deprecated")
            quantized = torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8)
        self._packed = torch.ops.quantized.linear_prepack(quantized, None)
        self._bias, self._spread, self._lowest, self.shape = layer.bias, spread, lowest, weight.shape

    def __call__(self, rows: Tensor) -> Tensor:
        return _AsIfExact.apply(rows, self) if rows.requires_grad else self.forward(rows)

    def forward(self, rows: Tensor) -> Tensor:
        rows = rows if self._spread is None else rows / self._spread
        largest = (rows.abs() if self._lowest == -1 else rows).amax(1, keepdim=True).clamp_(min=1)
        scaled = rows.new_empty(len(rows) + 1, rows.shape[1])
        torch.div(rows, largest, out=scaled[:-1])
        # The kernel quantizes by the range of its input, which this last row fixes.
        scaled[-1], scaled[-1, 0] = 1, self._lowest
        return torch.addcmul(
            self._bias, torch.ops.quantized.linear_dynamic(scaled, self._packed, True)[:-1], largest
        )

    def backward(self, gradient: Tensor) -> Tensor:
        """The input's gradient, given the output's."""
        size = gradient.abs().amax(1, keepdim=True).clamp_(min=1e-20)
        return self._transposed.forward(gradient / size).mul_(size)

    @cached_property
    def _transposed(self) -> "Int8Linear":
        weight = torch.ops.quantized.linear_unpack(self._packed)[0].dequantize()
        weight = weight if self._spread is None else weight / self._spread
        return Int8Linear(Linear(weight.T.contiguous(), torch.zeros(weight.shape[1])), None, -1.0)


class _AsIfExact(torch.autograd.Function):
    """Rounding has no gradient, so the layer's is taken to be that of its weights."""

    @staticmethod
    def forward(context: Any, rows: Tensor, layer: Int8Linear) -> Tensor:
        context.layer = layer
        return layer.forward(rows)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.layer.backward(gradient), None
