"""Mentions that the user supplies for one Doc, in place of the detected ones."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..lang.grammar import Pronoun
from ..parse.tree import Parse
from .phrase import Phrase
from .traits import Category

SPANS_KEY = "coref_mentions"


def supplied_spans(parse: Parse) -> dict[int, set[tuple[int, int]]]:
    """The word ranges in `doc.spans["coref_mentions"]`, for each Doc that has the key."""
    return {
        number: {
            words
            for span in doc.spans[SPANS_KEY]
            if (words := parse.word_range(number, span.start_char, span.end_char))[0] < words[1]
        }
        for number, doc in enumerate(parse.docs)
        if SPANS_KEY in doc.spans
    }


def use_supplied(
    parse: Parse,
    detected: list[Phrase],
    supplied: dict[int, set[tuple[int, int]]],
    describe: Callable[[Parse, dict[int, Pronoun | None]], dict[int, Phrase]],
) -> list[Phrase]:
    by_head = {(phrase.head, phrase.category == Category.COORDINATION): phrase for phrase in detected}
    phrases = [phrase for phrase in detected if parse.doc_of[phrase.head] not in supplied]
    for start, end in sorted(set().union(*supplied.values())):
        head = parse.top_word(start, end)
        phrase = by_head.get((head, True))
        if phrase is None or end < phrase.short_end:
            phrase = by_head.get((head, False))
        if phrase is None:
            phrase = describe(parse, {head: parse.grammar.pronoun(parse, head)})[head]
        root = phrase.root if start <= phrase.root < end else head
        short_start, short_end = np.clip((phrase.short_start, phrase.short_end), start, end).tolist()
        short_start, short_end = min(short_start, root), max(short_end, root + 1)
        phrases.append(
            replace(phrase, start=start, end=end, root=root, short_start=short_start, short_end=short_end)
        )
    return phrases
