"""An annotated text, as every format is read into and written from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .gold import FULL

EXPLETIVES_KEY = "coref_expletives"  # in a gold Doc's user_data


class Markable(NamedTuple):
    """A mention, in characters of the document's text."""

    start: int
    end: int
    head: int | None = None  # where its head word starts, if the corpus says
    kind: str | None = None  # "name", "nominal" or "pronoun", if the corpus says
    entity_type: str | None = None
    entity_class: str | None = None  # ACE's: specific, generic and so on


# For the start and the end of each discontinuous mention, the ranges between them that are no part of it.
Gaps = dict[tuple[int, int], list[tuple[int, int]]]


@dataclass
class Document:
    id: str
    text: str
    chains: list[list[Markable]]
    coverage: str = FULL
    tokens: list[tuple[int, int]] = field(default_factory=list)  # the corpus's own, in characters
    sentence_starts: list[int] = field(default_factory=list)  # as token numbers
    # Where the words start that a treebank calls expletive; None if the corpus has no dependency labels.
    expletives: list[int] | None = field(default=None, compare=False)
    gaps: Gaps = field(default_factory=dict)
    # What followed "#begin document" in a CoNLL-2012 file. The reference scorer pairs documents by it.
    _heading: str = field(default="", compare=False, repr=False)

    def __setstate__(self, state: dict[str, object]) -> None:
        # Earlier releases pickled no gaps.
        vars(self).update({"gaps": {}, **state})
