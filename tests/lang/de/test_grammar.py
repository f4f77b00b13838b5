from random import Random

import pytest
from spacy.tokens import Doc

from spacy_coref_rules import explain, resolve_text
from spacy_coref_rules.core.traits import Definiteness, Gender, Number, Person, Sort
from spacy_coref_rules.lang.de.sample import SAMPLE
from tests.helpers import chain_texts, number_of
from tests.robustness.invariants import check_chains


@pytest.mark.parametrize(
    ("text", "chains"),
    [
        ("Der Mann liest das Buch. Er versteht es nicht.", [["Der Mann", "Er"], ["das Buch", "es"]]),
        ("Das Mädchen lacht. Sie war stets so.", [["Das Mädchen", "Sie"]]),
        ("Anna sucht ihren Schlüssel.", [["Anna", "ihren"]]),
        ("Anna sucht seine Tasche.", []),
        ("Der Richter befragte den Zeugen. Dieser schwieg.", [["den Zeugen", "Dieser"]]),
        ("Die Frau wartet. Ich helfe ihr.", [["Die Frau", "ihr"]]),
        ("Peters Wohnung ist klein. Sie hat ein Zimmer.", [["Peters Wohnung", "Sie"]]),
        ("Peter hat sich verletzt.", [["Peter", "sich"]]),
        ("Peter hat ihn verletzt.", []),
        ("Die Tür öffnet sich.", []),
        ("Anna kam spät. Annas Zug war ausgefallen.", [["Anna", "Annas"]]),
        ("Anna und Peter kochen. Sie haben Hunger.", [["Anna und Peter", "Sie"]]),
        ("Als er aufwachte, fütterte der Bauer die Ziegen.", [["er", "der Bauer"]]),
        ("Die Kinder schlafen. Bitte nennen Sie mir Ihre Adresse.", [["Sie", "Ihre"]]),
        ("Ein Buchautor las lange vor. Dann ging der Autor.", [["Ein Buchautor", "der Autor"]]),
        (
            "Ich fand einen Schlüssel. Der rostige Schlüssel war krumm.",
            [["einen Schlüssel", "Der rostige Schlüssel"]],
        ),
        ("Das Amt zögert. Das Jugendamt handelt.", []),
        ("Die Brücke ist gesperrt. Das Bauwerk hat Risse.", [["Die Brücke", "Das Bauwerk"]]),
        ("Das Amt Neuhaus spart. Die Behörde hat Schulden.", [["Das Amt Neuhaus", "Die Behörde"]]),
        ("Die SPD zögert. Die Partei ist zerstritten.", [["Die SPD", "Die Partei"]]),
        ("Die Norwerk AG baut. Norwerk braucht Geld.", [["Die Norwerk AG", "Norwerk"]]),
        ("Die Gäste warten. Nur die, die früh kommen, finden Platz.", []),
        ("Um Max zu sehen, kam er nach Bonn.", []),
        ("Die Bank lehnte ab. Ihr war das Risiko zu groß.", [["Die Bank", "Ihr"]]),
    ],
)
def test_chains(german, text, chains):
    assert chain_texts(german(text)) == chains


@pytest.mark.parametrize(
    ("text", "mention", "feature", "value"),
    [
        ("Gestern hat sie gelacht.", "sie", "number", Number.SINGULAR),
        ("Gestern haben sie gelacht.", "sie", "number", Number.PLURAL),
        ("Ich sehe sie.", "sie", "number", Number.ANY),
        ("Gestern haben Sie gelacht.", "Sie", "person", Person.SECOND),
        ("Sie wissen, dass ich Ihnen helfe.", "Sie", "person", Person.SECOND),
        ("Sie wissen, dass ich ihnen helfe.", "Sie", "person", Person.THIRD),
        ("Wann kommt ihr wieder?", "ihr", "person", Person.SECOND),
        ("Ich helfe ihr.", "ihr", "person", Person.THIRD),
        ("Ich suche seine Tasche.", "seine", "gender", Gender.MASCULINE | Gender.NEUTER),
        ("Wir warten im Rathaus.", "Rathaus", "definiteness", Definiteness.DEFINITE),
        ("Die Kinderärztin lacht.", "Die Kinderärztin", "natural_gender", Gender.FEMININE),
        ("Der Hundetrainer lacht.", "Der Hundetrainer", "sort", Sort.PERSON),
        ("Der Kleingartenverein feiert.", "Der Kleingartenverein", "sort", Sort.ORGANIZATION),
        ("Die Stadt Potsdam wächst.", "Die Stadt Potsdam", "gender", Gender.FEMININE),
        ("Wir lieben Potsdam.", "Potsdam", "gender", Gender.NEUTER),
    ],
)
def test_description(describe, text, mention, feature, value):
    mentions, _ = describe(text)
    assert getattr(mentions, feature)[number_of(mentions, mention)] == value


