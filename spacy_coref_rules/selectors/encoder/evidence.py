"""From the encoder's windows to what it says of each mention and each link."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints, Mask, among, expand
from ...core.links import Links
from ...core.mentions import Mentions
from . import widening
from .reading import Reading

# The byte of a link whose two ends are not in one window. No attention is that low.
APART = 255
_SLOT_TAGS = frozenset({"NOUN", "PROPN", "PRON", "NUM"})


class Scale(NamedTuple):
    """The mean and the standard deviation of the states, by layer and channel."""

    mean: Floats
    deviation: Floats

    def apply(self, states: Floats) -> Floats:
        """Standardize. A few channels would otherwise drown the rest."""
        return (states.astype("f") - self.mean) / self.deviation


class Evidence(NamedTuple):
    links: Links  # with those that `widening.most_similar` adds
    states: Floats  # standardized, by mention, layer and channel
    attention: Ints  # by link: each head's byte towards the antecedent, then each head's back
    words: Floats  # by word: what `keep` made of its states


def slots_of(mentions: Mentions, generous: bool = False) -> Mask:
    """The words whose attention is kept. A cache is generous, so that it outlives changes to the rules."""
    parse = mentions.parse
    slots = (
        among(parse.pos, _SLOT_TAGS) | parse.heads_clause if generous else np.zeros(len(parse), dtype=bool)
    )
    slots[mentions.root] = True
    return slots


def gather(
    links: Links, readings: Iterable[Reading], scale: Scale, heads: int, keep: Callable[[Floats], Floats]
) -> Evidence:
    """Take from each window what is needed, so that none is held for long. `heads` counts all layers'."""
    mentions, asks = links.mentions, widening.may_ask_widely(links.mentions)
    by_root = np.argsort(mentions.root, kind="stable")
    roots = mentions.root[by_root]
    states = np.zeros((len(mentions), *scale.mean.shape), dtype=np.float16)
    words = keep(np.zeros((1, *scale.mean.shape), dtype="f")).repeat(len(mentions.parse), axis=0)
    empty = np.zeros(0, dtype=np.int64)
    anaphors, antecedents, weights = [empty], [empty], [np.zeros((0, 2 * heads), dtype=np.uint8)]
    for reading in readings:
        standard = scale.apply(reading.states)
        words[reading.first : reading.end] = keep(standard)
        owned = np.sort(by_root[slice(*np.searchsorted(roots, (reading.first, reading.end)))])
        states[owned] = standard[mentions.root[owned] - reading.first]
        _, licensed = expand(links.offsets[owned], links.offsets[owned + 1])
        ours, theirs = links.anaphor[licensed], links.antecedent[licensed]
        if len(asking := owned[asks[owned]]):
            first = widening.reach(asking[0])
            similar = widening.most_similar(links, asking, _unit(states[first : asking[-1] + 1]), first)
            ours, theirs = np.append(ours, similar[0]), np.append(theirs, similar[1])
        anaphors.append(ours)
        antecedents.append(theirs)
        weights.append(_attention(reading, mentions.root[ours], mentions.root[theirs]))

    ours, theirs = np.concatenate(anaphors), np.concatenate(antecedents)
    wide = widening.widened(links, ours, theirs, widening.SIMILAR_RULE)
    attention = np.full((len(wide), 2 * heads), APART, dtype=np.uint8)
    codes = wide.anaphor * len(mentions) + wide.antecedent, ours * len(mentions) + theirs
    _, in_links, in_weights = np.intersect1d(*codes, assume_unique=True, return_indices=True)
    attention[in_links] = np.concatenate(weights)[in_weights]
    return Evidence(wide, states, attention, words)


def _unit(states: Floats) -> Floats:
    vectors = states.reshape(len(states), -1).astype("f")
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-6)


def _attention(reading: Reading, ours: Ints, theirs: Ints) -> Ints:
    """For pairs of words, the bytes there and back."""
    inside = np.isin(ours, reading.slots) & np.isin(theirs, reading.slots)
    source, target = (np.searchsorted(reading.slots, words[inside]) for words in (ours, theirs))
    both = np.full((len(ours), 2 * len(reading.attention)), APART, dtype=np.uint8)
    both[inside] = np.concatenate(
        (reading.attention[:, source, target], reading.attention[:, target, source])
    ).T
    return both
