from tests.selectors.classics import referent


def test_meaning_comes_before_the_focus(parser):
    text = "The company bought a machine. [It] {} on Monday."
    assert referent(parser, "spar", text.format("broke")) == "a machine"
    assert referent(parser, "spar", text.format("said so")) == "The company"


def test_the_own_sentence_comes_before_the_potential_foci(parser):
    text = "We showed Susan a lamp. Then a nurse dropped the cup, and we helped [her]."
    assert referent(parser, "spar", text) == "a nurse"
