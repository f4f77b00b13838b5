import random

import pytest
import spacy
from spacy.tokens import Doc

from spacy_coref_rules import CorefError, explain
from tests.helpers import chain_texts
from tests.robustness import invariants
from tests.selectors.classics import block, component, referent

TEXT = "John saw a car at the dealership. He showed it to Bob."
CHAINS = [["John", "He"], ["a car", "it"]]


@pytest.fixture(scope="module")
def tagger():
    nlp = spacy.load("en_core_web_sm", exclude=["parser"])
    nlp.add_pipe("coref_rules", config={"selector": block("kennedy_boguraev")})
    return nlp


def test_a_subject_beats_a_nearer_oblique(parser):
    assert referent(parser, "kennedy_boguraev", "Peter spoke with John. [He] was tired.") == "Peter"


def test_the_own_context_beats_an_earlier_subject(parser):
    assert referent(parser, "kennedy_boguraev", "Peter smiled because John lost [his] hat.") == "John"


def test_it_needs_no_parser_and_leaves_the_doc_unparsed(tagger):
    doc = tagger(TEXT)
    assert chain_texts(doc) == CHAINS
    assert not doc.has_annotation("DEP")
    assert not doc.has_annotation("SENT_START")
    assert "a car" in str(explain(tagger, doc[10]))
    with pytest.raises(CorefError, match="needs the Doc's parse"):
        _ = doc._.coref_resolved


def test_binding_and_empty_pronouns_work_on_chunks(tagger):
    doc = tagger("Peter came home. It was raining. John hurt himself. Then John blamed him.")
    assert chain_texts(doc) == [["Peter", "him"], ["John", "himself", "John"]]
    assert [token.text for token in doc if token._.coref_pleonastic] == ["It"]


def test_parsed_and_unparsed_docs_share_a_batch(parser):
    docs = [parser(TEXT), parser(TEXT, disable=["parser"]), parser("", disable=["parser"])]
    own = component(parser, selector=block("kennedy_boguraev"))
    assert [chain_texts(doc) for doc in own.pipe(docs)] == [CHAINS, CHAINS, []]


@pytest.mark.parametrize("selector", ["ranker", "rap", "walker"])
def test_other_selectors_refuse_a_doc_without_a_parse(parser, selector):
    with pytest.raises(CorefError, match="needs a dependency parse"):
        component(parser, selector=block(selector))(parser(TEXT, disable=["parser"]))


def test_it_refuses_a_doc_without_tags(tagger):
    with pytest.raises(CorefError, match="needs parts of speech"):
        tagger.get_pipe("coref_rules")(tagger.make_doc(TEXT))


def test_any_row_of_tags_gives_sound_chains(tagger):
    words = "he/PRP it/PRP his/PRP$ Ann/NNP dog/NN 's/POS the/DT that/WDT that/IN of/IN saw/VBD go/VB to/TO"
    words += " seen/VBN and/CC ,/, ./. when/WRB very/RB old/JJ -/HYPH there/EX 2/CD \n\n/_SP"
    tagged, seeded = [word.split("/") for word in words.split(" ")], random.Random(0)
    rows = [list(zip(*seeded.choices(tagged, k=seeded.randint(1, 40)))) for _ in range(300)]
    docs = [Doc(tagger.vocab, list(forms), tags=list(tags)) for forms, tags in rows]
    for doc in tagger.get_pipe("coref_rules").pipe(docs):
        invariants.check_chains(doc)
