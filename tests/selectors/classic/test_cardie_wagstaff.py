import pytest

from spacy_coref_rules.errors import CorefError
from tests.selectors.classics import chains, referent

METHOD = "cardie_wagstaff"


def test_a_subsumed_phrase_joins_at_any_radius(parser):
    found = chains(parser, METHOD, "I met the chairman of the board. The chairman was late.", radius=0.01)
    assert found == [["the chairman of the board", "The chairman"]]


def test_an_indefinite_phrase_starts_a_cluster(parser):
    assert chains(parser, METHOD, "A plan failed. A plan succeeded.") == []


def test_the_radius_decides_how_different_words_may_be(parser):
    text = "I found a key. We left. We ate. We slept. The rusty key was bent."
    assert ["a key", "The rusty key"] not in chains(parser, METHOD, text)
    assert ["a key", "The rusty key"] in chains(parser, METHOD, text, radius=10)


def test_a_pronoun_takes_the_nearest_and_hobbs_the_subject(parser):
    text = "The rain fell on the hills. The wind shook the trees. Tom met Peter. [He] was late."
    assert (referent(parser, METHOD, text), referent(parser, "hobbs", text)) == ("Peter", "Tom")


@pytest.mark.parametrize("radius", [0.0, -1.0])
def test_a_bad_radius_is_refused(parser, radius):
    with pytest.raises(CorefError, match="radius must be a number above 0"):
        chains(parser, METHOD, "Hello.", radius=radius)


def test_a_pronoun_pays_nothing_for_its_other_head(parser):
    text = "The chairman left. He was tired. We drank. We sang. We slept. We woke. We ran."
    assert ["The chairman", "He"] in chains(parser, METHOD, text, radius=1)
