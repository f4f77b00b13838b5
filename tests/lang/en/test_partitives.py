import pytest

from spacy_coref_rules.core.traits import Number, Sort
from tests.helpers import chain_texts, number_of, stages


@pytest.mark.parametrize(
    ("text", "chain"),
    [
        ("A lot of people came. They were hungry.", ["A lot of people", "They"]),
        ("One of the girls waved. She looked happy.", ["One of the girls", "She"]),
        ("The rest of the cake was stale, so we threw it away.", ["The rest of the cake", "it"]),
    ],
)
def test_a_partitive_stands_for_what_it_counts(nlp, text, chain):
    assert chain_texts(nlp(text)) == [chain]


@pytest.mark.parametrize(
    ("phrase", "number", "people"),
    [("A number of pupils", Number.PLURAL, True), ("The number of pupils", Number.SINGULAR, False)],
)
def test_the_number_of_something_is_a_figure(parser, phrase, number, people):
    mentions = stages(parser, f"{phrase} surprised us.")[1].mentions
    mention = number_of(mentions, phrase)
    assert (mentions.number[mention], mentions.sort[mention] == Sort.PERSON) == (number, people)
