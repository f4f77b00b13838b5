import copy
import json
import pickle
from pathlib import Path

import pytest
import spacy
from spacy.pipeline.functions import merge_entities, merge_noun_chunks
from spacy.tokens import Doc, DocBin

from spacy_coref_rules import CorefError
from tests.helpers import chain_texts

DATA = Path(__file__).parent / "data"
TEXT = "It rained. Ruth Oyama#1#2+ and Paul sold their#2 boat#3. She#1 missed it#3."
CHAINS = [["Ruth Oyama and Paul", "their"], ["Ruth Oyama", "She"], ["their boat", "it"]]
RESOLVED = (
    "It rained. Ruth Oyama and Paul sold Ruth Oyama and Paul's boat. "
    "Ruth Oyama missed Ruth Oyama and Paul's boat."
)
EXTENSIONS = ["coref_chains", "coref_resolved", "coref_pleonastic"]


def through_docbin(doc):
    data = DocBin(docs=[doc], store_user_data=True).to_bytes()
    return next(iter(DocBin().from_bytes(data).get_docs(doc.vocab)))


JOURNEYS = {
    "bytes": lambda doc: Doc(doc.vocab).from_bytes(doc.to_bytes()),
    "docbin": through_docbin,
    "json": lambda doc: Doc(doc.vocab).from_json(json.loads(json.dumps(doc.to_json(EXTENSIONS)))),
    "pickle": lambda doc: pickle.loads(pickle.dumps(doc)),
    "copy": Doc.copy,
    "deepcopy": copy.deepcopy,
    "from_docs": lambda doc: Doc.from_docs([doc]),
    "as_doc": lambda doc: doc[:].as_doc(copy_user_data=True),
}


@pytest.fixture
def doc(marked):
    return marked(TEXT)


@pytest.mark.parametrize("journey", JOURNEYS)
def test_chains_survive(doc, journey):
    after = JOURNEYS[journey](doc)
    assert after._.coref_chains == doc._.coref_chains
    assert chain_texts(after) == CHAINS
    assert [token.i for token in after if token._.coref_pleonastic] == [0]
    if journey != "pickle":
        assert after._.coref_resolved == RESOLVED


def test_a_pickled_doc_resolves(doc):
    assert pickle.loads(pickle.dumps(doc))._.coref_resolved == RESOLVED


def test_joined_docs_keep_their_chains_apart(doc, parser):
    joined = Doc.from_docs([doc, parser("Nothing here."), doc])
    assert chain_texts(joined) == CHAINS * 2
    assert joined._.coref_chains[4][1].antecedent.span.start == len(doc) + 3 + 3
    assert joined._.coref_resolved == f"{RESOLVED} Nothing here. {RESOLVED}"


def test_a_part_keeps_the_chains_that_lie_inside_it(doc):
    part = doc[7:].as_doc(copy_user_data=True)
    assert chain_texts(part) == [["their boat", "it"]]
    assert chain_texts(doc[:3].as_doc(copy_user_data=True)) == []


def test_entries_from_outside_a_part_do_not_land_on_its_new_neighbour(doc, parser):
    opening = doc[:3].as_doc(copy_user_data=True)
    joined = Doc.from_docs(
        [opening, parser("The river rose all through the night and nobody could sleep at all.")]
    )
    assert chain_texts(joined) == []


def test_chains_that_were_read_follow_a_later_merge(doc):
    assert doc._.coref_chains[1][1].root_index == 11
    merge_entities(doc)
    assert chain_texts(doc) == chain_texts(through_docbin(doc)) == CHAINS
    assert doc._.coref_chains[1][1].root_index == 10
    assert doc._.coref_resolved == RESOLVED


def test_a_mention_that_a_merge_has_swallowed_is_dropped(marked):
    doc = merge_noun_chunks(marked("Nora#1 fed her#1 dog. She#1 saw a grey cat#2. It#2 purred."))
    assert chain_texts(doc) == [["Nora", "She"], ["a grey cat", "It"]]
    assert doc._.coref_resolved == "Nora fed her dog. Nora saw a grey cat. The grey cat purred."


def test_chains_follow_a_split(marked):
    doc = marked("NoraLee#1 lost her#1 key.")
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[0], ["Nora", "Lee"], heads=[(doc[0], 1), doc[1]])
    assert chain_texts(doc) == [["NoraLee", "her"]]


def split_name(doc, at):
    with doc.retokenize() as retokenizer:
        word = doc[at]
        retokenizer.split(
            word,
            [word.text[:4], word.text[4:]],
            heads=[(word, 1), word.head],
            attrs={"DEP": ["compound", word.dep_], "POS": ["PROPN"] * 2, "TAG": ["NNP"] * 2},
        )


def test_a_name_whose_head_is_split_stays_whole(marked):
    doc = marked("NoraLee#1#2+ and Paul lost their#2 key. She#1 wept.")
    split_name(doc, 0)
    chains = doc._.coref_chains
    assert (chains[1].main.root.text, chains[1].main.short.text) == ("Lee", "NoraLee")
    assert chains[0].main.token_indexes == [1, 3]
    assert doc._.coref_resolved == "NoraLee and Paul lost NoraLee and Paul's key. NoraLee wept."


