"""Train the ranker without each group of features, and print the table of docs/accuracy.md."""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from statistics import mean

import spacy
from spacy.cli.train import train
from spacy.tokens import Doc, DocBin

from spacy_coref_rules import CorefError
from spacy_coref_rules.core.gold import FULL, PARTIAL, RANKER_ONLY_KEY, SPARSE, coverage_of
from spacy_coref_rules.scoring.evaluation import FULL_TASK, evaluate
from spacy_coref_rules.scoring.parsing import read_samples
from spacy_coref_rules.scoring.samples import Sample
from spacy_coref_rules.selectors.ranker.of_chains import CHAIN_FEATURES
from spacy_coref_rules.training.corpora import Split

CONFIG = Path(__file__).parents[1] / "configs/train.cfg"
# For each group: its row's title, and its features.
GROUPS = {
    "all": ("All", ""),
    "distance": (
        "Without position and distance",
        "position position_in_rule sentence_distance paragraph_distance word_distance clause_distance "
        "nominal_position better_candidates_between fitting_candidates_between",
    ),
    "classic": (
        "Without Hobbs' distance, salience and Mitkov's indicators",
        "hobbs salience_rank salience_weight indicators",
    ),
    "syntax": (
        "Without roles and syntax",
        "role governor_relation embedding fronted syntax clause_relation owners",
    ),
    "strings": (
        "Without string matches and repetition",
        "string_match name_match same_heads_between head_frequency repetitions",
    ),
    "agreement": (
        "Without agreement and entity labels",
        "gender_agreement agreement_of_features entity_label personhood plurality",
    ),
    "classes": (
        "Without noun classes and related words",
        "sort noun_class meaning predicate_sort predicate_match",
    ),
    "speech": (
        "Without quotations and speakers",
        "speech conversational quotation turn_distance speakers alike_between chain_speech chain_in_dialogue",
    ),
    "words": (
        "Without common words in and around the mention",
        "head_word first_word word_before word_after word_after_head governor predicate sentence_end "
        "verb_form clause_opener",
    ),
    "place": (
        "Without the place in the sentence and the text",
        "place_in_sentence place_in_paragraph place_in_document",
    ),
    "chains": ("Without the second pass over chains", " ".join(CHAIN_FEATURES)),
}
# Each of the public corpora has a coverage of its own.
COLUMNS = {
    "OntoGUM CoNLL": (FULL, "conll"),
    "OntoGUM pronouns": (FULL, "pronoun"),
    "LitBank pronouns": (PARTIAL, "pronoun"),
    "GAP": (SPARSE, "gap"),
}
NON_COMMERCIAL = Split(
    only=[f"*_{genre}_*" for genre in ("essay", "fiction", "letter", "podcast", "whow")],
    listed_in=["splits.md#train"],
)


def split(docs: list[Doc]) -> tuple[list[Doc], list[Doc]]:
    """Hold out every fifth document of each corpus, but none of the model-labelled ones."""
    corpora: dict[int, list[int]] = {}
    for number, doc in enumerate(docs):
        if not doc.user_data.get(RANKER_ONLY_KEY):
            corpora.setdefault(coverage_of(doc), []).append(number)
    held_out = {number for numbers in corpora.values() for number in numbers[4::5]}
    if not held_out:
        raise CorefError("The corpus is too small: it needs five documents.")
    return [doc for n, doc in enumerate(docs) if n not in held_out], [docs[n] for n in sorted(held_out)]


def train_and_score(work: Path, without: list[str], seed: int, samples: list[Sample]) -> dict[str, float]:
    overrides = {
        "paths.train": str(work / "train.spacy"),
        "paths.dev": str(work / "dev.spacy"),
        "system.seed": seed,
        "components.coref_rules.selector.without": without,
    }
    with redirect_stdout(sys.stderr):
        train(CONFIG, work / "output", overrides=overrides)
    cards = evaluate(spacy.load(work / "output/model-last").get_pipe("coref_rules"), samples).cards
    return {
        column: 100 * cards[coverage][FULL_TASK].scores()[measure]["f1"]
        for column, (coverage, measure) in COLUMNS.items()
        if coverage in cards
    }


def rows(corpus: Path, gum: Path | None, groups: list[str], seeds: int) -> Iterator[list[str]]:
    if not corpus.is_file():
        raise CorefError(f"There is no file {corpus}. Make it with 'spacy project run prepare'.")
    nlp = spacy.load("en_core_web_sm") if gum else spacy.blank("en")
    learned, held_out = split(list(DocBin().from_disk(corpus).get_docs(nlp.vocab)))
    samples = [Sample.of(doc) for doc in held_out]
    if gum:
        samples += read_samples(nlp, NON_COMMERCIAL.choose(gum, list(gum.glob("coref/ontogum/conllu/*"))))
    with tempfile.TemporaryDirectory() as work:
        # Training's own dev scores choose nothing, so one document will do.
        for name, docs in (("train", learned), ("dev", held_out[:1])):
            DocBin(docs=docs, store_user_data=True).to_disk(Path(work, f"{name}.spacy"))
        for title, features in map(GROUPS.__getitem__, groups):
            runs = [train_and_score(Path(work), features.split(), seed, samples) for seed in range(seeds)]
            yield [title, *(f"{mean(run[c] for run in runs):.1f}" if c in runs[0] else "" for c in COLUMNS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="an English train.spacy of the workflow's 'prepare' step")
    parser.add_argument("--gum", type=Path, help="GUM's folder: also score on its non-commercial documents")
    parser.add_argument("--group", action="append", choices=GROUPS, help="only this row; may be repeated")
    parser.add_argument("--seeds", type=int, choices=range(1, 11), default=3, help="trainings for each row")
    options = parser.parse_args()
    print(f"| Features | {' | '.join(COLUMNS)} |\n|---|{'--:|' * len(COLUMNS)}")
    try:
        for row in rows(options.corpus, options.gum, options.group or list(GROUPS), options.seeds):
            print(f"| {' | '.join(row)} |", flush=True)
    except CorefError as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    main()
