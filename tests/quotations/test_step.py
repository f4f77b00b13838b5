"""The step's links are links like any other."""

import random

import numpy as np
import pytest

from spacy_coref_rules import explain
from spacy_coref_rules.core.speech import SPEECH_RULES
from spacy_coref_rules.linkers.partition import chain_numbers
from tests.quotations.reading import DIALOGUE, speakers, who
from tests.robustness.invariants import check_chains


def rules(doc):
    return {mention.rule for chain in doc._.coref_chains for mention in chain}


def test_a_link_is_explained(nlp):
    doc = nlp(DIALOGUE)
    word = next(token for token in doc if token.text == "I")
    explanation = explain(nlp, word)
    assert (explanation.rule, explanation.description) == ("i_is_speaker", SPEECH_RULES["i_is_speaker"])
    assert (explanation.antecedents[0].text, explanation.score) == ("Felix", doc._.coref_quotes[3].score)
    assert [each.status for each in explanation.candidates].count("chosen") == 1


def test_rules_can_be_disabled(nlp, resolve):
    assert {"i_is_speaker", "you_is_addressee"} <= rules(nlp(DIALOGUE))
    doc = resolve(DIALOGUE, constraints={"disable": ["i_is_speaker", "you_is_addressee"]})
    assert speakers(doc) == speakers(nlp(DIALOGUE))
    assert not rules(doc) & set(SPEECH_RULES)
    doc = resolve(DIALOGUE, constraints={"disable": ["turn_taking"]})
    assert speakers(doc) == ["Nora", "Felix", None, None, None]


def test_the_threshold_withholds_speakers(resolve):
    doc = resolve(DIALOGUE, threshold=0.999)
    assert speakers(doc) == [None] * 5
    assert not rules(doc) & set(SPEECH_RULES)


def test_it_follows_any_selector(resolve):
    doc = resolve(DIALOGUE, selector={"@misc": "coref_rules.hobbs.v1"})
    assert who(doc, "I") == ["Felix", "Nora"]


PIECES = [
    *'" " “ ” ‘ ’ \' — -- > : , . ? !'.split(),
    *["\n", "\n\n", "\n\n", "\n—", "\n> ", "Nora", "Felix", "sir", "I", "you", "he", "she", "the doctor"],
    *['"I saw you, Felix," said Nora.', '"Did he see her?"', '"No," he added.', "I said,", "she told him"],
    *[
        "Dear Felix,\n",
        "\nYours,\nNora\n",
        "Nora wrote:\n> I am",
        "\nIda: ",
        "\nSam: ",
        "I laughed.",
        '"Hm."',
    ],
]


@pytest.fixture(scope="module")
def jumbles(parser):
    chance = random.Random(0)
    texts = [" ".join(chance.choices(PIECES, k=chance.randint(1, 30))) for _ in range(120)]
    return list(parser.pipe([*texts, '"!"', '"Hello!"', "—", '"']))


def test_jumbled_speech_keeps_the_invariants(nlp, jumbles):
    component = nlp.get_pipe("coref_rules")
    analysis = component.predict(jumbles)
    links, (choices, chain, _, quotations, _) = analysis.links, analysis.resolution
    assert len(quotations) > 100 and len(analysis.scores.link) == len(links)
    assert np.array_equal(chain, chain_numbers(links, choices.link))
    linked = np.flatnonzero(choices.link >= 0)
    assert np.array_equal(links.anaphor[choices.link[linked]], linked)
    assert np.array_equal(links.mentions.doc[links.anaphor], links.mentions.doc[links.antecedent])
    component.set_annotations(jumbles, analysis)
    for doc in jumbles:
        check_chains(doc)
        edges = [quote[edge] for quote in doc._.coref_quotes for edge in ("start", "end")]
        assert edges == sorted(edges), doc.text
        assert all(quote.speaker is None or 0 <= quote.score <= 1 for quote in doc._.coref_quotes)


def test_a_batch_gives_what_its_docs_give_alone(nlp, jumbles):
    def people(doc):
        return [
            (each["start"], each["end"], each["speaker"], each["addressee"]) for each in doc._.coref_quotes
        ]

    component = nlp.get_pipe("coref_rules")
    together = [people(doc) for doc in component.pipe(jumbles)]
    for doc, expected in zip(jumbles, together):
        assert people(component(doc)) == expected, doc.text


def test_he_in_a_quotation_is_not_its_speaker(resolve):
    text = 'Hugo left. Felix said, "He forgot the key."'
    config = {"selector": {"@misc": "coref_rules.closest.v1"}}
    assert who(resolve(text, **config, constraints={"disable": ["third_party"]}), "He") == ["Felix"]
    assert "Felix" not in who(resolve(text, **config), "He")
