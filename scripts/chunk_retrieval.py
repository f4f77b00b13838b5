"""Measure whether resolved chunks are found by the names they are about, for the table of docs/chunks.md."""

import argparse
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from spacy.tokens import Doc, Span

from spacy_coref_rules.documents.chunks import Chunker
from spacy_coref_rules.documents.pieces import Place
from spacy_coref_rules.pipeline.loading import coref_pipes, load_pipeline
from spacy_coref_rules.rewriting.options import Options
from spacy_coref_rules.scoring.parsing import read_samples

SETTINGS = {
    "As written": None,
    "`resolve_chunks`": Options(),
    "with `min_score=0.8`": Options(min_score=0.8),
    "with `speakers=True`": Options(speakers=True),
    "with `descriptions=True`": Options(descriptions=True),
}


class Query(NamedTuple):
    document: int
    name: str
    relevant: set[int]  # the sentences that mention its entity, by their first token


def queries(number: int, doc: Doc) -> Iterator[Query]:
    """One for each gold chain with a name: the proper nouns of its fullest one."""
    for key, chain in doc.spans.items():
        names = [name_in(span) for span in chain] if key.startswith("coref_clusters_") else []
        if name := max(names, key=len, default=[]):
            yield Query(number, " ".join(name), {span.root.sent.start for span in chain})


def name_in(span: Span) -> list[str]:
    """The run of proper nouns around the head, if that is one."""
    first = end = span.root.i
    while end < span.end and span.doc[end].pos_ == "PROPN":
        end += 1
    while span.start < first < end and span.doc[first - 1].pos_ == "PROPN":
        first -= 1
    return re.findall(r"\w+", span.doc[first:end].text)


def index(docs: Sequence[Doc], options: Options | None) -> sqlite3.Connection:
    """Every sentence, in SQLite's full-text index, which ranks by BM25."""
    database = sqlite3.connect(":memory:")
    database.execute("CREATE VIRTUAL TABLE chunks USING fts5(text, document UNINDEXED, start UNINDEXED)")
    for number, doc in enumerate(docs):
        chunker = options and Chunker(doc, options)
        for sentence in doc.sents:
            place = Place(sentence.start_char, sentence.end_char, sentence.text)
            text = chunker.chunk(place).text if chunker else place.text
            database.execute("INSERT INTO chunks VALUES (?, ?, ?)", (text, number, sentence.start))
    return database


def measure(database: sqlite3.Connection, asked: Sequence[Query]) -> Counter[str]:
    """The top hits of a query are as many as there are sentences about its entity."""
    counts: Counter[str] = Counter()
    search = "SELECT start FROM chunks WHERE chunks MATCH ? AND document = ? ORDER BY bm25(chunks), rowid"
    for document, name, relevant in asked:
        terms = " OR ".join(f'"{word}"' for word in name.split())
        hits = [start in relevant for (start,) in database.execute(search, (terms, document))]
        for scope, some in (("all", hits), ("top", hits[: len(relevant)])):
            counts.update({f"{scope} right": sum(some), f"{scope} wrong": len(some) - sum(some)})
    return counts


def table(docs: Sequence[Doc]) -> str:
    asked = [query for number, doc in enumerate(docs) for query in queries(number, doc)]
    total = sum(len(query.relevant) for query in asked)
    lines = [
        f"{len(docs)} documents, {len(asked):,} names, {total:,} sentences about them\n",
        "| Sentences | Found | Wrong | Found in the top hits | Wrong in the top hits |",
        "|---|---|---|---|---|",
    ]
    for title, options in SETTINGS.items():
        counts = measure(index(docs, options), asked)
        cells = (
            f"{counts[f'{scope} right']:,} ({counts[f'{scope} right'] / max(total, 1):.1%}) | "
            f"{counts[f'{scope} wrong']:,}"
            for scope in ("all", "top")
        )
        lines.append(f"| {title} | {' | '.join(cells)} |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="+", type=Path, help="Annotated files or folders.")
    parser.add_argument("--pipeline", help="A spaCy pipeline's name or folder.")
    arguments = parser.parse_args()
    nlp = load_pipeline(arguments.pipeline)
    docs = [sample.doc for sample in read_samples(nlp, arguments.corpus)]
    for component in coref_pipes(nlp).values():
        docs = list(component.pipe(docs))
    print(table(docs))


if __name__ == "__main__":
    main()
