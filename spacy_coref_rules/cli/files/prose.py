"""Users' texts as the parser sees them, for the commands that learn from a stream of them."""

import sys
from collections.abc import Iterator, Sequence

from more_itertools import constrained_batches
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ...documents.parts import PART_SIZE
from ...documents.prose import Prepared, check_size, prepare, read_prose
from ...documents.resolving import resolve_prose
from ...errors import CorefError
from .inputs import Source, Text, read_texts, total_size
from .outputs import printable

_BATCH_TEXTS = 256


class ProseReader:
    """Shows progress. A document that cannot be read is reported and counted, and the others go on."""

    def __init__(
        self, sources: Sequence[Source], input_format: str = "auto", field: str = "text", markup: str = "auto"
    ) -> None:
        self._sources, self._options = sources, (input_format, field, markup)
        self._failed = 0

    def batches(self, nlp: Language) -> Iterator[tuple[list[str], list[Doc]]]:
        """Some documents' names, and the parsed Docs of their prose."""
        is_empty = True
        with tqdm(
            total=total_size(self._sources), unit="B", unit_scale=True, leave=False, disable=None
        ) as bar:
            readable = self._readable(nlp.lang or "")
            for batch in constrained_batches(
                readable, PART_SIZE, _BATCH_TEXTS, lambda each: len(each[0].text), strict=False
            ):
                texts, prepared = [text for text, _ in batch], [prose for _, prose in batch]
                yield [text.id for text in texts], list(resolve_prose(nlp, prepared))
                bar.update(sum(text.size for text in texts))
                is_empty = False
        if is_empty:
            raise CorefError("The texts have no document that can be read, so nothing was written.")

    def _readable(self, language: str) -> Iterator[tuple[Text, Prepared]]:
        for text in (text for source in self._sources for text in read_texts(source, *self._options)):
            try:
                if text.error:
                    raise CorefError(text.error)
                check_size(len(text.text))
                prepared = prepare(read_prose(text.text, text.markup, language))
            except CorefError as error:
                self._failed += 1
                tqdm.write(f"Error: {printable(f'{text.place}: {error}')}", file=sys.stderr)
            else:
                if prepared.cleaned.text.strip():
                    yield text, prepared

    def conclude(self) -> None:
        if self._failed:
            raise CorefError(f"{self._failed} document(s) could not be read, and were left out.")
