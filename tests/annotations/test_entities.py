import json
from pathlib import Path

import pytest
import spacy
from spacy.pipeline.functions import merge_entities
from spacy.tokens import Doc, DocBin

from spacy_coref_rules import resolve_document
from tests.annotations.test_storage import JOURNEYS, load_docbin

DATA = Path(__file__).parent / "data"
TEXT = (
    "It rained. Ruth Oyama#1 joined Halden Ltd#2 in Oslo#3. Oyama#1 likes it#2, and she#1 loves the city#3."
)
ENTITIES = [
    ("Ruth Oyama", "person", "feminine", ["Oyama"]),
    ("Halden Ltd", "organization", None, []),
    ("Oslo", "place", None, []),
]


def described(doc):
    return [(chain.name, chain.label, chain.gender, chain.aliases) for chain in doc._.coref_chains]


@pytest.mark.parametrize(
    ("text", "label", "gender"),
    [
        ("Mary Holt#1 arrived. Holt#1 sat down.", "person", None),
        ("Mrs. Holt#1 arrived. Holt#1 sat down.", "person", "feminine"),
        ("Kim Holt#1, my brother, arrived. Holt#1 sat down.", "person", "masculine"),
        ("Kim Holt#1 arrived. He#1 sat down.", "person", "masculine"),
        ("My sister#1 arrived. The doctor#1 sat down.", "person", "feminine"),
        ("Kim Holt#1 lost his#1 key and her#1 hat.", "person", None),
        ("Kim Holt#1 said she#1 lost her#1 key, her#1 bag and his#1 hat.", "person", "feminine"),
        ("The dog#1 barked. He#1 wanted his#1 supper.", "animal", "masculine"),
        ("The ship#1 sailed. She#1 lost her#1 mast.", "object", None),
        ("I#1 lost my#1 key.", "person", None),
        ("The company#1 grew. We#1 doubled our#1 sales.", "organization", None),
        ("It#1 fell, and it#1 broke.", None, None),
    ],
)
def test_label_and_gender_are_what_the_mentions_show(marked, text, label, gender):
    (chain,) = marked(text)._.coref_chains
    assert (chain.label, chain.gender) == (label, gender)


def test_aliases_are_the_other_names_without_what_dresses_them_up(marked):
    text = "Ruth Oyama#1 won. We met poor Ruth Oyama#1. Oyama#1's dog ran to Dr. Oyama#1, the winner."
    assert described(marked(text))[0][::3] == ("Ruth Oyama", ["Oyama", "Dr. Oyama"])


def test_a_defined_term_is_an_alias(nlp):
    doc = nlp('Halden Systems Ltd (the "Supplier") shall deliver the goods. The Supplier shall pay.')
    assert described(doc)[0] == ("Halden Systems Ltd", "organization", None, ["the Supplier"])


def test_hints_give_label_and_gender(resolve):
    doc = resolve(
        "Zed arrived. Zed sat down.", hints={"class": {"animal": ["Zed"]}, "gender": {"feminine": ["Zed"]}}
    )
    assert described(doc) == [("Zed", "animal", "feminine", [])]


def test_a_german_pronoun_shows_no_gender_where_it_may_repeat_its_noun_s():
    nlp = spacy.load("de_core_news_sm")
    nlp.add_pipe("coref_rules")
    texts = (
        "Kim Weber kam spät. Er war müde.",
        "Die Person kam spät. Sie war müde.",
        "Der Tisch fiel um. Er war alt.",
    )
    assert [nlp(text)._.coref_chains[0].gender for text in texts] == ["masculine", None, None]


def test_names_have_no_markup(nlp):
    doc = resolve_document(
        nlp, "<p>Ruth <b>Oyama</b> won. Then Dr.&nbsp;<i>Oyama</i> left.</p>", markup="html"
    )
    assert described(doc)[0][::3] == ("Ruth Oyama", ["Dr. Oyama"])


@pytest.mark.parametrize("journey", JOURNEYS)
def test_entities_survive(marked, journey):
    assert described(JOURNEYS[journey](marked(TEXT))) == ENTITIES


def test_entities_survive_joining_and_a_merge_after_they_were_read(marked):
    doc = Doc.from_docs([marked(TEXT)] * 2)
    held = doc._.coref_chains[3]
    assert described(merge_entities(doc)) == ENTITIES * 2
    assert (held.name, held.aliases) == ("Ruth Oyama", ["Oyama"])


def test_entities_survive_other_processes(nlp):
    texts = ["Mrs. Holt lost her key.", "Ruth Oyama won. Oyama smiled."]
    assert [described(doc) for doc in nlp.pipe(texts, n_process=2, batch_size=1)] == [
        [("Mrs. Holt", "person", "feminine", [])],
        [("Ruth Oyama", "person", None, ["Oyama"])],
    ]


def test_a_doc_stored_before_entities_has_names_but_no_labels(nlp):
    assert described(load_docbin(spacy.blank("en").vocab))[1] == ("Ruth Oyama", None, None, [])


@pytest.mark.parametrize("suffix", ["spacy", "json"])
def test_docs_stored_with_entities_still_load(nlp, suffix):
    """Never write these files again."""
    path, vocab = DATA / f"format-1-entities.{suffix}", spacy.blank("en").vocab
    if suffix == "json":
        doc = Doc(vocab).from_json(json.loads(path.read_text("utf-8")))
    else:
        (doc,) = DocBin().from_disk(path).get_docs(vocab)
    assert described(doc) == ENTITIES
    (quote,) = doc._.coref_quotes
    assert (quote.speaker.name, quote.speaker.label, quote.speaker.gender) == (
        "Mr. Berg",
        "person",
        "masculine",
    )
