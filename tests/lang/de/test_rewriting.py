import pytest
from spacy.tokens import Doc

from spacy_coref_rules import CorefError, resolve_text
from spacy_coref_rules.core.traits import Number
from spacy_coref_rules.lang.de.conjugation import third_person
from spacy_coref_rules.lang.de.declension import (
    ACCUSATIVE,
    DATIVE,
    GENITIVE,
    MASCULINE,
    NEUTER,
    NOMINATIVE,
    PLURAL,
    decline_noun,
)


@pytest.mark.parametrize(
    ("first", "second", "resolved"),
    [
        ("Der Mann liest das Buch.", "Er versteht es nicht.", "Der Mann versteht das Buch nicht."),
        ("Ein alter Mann wartet.", "Ich helfe ihm.", "Ich helfe dem alten Mann."),
        ("Ein alter Mann wartet.", "Ich sehe ihn.", "Ich sehe den alten Mann."),
        ("Ich sehe einen Studenten.", "Er lacht.", "Der Student lacht."),
        ("Der Junge weint.", "Ich tröste ihn.", "Ich tröste den Jungen."),
        ("Ein Beamter wartet.", "Ich helfe ihm.", "Ich helfe dem Beamten."),
        ("Die Frau wartet.", "Ich helfe ihr.", "Ich helfe der Frau."),
        ("Die Kinder warten.", "Ich helfe ihnen.", "Ich helfe den Kindern."),
        ("Das Mädchen wartet.", "Ich helfe ihr.", "Ich helfe dem Mädchen."),
        ("Mein kleiner Bruder wartet.", "Ich helfe ihm.", "Ich helfe meinem kleinen Bruder."),
        ("Herr Braun wartet.", "Ich sehe ihn.", "Ich sehe Herrn Braun."),
        ("Anna und Peter warten.", "Ich helfe ihnen.", "Ich helfe Anna und Peter."),
        ("Peter wartet.", "Seine Tasche ist schwer.", "Peters Tasche ist schwer."),
        ("Hans wartet.", "Seine Tasche ist schwer.", "Hans' Tasche ist schwer."),
        ("Peter wartet.", "Ich helfe seinem alten Vater.", "Ich helfe Peters altem Vater."),
        ("Der Mann wartet.", "Seine Tasche ist schwer.", "Die Tasche des Mannes ist schwer."),
        ("Die Frau wartet.", "Ihr alter Hund bellt.", "Der alte Hund der Frau bellt."),
        ("Der Junge wartet.", "Ich trage seinen Koffer.", "Ich trage den Koffer des Jungen."),
        ("Die Mitarbeiter:innen streiken.", "Wir danken ihnen.", "Wir danken den Mitarbeiter:innen."),
        ("Unsere Kund:innen erhalten Post.", "Wir informieren sie.", "Wir informieren unsere Kund:innen."),
        ("Wir haben eine Menge Äpfel geerntet.", "Wir verkaufen sie.", "Wir verkaufen die Äpfel."),
        ("Ein Dutzend Eier lag da.", "Paul hat sie gekocht.", "Paul hat die Eier gekocht."),
        ("Die neuen Lehrer*innen kommen.", "Wir helfen ihnen.", "Wir helfen den neuen Lehrer*innen."),
    ],
)
def test_the_phrase_takes_the_case_of_the_pronoun(german, first, second, resolved):
    assert resolve_text(german(f"{first} {second}"), min_score=0.0).text == f"{first} {resolved}"


@pytest.mark.parametrize(
    "text",
    [
        "Ich spiele mit den Hunden. Sie sind jung.",
        "Peter wartet. Das ist das Auto seines Vaters.",
        "Jeder Pilot prüft sein Flugzeug.",
        "Können Sie mich hören, Herr Braun?",
        "Peter wäscht sich.",
        "Viele Nutzer verlieren ihre Schlüssel.",
        "Kein Mieter darf seine Wohnung untervermieten.",
        "Peter tut sein Bestes.",
    ],
)
def test_the_pronoun_stays_where_no_form_is_sure(german, text):
    doc = german(text)
    assert len(doc._.coref_chains) == 1
    assert resolve_text(doc, min_score=0.0).text == text


