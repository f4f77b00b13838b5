import numpy as np
import pytest

from spacy_coref_rules import explain, resolve_text
from spacy_coref_rules.annotations.records import to_entries
from spacy_coref_rules.annotations.storage import read_entries, write_chains
from spacy_coref_rules.core.choices import Choices
from spacy_coref_rules.linkers.splits import link_splits
from tests.helpers import chain_texts


@pytest.fixture
def linked(nlp, parser):
    """A Doc with just the links given, each as the texts of an anaphor and its antecedent."""

    def build(text, *pairs, singletons=False):
        doc = parser(text)
        links = nlp.get_pipe("coref_rules").license([doc])
        named = [tuple(map(links.mentions.text, pair)) for pair in zip(links.anaphor, links.antecedent)]
        choices = Choices.none(links)
        chosen = np.array([named.index(pair) for pair in pairs], dtype=int)
        choices.link[links.anaphor[chosen]], choices.score[links.anaphor[chosen]] = chosen, 0.9
        write_chains(doc, "coref", to_entries(links, link_splits(links, choices, 0.0), singletons)[0])
        return doc

    return build


def test_the_default_pipeline_names_both(nlp):
    doc = nlp("Maria phoned David. They argued.")
    assert doc._.coref_chains.resolve(doc[4]) == [doc[0], doc[2]]
    assert doc._.coref_resolved == "Maria phoned David. Maria and David argued."
    assert doc._.coref_chains == doc[4]._.coref_chains == []


def test_later_plurals_share_the_members_and_a_pronoun_member_is_named(linked):
    text = "Maria came home. She danced with David. They liked their evening."
    doc = linked(text, ("She", "Maria"), ("their", "They"))
    assert chain_texts(doc) == [["Maria", "She"], ["They", "their"]]
    assert doc._.coref_chains.resolve(doc[11]) == [doc[0], doc[7]]
    assert doc._.coref_resolved.endswith("Maria and David liked Maria and David's evening.")


def test_a_plural_that_was_linked_to_one_member_is_taken_from_its_chain(linked):
    doc = linked(
        "Dr. Okafor phoned David. They argued about their rent.",
        ("They", "Dr. Okafor"),
        ("their", "Dr. Okafor"),
    )
    assert chain_texts(doc) == [["They", "their"]]
    assert [token.text for token in doc._.coref_chains.resolve(doc[-3])] == ["Okafor", "David"]


def test_a_singular_they_for_someone_unnamed_is_kept(linked):
    doc = linked("A customer phoned David. They wanted a refund.", ("They", "A customer"))
    assert chain_texts(doc) == [["A customer", "They"]]


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("Maria showed David the photos. They were blurred.", [("They", "the photos")]),
        ("Maria phoned David about the children. They argued.", []),
        ("Maria phoned David while Susan slept. They argued.", []),
        ("Maria phoned David. She saw them.", [("She", "Maria")]),
        ("Maria shook her head. They argued.", []),
        ("Maria phoned David. Rain fell. They argued.", []),
        ("Maria sat with David. She stretched her legs until they ached.", [("She", "Maria")]),
    ],
)
def test_no_split_is_guessed_where_there_is_doubt(linked, text, pairs):
    assert [record for _, _, record in read_entries(linked(text, *pairs), "coref") if record.members] == []


@pytest.mark.parametrize("singletons", [False, True])
def test_a_lone_plural_is_no_chain(linked, singletons):
    doc = linked("Maria phoned David. They argued.", singletons=singletons)
    assert chain_texts(doc) == [["Maria"], ["David"]] * singletons
    assert doc._.coref_resolved == "Maria phoned David. Maria and David argued."


def test_a_plural_cut_off_from_its_members_stays(linked):
    part = linked("Maria phoned David. They argued.")[2:].as_doc(copy_user_data=True)
    assert part._.coref_resolved == part.text
    assert part._.coref_chains.resolve(part[2]) is None


PAIR = "Maria phoned David. They argued."


@pytest.mark.parametrize("config", [{"threshold": 0.9}, {"constraints": {"disable": ["split_antecedent"]}}])
def test_the_step_obeys_the_config(resolve, config):
    assert resolve(PAIR, **config)._.coref_resolved == PAIR


def test_a_split_has_a_rule_and_a_score(nlp):
    doc = nlp(PAIR)
    found = explain(nlp, doc[4])
    assert (found.outcome, found.rule, found.score) == ("split", "split_antecedent", 0.7)
    assert resolve_text(doc, min_score=1.0).text == PAIR
