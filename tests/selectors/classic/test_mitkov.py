from tests.selectors.classics import referent


def test_a_prepositional_phrase_is_penalized(parser):
    text = "You should insert the cassette into the slot and check that [it] is rewound."
    assert referent(parser, "mitkov", text) == "the cassette"


def test_collocation(parser):
    assert (
        referent(parser, "mitkov", "You press the key and turn the dial. You press [it] again.") == "the key"
    )
    assert (
        referent(parser, "mitkov", "You press the key and turn the dial. You turn [it] again.") == "the dial"
    )


def test_an_indicating_verb_beats_the_subject_unlike_in_rap(parser):
    text = "The chapter describes the engine. [It] is old."
    assert (referent(parser, "mitkov", text), referent(parser, "rap", text)) == ("the engine", "The chapter")


def test_the_heading_counts(parser):
    text = "We cleaned the pump and the valve. [It] was hot."
    assert referent(parser, "mitkov", text) == "the valve"
    assert referent(parser, "mitkov", f"The pump\n\n{text}") == "The pump"


def test_it_looks_three_sentences_back(parser):
    assert referent(parser, "mitkov", "Peter slept. " + 2 * "The rain fell. " + "[He] woke.") == "Peter"
    assert referent(parser, "mitkov", "Peter slept. " + 3 * "The rain fell. " + "[He] woke.") is None
