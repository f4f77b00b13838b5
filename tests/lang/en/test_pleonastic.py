import csv

import pytest
from spacy.tokens import Doc

from spacy_coref_rules.core.parse.tree import Parse
from spacy_coref_rules.lang import get_grammar
from spacy_coref_rules.lang.en.pleonastic import is_ambient
from tests.helpers import DATA, needs_data


def empty_pronouns(doc):
    return [token._.coref_pleonastic for token in doc if token.lower_ == "it"]


@pytest.mark.parametrize(
    "text",
    [
        "It snowed all night.",
        "It’s raining again.",
        "It was nearly midnight.",
        "It is useful to know the tides.",
        "It is a pity that she left.",
        "It took an hour to climb the hill.",
        "It appears that the road is closed.",
        "It is believed that he drowned.",
        "It was Nina who called.",
        "We found it difficult to breathe.",
        "It is no secret that the firm is losing money.",
        "It would be cruel and pointless to wake the children.",
        "It is doubtful, given the cost, whether the bridge will be built.",
        "It was in the spring of that year that we met.",
        "It was strange walking through the empty school.",
        "It is Thursday.",
        "Take it easy.",
        "When it comes to money, he is careful.",
    ],
)
def test_empty(nlp, text):
    assert empty_pronouns(nlp(text)) == [True]


@pytest.mark.parametrize(
    "text",
    [
        "It is easy to clean.",
        "It is so heavy that nobody can move.",
        "It seems broken.",
        "It is worth reading.",
        "It is the best I have ever eaten.",
        "It is large enough to hold six people.",
        "It is five years old.",
        "It is a tool to cut glass.",
        "It is a film that I like.",
        "We found it under the bed.",
        "It is ready to leave the harbour.",
    ],
)
def test_referring(nlp, text):
    assert empty_pronouns(nlp(text)) == [False]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is going to snow.", True),
        ("It was already noon.", True),
        ("It seems that she left.", False),
        ("She dropped it.", False),
    ],
)
def test_weather_and_time_are_told_from_the_other_empty_uses(nlp, text, expected):
    parse = Parse([nlp(text)], get_grammar("en"))
    assert is_ambient(parse, parse.lower.index("it")) is expected


@needs_data("corpora", "ewt")
def test_most_expletives_of_web_text_are_found(nlp):
    with open(DATA / "corpora/ewt/it.tsv", encoding="utf-8") as lines:
        rows = [
            row
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
            if row["expletive"] == "1"
        ]
    docs = nlp.pipe(Doc(nlp.vocab, words=row["sentence"].split(" ")) for row in rows[:150])
    assert sum(doc[int(row["token"])]._.coref_pleonastic for row, doc in zip(rows, docs)) > 100
