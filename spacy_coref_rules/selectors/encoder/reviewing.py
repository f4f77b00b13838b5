"""One batch through the encoder: which mentions there are, where they end, and how likely each link is."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints, Mask
from ...core.links import Links
from ...core.mentions import Mentions
from ...core.scores import Scores, softmax
from ...core.traits import Category, Scheme
from . import widening
from .edges import with_better_edges
from .evidence import gather, slots_of
from .model import Trained
from .names import with_more_names, with_open_names
from .network import Inputs
from .reading import Reader

# The network is surer than it is right. Measured on held-out documents.
_TEMPERATURE = 1.15
# A clause is no mention unless something is this likely to stand for it; nor is a phrase looked at again.
_POSSIBLE = 0.05


class Review(NamedTuple):
    found: Mentions
    empty: Mask  # for each found mention
    links: Links  # between the others
    scores: Scores


def offered(links: Links) -> Links:
    """The licensed links, and those that only this selector is offered before it has read the text."""
    return with_more_names(widening.with_clauses(links))


def review(trained: Trained, reader: Reader, links: Links, given_empty: Mask | None) -> Review:
    """`given_empty` is the verdict of a user's own pleonastic stage, which then stands."""
    links = offered(links)
    mentions = links.mentions
    readings = reader.read(mentions, slots_of(mentions), _words_that_matter(links))
    evidence = gather(
        links, readings, trained.scale, trained.heads, lambda states: _for_edges(trained, states)
    )
    logits = trained.logits(Inputs.of(evidence, trained.encoding))
    if given_empty is None:
        empty = trained.find_empty(mentions, evidence.states)
    else:
        empty = np.zeros(len(mentions), dtype=bool)
        empty[~mentions.is_a(Category.CLAUSE)] = given_empty
    return conclude(trained, evidence.links, logits, empty, evidence.words)


def conclude(
    trained: Trained, links: Links, logits: tuple[Floats, Floats], empty: Mask, words: Floats
) -> Review:
    """Turn the logits into probabilities, drop what is no mention after all, and move edges."""
    mentions, is_clause = links.mentions, links.mentions.is_a(Category.CLAUSE)
    link_logits = np.where(empty[links.anaphor] | empty[links.antecedent], -np.inf, logits[0])
    scores = softmax(links, link_logits / _TEMPERATURE, logits[1] / _TEMPERATURE)
    in_play = scores.new < 1 - _POSSIBLE
    in_play[links.antecedent[scores.link > _POSSIBLE]] = True
    if trained.edges is not None:
        movable = widening.is_detected(mentions)[mentions.doc] & (mentions.scheme == Scheme.ONTONOTES)
        links = with_better_edges(links, np.flatnonzero(in_play & movable & ~is_clause), trained.edges, words)

    links = replace(links, mentions=with_open_names(links.mentions))
    order = np.lexsort((-links.mentions.end, links.mentions.start))
    keeps_clauses = trained.links_clauses and widening.CLAUSE_RULE not in links.disabled
    found = order[(~is_clause | in_play & keeps_clauses)[order]]
    kept, numbers = widening.renumbered(links, found[~empty[found]])
    return Review(
        widening.renumbered(links, found)[0].mentions, empty[found], kept, _rest(kept, scores.link[numbers])
    )


def _rest(links: Links, chances: Floats) -> Scores:
    """What the dropped links had goes to "no antecedent"."""
    return Scores(chances, (1 - np.bincount(links.anaphor, chances, len(links.mentions))).clip(1e-9))


def _for_edges(trained: Trained, states: Floats) -> Floats:
    rows = states.reshape(len(states), trained.scale.mean.size)
    return rows[:, :0] if trained.edges is None else trained.edges.project(rows)


def _words_that_matter(links: Links) -> Mask:
    """The heads of the mentions that are, or may become, an end of a link or an empty pronoun."""
    mentions = links.mentions
    matters = mentions.is_a(Category.PERSONAL) & widening.is_neuter_singular(
        mentions
    ) | widening.may_be_widened(mentions)
    matters[links.anaphor] = matters[links.antecedent] = True
    heads: Ints = mentions.root[matters]
    return np.bincount(heads, minlength=len(mentions.parse)) > 0
