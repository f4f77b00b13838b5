"""A stand-in for the parser's columns, for a selector that needs only tags. The Docs stay as they are."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from spacy.tokens import Doc

from ..arrays import Ints
from .table import DEP, HEAD, ORTH, SENT_START, TAG, Strings

# From a sentence's tags and words in lower case, each word's head and the parser's label for it.
Chunker = Callable[[list[str], list[str]], tuple[list[int], list[str]]]
_FULL_STOP, _CLOSING = ".", ("''", "-RRB-")


def fill_in_tree(table: Ints, docs: Sequence[Doc], strings: Strings, chunk: Chunker) -> None:
    """Give heads, labels and sentences to the rows of each Doc that has no parse."""
    for first, end in pairwise(np.cumsum([0, *map(len, docs)]).tolist()):
        rows = table[first:end]
        if rows[:, DEP].any():
            continue
        tags, forms = ([strings[key] for key in rows[:, column].tolist()] for column in (TAG, ORTH))
        if not (rows[1:, SENT_START] != 0).any():
            rows[_after_full_stops(tags), SENT_START] = 1
        for words in _sentences(forms, (rows[:, SENT_START] == 1).tolist()):
            heads, labels = chunk([tags[word] for word in words], [forms[word].lower() for word in words])
            rows[words, HEAD] = (np.array(words)[heads] - words).astype(np.uint64)
            rows[words, DEP] = np.array(list(map(strings.add, labels)), dtype=np.uint64)


def _after_full_stops(tags: list[str]) -> list[int]:
    starts, has_ended = [], False
    for word, tag in enumerate(tags):
        if has_ended and tag not in (_FULL_STOP, *_CLOSING):
            starts.append(word)
        has_ended = tag == _FULL_STOP or has_ended and tag in _CLOSING
    return starts


def _sentences(forms: list[str], starts: list[bool]) -> list[list[int]]:
    """The tokens of each sentence without white space. A blank line ends one too."""
    sentences: list[list[int]] = [[]]
    for token, form in enumerate(forms):
        if starts[token] or form.isspace() and form.count("\n") > 1:
            sentences.append([])
        if not form.isspace():
            sentences[-1].append(token)
    return [words for words in sentences if words]
