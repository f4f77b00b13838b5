import pytest

from tests.helpers import hand_parse, mention_texts


@pytest.mark.parametrize(
    ("tokens", "name"),
    [
        ("Molly/RB/advmod/1 ran/VBD/ROOT/1 ././punct/1 Call/VB/ROOT/3 Molly/NNP/dobj/3", "Molly"),
        (
            "Acme/NN/compound/2 sells/NNS/compound/2 tools/NNS/ROOT/2 ././punct/2 "
            "Ask/VB/ROOT/4 Acme/NNP/dobj/4",
            "Acme",
        ),
        ("Abc1/./punct/1 binds/VBZ/ROOT/1 zinc/NN/dobj/1 near/IN/prep/1 Abc1/NNP/pobj/3", "Abc1"),
    ],
)
def test_a_name_that_the_tagger_misses_is_a_mention(parser, tokens, name):
    assert mention_texts(parser, hand_parse(parser.vocab, tokens)).count(name) == 2


def test_a_plural_subject_is_no_part_of_its_verb(parser):
    assert "Old engines" in mention_texts(parser, "Old engines stall when they get wet.")
