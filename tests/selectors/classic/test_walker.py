from tests.selectors.classics import referent


def test_without_a_center_the_own_sentence_comes_first(parser):
    text = "Susan bought a lamp. Mary said that [she] was tired."
    assert referent(parser, "walker", text) == "Mary"
    assert referent(parser, "bfp", text) == "Susan"


def test_an_established_center_beats_the_own_sentence(parser):
    text = "Susan bought a lamp. She went home. Mary said that [she] was tired."
    assert referent(parser, "walker", text) == "Susan"
    assert referent(parser, "lrc", text) == "Mary"


def test_a_center_that_does_not_agree_is_rejected(parser):
    text = "Peter bought a lamp. He showed Susan the garden. Mary said that [she] was tired."
    assert referent(parser, "walker", text) == "Mary"
