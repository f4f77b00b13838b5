"""Users' texts as the parser sees them, for the commands that learn from a stream of them."""

import sys
from collections.abc import Iterator, Sequence

from tqdm import tqdm

from ...documents.cleaning import clean_text
from ...errors import CorefError
from .inputs import Source, read_texts, total_size
from .outputs import printable


class ProseReader:
    """Shows progress. A document that cannot be read is reported and counted, and the others go on."""

    def __init__(self, sources: Sequence[Source], input_format: str, text_field: str) -> None:
        self._sources, self._options = sources, (input_format, text_field)
        self.documents = self.failed = 0

    def __iter__(self) -> Iterator[tuple[str, str]]:
        with tqdm(
            total=total_size(self._sources), unit="B", unit_scale=True, leave=False, disable=None
        ) as bar:
            for text in (text for source in self._sources for text in read_texts(source, *self._options)):
                if text.error:
                    self.failed += 1
                    bar.write(f"Error: {printable(f'{text.place}: {text.error}')}", file=sys.stderr)
                else:
                    self.documents += 1
                    yield text.id, clean_text(text.text).text
                bar.update(text.size)
        if self._sources and not self.documents:
            raise CorefError("The texts have no document that can be read, so nothing was written.")

    def conclude(self) -> None:
        if self.failed:
            raise CorefError(f"{self.failed} document(s) could not be read, and were left out.")
