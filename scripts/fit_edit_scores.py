"""Fit the weights that turn link scores into the probability of an edit.

    python scripts/fit_edit_scores.py corpus/en [--selector encoder]

CORPUS is a folder of `spacy project run prepare`. A bundled selector is too sure of the documents that it has
learned from, so two quick ones each learn from one half of the training split and resolve the other. The
weights are written to lang/LANG/model/.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import spacy
import srsly
from spacy.tokens import Doc, DocBin
from spacy.training.initialize import init_nlp
from spacy.training.loop import train

from spacy_coref_rules.annotations.index import Row, read_index
from spacy_coref_rules.annotations.storage import DEFAULT_PREFIX
from spacy_coref_rules.core.gold import CLUSTER_KEY, COVERAGE_KEY, FULL, RANKER_ONLY_KEY, SPARSE
from spacy_coref_rules.rewriting.confidence import BASE, Evidence, weights_file
from spacy_coref_rules.rewriting.editor import Editor
from spacy_coref_rules.rewriting.options import Options
from spacy_coref_rules.training import registered  # noqa: F401
from spacy_coref_rules.training.configuration import COMPONENT, configure
from spacy_coref_rules.training.parsed import read_description

TEMPLATE = Path(__file__).parent.parent / "configs" / "train.cfg"
EPOCHS = 3
# The weights are drawn towards those that leave the product of the link scores as it is.
PRIOR = {BASE: 1.0}
SHRINKAGE = 3.0
# Novels have most of the pronouns, and should not have most of the say.
WEIGHT_OF_PARTIAL = 0.5
EVERYTHING = Options(min_score=0.0, speakers=True, descriptions=True)


class Case(NamedTuple):
    """A possible edit."""

    evidence: Evidence
    right: bool
    weight: float


def quick_selector(corpus: Path, selector: str, docs: list[Doc], folder: Path) -> Any:
    """A component that has learned from these Docs alone. One that the folder already holds is used again."""
    if not (folder / "pipeline").exists():
        folder.mkdir(parents=True, exist_ok=True)
        config = configure(TEMPLATE, corpus, selector)
        config["training"]["max_epochs"] = EPOCHS
        for split, some in (("train", docs), ("dev", docs[:1])):
            DocBin(docs=some, store_user_data=True).to_disk(folder / f"{split}.spacy")
            config["paths"][split] = str(folder / f"{split}.spacy")
        train(init_nlp(config))[0].to_disk(folder / "pipeline")
    return spacy.load(folder / "pipeline", vocab=docs[0].vocab).get_pipe(COMPONENT)


class GoldChains:
    """The annotated chains of a Doc."""

    def __init__(self, doc: Doc) -> None:
        self._by_head: dict[int, list[tuple[int, int, str]]] = {}
        for key in filter(CLUSTER_KEY.fullmatch, doc.spans):
            for span in doc.spans[key]:
                self._by_head.setdefault(span.root.i, []).append((span.start, span.end, key))
        self._exact = {(start, end): key for each in self._by_head.values() for start, end, key in each}

    def of(self, row: Row) -> str | None:
        """The chain of the mention with these words, or else of the most similar one with this head."""
        others = self._by_head.get(row.root, ())
        nearest = min(
            others, key=lambda each: abs(each[0] - row.start) + abs(each[1] - row.end), default=None
        )
        return self._exact.get((row.start, row.end)) or nearest and nearest[2]


def cases(doc: Doc) -> Iterator[Case]:
    """Every source that was weighed for an edit. It is right if the annotators link it to the mention."""
    index, gold = read_index(doc, DEFAULT_PREFIX), GoldChains(doc)
    editor = Editor(doc, index, EVERYTHING)
    is_full = doc.user_data.get(COVERAGE_KEY, FULL) == FULL
    edited = {change.span.start for change in editor.changes(0, len(doc))}
    by_source = defaultdict(list)
    for group, row in index.in_order:
        kinds = editor.source_kinds(group, row) if row.start in edited else ()
        candidates = editor.finder.candidates(group, row, kinds)
        for source, _, evidence, _ in candidates:
            # Where only people and places are marked, an unmarked "it" is no error.
            if is_full or {"is_person", "is_participant"} & evidence.keys():
                right = gold.of(row) is not None and gold.of(row) == gold.of(source)
                by_source[source.root].append(Case(evidence, right, 1 / len(candidates)))
    # One wrong link can spoil a hundred edits, which then are not a hundred pieces of evidence.
    for alike in by_source.values():
        share = (1 if is_full else WEIGHT_OF_PARTIAL) / sqrt(len(alike))
        yield from (case._replace(weight=case.weight * share) for case in alike)


def fit(all_cases: list[Case], prior: dict[str, float], shrinkage: float) -> dict[str, float]:
    """A logistic regression by Newton's method, with a Gaussian prior."""
    names = sorted({*prior, *(name for case in all_cases for name in case.evidence)})
    # By case and by name.
    values = np.array([[case.evidence.get(name, 0) for name in names] for case in all_cases], dtype=float)
    right, weight = np.array([case[1:] for case in all_cases], dtype=float).T
    centre = np.array([prior.get(name, 0.0) for name in names])
    weights = np.zeros(len(names))
    for _ in range(25):
        chance = 1 / (1 + np.exp(-values @ weights))
        gradient = values.T @ (weight * (chance - right)) + shrinkage * (weights - centre)
        curvature = (values.T * (weight * chance * (1 - chance))) @ values + shrinkage * np.eye(len(names))
        weights -= np.linalg.solve(curvature, gradient)
    return dict(zip(names, weights.round(3).tolist()))


def held_out_docs(corpus: Path, selector: str, work: Path) -> Iterator[Doc]:
    """The training split's annotated real text, each Doc resolved by a selector that has not seen it."""
    vocab = spacy.blank(read_description(corpus)["lang"]).vocab
    docs = DocBin().from_disk(corpus / "train.spacy").get_docs(vocab)
    dense = [doc for doc in docs if doc.user_data.get(COVERAGE_KEY) != SPARSE]
    for half in (0, 1):
        pipe = quick_selector(corpus, selector, dense[half::2], work / f"{selector}-{half}")
        yield from pipe.pipe(doc for doc in dense[1 - half :: 2] if not doc.user_data.get(RANKER_ONLY_KEY))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("corpus", type=Path)
    parser.add_argument(
        "--work", type=Path, default=Path("training/edit-scores"), help="for the quick selectors"
    )
    parser.add_argument("--selector", choices=("ranker", "encoder"), default="ranker")
    arguments = parser.parse_args()
    docs = held_out_docs(arguments.corpus, arguments.selector, arguments.work)
    found = [case for doc in docs for case in cases(doc)]
    path = weights_file(read_description(arguments.corpus)["lang"], arguments.selector)
    srsly.write_json(path, fit(found, PRIOR, SHRINKAGE))
    print(f"Fitted {path} on {len(found)} possible edits.")


if __name__ == "__main__":
    main()
