from spacy_coref_rules.selectors.classic.shared.transitions import Centers, Transition
from tests.selectors.classics import chains, referent

FIGURE_6 = (
    "Bob is planning to go out today. He called Charlie to go to the beach. "
    "However, Charlie didn't answer his call. He was already at the beach."
)
BOB, CHARLIE, BEACH, CALL = range(4)


def test_figure_6(parser):
    assert chains(parser, "bfp", FIGURE_6)[:2] == [["Bob", "He", "his"], ["Charlie", "Charlie", "He"]]


def test_the_transitions_of_figure_6():
    centers, found = Centers().followed_by([BOB]), []
    for utterance in ([BOB, CHARLIE, BEACH], [CHARLIE, BOB, CALL], [CHARLIE, BEACH]):
        centers = centers.followed_by(utterance)
        found.append((centers.backward, centers.transition))
    assert found == [(BOB, Transition.CONTINUE), (BOB, Transition.RETAIN), (CHARLIE, Transition.SMOOTH_SHIFT)]


def test_a_rough_shift_and_no_center():
    centers = Centers((CHARLIE, BOB), BOB)
    assert centers.followed_by([BOB, CHARLIE]).transition == Transition.ROUGH_SHIFT
    assert centers.followed_by([BEACH]).transition == Transition.NO_CENTER


def test_two_pronouns_are_bound_together(parser):
    text = "Susan drives a car. She drives too fast. Mary races her on weekends. She often beats her."
    assert chains(parser, "bfp", text) == [["Susan", "She", "her", "her"], ["Mary", "She"]]


def test_the_last_sentence_comes_before_its_own_unlike_in_lrc(parser):
    text = "Peter met a farmer. A sailor said that [he] was tired."
    assert (referent(parser, "bfp", text), referent(parser, "lrc", text)) == ("Peter", "A sailor")


def test_then_come_its_own_sentence_and_earlier_ones(parser):
    before = "Peter slept. The rain fell."
    assert referent(parser, "bfp", f"{before} A sailor said that [he] was tired.") == "A sailor"
    assert referent(parser, "bfp", f"{before} [He] woke.") == "Peter"
