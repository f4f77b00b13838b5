import pytest

from tests.helpers import number_of, stages


@pytest.mark.parametrize(
    ("text", "antecedent", "pronoun", "licensed"),
    [
        ("No guest came. He was ill.", "No guest", "He", False),
        ("Every pilot checked the engine. He was careful.", "Every pilot", "He", False),
        ("No boy blamed himself. He was proud.", "himself", "He", False),
        ("Ann does not own a car. It is red.", "a car", "It", False),
        ("Ann owns a car. It is red.", "a car", "It", True),
        ("Ann does not like the car. It is red.", "the car", "It", True),
        ("Every pilot said that he was careful.", "Every pilot", "he", True),
        ("Each company shall pay. It may not object.", "Each company", "It", True),
        ("No guests came. They were ill.", "No guests", "They", True),
    ],
)
def test_a_quantified_or_negated_phrase_is_an_antecedent_only_in_its_scope(
    parser, text, antecedent, pronoun, licensed
):
    _, links = stages(parser, text)
    pair = number_of(links.mentions, pronoun), number_of(links.mentions, antecedent)
    assert (pair in zip(links.anaphor, links.antecedent)) == licensed
