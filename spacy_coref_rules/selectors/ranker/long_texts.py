"""The ranker's two passes over a long text, part by part: a little slower, in far less memory."""

from itertools import pairwise, starmap

import numpy as np
from more_itertools import constrained_batches
from thinc.api import Model

from ...core.arrays import Floats, Ints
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
    size = -(-len(links) // _PARTS)

    def predict(part: Links, rows: Ints) -> Floats:
        used = np.zeros(len(links.mentions), dtype=bool)
        used[part.anaphor] = used[part.antecedent] = True
        place = np.cumsum(used) - 1
        anaphors, antecedents = place[part.anaphor], place[part.antecedent]
        logits, new_logits[used] = model.predict(Batch(mention_rows[used], rows, anaphors, antecedents, {}))
        return logits

    def first_pass(start: int, end: int) -> tuple[Ints, Ints]:
        """The numbers and the rows of the links that are likely enough to be scored again."""
        part = links.select(np.arange(start, end))
        link_logits[start:end] = predict(part, rows := encoding.link_rows(part))
        likely = np.flatnonzero(softmax(part, link_logits[start:end], new_logits).link > worth_a_second_look)
        return start + likely, rows[likely]

    # Features compare a mention's candidates, so parts are cut between anaphors.
    edges = np.unique([*links.offsets[links.anaphor[::size]], len(links)])
    likely = list(starmap(first_pass, pairwise(edges)))
    # What the features have kept is not needed again.
    links.mentions.memo.clear()
    if encoding.chain_features:
        chain = chain_numbers(links, chain_sum(links, softmax(links, link_logits, new_logits)).link)
        for some in constrained_batches(likely, size, get_len=lambda each: len(each[0]), strict=False):
            numbers, rows = map(np.concatenate, zip(*some))
            if len(part := links.select(numbers)):
                link_logits[numbers] = predict(part, np.hstack((rows, encoding.chain_rows(part, chain))))
    return softmax(links, link_logits, new_logits)
