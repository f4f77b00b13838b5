"""Accuracy against cost for the default selector and both sizes of the encoder, on some base pipelines."""

import argparse
from pathlib import Path
from time import process_time

import spacy
from matplotlib.figure import Figure

from spacy_coref_rules.corpus.docs import add_chains
from spacy_coref_rules.corpus.reading import read_corpus
from spacy_coref_rules.scoring.evaluation import FULL_TASK, evaluate
from spacy_coref_rules.scoring.samples import Sample

SELECTORS = {
    "default": {"@misc": "coref_rules.ranker.v1"},
    "small": {"@misc": "coref_rules.encoder.v1", "size": "small"},
    "base": {"@misc": "coref_rules.encoder.v1", "size": "base"},
}
MEASURES = {"conll": "CoNLL score", "pronoun": "Pronoun F1"}


def measure(pipeline: str, corpus: Path) -> list[dict]:
    """A row for each selector, with the CPU seconds of the base pipeline and of the component."""
    nlp, documents = spacy.load(pipeline), list(read_corpus(corpus))
    started = process_time()
    docs = list(nlp.pipe((document.text for document in documents), batch_size=8))
    parsing, rows = process_time() - started, []
    samples = [Sample.of(add_chains(doc, document)) for doc, document in zip(docs, documents)]
    for name, selector in SELECTORS.items():
        component = nlp.create_pipe("coref_rules", config={"selector": selector})
        component(docs[0][:50].as_doc())
        started = process_time()
        (cards,) = evaluate(component, samples).cards.values()
        seconds, scores = process_time() - started, cards[FULL_TASK].scores()
        figures = {key: 100 * scores[key]["f1"] for key in MEASURES}
        rows.append({"pipeline": pipeline, "selector": name, "parsing": parsing, "own": seconds, **figures})
    return rows


def plot(rows: list[dict], path: Path) -> None:
    figure = Figure(figsize=(8, 3.4), layout="constrained")
    for axes, (key, title) in zip(figure.subplots(1, len(MEASURES)), MEASURES.items()):
        for pipeline in dict.fromkeys(row["pipeline"] for row in rows):
            own = [row for row in rows if row["pipeline"] == pipeline]
            axes.plot([row["total"] for row in own], [row[key] for row in own], "o-", label=pipeline)
            for row in own:
                axes.annotate(row["selector"], (row["total"], row[key]), (4, -10), textcoords="offset points")
        axes.set(ylabel=title, xlim=(0, 1.2 * max(row["total"] for row in rows)))
        axes.margins(y=0.15)
    figure.supxlabel(f"CPU time with the parse ({rows[0]['pipeline']} alone is 1)", size="medium")
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=2)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a fully annotated file or folder")
    parser.add_argument("plot", type=Path, help="the picture to write")
    parser.add_argument("--pipelines", nargs="+", default=["en_core_web_sm", "en_core_web_trf"])
    options = parser.parse_args()
    rows = [row for pipeline in options.pipelines for row in measure(pipeline, options.corpus)]
    print("| Base pipeline | Selector | CoNLL | Pronouns | Component's time | With the parse |")
    print("|---|---|--:|--:|--:|--:|")
    unit = rows[0]["parsing"]
    for row in rows:
        row["total"] = (row["parsing"] + row["own"]) / unit
        figures = (*(row[key] for key in MEASURES), row["own"] / unit, row["total"])
        print(
            f"| `{row['pipeline']}` | {row['selector']} | {' | '.join(f'{each:.1f}' for each in figures)} |"
        )
    plot(rows, options.plot)


if __name__ == "__main__":
    main()
