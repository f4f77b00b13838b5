"""Labels from a slower and more accurate selector, for a random sample of the texts."""

import random
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from more_itertools import constrained_batches
from spacy.tokens import Doc
from tqdm import tqdm

from ...core.document import Document
from ...corpus.docs import add_chains
from ...pipeline.component import CorefRules
from ...scoring.samples import Found, Sample

_PASSAGE = 1_000  # words
_PARSE: list = "ORTH NORM TAG POS MORPH LEMMA HEAD DEP ENT_IOB ENT_TYPE".split()
# The teacher takes ten times as long as the parser, so on this share of the words it takes half as long.
_AFFORDABLE_SHARE = 0.05
_FEWEST_WORDS, _MOST_WORDS = 20_000, 100_000


class Passages:
    """Keeps passages from all over a stream of Docs: `words` in all, or else as many as time allows."""

    def __init__(self, words: int | None, seed: int) -> None:
        self._asked, self._random = words, random.Random(seed)
        # Each passage draws a lot, and the highest ones stay.
        self._kept: list[tuple[float, int, Doc]] = []
        self._kept_words = self._read_words = 0

    def add(self, docs: Iterable[Doc]) -> None:
        limit = self._asked or _MOST_WORDS
        for doc in docs:
            table = doc.to_array(_PARSE)
            for sentences in constrained_batches(doc.sents, _PASSAGE, strict=False):
                span, lot = doc[sentences[0].start : sentences[-1].end], self._random.random()
                self._read_words += len(span)
                if self._kept_words < limit or lot > self._kept[0][0]:
                    passage = span.as_doc(array_head=_PARSE, array=table)  # type: ignore[call-arg]
                    heappush(self._kept, (lot, self._read_words, passage))
                    self._kept_words += len(span)
                    while self._kept_words - len(self._kept[0][2]) >= limit:
                        self._kept_words -= len(heappop(self._kept)[2])

    def chosen(self) -> list[Doc]:
        """None where the affordable words would be too few to teach anything."""
        left = self._asked or _AFFORDABLE_SHARE * self._read_words
        if not self._asked and left < _FEWEST_WORDS:
            return []
        docs = []
        for _, _, doc in sorted(self._kept, reverse=True):
            if left > 0:
                docs.append(doc)
                left -= len(doc)
        return docs


def taught(teacher: CorefRules, pupil: CorefRules, passages: Iterable[Doc]) -> Iterator[Sample]:
    """The passages with the teacher's chains as their labels. The teacher knows the pupil's terms."""
    teacher.finding = pupil.finding
    for doc in tqdm(passages, "Teacher", leave=False, disable=None):
        analysis = teacher.predict([doc])
        (chains,) = Found(analysis.links.mentions).chains(analysis.resolution.chain)
        yield Sample.of(add_chains(doc, Document("", doc.text, chains)))
