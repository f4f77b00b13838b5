"""Gradient descent for the network."""

import random
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
import torch
from more_itertools import constrained_batches
from tqdm import tqdm

from ...core.arrays import Ints
from ...core.gold import COVERAGES, PARTIAL, Gold
from ...core.traits import Category, Person
from ..ranker.loss import ranking_loss
from .network import Batch, Inputs, Network

_EPOCHS, _PEAK_RATE, _WARMUP, _DECAY = 4, 0.004, 0.04, 1.2
_PRONOUN_WEIGHT = 1.7
_LINKS_A_PIECE, _LINKS_A_STEP = 600, 4000
_LEAST_STEPS = 30  # in an epoch
_Step = TypeVar("_Step")


class Lesson(NamedTuple):
    """A batch of Docs with what their corpus says."""

    inputs: Inputs
    gold: Gold


class _Piece(NamedTuple):
    lesson: Lesson
    links: Ints  # all the judged links of some neighbouring anaphors
    is_partial: bool


def optimized(module: torch.nn.Module, steps: Sequence[_Step], name: str) -> Iterator[_Step]:
    """Each step, for the caller to backpropagate; the weights move after it, by a rate that falls to 0."""
    optimizer = torch.optim.AdamW(module.parameters(), weight_decay=_DECAY)
    module.train()
    for number, step in enumerate(tqdm(steps, desc=f"Training the {name}", disable=None)):
        yield step
        done = (number + 0.5) / len(steps)
        optimizer.param_groups[0]["lr"] = _PEAK_RATE * min(done / _WARMUP, 1 - done)
        optimizer.step()
        optimizer.zero_grad()
    module.eval()


def descend(network: Network, lessons: Sequence[Lesson]) -> None:
    """The last epoch leaves out partly annotated corpora, in which every judged mention is in some chain."""
    pieces = [piece for lesson in lessons for piece in _pieces(lesson)]
    epochs = [pieces] * (_EPOCHS - 1) + [[piece for piece in pieces if not piece.is_partial] or pieces]
    size = min(_LINKS_A_STEP, sum(len(piece.links) for piece in pieces) // _LEAST_STEPS + 1)
    steps = [step for epoch in epochs for step in _steps(epoch, size)]
    for step in optimized(network, steps, "network"):
        _backpropagate(network, step)


def _pieces(lesson: Lesson) -> Iterator[_Piece]:
    links = lesson.inputs.evidence.links
    known = np.flatnonzero(lesson.gold.known(links))
    anaphors = links.anaphor[known]
    for piece in np.split(known, np.unique(np.searchsorted(anaphors, anaphors[::_LINKS_A_PIECE]))):
        if len(piece):
            yield _Piece(lesson, piece, COVERAGES[lesson.gold.coverage[links.anaphor[piece[0]]]] == PARTIAL)


def _steps(pieces: list[_Piece], size: int) -> Iterable[Sequence[_Piece]]:
    shuffled = random.sample(pieces, len(pieces))
    return constrained_batches(shuffled, size, get_len=lambda piece: len(piece.links), strict=False)


def _backpropagate(network: Network, pieces: Sequence[_Piece]) -> None:
    batches, numbers = zip(*(piece.lesson.inputs.batch(piece.links) for piece in pieces))
    logits = network(Batch.joined(batches))
    link_logits = logits[0].detach().split([len(piece.links) for piece in pieces])
    new_logits = logits[1].detach().split(list(map(len, numbers)))
    gradients = zip(*map(_gradient, pieces, numbers, link_logits, new_logits))
    torch.autograd.backward(logits, [torch.cat(parts).float() for parts in gradients])


def _gradient(
    piece: _Piece, numbers: Ints, of_links: torch.Tensor, of_new: torch.Tensor
) -> list[torch.Tensor]:
    """The ranker's, for the piece's links and for the mentions with these numbers."""
    links = piece.lesson.inputs.evidence.links.select(piece.links)
    mentions = links.mentions
    new_logits = np.zeros(len(mentions), dtype="f")
    new_logits[numbers] = of_new.numpy()
    _, (d_links, d_new) = ranking_loss(links, piece.lesson.gold, of_links.numpy(), new_logits)
    weight = np.where(mentions.is_a(Category.PRONOUN) & (mentions.person == Person.THIRD), _PRONOUN_WEIGHT, 1)
    return [torch.from_numpy(d_links * weight[links.anaphor]), torch.from_numpy((d_new * weight)[numbers])]
