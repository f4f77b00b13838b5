import pytest

from tests.selectors.classics import PRONOUN_METHODS, chains


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Grace Okafor bowed. Okafor was polite.", [["Grace Okafor", "Okafor"]]),
        ("I found a rusty key. The key was bent.", [["a rusty key", "The key"]]),
        ("I found a key. The golden key was lost.", []),
        ("A burglar broke in. The man took nothing.", []),
        ("We left early. Our train was at six.", [["We", "Our"]]),
        ('I waited. "I am coming," somebody called.', [["I", "somebody"]]),
        ("Nina cut herself.", [["Nina", "herself"]]),
    ],
)
def test_all_pronoun_methods_treat_other_mentions_alike(parser, text, expected):
    doc = parser(text)
    for method in PRONOUN_METHODS:
        assert chains(parser, method, doc) == expected, method


def test_agreement_is_strict(parser):
    assert chains(parser, "hobbs", "Someone has left their umbrella.") == []
