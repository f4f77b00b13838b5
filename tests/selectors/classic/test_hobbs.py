from tests.helpers import hand_parse
from tests.selectors.classics import chains, referent

# The survey's Figure 3, with "remained" read as a verb with an object.
CASTLE = (
    "The/DT/det/1 castle/NN/nsubj/4 in/IN/prep/1 Camelot/NNP/pobj/2 remained/VBD/ROOT/4 the/DT/det/6 "
    "residence/NN/dobj/4 of/IN/prep/6 the/DT/det/9 king/NN/pobj/7 until/IN/prep/4 536/CD/pobj/10 "
    "when/WRB/advmod/14 he/PRP/nsubj/14 moved/VBD/relcl/11 it/PRP/dobj/14 to/IN/prep/14 London/NNP/pobj/16"
)


def test_figure_3_without_selectional_constraints(parser):
    """Only the knowledge that castles do not move takes Hobbs' walk on to "the residence"."""
    found = chains(parser, "hobbs", hand_parse(parser.vocab, CASTLE))
    assert ["The castle in Camelot", "it"] in found


def test_a_sentence_is_searched_breadth_first(parser):
    assert (
        referent(parser, "hobbs", "The sister of the nurse said that [her] dog was ill.")
        == "The sister of the nurse"
    )


def test_its_own_sentence_comes_before_the_last(parser):
    assert referent(parser, "hobbs", "Peter met a farmer. A sailor said that [he] was tired.") == "A sailor"


def test_step_8_looks_to_the_right_where_lrc_does_not(parser):
    text = "When [he] woke, Peter fed the goats."
    assert chains(parser, "hobbs", "When he woke, Peter fed the goats.") == [["he", "Peter"]]
    assert referent(parser, "lrc", text) is None
