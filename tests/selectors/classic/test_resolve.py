from tests.helpers import chain_texts
from tests.selectors.classics import fitted, referent, sampled


def test_it_learns_from_all_pairs(parser):
    pairs = sampled(parser, "resolve", "[Peter]1 met John. [Peter]1 smiled. [He]1 left.")
    assert pairs.count(("He", "Peter", True)) == 2
    assert ("He", "John", False) in pairs


def test_it_learns_whether_a_common_phrase_is_enough(parser):
    text = "The venture opened a mine. The venture failed."
    linking = fitted(parser, "resolve", ["[The bank]1 hired a clerk. [The bank]1 grew."])
    refusing = fitted(parser, "resolve", ["[Peter]1 saw the bank. [He]1 sold the bank."])
    assert chain_texts(linking(parser(text))) == [["The venture", "The venture"]]
    assert chain_texts(refusing(parser(text))) == []


def test_a_pronoun_takes_the_latest_subject_that_agrees(parser):
    assert referent(parser, "resolve", "Peter spoke with John. [He] was tired.") == "Peter"
