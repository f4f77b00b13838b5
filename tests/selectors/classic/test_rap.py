from spacy_coref_rules.selectors.classic.rap import _Salience
from tests.selectors.classics import chains, referent


def test_weights_add_up_over_sentences_and_halve_at_each():
    subject = _Salience().mentioned(0, 310)
    assert subject.at(1) == 155
    assert subject.mentioned(1, 310).at(2) == 232.5
    assert subject.mentioned(0, 280).at(0) == 310


def test_subject_and_object_outweigh_nearer_obliques(parser):
    text = "John saw a beautiful car at the dealership. He showed it to Bob. He bought it."
    assert chains(parser, "rap", text) == [["John", "He", "He"], ["a beautiful car", "it", "it"]]


def test_gathered_salience_beats_a_new_subject_unlike_in_hobbs(parser):
    text = "Peter slept. He snored. He dreamed. Tom watched him. [He] was tired."
    assert (referent(parser, "rap", text), referent(parser, "hobbs", text)) == ("Peter", "Tom")


def test_the_same_role_is_rewarded(parser):
    assert referent(parser, "rap", "The truck hit the fence. We repaired [it].") == "the fence"
    assert referent(parser, "rap", "The truck hit the fence. [It] was old.") == "The truck"


def test_cataphora_is_allowed_but_penalized(parser):
    assert chains(parser, "rap", "When he woke, Peter fed the goats.") == [["he", "Peter"]]
    assert referent(parser, "rap", "Tom slept. When [he] woke, Peter fed the goats.") == "Tom"


def test_only_the_latest_mention_earns_the_reward_for_its_role(parser):
    text = "We saw Tom. The rain fell. The wind blew. Peter ran to Tom. We thanked [him]."
    assert referent(parser, "rap", text) == "Peter"
