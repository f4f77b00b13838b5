"""The words inside tokens that `merge_entities`, `merge_noun_chunks` or a retokenizer has merged.

A merged token keeps its words' text and lemmas, and the annotation of their head. The language guesses the
rest, and the token's row of the table gives way to a row for each word.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Ints
from .table import (
    DEP,
    ENT_IOB,
    ENT_TYPE,
    ENTITY_BEGINS,
    ENTITY_GOES_ON,
    HEAD,
    IDX,
    LEMMA,
    MORPH,
    ORTH,
    POS,
    SENT_START,
    TAG,
    Strings,
)

# spaCy's tokenizers leave no white space in a word, no mark before it, and no possessive ending.
MAY_BE_MERGED = re.compile(r"""\S\s|\s\S|^["“„«»(\[]\w|\w['’]s$""")
_LABELS = (ORTH, LEMMA, TAG, POS, DEP, MORPH, ENT_TYPE)


@dataclass(slots=True)
class Word:
    text: str
    lemma: str = ""
    tag: str = ""
    pos: str = ""
    dep: str = ""
    morph: str = ""
    entity_label: str = ""
    head: int = -1  # a word of the same token; -1 for the one that takes the token's place in the tree

    def take_place_of(self, token: "Word") -> None:
        self.tag, self.pos, self.dep, self.morph, self.head = token.tag, token.pos, token.dep, token.morph, -1


# The words of a token, in order, without white space. Exactly one of them has no head.
Splitter = Callable[[Word], list[Word]]


def cut(token: Word, pattern: re.Pattern[str]) -> list[Word]:
    """The token's words with their lemmas, as a pattern finds them."""
    texts, lemmas = pattern.findall(token.text), pattern.findall(token.lemma)
    return list(map(Word, texts, lemmas if len(lemmas) == len(texts) else [""] * len(texts)))


def split_rows(table: Ints, merged: Ints, split: Splitter, strings: Strings) -> tuple[Ints, Ints]:
    """The table with rows for the words of the `merged` rows, and for each new row its old one."""
    blocks = [_rows(row, split, strings) for row in table[merged].tolist()]
    # `sizes`, `firsts` and `tops` are indexed by token; a top is the row that takes the token's place.
    sizes = np.ones(len(table), dtype=np.int64)
    sizes[merged] = [len(rows) for rows, _ in blocks]
    firsts = np.cumsum(sizes) - sizes
    tops = firsts.copy()
    tops[merged] += [top for _, top in blocks]
    token = np.repeat(np.arange(len(table)), sizes)
    grown = table[token]
    grown[np.isin(token, merged)] = np.array([row for rows, _ in blocks for row in rows], dtype=table.dtype)
    heads = np.arange(len(table)) + table[:, HEAD].astype(np.int64)
    grown[tops, HEAD] = (tops[heads] - tops).astype(table.dtype)
    return grown, token


def _rows(row: list[int], split: Splitter, strings: Strings) -> tuple[list[list[int]], int]:
    """A row for each word and for the white space between, and which of them is the top."""
    token = Word(*(strings[row[at]] for at in _LABELS))  # type: ignore[arg-type]
    words, pieces, places, end = split(replace(token)), [], [], 0
    for word in words:
        start = token.text.index(word.text, end)
        if token.text[end:start].strip(" "):
            pieces.append((end, Word(token.text[end:start])))
        places.append(len(pieces))
        pieces.append((start, word))
        end = start + len(word.text)
    if token.text[end:]:
        pieces.append((end, Word(token.text[end:])))

    rows, entity_step = [], row[ENT_IOB] if row[ENT_IOB] == ENTITY_GOES_ON else ENTITY_BEGINS
    for place, (start, word) in enumerate(pieces):
        new = [0] * len(row)
        labels = (word.text, word.lemma, word.tag, word.pos, word.dep, word.morph, word.entity_label)
        for at, label in zip(_LABELS, labels):
            new[at] = strings.add(label)
        # The table holds a negative number as an unsigned one.
        new[HEAD] = (places[word.head] - place) % 2**64
        new[IDX], new[SENT_START] = row[IDX] + start, 0 if place else row[SENT_START]
        if word.entity_label:
            new[ENT_IOB], entity_step = entity_step, ENTITY_GOES_ON
        rows.append(new)
    return rows, next(place for place, word in zip(places, words) if word.head < 0)
