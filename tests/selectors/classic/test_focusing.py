from tests.selectors.classics import chains, referent


def test_the_expected_focus_is_the_theme_where_centering_takes_the_subject(parser):
    text = "The truck hit the fence. We repaired [it]."
    assert (referent(parser, "focusing", text), referent(parser, "bfp", text)) == ("the fence", "The truck")


def test_an_agent_takes_the_actor_focus_and_an_object_the_discourse_focus(parser):
    assert referent(parser, "focusing", "Tom met Peter at the station. [He] was late.") == "Tom"
    assert referent(parser, "focusing", "Tom met Peter at the station. The porter thanked [him].") == "Peter"


def test_both_foci_are_kept(parser):
    found = chains(parser, "focusing", "The boys liked baseball. They played it every day.")
    assert found == [["The boys", "They"], ["baseball", "it"]]


def test_an_embedded_sentence_sees_the_one_around_it(parser):
    text = "The boys left. Three workers said that [they] were forming a venture."
    assert referent(parser, "focusing", text) == "Three workers"


def test_a_former_focus_comes_back_from_the_stack(parser):
    text = "I bought a kettle. The boys came. They sang. They left. I washed [it]."
    assert referent(parser, "focusing", text) == "a kettle"
