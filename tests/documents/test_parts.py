import random

import pytest
import spacy
from spacy.language import Language

from spacy_coref_rules.documents.cleaning import clean_text
from spacy_coref_rules.documents.parts import cut, resolve_long
from spacy_coref_rules.errors import CorefError
from tests.documents.samples import SPELLINGS, STORY
from tests.helpers import chain_texts
from tests.robustness.invariants import check_chains
from tests.robustness.random_input import random_text

FILLER = "Rain fell on fields. Rivers rose quickly. Roads were closed for days.\n\n"


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("One two three.\n\nFour fives. Six seven eight nine.", "One two three.\n\n"),
        ("It was far ahead. Mr. Lee ran on and on.", "It was far ahead. "),
        ("no punctuation at all in this long line", "no punctuation at all in "),
        ("x" * 40, "x" * 28),
    ],
)
def test_cuts_fall_at_the_best_place(text, first):
    assert next(cut(text, 28)) == first


def test_parts_make_up_the_text():
    for seed in range(200):
        text, size = random_text(random.Random(seed)), seed % 30 + 1
        parts = list(cut(text, size))
        assert "".join(parts) == text
        assert max(map(len, parts)) <= size


def test_a_name_keeps_one_chain_past_max_length(nlp, monkeypatch):
    text = ("Helena Voss opened the letter.\n\n" + FILLER * 10) * 4
    monkeypatch.setattr(nlp, "max_length", 500)
    with pytest.raises(ValueError, match="E088"):
        nlp(text)
    doc = resolve_long(nlp, text)
    assert doc.text == text
    assert ["Helena Voss"] * 4 in chain_texts(doc)


def test_a_pronoun_finds_its_antecedent_in_the_part_before(nlp):
    doc = resolve_long(nlp, "Helena Voss opened the letter.\n\nShe smiled.", part_size=35)
    assert chain_texts(doc) == [["Helena Voss", "She"]]


def test_earlier_components_see_parts_and_later_ones_the_whole():
    lengths = []

    @Language.component("note_length")
    def note_length(doc):
        lengths.append(len(doc.text))
        return doc

    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("note_length", "before")
    nlp.add_pipe("coref_rules", "renamed", config={"extension_prefix": "long"})
    nlp.add_pipe("note_length", "after")
    doc = resolve_long(nlp, STORY, part_size=200)
    assert max(lengths[:-1]) <= 200 and sum(lengths[:-1]) == lengths[-1] == len(STORY)
    assert doc._.long_chains and not doc.tensor.size


def described(doc):
    def tidy(span):
        return clean_text(span.text).text.replace("\n", " ")

    return {
        "chains": [
            [(tidy(m.span), tidy(m.root), m.rule, m.score, len(m["members"])) for m in chain]
            for chain in doc._.coref_chains
        ],
        "entities": [(tidy(entity), entity.label_) for entity in doc.ents],
        "words": [
            (t.lemma_, t.tag_, str(t.morph), t.dep_, t.head.lemma_, t._.coref_pleonastic)
            for t in doc
            if t.pos_ != "SPACE"
        ],
        "sentences": len(list(doc.sents)),
    }


@pytest.mark.parametrize("name", SPELLINGS)
def test_cleaning_gives_the_clean_texts_analysis_on_the_text_as_given(nlp, name):
    doc = resolve_long(nlp, SPELLINGS[name], clean=True)
    assert doc.text == SPELLINGS[name]
    assert described(doc) == described(nlp(STORY))
    check_chains(doc)


def test_random_texts_survive_cleaning_and_cutting(nlp):
    for seed in range(40):
        text = random_text(random.Random(seed)) if seed else " \r\n\ufeff"
        doc = resolve_long(nlp, text, part_size=80, clean=True)
        assert doc.text == text
        check_chains(doc)


def test_mistakes_are_named(nlp, parser):
    with pytest.raises(CorefError, match="add_pipe"):
        resolve_long(parser, STORY)
    with pytest.raises(CorefError, match="part_size"):
        resolve_long(nlp, STORY, part_size=0)
    with pytest.raises(CorefError, match="not bytes"):
        resolve_long(nlp, b"text")
