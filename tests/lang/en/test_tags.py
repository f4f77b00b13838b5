import pytest

from spacy_coref_rules.core.parse.tree import Parse
from spacy_coref_rules.lang import get_grammar

TEXT = "The dogs were wet when someone said that it was not raining, and this seemed odd."


@pytest.mark.filterwarnings("ignore:.*W108")
def test_the_attribute_ruler_is_not_missed(parser):
    whole, bare = (Parse([parser(TEXT, disable=off)], get_grammar("en")) for off in ([], ["attribute_ruler"]))
    assert (bare.pos, bare.lemma) == (whole.pos, whole.lemma)
