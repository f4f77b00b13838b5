"""Teaching the edge scorer where a corpus's mentions begin and end."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch

from ...core.alignment import gold_chains
from ...core.arrays import Floats, Ints, Mask
from ...core.gold import Gold
from ...core.mentions import Mentions
from ...core.traits import Category
from .descent import optimized
from .edges import EdgeScorer, Options, chances, find_options
from .evidence import Evidence
from .network import thinned

_EPOCHS, _DROPOUT = 4, 0.4
_MENTIONS_A_STEP = 100
# With fewer steps in an epoch, the parser's phrases are left as they are.
_LEAST_STEPS = 40


class _Step(NamedTuple):
    states: Floats  # of all the words of a batch
    words: Ints  # those that the options number
    options: Options
    right: Mask


def fit_edges(batches: Sequence[tuple[Evidence, Gold]]) -> EdgeScorer | None:
    """None if the corpus is too small."""
    steps = [step for evidence, gold in batches for step in _steps(evidence, gold)]
    if len(steps) < _LEAST_STEPS:
        return None
    scorer = EdgeScorer(steps[0].states.shape[1])
    schedule = [step for _ in range(_EPOCHS) for step in random.sample(steps, len(steps))]
    for states, words, options, right in optimized(scorer, schedule, "edges"):
        read = scorer.read(thinned(torch.from_numpy(states[words]).float(), _DROPOUT))
        (-chances(scorer(read, options), options.mention)[torch.from_numpy(right)].log().sum()).backward()
    return scorer


def _steps(evidence: Evidence, gold: Gold) -> Iterator[_Step]:
    mentions = evidence.links.mentions
    wanted = _gold_edges(mentions, gold)
    for side, edge in zip((-1, 1), wanted.T):
        options = find_options(mentions, np.flatnonzero(edge >= 0), side)
        reachable = np.bincount(options.mention, options.edge == edge[options.mention]) > 0
        options = options.select(reachable[options.mention])
        cuts = np.searchsorted(options.mention, np.flatnonzero(reachable)[_MENTIONS_A_STEP::_MENTIONS_A_STEP])
        for part in map(options.select, np.split(np.arange(len(options.edge)), cuts)):
            words, places = np.unique((part.edge, part.beyond, part.head), return_inverse=True)
            inside, beyond, head = places.reshape(3, -1)
            renumbered = part._replace(edge=inside, beyond=beyond, head=head)
            yield _Step(evidence.words, words, renumbered, part.edge == edge[part.mention])


def _gold_edges(mentions: Mentions, gold: Gold) -> Ints:
    """For each mention, the first and the last word that the corpus gives it, or -1."""
    parse, edges = mentions.parse, np.full((len(mentions), 2), -1)
    chains = ((doc, chain) for doc, example in enumerate(gold.examples) for chain in gold_chains(example))
    ranges = {parse.word_range(doc, *characters) for doc, chain in chains for characters in chain}
    by_head = {parse.top_word(start, end): (start, end) for start, end in sorted(ranges) if start < end}
    taught = (gold.entity >= 0) & (gold.corpus_kind == 0) & ~mentions.is_a(Category.CLAUSE)
    for mention in np.flatnonzero(taught).tolist():
        own = (mentions.start[mention], mentions.end[mention])
        words = (
            own
            if own in ranges
            else by_head.get(mentions.head[mention]) or by_head.get(mentions.root[mention])
        )
        # Nearly every pronoun is right as it is, so a few of those are enough.
        if words and (words != own or mentions.category[mention] & Category.NOMINAL or mention % 5 == 0):
            edges[mention] = words[0], words[1] - 1
    return edges
