"""Mentions that are given as spans: by a stage, beside the detected ones, or by the user, in their place."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from spacy.tokens import Span

from ..core.grammar import Pronoun
from ..core.parse.tree import Parse
from ..core.phrase import Phrase
from ..core.traits import Category
from ..errors import CorefError

SPANS_KEY = "coref_mentions"
_Describe = Callable[[Parse, dict[int, Pronoun | None]], dict[int, Phrase]]


def use_supplied(parse: Parse, detected: list[Phrase], describe: _Describe) -> list[Phrase]:
    """A Doc that has `doc.spans["coref_mentions"]` gets just those."""
    supplied = {
        number: doc.spans[SPANS_KEY] for number, doc in enumerate(parse.docs) if SPANS_KEY in doc.spans
    }
    if not supplied:
        return detected
    given = _phrases(parse, detected, [span for group in supplied.values() for span in group], describe)
    return [phrase for phrase in detected if parse.doc_of[phrase.head] not in supplied] + list(given)


def use_proposed(
    parse: Parse, detected: list[Phrase], spans: Sequence[Span], describe: _Describe
) -> list[Phrase]:
    """A proposed mention takes the place of a detected one with the same head."""
    if not spans:
        return detected
    return list(
        {_slot(each): each for each in (*detected, *_phrases(parse, detected, spans, describe))}.values()
    )


def _slot(phrase: Phrase) -> tuple[int, bool]:
    return phrase.head, phrase.category == Category.COORDINATION


def _phrases(
    parse: Parse, detected: list[Phrase], spans: Iterable[Span], describe: _Describe
) -> Iterator[Phrase]:
    by_head = {_slot(phrase): phrase for phrase in detected}
    numbers = {id(doc): number for number, doc in enumerate(parse.docs)}
    if any(not isinstance(span, Span) or id(span.doc) not in numbers for span in spans):
        raise CorefError("A proposed mention must be a Span of one of `mentions.docs`.")
    ranges = {parse.word_range(numbers[id(span.doc)], span.start_char, span.end_char) for span in spans}
    for start, end in sorted(words for words in ranges if words[0] < words[1]):
        head = parse.top_word(start, end)
        phrase = by_head.get((head, True))
        if phrase is None or end < phrase.short_end:
            phrase = by_head.get((head, False))
        if phrase is None:
            phrase = describe(parse, {head: parse.grammar.pronoun(parse, head)})[head]
        root = phrase.root if start <= phrase.root < end else head
        short_start, short_end = np.clip((phrase.short_start, phrase.short_end), start, end).tolist()
        short_start, short_end = min(short_start, root), max(short_end, root + 1)
        yield replace(phrase, start=start, end=end, root=root, short_start=short_start, short_end=short_end)
