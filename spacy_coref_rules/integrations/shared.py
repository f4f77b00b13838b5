"""What the adapters have in common: finding which texts were cut from one document, and resolving them."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from spacy.language import Language

from ..documents.chunks import Chunk, resolve_chunks
from ..documents.parts import divide_pipeline
from ..documents.pieces import rejoined
from ..documents.prose import MAX_CHARACTERS, check_markup
from ..pipeline.loading import load_pipeline
from ..rewriting.options import Options

NAMES_KEY = "coref_names"


class Given(NamedTuple):
    """A whole document; or a chunk, with what tells its document and where in that it starts."""

    text: str
    document: Hashable = None
    start: int | None = None


class Resolver:
    def __init__(self, nlp: Language | str | None, markup: str | None, options: dict[str, Any]) -> None:
        check_markup(markup)
        Options(**options)
        self.nlp = nlp if isinstance(nlp, Language) else load_pipeline(nlp)
        divide_pipeline(self.nlp)
        self.options = {"markup": markup, **options}

    def split(self, text: str, pieces: Sequence[Any]) -> list[Chunk]:
        return resolve_chunks(self.nlp, text, pieces, **self.options)

    def resolve(self, texts: Sequence[Given]) -> list[Chunk]:
        """A result for each. Chunks are put together again, and a whole document has all its edits."""
        results: dict[int, Chunk] = {}
        groups: dict[Hashable, list[list[tuple[int, int, str]]]] = defaultdict(list)
        for number, (text, document, start) in enumerate(texts):
            if start is None or not 0 <= start <= MAX_CHARACTERS:
                whole = {"first_only": False, **self.options}
                (results[number],) = resolve_chunks(self.nlp, text, [(0, len(text))], **whole)
                continue
            # Documents that nothing else tells apart begin where the offsets start again.
            runs = groups[document]
            if not runs or start <= runs[-1][-1][1]:
                runs.append([])
            runs[-1].append((number, start, text))
        for run in (run for runs in groups.values() for run in runs):
            text_of_run = rejoined([(start, text) for _, start, text in run])
            if text_of_run is None:
                chunks = [self.split(text, [(0, len(text))])[0] for _, _, text in run]
            else:
                chunks = self.split(text_of_run, [(start, start + len(text)) for _, start, text in run])
            results.update(zip((number for number, _, _ in run), chunks))
        return [results[number] for number in range(len(texts))]
