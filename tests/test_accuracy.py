"""The bundled models against floors for the figures that docs/accuracy.md gives."""

import conllu
import pytest
import spacy

from spacy_coref_rules.scoring.evaluation import FULL_TASK, evaluate
from spacy_coref_rules.scoring.parsing import read_samples
from spacy_coref_rules.training.corpora import public_corpora
from tests.helpers import DATA, ROOT, needs_data

CORPORA = DATA / "corpora"
# The least F1 that passes: a point below what the bundled models score. Raise a floor when its score rises.
FLOORS = {
    "ontogum": {"conll": 61.0, "conll_head": 63.7, "pronoun": 64.6},
    "litbank": {"conll": 56.8, "conll_head": 60.8, "pronoun": 72.0},
    "gap": {"gap": 73.7},
    "pcc": {"conll": 50.4, "conll_head": 54.6, "pronoun": 68.4},
    "sample": {"conll": 91.8, "conll_head": 93.6, "pronoun": 94.7},
    "written": {"conll": 71.0, "conll_head": 73.1, "pronoun": 77.1},
}
PLEONASTIC_FLOOR = 75.7


def ontogum():
    return public_corpora("en")[0].paths(CORPORA, "dev")


def litbank():
    names = (CORPORA / "litbank/dev.ids").read_text().split()
    return [CORPORA / f"litbank/coref/conll/{name}.conll" for name in names]


def public(name, needed, files, lang="en"):
    return pytest.param(name, files, lang, marks=needs_data("corpora", needed), id=name)


@pytest.mark.parametrize(
    ("corpus", "files", "lang"),
    [
        public("ontogum", "gum", ontogum),
        public("litbank", "litbank/dev.ids", litbank),
        public("gap", "gap/gap-validation.tsv", lambda: [CORPORA / "gap/gap-validation.tsv"]),
        public("pcc", "pcc", lambda: [CORPORA / "pcc"], "de"),
        pytest.param("sample", lambda: [ROOT / "assets/sample"], "en", id="sample"),
        pytest.param("written", lambda: [ROOT / "assets/written/de/news.sgml"], "de", id="written"),
    ],
)
def test_accuracy_has_not_fallen(corpus, files, lang, nlp):
    if lang == "de":
        nlp = spacy.load("de_core_news_sm")
        nlp.add_pipe("coref_rules")
    (cards,) = evaluate(nlp.get_pipe("coref_rules"), read_samples(nlp, files())).cards.values()
    scores = cards[FULL_TASK].scores()
    for measure, floor in FLOORS[corpus].items():
        assert 100 * scores[measure]["f1"] >= floor, measure


@needs_data("corpora", "gum")
def test_pleonastic_it_is_still_found(nlp):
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
    assert 200 * right / (marked + wanted) >= PLEONASTIC_FLOOR
