"""A corpus's chains, carried over to the mentions that the pipeline found."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from spacy.training import Example

from .arrays import Ints, Mask
from .gold import CLUSTER_KEY, COVERAGES, FULL, SPARSE, Gold, corpus_kind, coverage_of
from .mentions import Mentions
from .traits import Category, Sort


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
        for chain in gold_chains(example):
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

    coverage = np.array([coverage_of(example.reference) for example in examples])[mentions.doc]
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
    return Gold(entity, judged, open_, coverage, kinds[mentions.doc], examples)


def gold_chains(example: Example) -> list[list[tuple[int, int]]]:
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
