from tests.selectors.classics import chains, referent


def test_the_preferred_center_of_the_last_sentence(parser):
    text = "Susan drives a car. She drives too fast. Mary races her on weekends. She often beats her."
    assert chains(parser, "lrc", text) == [["Susan", "She", "her", "her"], ["Mary", "She"]]


def test_it_searches_back_sentence_by_sentence(parser):
    assert referent(parser, "lrc", "Peter slept. We met a farmer. The rain fell. [He] woke.") == "a farmer"
