import pytest

from tests.helpers import chain_texts
from tests.selectors.classics import fitted, referent


@pytest.mark.parametrize(
    ("training", "expected"),
    [("[Tom]1 met Peter. [He]1 was late.", "Anna"), ("Tom met [Peter]1. [He]1 was late.", "Mary")],
)
def test_hobbs_distance_is_learned_where_hobbs_always_takes_the_first(parser, training, expected):
    component = fitted(parser, "ge", [training])
    assert chain_texts(component(parser("Anna called Mary. She was ill."))) == [[expected, "She"]]
    assert referent(parser, "hobbs", "Anna called Mary. [She] was ill.") == "Anna"


def test_a_much_mentioned_entity_is_likelier(parser):
    training = "[Tom]1 slept. [Tom]1 snored. Peter watched [Tom]1. [He]1 woke."
    component = fitted(parser, "ge", [training, "[Tom]1 met Peter. [He]1 was late."])
    doc = component(parser("Anna sang. Anna danced. Mary saw Anna. She smiled."))
    assert chain_texts(doc) == [["Anna", "Anna", "Anna", "She"]]


def test_the_governor_selects_a_class(parser):
    training = ["The plan needs [a cake]1. We ate [it]1.", "[The plan]1 needs a cake. We discussed [it]1."]
    component = fitted(parser, "ge", training)
    assert chain_texts(component(parser("The idea needs a loaf. We ate it."))) == [["a loaf", "it"]]
    assert chain_texts(component(parser("The idea needs a loaf. We discussed it."))) == [["The idea", "it"]]
