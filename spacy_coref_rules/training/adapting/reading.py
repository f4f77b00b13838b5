"""Reading what `adapt --labels` names: corpora, review sheets and tables of terms."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ...core.document import Document
from ...core.spreadsheets import SUFFIXES
from ...core.terms import Term, read_terms
from ...corpus.formats import detect_format
from ...errors import CorefError
from ...scoring.parsing import parse, read_samples
from ...scoring.samples import Sample
from .answers import Answer
from .sheet import read_answers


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
        has_corpus = not tables or any(file.is_file() and detect_format(file) for file in files)
        corpora += [path] * has_corpus
        for table in tables:
            if (found := _read_table(table, labels.terms, named=table == path)) is not None:
                answers += found
            elif not has_corpus:
                raise CorefError(
                    f"{table} is no annotated corpus, no review sheet with the columns 'answer' and 'key', "
                    "and no table of terms with 'phrase' and 'kind'. Give texts without labels as --texts."
                )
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


def _read_table(file: Path, terms: list[Term], named: bool) -> list[Answer] | None:
    """A sheet's answers. The rows of a table of terms are added to `terms`, and any other table is None."""
    data = file.read_bytes()
    if (answers := read_answers(data, file)) is not None:
        if named and not answers:
            raise CorefError(f"{file} has no answers. Type numbers in its column 'answer', and save it.")
        return answers
    if (rows := read_terms(data, file)) is None:
        return None
    terms += rows
    return []
