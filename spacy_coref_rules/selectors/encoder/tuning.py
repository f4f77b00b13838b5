"""Fine-tuning the encoder's upper layers together with the networks, by low-rank changes (Hu et al. 2022)."""

import random
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from more_itertools import constrained_batches
from torch import Tensor, nn
from torch.nn import functional

from ...core.arrays import Ints
from .descent import Lesson, Piece, gradient, optimized
from .evidence import APART, Scale, slots_of
from .linear import Int8Linear, Linear
from .network import Batch, Network
from .reading import Reader, Window
from .transformer import Changes, Request, Transformer, in_steps, last_pieces

_TUNED_SHARE = 0.6  # of the layers
_RANK, _RATE, _EPOCHS = 16, 0.0008, 3
# Typical text teaches the most for its time. An epoch has all of that, and this share of the rest.
_SHARE_OF_OTHERS = 0.25
_PIECES_A_STEP = 1140
_LEAST_WINDOWS = 200  # of typical text: fewer would be learned by heart


class _Item(NamedTuple):
    window: Window
    piece: Piece  # the judged links of the anaphors that the window owns


class _Adapted(nn.Module):
    """A frozen layer with a change that is learned."""

    def __init__(self, frozen: Linear | Int8Linear) -> None:
        super().__init__()
        self.frozen, (outputs, inputs) = frozen, frozen.shape
        self.down = nn.Parameter(torch.randn(_RANK, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, _RANK))

    def forward(self, rows: Tensor) -> Tensor:
        return torch.addmm(self.frozen(rows), functional.linear(rows, self.down), self.up.T)


def tune(
    reader: Reader, networks: Sequence[Network], lessons: Sequence[Lesson], scale: Scale, cache: Path | None
) -> Changes:
    """Changes the networks, and uses up the reader and the lessons. A small corpus changes nothing."""
    typical: list[_Item] = []
    others: list[_Item] = []
    for item in (item for lesson in lessons for item in _items(reader, lesson)):
        (lesson, links, _) = item.piece
        kind = lesson.gold.corpus_kind[lesson.inputs.evidence.links.anaphor[links[0]]]
        (others if kind else typical).append(item)
    if len(typical) < _LEAST_WINDOWS:
        return {}
    steps = [step for epoch in _epochs(typical, others) for step in epoch]
    changes = _adapt(reader.transformer).to(reader.device)
    # Networks that start alike have learned from the same corpus with the same seed.
    start = sha256(b"".join(network.new.detach().numpy().tobytes() for network in networks)).hexdigest()
    kept = cache and cache / f"tuning-{start[:32]}.pt"
    for step in optimized(nn.ModuleList([changes, *networks]), steps, "encoder", _RATE, kept):
        for item in step:
            _backpropagate(reader.transformer, networks, item, scale)
    return {name: values.cpu() for name, values in changes.state_dict().items()}


def _items(reader: Reader, lesson: Lesson) -> Iterator[_Item]:
    links = lesson.inputs.evidence.links
    known = np.flatnonzero(lesson.gold.known(links))
    words = links.mentions.root[links.anaphor[known]]
    for window in reader.windows(links.mentions, slots_of(links.mentions)):
        if len(own := known[(words >= window.first) & (words < window.end)]):
            yield _Item(window, Piece(lesson, own, is_partial=False))


def _epochs(typical: list[_Item], others: list[_Item]) -> Iterator[Iterator[Sequence[_Item]]]:
    others, share = random.sample(others, len(others)), int(_SHARE_OF_OTHERS * len(others))
    for epoch in range(_EPOCHS):
        items = typical + others[epoch * share :][:share]
        random.shuffle(items)
        yield constrained_batches(
            items, _PIECES_A_STEP, get_len=lambda item: len(item.window.requests[0].pieces)
        )


def _adapt(transformer: Transformer) -> nn.Module:
    """Make the upper layers trainable. The result's state has the keys of `Changes`."""
    changes, layers = nn.ModuleDict(), transformer.layers
    for number in range(len(layers) - round(_TUNED_SHARE * len(layers)), len(layers)):
        layers[number].linear = list(map(_Adapted, layers[number].linear))
        changes[str(number)] = nn.ModuleList(layers[number].linear)
    return changes


def _backpropagate(transformer: Transformer, networks: Sequence[Network], item: _Item, scale: Scale) -> None:
    batch, numbers = _read_again(transformer, item, scale)
    logits: list[Tensor] = []
    gradients: list[Tensor] = []
    for network in networks:
        # Dropout works in place.
        own = network(batch._replace(states=batch.states.clone(), attention=batch.attention.clone()))
        logits += own
        gradients += (
            part.float() for part in gradient(item.piece, numbers, *(each.detach() for each in own))
        )
    torch.autograd.backward(logits, gradients)


def _read_again(transformer: Transformer, item: _Item, scale: Scale) -> tuple[Batch, Ints]:
    """As `Inputs.batch`, with what the encoder now says. Other windows' mentions are as last read."""
    window, (lesson, chosen, _) = item
    evidence, (batch, numbers) = lesson.inputs.evidence, lesson.inputs.batch(chosen)
    links, root = evidence.links, evidence.links.mentions.root
    request = random.choice(window.requests)
    near = np.flatnonzero(evidence.attention[chosen, 0] != APART)
    ends = root[np.stack((links.anaphor[chosen[near]], links.antecedent[chosen[near]]))]
    weights, states = _read(transformer, request, request.slots[np.searchsorted(window.slots, ends)])
    attention = batch.attention.float()
    attention[near] = weights

    owned = np.flatnonzero((root >= window.first) & (root < window.end))
    standard = (states[root[owned] - window.first] - torch.tensor(scale.mean)) / torch.tensor(scale.deviation)
    evidence.states[owned] = standard.detach().numpy()
    used, states = np.isin(owned, numbers), batch.states.float()
    states[np.searchsorted(numbers, owned[used])] = standard[torch.from_numpy(used)]
    by_layer = states.transpose(0, 1)
    cosines = (by_layer @ by_layer.mT)[:, batch.anaphor, batch.antecedent].T / states.shape[2]
    return batch._replace(states=states, attention=attention, cosines=cosines), numbers


def _read(transformer: Transformer, request: Request, ends: Ints) -> tuple[Tensor, Tensor]:
    """The attention there and back between the pieces in the two rows of `ends`, and the states."""
    layers = [layer[0] for layer in transformer.run([request])]
    by_head = torch.cat([weights[:, ends[None], last_pieces(ends[::-1])].sum(1) for weights, _ in layers])
    states = torch.stack([own for _, own in layers if own is not None], 1)
    return in_steps(by_head).permute(2, 1, 0).flatten(1).cpu(), states.cpu()
