"""Labels from a slower and more accurate selector, for a bounded part of the texts."""

from collections.abc import Iterable, Iterator

from spacy.tokens import Doc
from spacy.training import Example
from tqdm import tqdm

from ...core.alignment import align_gold
from ...core.document import Document
from ...core.gold import Gold
from ...core.links import Links
from ...corpus.docs import add_chains
from ...pipeline.component import CorefRules
from ...scoring.samples import Found

_OPENING = 2_000  # words of each text, so that no long one takes the whole budget


class Teaching:
    """Keeps the openings of the first texts, up to about `words` in all."""

    def __init__(self, teacher: CorefRules, words: int) -> None:
        self._teacher, self._budget = teacher, words
        self._openings: list[Doc] = []
        self.words = 0

    def add(self, docs: Iterable[Doc]) -> None:
        for doc in docs:
            if (size := min(_OPENING, len(doc), self._budget - self.words)) > 0:
                end = min(doc[size - 1].sent.end, 2 * _OPENING)
                self._openings.append(doc[:end].as_doc())
                self.words += end

    def labels(self, pupil: CorefRules) -> Iterator[tuple[Links, Gold]]:
        """The pupil's links, judged by the teacher's chains. The teacher knows the pupil's terms."""
        self._teacher.finding = pupil.finding
        for doc in tqdm(self._openings, "Teacher", leave=False, disable=None):
            taught = self._teacher.predict([doc])
            (chains,) = Found(taught.links.mentions).chains(taught.resolution.chain)
            add_chains(doc, Document("", doc.text, chains))
            links = pupil.license([doc])
            yield links, align_gold(links.mentions, [Example(doc, doc)])
