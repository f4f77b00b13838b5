from tests.selectors.classics import referent


def test_a_known_entity_beats_a_new_subject_unlike_in_lrc(parser):
    text = "Susan drives a car. A professional driver races her on weekends. [She] goes too fast."
    assert referent(parser, "s_list", text) == "Susan"
    assert referent(parser, "lrc", text) == "A professional driver"


def test_a_name_is_known_from_the_start(parser):
    assert referent(parser, "s_list", "A farmer met Peter. [He] was tired.") == "Peter"


def test_an_anchored_entity_beats_a_new_one(parser):
    assert referent(parser, "s_list", "A farmer met my brother. [He] was tired.") == "my brother"


def test_an_entity_leaves_the_list_after_a_sentence_without_it(parser):
    assert referent(parser, "s_list", "Peter slept. A farmer sang. [He] was tired.") == "A farmer"


def test_earlier_lists_are_the_last_resort(parser):
    assert referent(parser, "s_list", "A farmer met Peter. The rain fell. [He] woke.") == "Peter"
