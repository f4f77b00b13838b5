"""A corpus's chains, carried over to the mentions that the pipeline found."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example

from ..arrays import Ints, Mask
from ..constraints.links import Links
from ..errors import CorefError
from ..mentions.table import Mentions
from ..mentions.traits import Category, Sort

CLUSTER_KEY = re.compile(r"coref_clusters_\d+")
# In a reference Doc's user_data: how much of the text its chains cover.
COVERAGE_KEY = "coref_coverage"
FULL = "full"  # whatever is unmarked is in no chain
PARTIAL = "partial"  # only some kinds of entity are marked, but their chains are whole (LitBank)
SPARSE = "sparse"  # only a few mentions are marked, and their chains may have others (GAP)
COVERAGES = (FULL, PARTIAL, SPARSE)
# In user_data too: the Doc is not typical of real text, so it is not for the selectors that count.
RANKER_ONLY_KEY = "coref_ranker_only"
# The kinds of corpus that the ranker tells apart: one for each coverage, and one for such Docs.
CORPUS_KINDS = len(COVERAGES) + 1


class Gold(NamedTuple):
    """For each mention."""

    entity: Ints  # the number of its gold chain, or -1
    judged: Mask  # whether the corpus says what it refers to
    open: Mask  # whether it is unmarked and might still belong to a marked chain
    coverage: Ints  # the place of its document's coverage in COVERAGES
    corpus_kind: Ints  # below CORPUS_KINDS, and 0 for typical, fully annotated text

    def right(self, links: Links) -> Mask:
        entity = self.entity[links.anaphor]
        return (entity >= 0) & (entity == self.entity[links.antecedent])

    def known(self, links: Links) -> Mask:
        """Whether the corpus says if a link is right or wrong."""
        return self.judged[links.anaphor] & ~self.open[links.antecedent]


def has_chains(reference: Doc) -> bool:
    return COVERAGE_KEY in reference.user_data or any(map(CLUSTER_KEY.fullmatch, reference.spans))


def align_gold(mentions: Mentions, examples: Sequence[Example]) -> Gold:
    """Match by characters: a mention with the same words, or else the nearest with the same head."""
    parse = mentions.parse
    by_range = {words: n for n, words in enumerate(zip(mentions.start.tolist(), mentions.end.tolist()))}
    by_head = defaultdict(list)
    for number, heads in enumerate(zip(mentions.head.tolist(), mentions.root.tolist())):
        for head in set(heads):
            by_head[head].append(number)

    entity, unmatched, chains = np.full(len(mentions), -1), [], 0
    for doc, example in enumerate(examples):
        for chain in _gold_chains(example):
            chains += 1
            for start, end in (parse.word_range(doc, *characters) for characters in chain):
                if (start, end) in by_range:
                    entity[by_range[start, end]] = chains
                elif start < end:
                    unmatched.append((start, end, chains))
    for start, end, number in unmatched:
        if free := [m for m in by_head[parse.top_word(start, end)] if entity[m] < 0]:
            entity[min(free, key=lambda m: abs(mentions.start[m] - start) + abs(mentions.end[m] - end))] = (
                number
            )

    coverage = np.array([_coverage(example.reference) for example in examples])[mentions.doc]
    sparse, marked = coverage == COVERAGES.index(SPARSE), entity >= 0
    judged = np.where(
        sparse, marked & ~mentions.is_a(Category.NOMINAL), marked | (coverage == COVERAGES.index(FULL))
    )
    _extend_to_same_names(mentions, entity, sparse)
    # Corpora often leave "Anna and Ben" unmarked, and give "they" two antecedents or none.
    group = mentions.is_a(Category.COORDINATION) & (
        (coverage != COVERAGES.index(FULL)) | (mentions.sort == Sort.PERSON)
    )
    open_ = (entity < 0) & (group | sparse & ~mentions.is_a(Category.NOMINAL))
    kinds = np.array([corpus_kind(example.reference) for example in examples])
    return Gold(entity, judged, open_, coverage, kinds[mentions.doc])


def corpus_kind(reference: Doc) -> int:
    return len(COVERAGES) if reference.user_data.get(RANKER_ONLY_KEY) else _coverage(reference)


def _coverage(reference: Doc) -> int:
    kind = reference.user_data.get(COVERAGE_KEY, FULL)
    if kind not in COVERAGES:
        raise CorefError(
            f"user_data['{COVERAGE_KEY}'] is {kind!r}; it must be one of {', '.join(COVERAGES)}."
        )
    return COVERAGES.index(kind)


def _gold_chains(example: Example) -> list[list[tuple[int, int]]]:
    """Each chain's mentions as characters of the predicted Doc."""
    groups = [list(group) for key, group in example.reference.spans.items() if CLUSTER_KEY.fullmatch(key)]
    if example.reference.text != example.predicted.text:
        groups = [example.get_aligned_spans_y2x(group, allow_overlap=True) for group in groups]
    return [[(span.start_char, span.end_char) for span in group] for group in groups]


def _extend_to_same_names(mentions: Mentions, entity: Ints, sparse: Mask) -> None:
    """Where only one occurrence of a name is marked, its other occurrences and parts are the same entity."""
    names = np.flatnonzero(sparse & mentions.is_a(Category.NAME)).tolist()
    parts = {name: set(mentions.name_parts[name].tolist()) - {0} for name in names}
    marked = defaultdict(list)
    for name in names:
        if entity[name] >= 0:
            marked[mentions.doc[name]].append(name)
    for name in names:
        alike = {
            entity[other]
            for other in marked[mentions.doc[name]]
            if (parts[name] <= parts[other] or parts[other] <= parts[name])
            and mentions.referent[name] & mentions.referent[other]
        }
        if entity[name] < 0 and len(alike) == 1:
            entity[name] = alike.pop()
