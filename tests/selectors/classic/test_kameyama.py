from tests.selectors.classics import referent


def test_a_tensed_clause_is_a_unit_of_its_own(parser):
    text = "Susan bought a lamp. Mary opened the door, and [she] smiled."
    assert referent(parser, "kameyama", text) == "Mary"
    assert referent(parser, "bfp", text) == "Susan"


def test_the_centers_return_after_an_embedded_clause(parser):
    assert referent(parser, "kameyama", "Peter said that John had left. [He] was sad.") == "Peter"
    assert referent(parser, "kameyama", "Peter laughed, but John left. [He] was sad.") == "John"


def test_the_same_role_is_preferred(parser):
    assert referent(parser, "kameyama", "Peter visited John. Mary phoned [him].") == "John"
