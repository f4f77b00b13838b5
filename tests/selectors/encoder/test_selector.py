"""The real encoders on a few texts. The first run downloads them."""

import pickle
import sys
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

from spacy_coref_rules import CorefError, ModelError, explain, resolve_text
from spacy_coref_rules.selectors.encoder import weights
from tests.helpers import chain_texts

TEXTS = [
    "The trophy fell off the shelf and the dog hid under the bed. It was still whimpering an hour later.",
    "",
    "It is hard to find a good plumber. Nora Quinn found one, and she paid him well.",
    "Yes.",
    "The council raised the rent. That angered the tenants.",
    " ".join(f"Ida wrote letter number {n} to Tom, and he answered her." for n in range(45)),
]


def encoder(**settings):
    return {"selector": {"@misc": "coref_rules.encoder.v1", **settings}}


def pipeline(parser, config):
    nlp = spacy.blank(parser.lang, vocab=parser.vocab)
    nlp.add_pipe("coref_rules", config=config)
    return nlp


@pytest.fixture(scope="module")
def base(parser):
    return pipeline(parser, encoder())


@pytest.fixture(scope="module")
def small(parser):
    return pipeline(parser, encoder(size="small"))


@pytest.fixture
def configured(base, parser):
    """A component with other settings, which shares the loaded encoder."""

    def make(**config):
        component = parser.create_pipe("coref_rules", config=encoder() | config)
        component.load_stages()
        component.stages["selector"] = base.get_pipe("coref_rules").stages["selector"]
        return component

    return make


def test_meaning_decides_between_candidates_that_agree(base, parser):
    doc = base(parser(TEXTS[0]))
    assert chain_texts(doc) == [["the dog", "It"]]
    assert doc._.coref_chains[0][1]["scored_by"] == "encoder"


def test_a_description_finds_a_phrase_with_no_word_in_common(base, parser):
    text = "A strong earthquake struck the coast on Monday. The temblor damaged forty houses."
    assert chain_texts(base(parser(text))) == [["A strong earthquake", "The temblor"]]


def test_a_surname_that_is_also_a_mans_name_can_be_a_womans(base, parser):
    text = "Ross won the final in Rome last May. She thanked the crowd afterwards."
    assert chain_texts(base(parser(text))) == [["Ross", "She"]]
    assert chain_texts(base(parser(f"Mr. {text}"))) == []


def test_a_guess_about_a_full_name_does_not_cost_its_chain_the_pronouns(base, parser):
    text = "Mary Ross joined the club in May. Ross scored twice, and he thanked his coach."
    assert chain_texts(base(parser(text))) == [["Mary Ross", "Ross", "he", "his"]]
    assert ["Mrs. Mary Ross", "Ross"] in chain_texts(base(parser(f"Mrs. {text}")))


def test_a_pronoun_finds_a_name_that_follows_unless_it_binds_it(base, parser):
    text = "Her first novel appeared in 1990. Five years later, Nora Quinn wrote a second one."
    assert chain_texts(base(parser(text))) == [["Her", "Nora Quinn"]]
    assert chain_texts(base(parser("She said that Nora Quinn had written a novel."))) == []


@pytest.mark.parametrize("text", [TEXTS[2], "It was raining, so Nora Quinn stayed in her room."])
def test_an_empty_it_is_marked_and_explained(base, parser, text):
    doc = base(parser(text))
    assert doc[0]._.coref_pleonastic and not doc[0]._.coref_chains
    assert [each.outcome for each in explain(base, doc)][0] == "pleonastic"


def test_a_pronoun_for_a_clause_is_linked_to_its_verb_and_left_in_the_text(base, parser):
    doc = base(parser(TEXTS[4]))
    ((verb, pronoun),) = doc._.coref_chains
    assert (verb.span.text, verb["kind"], pronoun.rule) == ("raised", "clause", "clause")
    assert explain(base, doc[6]).rule == "clause"
    assert resolve_text(doc, min_score=0.0).text == doc.text


def test_its_own_rules_can_be_disabled(configured, parser):
    assert chain_texts(configured(constraints={"disable": ["clause"]})(parser(TEXTS[4]))) == []


def test_hints_and_binding_still_hold(configured, parser):
    component = configured(hints={"gender": {"feminine": ["Peter Quill"]}})
    assert chain_texts(component(parser("John Quill met Peter Quill. She waved."))) == [
        ["Peter Quill", "She"]
    ]
    assert chain_texts(component(parser("The judge praised him."))) == []


