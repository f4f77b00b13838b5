"""The ranker's two passes over a long text, part by part: a little slower, in a third of the memory."""

from itertools import pairwise

import numpy as np
from thinc.api import Model

from ...core.arrays import Floats, Ints, Mask
from ...core.links import Links
from ...core.scores import Scores, softmax
from ...linkers.chain_sum import chain_sum
from ...linkers.partition import chain_numbers
from .encoding import Encoding
from .network import Batch

# More links than a full batch of short texts has.
MANY_LINKS = 100_000
# The parts are few, as some features do work for every word.
_PARTS = 8


def score_in_parts(model: Model, encoding: Encoding, links: Links, worth_a_second_look: float) -> Scores:
    """The scores that `Ranker` gives when it holds all the feature rows at once."""
    mention_rows = encoding.mention_rows(links.mentions)
    link_logits, new_logits = np.zeros(len(links), dtype="f"), np.zeros(len(links.mentions), dtype="f")
    # Features compare a mention's candidates, so parts are cut between anaphors.
    edges = np.unique([*links.offsets[links.anaphor[:: -(-len(links) // _PARTS)]], len(links)])

    def predict(part: Links, rows: Ints) -> Floats:
        used = np.zeros(len(links.mentions), dtype=bool)
        used[part.anaphor] = used[part.antecedent] = True
        place = np.cumsum(used) - 1
        anaphors, antecedents = place[part.anaphor], place[part.antecedent]
        logits, new_logits[used] = model.predict(Batch(mention_rows[used], rows, anaphors, antecedents, {}))
        return logits

    for start, end in pairwise(edges):
        part = links.select(np.arange(start, end))
        link_logits[start:end] = predict(part, encoding.link_rows(part))
    if encoding.chain_features:
        chain, likely = _draft(links, softmax(links, link_logits, new_logits), worth_a_second_look)
        for start, end in pairwise(edges):
            part, wanted = links.select(np.arange(start, end)), likely[start:end]
            if wanted.any():
                rows = (encoding.link_rows(part)[wanted], encoding.chain_rows(part.select(wanted), chain))
                link_logits[start:end][wanted] = predict(part.select(wanted), np.hstack(rows))
    # What the features have kept is not needed again.
    links.mentions.memo.clear()
    return softmax(links, link_logits, new_logits)


def _draft(links: Links, scores: Scores, least: float) -> tuple[Ints, Mask]:
    """Each mention's drafted chain, and the links that are likely enough to be scored again."""
    return chain_numbers(links, chain_sum(links, scores).link), scores.link > least
