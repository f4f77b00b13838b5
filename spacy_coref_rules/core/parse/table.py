"""The annotation of a batch's tokens as one array: a row for each token, and a column for each attribute."""

from collections.abc import Sequence

import numpy as np
from spacy.attrs import IDS  # type: ignore[attr-defined]
from spacy.strings import StringStore, get_string_id  # type: ignore[attr-defined]
from spacy.tokens import Doc

from ..arrays import Ints

_ATTRIBUTES = [
    IDS[name] for name in "ORTH LEMMA TAG POS DEP MORPH ENT_TYPE ENT_IOB HEAD SENT_START IDX".split()
]
ORTH, LEMMA, TAG, POS, DEP, MORPH, ENT_TYPE, ENT_IOB, HEAD, SENT_START, IDX = range(11)
ENTITY_GOES_ON, ENTITY_BEGINS = 1, 3


def read_table(docs: Sequence[Doc]) -> Ints:
    return np.concatenate([doc.to_array(_ATTRIBUTES) for doc in docs])  # type: ignore[arg-type]


class Strings:
    """The strings of a table's numbers. Those that are added stay out of the user's vocab."""

    def __init__(self, store: StringStore) -> None:
        self._store = store
        self._added: dict[int, str] = {}

    def __getitem__(self, key: int) -> str:
        return self._added[key] if key in self._added else self._store[key]

    def add(self, text: str) -> int:
        self._added[key := get_string_id(text)] = text
        return key

    def distinct(self, column: Ints) -> tuple[list[str], Ints]:
        """A column's different strings, and for each row which it has."""
        keys, inverse = np.unique(column, return_inverse=True)
        look_up = self.__getitem__ if self._added else self._store.__getitem__
        return list(map(look_up, keys.tolist())), inverse