@pytest.mark.parametrize("copies", [1, 60])
def test_chains_follow_a_merge_and_a_split_that_cancel_out(marked, copies):
    doc = Doc.from_docs([marked("Ruth Oyama#1 lost her#1 key#2, and NoraLee found it#2.")] * copies)
    held = doc._.coref_chains[0][1]
    for token in doc:
        token._.coref_chains  # noqa: B018
    length = len(doc)
    split_name(doc, 7)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:2])
    assert len(doc) == length
    assert chain_texts(doc)[:2] == [["Ruth Oyama", "her"], ["her key", "it"]]
    assert (held.span.text, held.root_index, held.short.text) == ("her", 2, "her")
    assert [chain.index for chain in doc[2]._.coref_chains] == [0]
    assert doc._.coref_resolved.startswith("Ruth Oyama lost Ruth Oyama's key, and NoraLee found Ruth")


def through_json_with_entries(doc):
    plain = json.dumps(doc.to_json(["coref_chains", "coref_mention_v1"]))
    return Doc(doc.vocab).from_json(json.loads(plain))


def test_a_part_that_was_read_holds_nothing_of_the_rest(doc):
    part = doc[7:].as_doc(copy_user_data=True)
    assert chain_texts(through_json_with_entries(part)) == [["their boat", "it"]]
    assert b"Oyama" not in part.to_bytes()
    assert not any(key[1] == "coref_pleonastic" for key in part.user_data)


def test_json_with_the_entries_after_merges(marked, nlp):
    doc = merge_noun_chunks(marked("Nora#1 fed her#1 dog#2. She#1 likes it#2. It#2 likes her#1."))
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[6:8])
    chains = [["Nora", "She", "her"], ["her dog", "it.", "It"]]
    after = through_json_with_entries(doc)
    assert chain_texts(after) == chain_texts(doc) == chains
    assert after._.coref_chains[1][2].antecedent.span.text == "it."
    assert chain_texts(through_json_with_entries(nlp("Nothing here."))) == []


def test_json_with_the_entries_keeps_a_plural_in_no_chain(nlp):
    after = through_json_with_entries(nlp("Maria phoned David. They argued."))
    assert after._.coref_resolved == "Maria phoned David. Maria and David argued."


def test_reading_the_span_extension_does_no_harm(doc):
    assert doc[0:2]._.coref_mention_v1 is None
    assert chain_texts(doc.copy()) == CHAINS


def test_the_key_layout(marked):
    assert marked("It rained. Nora#1 lost her#1@0.5 key.").user_data == {
        ("._.", "coref_mention_v1", 11, 15): (
            *(0, 4, 0, 0, 4, "name", 3, 0, 0, None, None, False, (), "Nora"),
            *("person", None, None),
        ),
        ("._.", "coref_mention_v1", 21, 24): (
            *(-10, -6, 0, 0, 3, "possessive", 0, -10, -6, "by_hand", 0.5, False, (), "her"),
            *("person", "feminine", None),
        ),
        ("._.", "coref_pleonastic", 0, None): True,
    }


def test_fields_added_by_a_later_release_are_ignored(doc):
    doc.user_data = {key: (*value, "more") if key[3] else value for key, value in doc.user_data.items()}
    assert chain_texts(doc) == CHAINS


def test_a_later_format_is_refused(doc):
    doc.user_data = {(key[0], key[1].replace("v1", "v2"), *key[2:]): v for key, v in doc.user_data.items()}
    with pytest.raises(CorefError, match="coref_mention_v2.*Upgrade"):
        doc._.coref_chains  # noqa: B018


def load_docbin(vocab):
    return next(iter(DocBin().from_disk(DATA / "format-1.spacy").get_docs(vocab)))


def load_doc(vocab):
    return Doc(vocab).from_disk(DATA / "format-1.doc")


def load_json(vocab):
    return Doc(vocab).from_json(json.loads((DATA / "format-1.json").read_text("utf-8")))


@pytest.mark.parametrize("load", [load_docbin, load_doc, load_json])
def test_docs_stored_in_format_1_still_load(nlp, load):
    """These files were written by release 0.1.0. Never write them again."""
    doc = load(spacy.blank("en").vocab)
    assert chain_texts(doc) == CHAINS
    # Whether the owner of "their boat" is sure enough to be named is for the rewriting to say.
    assert doc._.coref_resolved.startswith(RESOLVED[: RESOLVED.index("missed")])
    assert doc._.coref_resolved.endswith(" boat. Maria phoned David. Maria and David argued.")
    assert doc[0]._.coref_pleonastic
    she = doc._.coref_chains[1][1]
    assert (she.antecedent.root.text, she.rule, she.score) == ("Oyama", "personal_subject", 0.75)
