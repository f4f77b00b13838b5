"""What `adapt` and `review` read: texts as a stream, and labels of any kind."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from more_itertools import constrained_batches
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ...core.document import Document
from ...core.spreadsheets import SUFFIXES
from ...core.terms import Term, read_terms
from ...corpus.formats import detect_format
from ...documents.parts import PART_SIZE, cut
from ...errors import CorefError
from ...scoring.parsing import parse, read_samples
from ...scoring.samples import Sample
from .answers import Answer
from .sheet import read_answers

_BATCH_TEXTS = 256

Origins = Sequence[tuple[str, int]]  # for each Doc, its document and the number of its part


def parse_texts(nlp: Language, texts: Iterable[tuple[str, str]]) -> Iterator[tuple[Origins, list[Doc]]]:
    """Batches of parsed Docs, from documents' names and prose. A long text is taken part by part."""
    parts = (
        (name, number, part)
        for name, text in texts
        for number, part in enumerate(cut(text, min(PART_SIZE, nlp.max_length)))
        if part.strip()
    )
    for batch in constrained_batches(parts, PART_SIZE, _BATCH_TEXTS, lambda part: len(part[2]), strict=False):
        docs = parse(nlp, [Document(name, text, []) for name, _, text in batch])
        yield [(name, number) for name, number, _ in batch], list(docs)


@dataclass
class Labels:
    samples: list[Sample] = field(default_factory=list)
    answers: list[tuple[Answer, Doc]] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)


def read_labels(nlp: Language, paths: Sequence[Path], coverage: str | None = None) -> Labels:
    """Corpora, review sheets and tables of terms. All the tables are checked before anything is parsed."""
    labels, answers, corpora = Labels(), [], []
    for path in dict.fromkeys(paths):
        files = sorted(path.rglob("[!.~]*")) if path.is_dir() else [path]
        tables = [file for file in files if _is_table(file, named=file == path)]
        for table in tables:
            answers += _read_table(table, labels.terms, named=table == path)
        if not tables or any(file.is_file() and file not in tables and detect_format(file) for file in files):
            corpora.append(path)
    if corpora:
        labels.samples = read_samples(nlp, corpora, coverage=coverage)
        if not any(sample.key.chains for sample in labels.samples):
            raise CorefError(f"{corpora[0]} has no coreference chains. Give texts without labels as --texts.")
    if paths and not (labels.samples or answers or labels.terms):
        raise CorefError(f"{paths[0]} holds no labels. Give a corpus, a review sheet or a table of terms.")
    # A question that is answered again has its last answer.
    latest = list({(answer.passage.text, answer.passage.mention): answer for answer in answers}.values())
    docs = parse(nlp, [Document(answer.passage.origin, answer.passage.text, []) for answer in latest])
    labels.answers = list(zip(latest, tqdm(docs, "Answers", len(latest), leave=False, disable=None)))
    return labels


def _is_table(file: Path, named: bool) -> bool:
    return file.is_file() and (named or file.suffix.lower() in SUFFIXES) and not detect_format(file)


def _read_table(file: Path, terms: list[Term], named: bool) -> list[Answer]:
    """A sheet's answers. The rows of a table of terms are added to `terms`."""
    data = file.read_bytes()
    if (answers := read_answers(data, file)) is not None:
        if named and not answers:
            raise CorefError(f"{file} has no answers. Type numbers in its column 'answer', and save it.")
        return answers
    if (rows := read_terms(data, file)) is None:
        raise CorefError(
            f"{file} is no annotated corpus, no review sheet with the columns 'answer' and 'key', and no "
            "table of terms with the columns 'phrase' and 'kind'. Give texts without labels as --texts."
        )
    terms += rows
    return []
