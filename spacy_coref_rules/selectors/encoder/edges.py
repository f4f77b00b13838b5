"""Where a mention begins and ends: the encoder's second opinion on the parser's phrases."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from ...core.arrays import Floats, Ints, Mask, among, bucket, expand, keys_of, rank_in_group
from ...core.links import Links
from ...core.mentions import Mentions

WIDTH = 32
_VALUES = 256  # rows for each feature
_FEATURES = 9
# How many words an edge may move outwards and inwards.
_OUTWARDS, _INWARDS = 12, 40
_OPEN_CLASSES = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X"})
_SURE = 0.55


class Options(NamedTuple):
    """The words that one side of some mentions may lie on. Each array is by option."""

    mention: Ints
    edge: Ints  # the outermost word of the phrase
    beyond: Ints  # its neighbour outside, or itself at the edge of the sentence
    head: Ints
    rows: Ints  # its features

    def select(self, keep: Mask | Ints) -> "Options":
        """Some of the options."""
        return Options(*(column[keep] for column in self))


def find_options(mentions: Mentions, asked: Ints, side: int) -> Options:
    """`side` is -1 for starts and 1 for ends. The present edge is always among them."""
    parse, root = mentions.parse, mentions.root[asked]
    present = mentions.end[asked] - 1 if side > 0 else mentions.start[asked]
    last = np.searchsorted(parse.sentence, parse.sentence, "right") - 1
    limit = (last if side > 0 else parse.sentence_start)[present]
    core = (np.maximum if side > 0 else np.minimum)(root, mentions.head[asked])
    inwards, outwards = np.minimum(abs(present - core), _INWARDS), np.minimum(abs(limit - present), _OUTWARDS)
    owner, shift = expand(-inwards, outwards + 1)
    mention, edge = asked[owner], present[owner] + side * shift
    beyond, head = np.where(edge == limit[owner], edge, edge + side), core[owner]

    # A closed-class word or a mark is known by its form, and any other by its class.
    kind = np.where(among(parse.pos, _OPEN_CLASSES), keys_of(parse.tag), parse.key) % (_VALUES - 1) + 1
    outer_edge, inner_edge = map(np.array, (parse.right, parse.left)[::side])
    # The highest word whose subtree begins where the phrase would stop.
    top = parse.nearest_above(inner_edge[parse.heads] != inner_edge)[beyond]
    hangs_at = np.select([parse.heads[top] == head, side * (parse.heads[top] - head) > 0], [1, 2], 0)
    entity, short = np.array(parse.entity), mentions.short_end - 1 if side > 0 else mentions.short_start
    features = (
        bucket(shift, (-10, -4, -2, -1, 0, 1, 2, 3, 6)),
        kind[edge],
        kind[beyond] * (beyond != edge),
        (parse.relations[top] * 3 + hangs_at) * 3 + np.sign(shift) + 1,
        parse.relations[edge] * 4 + (outer_edge[edge] == edge) * 2 + (side * (parse.heads[edge] - edge) > 0),
        (edge == short[mention]) * 4 + (edge == outer_edge[head]) * 2 + (edge == head),
        (entity[edge] != 0) * 4 + (entity[edge] == entity[beyond]) * 2 + (entity[edge] == entity[head]),
        np.log2(mentions.category[mention]).astype(int) * 8 + bucket(abs(edge - head), (1, 2, 3, 5, 9, 16)),
        parse.is_capitalized[edge] * 4 + parse.is_capitalized[beyond] * 2 + (parse.breaks_before[beyond] > 0),
    )
    rows = np.column_stack(features) + _VALUES * (np.arange(_FEATURES) + _FEATURES * (side > 0))
    return Options(mention, edge, beyond, head, rows)


class EdgeScorer(nn.Module):
    """Gives a logit for each option, from its features and the states at the head and around the edge."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.read = nn.Linear(channels, 3 * WIDTH, bias=False)
        self.features = nn.EmbeddingBag(2 * _FEATURES * _VALUES, 2 * WIDTH, mode="sum")
        self.mix = nn.Linear(4 * WIDTH, 2 * WIDTH)
        self.output = nn.Linear(2 * WIDTH, 1, bias=False)
        nn.init.normal_(self.features.weight, std=0.05)

    @torch.inference_mode()
    def project(self, states: Floats) -> Floats:
        """What `read` makes of some words' states."""
        return self.read(torch.from_numpy(states)).numpy()

    def forward(self, words: Tensor, options: Options) -> Tensor:
        """`words` holds what `read` made of each word's states."""
        places = (options.head, options.edge, options.beyond)
        head, edge, beyond = (part[at] for part, at in zip((words * 0.25).chunk(3, 1), places))
        meaning = self.mix(torch.cat((edge, beyond, head * edge, head * beyond), 1))
        return self.output((meaning + self.features(torch.from_numpy(options.rows))).relu())[:, 0]


def chances(logits: Tensor, mention: Ints) -> Tensor:
    """A softmax over each mention's options."""
    group = torch.from_numpy(np.unique(mention, return_inverse=True)[1])
    odds = logits.clamp(-30, 30).exp()
    return odds / odds.new_zeros(len(odds)).index_add(0, group, odds)[group]


@torch.inference_mode()
def with_better_edges(links: Links, asked: Ints, scorer: EdgeScorer, words: Floats) -> Links:
    """Move the edges of these mentions where the scorer is sure of a better place."""
    mentions, edges = links.mentions, {-1: links.mentions.start.copy(), 1: links.mentions.end - 1}
    for side, present in edges.items():
        options = find_options(mentions, asked, side)
        parts = np.array_split(np.arange(len(options.edge)), len(options.edge) // 8192 + 1)
        logits = torch.cat([scorer(torch.from_numpy(words), options.select(part)) for part in parts])
        sure = options.select(chances(logits, options.mention).numpy() > _SURE)
        present[sure.mention] = sure.edge
    start, end = edges[-1], edges[1] + 1
    # No two mentions may come to have the same words.
    moved, size = (start != mentions.start) | (end != mentions.end), len(mentions.parse) + 1
    codes = start * size + end
    moved &= ~np.isin(codes, mentions.start * size + mentions.end) & (rank_in_group(codes) == 0)
    start, end = np.where(moved, start, mentions.start), np.where(moved, end, mentions.end)
    short = {
        "short_start": np.maximum(mentions.short_start, start),
        "short_end": np.minimum(mentions.short_end, end),
    }
    mentions = Mentions(mentions.parse, mentions.columns | short | {"start": start, "end": end})
    certain = None if links.certain is None else replace(links.certain, mentions=mentions)
    return replace(links, mentions=mentions, certain=certain, memo={})
