"""The bundled models against the figures in docs/accuracy.md."""

import re

import conllu
import pytest
import spacy

from spacy_coref_rules.scoring.evaluation import FULL_TASK, evaluate
from spacy_coref_rules.scoring.parsing import read_samples
from spacy_coref_rules.training.corpora import public_corpora
from tests.helpers import ROOT, SHARED, needs_shared

CORPORA = SHARED / "corpora"
MEASURES = {"CoNLL": "conll", "CoNLL, head match": "conll_head", "Pronouns": "pronoun", "GAP": "gap"}
ALLOWED_FALL = 1.0
NEWS = "assets/written/de/news.sgml"
PAGE = (ROOT / "docs/accuracy.md").read_text(encoding="utf-8")


def documented(corpus):
    rows = [[cell.strip() for cell in line.split("|")] for line in PAGE.splitlines() if line.startswith("|")]
    row = next(row for row in rows if row[1] == corpus)
    return {MEASURES[name]: float(cell) for name, cell in zip(rows[0], row) if name in MEASURES and cell}


def ontogum():
    return public_corpora("en")[0].paths(CORPORA, "dev")


def litbank():
    names = (CORPORA / "litbank/dev.ids").read_text().split()
    return [CORPORA / f"litbank/coref/conll/{name}.conll" for name in names]


def public(name, folder, files, lang="en"):
    return pytest.param(name, files, lang, marks=needs_shared("corpora", folder), id=name)


@pytest.mark.parametrize(
    ("corpus", "files", "lang"),
    [
        public("OntoGUM", "gum", ontogum),
        public("LitBank", "litbank", litbank),
        public("GAP", "gap", lambda: [CORPORA / "gap/gap-validation.tsv"]),
        public("PCC", "pcc", lambda: [CORPORA / "pcc"], "de"),
        pytest.param("`assets/sample`", lambda: [ROOT / "assets/sample"], "en", id="sample"),
        pytest.param(f"`{NEWS}`", lambda: [ROOT / NEWS], "de", id="written"),
    ],
)
def test_accuracy_has_not_fallen(corpus, files, lang, nlp):
    if lang == "de":
        nlp = spacy.load("de_core_news_sm")
        nlp.add_pipe("coref_rules")
    (cards,) = evaluate(nlp.get_pipe("coref_rules"), read_samples(nlp, files())).cards.values()
    scores, figures = cards[FULL_TASK].scores(), documented(corpus)
    assert figures
    for measure, figure in figures.items():
        assert 100 * scores[measure]["f1"] >= figure - ALLOWED_FALL, measure


@needs_shared("corpora", "gum")
def test_pleonastic_it_is_found_as_well_as_documented(nlp):
    right = marked = wanted = 0
    sentences = [each for path in ontogum() for each in conllu.parse(path.read_text(encoding="utf-8"))]
    for sentence in sentences:
        gold = [word["deprel"] == "expl" for word in sentence if word["form"].lower() == "it"]
        if gold:
            found = [
                token._.coref_pleonastic for token in nlp(sentence.metadata["text"]) if token.lower_ == "it"
            ]
            right += sum(ours and theirs for ours, theirs in zip(found, gold))
            marked, wanted = marked + sum(found), wanted + sum(gold)
    figure = float(re.search(r"has an F1 of ([\d.]+) against", PAGE)[1])
    assert 200 * right / (marked + wanted) >= figure - ALLOWED_FALL
