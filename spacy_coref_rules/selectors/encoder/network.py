"""The trained network: the ranker's layers, with the encoder's states and attention added to its features."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ...core.arrays import Floats, Ints
from ..ranker.encoding import Encoding
from .evidence import APART, Evidence
from .transformer import LOG_STEPS

WIDTH = 96
_LINKS_AT_ONCE = 2048
_FEATURE_DROPOUT, _STATE_DROPOUT, _ATTENTION_DROPOUT = 0.2, 0.6, 0.3
# Inputs this wide would move the layers far faster than the features do.
_STATE_GAIN, _ATTENTION_GAIN = 0.15, 0.25
# These bring each kind of input to a spread of about 1.
_USUAL_LOG, _LOG_SPREAD, _ROOT_GAIN, _COSINE_GAIN = -6, 2, 4, 3


class Batch(NamedTuple):
    """Some links, and the mentions at their ends."""

    mention_rows: Tensor
    states: Tensor
    link_rows: Tensor
    attention: Tensor
    cosines: Tensor
    anaphor: Tensor  # as numbered in this batch
    antecedent: Tensor

    @classmethod
    def joined(cls, batches: Sequence["Batch"]) -> "Batch":
        """One after the other."""
        starts = np.cumsum([0, *(len(each.states) for each in batches)]).tolist()
        moved = (
            b._replace(anaphor=b.anaphor + at, antecedent=b.antecedent + at) for b, at in zip(batches, starts)
        )
        return cls(*map(torch.cat, zip(*moved)))


@dataclass
class Inputs:
    """All that the network is given about a batch of Docs."""

    evidence: Evidence
    mention_rows: Ints
    link_rows: Ints
    cosines: Floats  # by link and layer

    @classmethod
    def of(cls, evidence: Evidence, encoding: Encoding) -> "Inputs":
        """Compute the named features."""
        links, states = evidence.links, torch.from_numpy(evidence.states)
        cosines = np.zeros((len(links), states.shape[1]), dtype="f")
        for start in range(0, len(links), 256):
            part = slice(start, start + 256)
            ends = (states[side[part]].float() for side in (links.anaphor, links.antecedent))
            cosines[part] = torch.linalg.vecdot(*ends).numpy() / states.shape[2]
        return cls(evidence, encoding.mention_rows(links.mentions), encoding.link_rows(links), cosines)

    def batch(self, chosen: Ints) -> tuple[Batch, Ints]:
        """The links with these numbers, and the numbers of the batch's mentions."""
        links = self.evidence.links
        mentions, ends = np.unique((links.anaphor[chosen], links.antecedent[chosen]), return_inverse=True)
        of_mentions = self.mention_rows[mentions], self.evidence.states[mentions]
        of_links = (
            self.link_rows[chosen].astype(np.int32),
            self.evidence.attention[chosen],
            self.cosines[chosen],
        )
        return Batch(*map(torch.from_numpy, (*of_mentions, *of_links, *ends.reshape(2, -1)))), mentions


def thinned(rows: Tensor, rate: float) -> Tensor:
    """Dropout in place. Many rows share a mask, as drawing one for each would take most of the time."""
    if not rate:
        return rows
    masks = functional.dropout(torch.ones(64, rows.shape[1]), rate)
    return rows.mul_(masks[torch.randint(len(masks), (len(rows),))])


class Network(nn.Module):
    """Gives a logit for each link, and for each mention one for having no antecedent."""

    def __init__(self, sizes: dict[str, int], layers: int, channels: int, heads: int) -> None:
        super().__init__()
        self.mentions = nn.EmbeddingBag(sizes["mention_rows"], WIDTH, mode="sum")
        self.links = nn.EmbeddingBag(sizes["link_rows"], WIDTH, mode="sum")
        self.states = nn.Linear(layers * channels, 3 * WIDTH, bias=False)
        self.roles = nn.Linear(WIDTH, 2 * WIDTH, bias=False)
        self.attention = nn.Linear(4 * heads, 2 * WIDTH, bias=False)
        self.gate = nn.Linear(WIDTH, WIDTH)
        self.pair = nn.Linear(WIDTH + layers + 1, WIDTH, bias=False)
        self.new = nn.Parameter(torch.zeros(WIDTH))
        self.score = nn.Sequential(
            nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1, bias=False)
        )
        for table in (self.mentions, self.links):
            nn.init.normal_(table.weight, std=0.01)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The logits of the links, and those of "no antecedent"."""
        states = thinned(batch.states.flatten(1).float(), _STATE_DROPOUT * self.training)
        own, our_meaning, their_meaning = (self.states(states) * _STATE_GAIN).chunk(3, 1)
        rows = batch.mention_rows
        if self.training:
            rows = rows * (torch.rand(rows.shape) >= _FEATURE_DROPOUT)
        described = (self.mentions(rows) + own).relu()
        as_anaphor, as_antecedent = self.roles(described).chunk(2, 1)

        # From here on, a row is a link.
        ours, theirs = batch.anaphor, batch.antecedent
        near = (batch.attention[:, :1] != APART).float()
        logs = batch.attention.float().mul_(-1 / LOG_STEPS)
        weights = torch.cat(((logs - _USUAL_LOG) * (near / _LOG_SPREAD), (logs / 2).exp_() * _ROOT_GAIN), 1)
        likeness = our_meaning.index_select(0, ours) * their_meaning.index_select(0, theirs)
        # Which heads are worth heeding depends on the anaphor.
        common, gated = self.attention(thinned(weights, _ATTENTION_DROPOUT * self.training)).chunk(2, 1)
        summed = (
            self.links(batch.link_rows)
            + as_anaphor.index_select(0, ours)
            + as_antecedent.index_select(0, theirs)
            + self.pair(torch.cat((likeness, batch.cosines * _COSINE_GAIN, near), 1))
            + (common + gated * self.gate(described).tanh().index_select(0, ours)) * _ATTENTION_GAIN
        )
        return self.score(summed)[:, 0], self.score(as_anaphor + self.new)[:, 0]

    @torch.inference_mode()
    def logits(self, inputs: Inputs) -> tuple[Floats, Floats]:
        """For every link, and for every mention."""
        links, new = (np.zeros(len(rows), dtype="f") for rows in (inputs.link_rows, inputs.mention_rows))
        for start in range(0, len(links), _LINKS_AT_ONCE):
            part = np.arange(start, min(start + _LINKS_AT_ONCE, len(links)))
            batch, mentions = inputs.batch(part)
            links[part], new[mentions] = (each.numpy() for each in self(batch))
        return links, new