@pytest.mark.parametrize(
    ("form", "lemma", "kind", "old", "new", "declined"),
    [
        ("Präsident", "Präsident", MASCULINE, NOMINATIVE, DATIVE, "Präsidenten"),
        ("Moment", "Moment", MASCULINE, NOMINATIVE, DATIVE, "Moment"),
        ("Soldat", "Soldat", MASCULINE, NOMINATIVE, GENITIVE, "Soldaten"),
        ("Geist", "Geist", MASCULINE, NOMINATIVE, ACCUSATIVE, "Geist"),
        ("Name", "Name", MASCULINE, NOMINATIVE, GENITIVE, "Namens"),
        ("See", "See", MASCULINE, NOMINATIVE, GENITIVE, "Sees"),
        ("Kunden", "Kunde", MASCULINE, DATIVE, NOMINATIVE, "Kunde"),
        ("Wagen", "Wagen", MASCULINE, DATIVE, NOMINATIVE, "Wagen"),
        ("Hauses", "Haus", NEUTER, GENITIVE, NOMINATIVE, "Haus"),
        ("Ergebnis", "Ergebnis", NEUTER, NOMINATIVE, GENITIVE, "Ergebnisses"),
        ("Autos", "Auto", PLURAL, NOMINATIVE, DATIVE, "Autos"),
        ("Hunden", "Hund", PLURAL, DATIVE, NOMINATIVE, None),
    ],
)
def test_nouns_decline(form, lemma, kind, old, new, declined):
    assert decline_noun(form, lemma, kind, {old}, new) == declined


def test_the_sie_that_opens_a_sentence_of_a_letter_is_the_reader(german):
    text = "die Pakete sind da. Sie können gern kommen."
    assert resolve_text(german(f"Gut, {text}"), min_score=0.0).edits
    assert not resolve_text(german(f"Sehr geehrte Damen und Herren, {text}"), min_score=0.0).edits


def test_speakers_become_names_and_their_verbs_agree(german):
    doc = german("Ida: Ich freue mich und fahre heim.\nSam: Gut.\nIda: Ich bin müde.")
    assert resolve_text(doc, speakers=True, min_score=0.0).text == (
        "Ida: Ida freut sich und fährt heim.\nSam: Gut.\nIda: Ida ist müde."
    )


@pytest.mark.parametrize(
    ("subject", "form", "lemma", "tense", "third"),
    [
        ("ich", "arbeite", "arbeiten", "Pres", "arbeitet"),
        ("ich", "sammle", "sammeln", "Pres", "sammelt"),
        ("ich", "zahle", "zahlen", "Pres", "zahlt"),
        ("ich", "rechne", "rechnen", "Pres", "rechnet"),
        ("ich", "empfehle", "empfehlen", "Pres", "empfiehlt"),
        ("ich", "vergesse", "vergessen", "Pres", "vergisst"),
        ("ich", "beantrage", "beantragen", "Pres", "beantragt"),
        ("ich", "heirate", "heiraten", "Pres", "heiratet"),
        ("ich", "kam", "kommen", "Past", "kam"),
        ("du", "hältst", "halten", "Pres", "hält"),
        ("du", "liest", "lesen", "Pres", "liest"),
        ("du", "findest", "finden", "Pres", "findet"),
        ("du", "sagtest", "sagen", "Past", "sagte"),
        ("du", "fandest", "finden", "Past", "fand"),
        ("sie", "nehmen", "nehmen", "Pres", "nimmt"),
        ("sie", "baten", "bitten", "Past", "bat"),
    ],
)
def test_verbs_take_the_third_person(german, subject, form, lemma, tense, third):
    (verb,) = Doc(german.vocab, words=[form], lemmas=[lemma], morphs=[f"Tense={tense}"])
    assert third_person(verb, subject) == third


def test_descriptions_need_the_morphologizer_but_not_the_tagger(german):
    text = "Die alte Lehrerin wartet. Ich helfe ihr."
    assert resolve_text(german(text, disable=["tagger"]), min_score=0.0).text.endswith("der alten Lehrerin.")
    with pytest.raises(CorefError, match="morphologizer"):
        resolve_text(german(text, disable=["morphologizer"]), min_score=0.0)
    named = german("Peter wartet. Ich helfe ihm.", disable=["morphologizer"])
    assert resolve_text(named, min_score=0.0).text.endswith("Ich helfe Peter.")


def test_a_colon_and_a_space_before_innen_make_no_people(german):
    doc = german("Wir prüfen den Ofen: innen ist es sehr heiß.")
    mentions = german.get_pipe("coref_rules").license([doc]).mentions
    assert mentions.text(1).startswith("den Ofen") and mentions.number[1] == Number.SINGULAR