def test_a_phrase_ends_before_the_verb_that_parts_it_from_its_clause(describe):
    mentions, _ = describe("Ich habe den Mann gesehen, der gestern hier war.")
    assert [mentions.text(number) for number in range(len(mentions))] == ["Ich", "den Mann"]


@pytest.mark.parametrize(
    ("text", "empty"),
    [
        ("Es regnet.", True),
        ("Es gibt keinen Grund.", True),
        ("Es ist wichtig, dass du kommst.", True),
        ("Es ist schön, dich zu sehen.", True),
        ("Es kamen viele Gäste.", True),
        ("Hier geht es um Geld.", True),
        ("Wie geht es dir?", True),
        ("Es ist spät.", True),
        ("Ich habe es eilig.", True),
        ("Das Haus ist alt. Es steht leer.", False),
        ("Das Kind sagt, dass es müde ist.", False),
        ("Ich habe es gekauft.", False),
    ],
)
def test_expletive_es(german, text, empty):
    assert [token._.coref_pleonastic for token in german(text) if token.lower_ == "es"] == [empty]


def test_relative_pronouns_are_linked_on_request(german):
    component = german.create_pipe("coref_rules", config={"relative_pronouns": True})
    doc = component(german("Ich kenne die Frau, die dort wohnt."))
    assert chain_texts(doc) == [["die Frau, die dort wohnt", "die"]]


def test_hints_and_explanations(german):
    hints = {"aliases": [["Initech", "Bienenstock"]]}
    component = german.create_pipe("coref_rules", config={"hints": hints})
    doc = component(german("Initech wächst. Bienenstock sucht Leute."))
    assert chain_texts(doc) == [["Initech", "Bienenstock"]]
    assert "personal_subject" in str(explain(german, german("Der Mann lacht. Er ist froh.")[4]))


@pytest.mark.parametrize("missing", ["tagger", "morphologizer", "lemmatizer", "ner"])
def test_a_pipeline_may_lack_a_component(german, missing):
    doc = german("Der Mann lacht, weil er gewonnen hat.", disable=[missing])
    assert chain_texts(doc) == [["Der Mann", "er"]]


@pytest.mark.parametrize("selector", ["closest", "corudis"])
def test_the_other_bundled_selectors(german, selector):
    component = german.create_pipe(
        "coref_rules", config={"selector": {"@misc": f"coref_rules.{selector}.v1"}}
    )
    assert chain_texts(component(german("Die Frau sucht ihren Hund."))) == [["Die Frau", "ihren"]]


def test_any_tree_gives_sound_chains_and_resolved_text(german):
    random, component = Random(0), german.get_pipe("coref_rules")
    tokens = german(SAMPLE + "Ich wasche mich, er sich. Kennen Sie dessen Bau- und Umweltamt?")
    labels = [label for label in german.pipe_labels["parser"] if label != "ROOT"] + [
        "nk",
        "oc",
        "sb",
        "cj",
    ] * 5
    for _ in range(300):
        words = random.choices([token for token in tokens if not token.is_space], k=random.randint(1, 25))
        order = random.sample(range(len(words)), len(words))
        heads = {word: random.choice(order[:place] or [word]) for place, word in enumerate(order)}
        doc = Doc(
            german.vocab,
            words=[word.text for word in words],
            tags=[word.tag_ for word in words],
            morphs=[str(word.morph) for word in words],
            heads=[heads[word] for word in range(len(words))],
            deps=["ROOT" if heads[word] == word else random.choice(labels) for word in range(len(words))],
        )
        check_chains(component(doc))
        assert resolve_text(doc, descriptions=True).text.strip()