def test_supplied_mentions_stay_as_they_are(base, parser):
    doc = parser("The old judge raised the rent, and he regretted that.")
    doc.spans["coref_mentions"] = [doc[1:3], doc[8:9], doc[10:11]]
    assert chain_texts(base(doc)) == [["old judge", "he"]]


def test_chains_do_not_depend_on_the_batch(small, parser):
    together = [chain_texts(doc) for doc in small.pipe(map(parser, TEXTS))]
    assert together == [chain_texts(small(parser(text))) for text in TEXTS]
    assert {"Tom", "he"} in map(set, together[-1])


def test_a_text_with_nothing_to_decide_is_not_encoded(small, parser, monkeypatch):
    monkeypatch.setattr(small.get_pipe("coref_rules").stages["selector"].open_encoder(), "_transformer", None)
    assert chain_texts(small(parser("A dog was sleeping."))) == []


def test_it_survives_pickling_and_processes(small, parser):
    expected = [chain_texts(small(parser(text))) for text in TEXTS[:3]]
    component = pickle.loads(pickle.dumps(small.get_pipe("coref_rules")))
    assert chain_texts(component(parser(TEXTS[2]))) == expected[2]
    docs = DocBin(docs=map(parser, TEXTS[:3])).get_docs(parser.vocab)
    assert [chain_texts(doc) for doc in small.pipe(docs, n_process=2, batch_size=2)] == expected


def test_a_pipeline_that_stores_the_encoder_needs_no_download(small, parser, tmp_path, monkeypatch):
    pipeline(parser, encoder(size="small", store=True)).to_disk(tmp_path)
    expected = small(parser(TEXTS[2]))._.coref_chains
    monkeypatch.setattr(weights, "hf_hub_download", None)
    assert spacy.load(tmp_path, vocab=parser.vocab)(parser(TEXTS[2]))._.coref_chains == expected
    folder = str(tmp_path / "coref_rules/selector/encoder")
    assert pipeline(parser, encoder(size="small", path=folder))(parser(TEXTS[2]))._.coref_chains == expected
    with pytest.raises(ModelError, match="not the one that the network was trained on"):
        pipeline(parser, encoder(path=folder))(parser(TEXTS[2]))


def test_a_network_of_format_1_scores_as_it_did(parser):
    component = pipeline(parser, encoder(size="small")).get_pipe("coref_rules")
    component.load_stages()
    component.stages["selector"].from_disk(Path(__file__).parent / "data" / "format-1")
    doc = component(parser(TEXTS[2]))
    scores = {each.span.text: each.score for chain in doc._.coref_chains for each in chain if each.score}
    # The encoder's arithmetic differs a little between processors.
    assert scores == pytest.approx({"him": 0.93, "she": 0.95}, abs=0.06)
    assert doc[0]._.coref_pleonastic


def test_a_failed_download_says_what_to_do(parser, monkeypatch):
    def refuse(*_):
        raise ConnectionError

    monkeypatch.setattr(weights, "hf_hub_download", refuse)
    with pytest.raises(ModelError, match="Cannot download .* of FacebookAI/roberta-base.*'path'"):
        pipeline(parser, encoder())(parser(TEXTS[2]))


@pytest.mark.parametrize(("content", "message"), [(None, "is missing"), (b"junk", "is damaged")])
def test_a_bad_folder_says_what_to_do(parser, tmp_path, content, message):
    for name in weights.FILES if content else ():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(ModelError, match=f"{message}.*Give a folder"):
        pipeline(parser, encoder(path=str(tmp_path)))(parser(TEXTS[2]))


def test_a_missing_extra_says_what_to_do(parser, monkeypatch):
    for name in [name for name in sys.modules if "selectors.encoder." in name and "registered" not in name]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(CorefError, match=r"needs 'torch'.*\[encoder\]"):
        pipeline(parser, encoder())


def test_an_unknown_size_is_refused(parser):
    with pytest.raises(CorefError, match="base, small"):
        pipeline(parser, encoder(size="huge"))


def test_german():
    nlp = spacy.load("de_core_news_sm")
    nlp.add_pipe("coref_rules", config=encoder())
    doc = nlp("Die Lehrerin kaufte einen Tisch. Sie streicht ihn morgen.")
    assert chain_texts(doc) == [["Die Lehrerin", "Sie"], ["einen Tisch", "ihn"]]
