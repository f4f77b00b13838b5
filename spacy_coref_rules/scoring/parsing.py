"""From corpus files to parsed samples, parsing each text at most once."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training.batchers import minibatch_by_words

from ..corpus.docs import add_chains
from ..corpus.document import Document
from ..corpus.reading import corpus_files, read_corpus
from ..corpus.source import ErrorHandler
from ..errors import CorefError
from ..pipeline.loading import coref_pipes
from .samples import Sample

# The parser's memory grows with its batch.
_BATCH_CHARACTERS = 50_000


def read_samples(
    nlp: Language,
    paths: Iterable[Path],
    format: str | None = None,
    *,
    coverage: str | None = None,
    on_error: ErrorHandler | None = None,
    reparse: bool = False,
) -> list[Sample]:
    """The documents of some files and folders. A DocBin's own parse is used, unless `reparse` is set."""
    documents: list[Document] = []
    parsed: dict[str, Doc] = {}
    for file, name in [each for path in paths for each in corpus_files(path, format)]:
        read = list(read_corpus(file, name, coverage=coverage, on_error=on_error))
        documents += read
        if read and name == "docbin" and not reparse:
            stored = DocBin().from_disk(file).get_docs(nlp.vocab)
            parsed.update({doc.text: doc for doc in stored if doc.has_annotation("DEP")})
    if not documents:
        raise CorefError("The corpus has no documents to evaluate on. Give files with annotated text.")
    fresh = parse(nlp, [document for document in documents if document.text not in parsed])
    return [
        Sample.of(add_chains(_bare(parsed[each.text]) if each.text in parsed else next(fresh), each))
        for each in documents
    ]


def _bare(stored: Doc) -> Doc:
    """The parse alone, so that no stored mention or chain can stand in for the component's."""
    stored.spans.clear()
    stored.user_data.clear()
    return stored.copy()


def parse(nlp: Language, documents: Sequence[Document]) -> Iterator[Doc]:
    """Run what comes before coreference in the pipeline."""
    coref = coref_pipes(nlp)
    later = list(dropwhile(lambda name: name not in coref, nlp.pipe_names))
    for document in documents:
        if len(document.text) > nlp.max_length:
            raise CorefError(f"Document {document.id!r} has over {nlp.max_length:,} characters. Split it.")
    for batch in minibatch_by_words([document.text for document in documents], _BATCH_CHARACTERS):
        yield from nlp.pipe(batch, disable=later)
