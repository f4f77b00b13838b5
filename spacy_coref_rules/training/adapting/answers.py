"""What a user's answer says about the mentions of its passage."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...core.arrays import Ints
from ...core.gold import COVERAGES, FULL, SPARSE, Gold
from ...core.links import Links
from ...core.mentions import Mentions
from .questions import Passage, Place


class Answer(NamedTuple):
    passage: Passage
    chosen: frozenset[int]  # the right candidates, from 0; none if none is right


def gold_of_answers(links: Links, answers: Sequence[Answer]) -> Gold:
    """Each Doc of the batch is the passage of an answer, and at most its one mention is judged."""
    mentions = links.mentions
    size, found = len(mentions), _Finder(mentions)
    entity, judged, open_ = np.full(size, -1), np.zeros(size, dtype=bool), np.ones(size, dtype=bool)
    coverage = np.full(size, COVERAGES.index(FULL))
    for doc, (passage, chosen) in enumerate(answers):
        if (anaphor := found.number(doc, passage.mention)) is None:
            continue
        for number, places in enumerate(passage.candidates):
            members = [each for place in places if (each := found.number(doc, place)) is not None]
            entity[members], open_[members] = (0 if number in chosen else 1 + number), False
        entity[anaphor] = 0
        licensed = links.antecedent[slice(*links.offsets[anaphor : anaphor + 2])]
        # If the chosen candidate is lost in this parse, the answer would be learned as "none".
        judged[anaphor] = not chosen or (entity[licensed] == 0).any()
        if not chosen:
            # "None of these" leaves it open whether a mention that was not shown is right.
            open_[licensed], coverage[anaphor] = False, COVERAGES.index(SPARSE)
    return Gold(entity, judged, open_, coverage, np.zeros(size, dtype=int))


def judge_answers(mentions: Mentions, chain: Ints, answers: Sequence[Answer]) -> list[bool]:
    """For each answer, whether the mention's chain has a chosen candidate, or none if none was chosen."""
    found, verdicts = _Finder(mentions), []
    for doc, (passage, chosen) in enumerate(answers):
        own, *others = (
            found.number(doc, place) for place in (passage.mention, *(each[0] for each in passage.candidates))
        )
        joined = {
            at
            for at, other in enumerate(others)
            if own is not None and other is not None and chain[own] == chain[other]
        }
        verdicts.append(bool(joined & chosen) if chosen else not joined)
    return verdicts


class _Finder:
    """A passage may parse differently from its whole text, so a mention is known by its head too."""

    def __init__(self, mentions: Mentions) -> None:
        parse, docs = mentions.parse, mentions.doc.tolist()
        starts, ends = parse.start_char[mentions.start].tolist(), parse.end_char[mentions.end - 1].tolist()
        self._by_words = {key: number for number, key in enumerate(zip(docs, starts, ends))}
        heads = parse.start_char[mentions.head].tolist()
        self._by_head = {key: number for number, key in enumerate(zip(docs, heads))}

    def number(self, doc: int, place: Place) -> int | None:
        start, end, head = place
        return self._by_words.get((doc, start, end), self._by_head.get((doc, head)))
