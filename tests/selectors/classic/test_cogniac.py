import pytest

from tests.selectors.classics import referent


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Peter slept. The rain fell. The wind blew. [He] woke.", "Peter"),
        ("Olga said that Nina had cut [herself].", "Nina"),
        ("Tom slept. Peter ran. The porter's bell rang. The wind blew. Bob left. We thanked [him].", "Bob"),
        ("Joe dropped the towel in front of his locker. Peter went over to [his] locker.", "Joe"),
        ("Peter met a farmer. A sailor said that [he] was tired.", "A sailor"),
        ("Tom met Peter at the station. [He] was late.", "Tom"),
    ],
    ids=[f"rule {number}" for number in range(1, 7)],
)
def test_each_rule(parser, text, expected):
    assert referent(parser, "cogniac", text) == expected


def test_it_abstains_where_hobbs_guesses(parser):
    text = "Tom met Peter at the station. The porter waved to [him]."
    assert (referent(parser, "cogniac", text), referent(parser, "hobbs", text)) == (None, "Tom")


def test_two_mentions_of_one_entity_are_no_ambiguity(parser):
    assert referent(parser, "cogniac", "Tom sold his bicycle. We thanked [him].") == "Tom"
