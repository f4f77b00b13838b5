import pytest

from spacy_coref_rules.core.traits import (
    Animacy,
    Category,
    Definiteness,
    Extension,
    Gender,
    Number,
    Person,
    Role,
    Sort,
)
from tests.helpers import chain_texts, hand_parse, mention_texts, number_of, stages


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The owner of her bakery smiled.", ["The owner of her bakery", "her bakery", "her"]),
        ("Nina and the twins arrived.", ["Nina and the twins", "Nina", "the twins"]),
        ("We saw Nina's boat.", ["We", "Nina's boat", "Nina's"]),
        ("The kitchen door, which creaks, is blue.", ["The kitchen door, which creaks"]),
        ("A Boeing engineer spoke.", ["A Boeing engineer", "Boeing"]),
        ("Who said that there is hope?", ["hope"]),
    ],
)
def test_one_whole_phrase_for_each_head(parser, text, expected):
    assert mention_texts(parser, text) == expected


def test_an_apposition_is_its_own_mention_in_the_muc_scheme_only(parser, resolve):
    text = "Ruth Oyama, the treasurer, is a chemist."
    assert mention_texts(parser, text) == ["Ruth Oyama, the treasurer", "a chemist"]
    assert chain_texts(resolve(text)) == []
    assert chain_texts(resolve(text, scheme="muc")) == [
        ["Ruth Oyama, the treasurer", "the treasurer", "a chemist"]
    ]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("the surgeon", {"natural_gender": Gender.EITHER, "animacy": Animacy.ANIMATE, "sort": Sort.PERSON}),
        ("the secretary", {"natural_gender": Gender.EITHER}),
        ("a widow", {"natural_gender": Gender.FEMININE, "definiteness": Definiteness.INDEFINITE}),
        ("Mr. Quarnstrom", {"natural_gender": Gender.MASCULINE, "category": Category.NAME}),
        ("Elizabeth Quarnstrom", {"natural_gender": Gender.FEMININE, "role": Role.OBJECT}),
        ("the orchestra", {"number": Number.SINGULAR, "extension": Extension.ANY, "sort": Sort.ORGANIZATION}),
        ("those kettles", {"extension": Extension.SET, "animacy": Animacy.INANIMATE}),
        ("us", {"person": Person.FIRST, "number": Number.PLURAL, "category": Category.PERSONAL}),
    ],
)
def test_description(parser, phrase, expected):
    mentions = stages(parser, f"They photographed {phrase} yesterday.")[1].mentions
    number = number_of(mentions, phrase)
    assert {name: getattr(mentions, name)[number] for name in expected} == expected


@pytest.mark.parametrize("pronoun", ["He", "She"])
def test_an_unknown_name_agrees_with_any_gender(resolve, pronoun):
    assert chain_texts(resolve(f"Zhuvek Olmarry resigned. {pronoun} was tired.")) == [
        ["Zhuvek Olmarry", pronoun]
    ]


def test_a_surname_takes_the_gender_of_the_full_name(parser):
    mentions = stages(parser, "Robert Lindsay spoke first. Then Lindsay left.")[1].mentions
    assert mentions.natural_gender[number_of(mentions, "Lindsay")] == Gender.MASCULINE


def test_no_phrase_crosses_a_blank_line(parser):
    mentions = stages(parser, "Early life\n\nVera Lang\nwas born in Graz.")[1].mentions
    assert [mentions.text(number) for number in range(len(mentions))] == ["Early life", "Vera Lang", "Graz"]
    assert mentions.paragraph.tolist() == [0, 1, 1]


def test_supplied_mentions_replace_the_detected_ones(parser, resolve):
    doc = parser("The old pilot of the ferry coughed. He lost his cap.")
    doc.spans["coref_mentions"] = [doc[0:3], doc[8:9]]
    assert chain_texts(resolve(doc)) == [["The old pilot", "He"]]


@pytest.mark.parametrize("missing", [["ner"], ["lemmatizer"], ["ner", "lemmatizer", "attribute_ruler"]])
def test_a_tagger_and_a_parser_are_enough(parser, resolve, missing):
    doc = parser("Maria Lopez sold two goats. She missed the goats.", disable=missing)
    assert chain_texts(resolve(doc)) == [["Maria Lopez", "She"], ["two goats", "the goats"]]


def test_a_name_after_a_comma_is_no_alias(nlp):
    assert chain_texts(nlp("She lives in Lyon, France. France is large.")) == [["France", "France"]]


@pytest.mark.parametrize(
    ("tokens", "phrase"),
    [
        ("Two/CD/nummod/1 groups/NNS/ROOT/1 (/-LRB-/punct/1 n/NN/appos/1 =/SYM/ROOT/4", "Two groups"),
        ("Yeah/UH/amod/1 Carol/NNP/ROOT/1", "Carol"),
        ("a/DT/det/1 boy/NN/ROOT/1 in/IN/prep/1 tears/NNS/pobj/2 but/CC/cc/3", "a boy in tears"),
    ],
)
def test_a_phrase_has_no_loose_ends(parser, tokens, phrase):
    assert mention_texts(parser, hand_parse(parser.vocab, tokens))[0] == phrase
