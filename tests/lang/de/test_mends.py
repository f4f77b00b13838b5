"""The base pipeline's typical mistakes, written out so that the tests do not depend on its making them."""

import pytest
from spacy.tokens import Span

from spacy_coref_rules.core.traits import Category, Gender, Number, Person, Sort
from tests.helpers import hand_parse, number_of


@pytest.fixture
def find(german):
    def mentions_of(tokens, *entities):
        doc = hand_parse(german.vocab, tokens)
        doc.ents = [Span(doc, *entity) for entity in entities]
        return german.get_pipe("coref_rules").predict([doc], choose=False).found

    return mentions_of


def texts(mentions):
    return [mentions.text(number) for number in range(len(mentions))]


@pytest.mark.parametrize(
    "tokens",
    [
        "Trainer/NN/sb/3 Uwe/NE/pnc/2 Berg/NE/sb/3 lacht/VVFIN/ROOT/3",
        "Trainer/NN/sb/3 Uwe/NE/pnc/2 Berg/NE/ag/0 lacht/VVFIN/ROOT/3",
        "Trainer/NN/ROOT/0 Uwe/NE/pnc/2 Berg/NE/sb/3 lacht/VVFIN/ROOT/3",
    ],
)
def test_a_title_stays_with_its_name(find, tokens):
    mentions = find(tokens, (1, 3, "PER"))
    assert texts(mentions) == ["Trainer Uwe Berg"]
    assert set(mentions.parse.sentence) == {0}


def test_a_first_name_stays_with_its_surname(find):
    assert texts(find("Uwe/NE/oa/2 Berg/NE/sb/2 lacht/VVFIN/ROOT/2", (0, 2, "PER"))) == ["Uwe Berg"]


def test_a_noun_with_an_article_is_no_title_of_the_next_argument(find):
    tokens = "Heute/ADV/mo/1 lobt/VVFIN/ROOT/1 der/ART/nk/3 Trainer/NN/sb/1 Anna/NE/oa/1"
    assert texts(find(tokens, (4, 5, "PER"))) == ["der Trainer", "Anna"]


@pytest.mark.parametrize(
    ("rest", "name"),
    [
        ("der/ART/nk/3 Presse/NN/ag/1", "Uwe Berg"),
        ("im/APPRART/mnr/1 Ausschuss/NN/nk/2", "Uwe Berg"),
        ("aus/APPR/mnr/1 Bonn/NE/nk/2", "Uwe Berg aus Bonn"),
    ],
)
def test_a_person_takes_no_dependent_but_an_origin(find, rest, name):
    assert texts(find(f"Uwe/NE/pnc/1 Berg/NE/ROOT/1 {rest}", (0, 2, "PER")))[0] == name


@pytest.mark.parametrize(
    ("second", "mention"),
    [
        ("Zobel/ADJD/mo/4 geht/VVFIN/ROOT/4", "Zobel"),
        ("Zobel/NN/sb/4 geht/VVFIN/ROOT/4", "Zobel"),
        ("Zobels/ADJA/nk/4 Plan/NN/ROOT/4", "Zobels"),
    ],
)
def test_a_surname_is_a_name_whatever_its_tag(find, second, mention):
    mentions = find(f"Uwe/NE/pnc/1 Zobel/NE/sb/2 kommt/VVFIN/ROOT/2 {second}", (0, 2, "PER"))
    number = number_of(mentions, mention)
    assert (mentions.category[number], mentions.sort[number]) == (Category.NAME, Sort.PERSON)
    assert mentions.name_parts[number, 0] == mentions.name_parts[0, 0]


def test_a_known_noun_with_an_article_is_no_name(find):
    assert find("die/ART/nk/1 Kita/NE/ROOT/1").category.tolist() == [Category.NOUN]


def test_a_verb_in_the_new_spelling_is_no_name(find):
    assert texts(find("Er/PPER/sb/1 muss/NE/ROOT/1 gehen/VVINF/oc/1")) == ["Er"]


def test_an_article_without_a_noun_is_a_demonstrative(find):
    assert find("Die/ART/sb/1 lacht/VVFIN/ROOT/1").category.tolist() == [Category.DEMONSTRATIVE]


def test_ihr_is_no_subject_of_a_verb_in_the_third_person(find):
    assert find("Ihr/PPER/sb/1 war/VAFIN/ROOT/1 kalt/ADJD/pd/1").person.tolist() == [Person.THIRD]


def test_a_name_has_the_number_of_its_verb(find):
    mentions = find("Nordlichter/NE/sb/1 siegen/VVFIN/ROOT/1", (0, 1, "ORG"))
    assert mentions.number.tolist() == [Number.PLURAL]


def test_the_first_name_of_a_list_does_not_take_its_plural(describe):
    mentions, _ = describe("Die Städte Bonn und Köln wachsen.")
    assert mentions.number[number_of(mentions, "Die Städte Bonn")] == Number.SINGULAR


def test_a_listed_noun_has_its_gender_without_an_article(find):
    mentions = find("Annas/NE/ag/1 Gartenhaus/NN/ROOT/1")
    assert mentions.gender[number_of(mentions, "Annas Gartenhaus")] == Gender.NEUTER
