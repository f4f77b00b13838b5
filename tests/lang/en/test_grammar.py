import pytest

from tests.helpers import chain_texts


@pytest.mark.parametrize("pronoun", ["it", "them"])
def test_some_nouns_take_a_pronoun_of_either_number(nlp, pronoun):
    assert chain_texts(nlp(f"We collected the data and stored {pronoun}.")) == [["the data", pronoun]]


def test_no_one_is_a_person(nlp):
    assert chain_texts(nlp("No one raised their hand.")) == [["No one", "their"]]


def test_those_with_a_clause_is_a_phrase_of_its_own(nlp):
    assert chain_texts(nlp("The guests ate. Those who came late lost their seats.")) == [
        ["Those who came late", "their"]
    ]
