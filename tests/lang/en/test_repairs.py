import pytest
from spacy.tokens import Doc, Span

from spacy_coref_rules.core.traits import Sort
from tests.helpers import chain_texts, hand_parse, mention_texts, number_of, stages

AT_FIRST = "At/IN/prep/3 {}/JJ/amod/2 Ida/NNP/pobj/0 refused/VBD/ROOT/3 him/PRP/dobj/3"


def test_a_name_is_freed_from_an_opening_idiom(parser):
    mentions = stages(parser, hand_parse(parser.vocab, AT_FIRST.format("first")))[1].mentions
    assert mentions.binder[number_of(mentions, "him")] == number_of(mentions, "Ida")


def test_a_name_stays_in_its_phrase_if_the_verb_has_a_subject(parser):
    doc = hand_parse(
        parser.vocab, "In/IN/prep/3 sunny/JJ/amod/2 Spain/NNP/pobj/0 lived/VBD/ROOT/3 Ida/NNP/nsubj/3"
    )
    assert mention_texts(parser, doc)[0] == "sunny Spain"


def test_a_first_name_after_an_opening_idiom_keeps_its_chain(nlp):
    assert chain_texts(nlp("Ruth Oyama came at noon. At last Ruth spoke.")) == [["Ruth Oyama", "Ruth"]]


def test_a_noun_that_is_tagged_as_a_comparative_can_be_a_person(parser):
    doc = hand_parse(
        parser.vocab,
        "We/PRP/nsubj/1 fed/VBD/ROOT/1 the/DT/det/3 stranger/JJR/dobj/1 and/CC/cc/1 housed/VBD/conj/1 "
        "him/PRP/dobj/5",
    )
    for token in doc:
        token.lemma_ = "strange" if token.text == "stranger" else token.lower_
    mentions = stages(parser, doc)[1].mentions
    assert mentions.sort[number_of(mentions, "the stranger")] == Sort.PERSON


def test_et_al_is_no_name(nlp):
    assert chain_texts(nlp("Lee et al. found a link. Okafor et al. found none.")) == []


def glued(doc, *words):
    """The Doc without the spaces after these words."""
    spaces = [token.i not in words for token in doc]
    columns = ["TAG", "DEP", "HEAD"]
    return Doc(doc.vocab, [token.text for token in doc], spaces).from_array(columns, doc.to_array(columns))


E_MAIL = "Send/VB/ROOT/0 an/DT/det/2 e/NN/dobj/0 -/NN/dobj/0 mail/NN/dobj/0"


def test_a_word_with_a_hyphen_is_one_mention(parser):
    assert mention_texts(parser, glued(hand_parse(parser.vocab, E_MAIL), 2, 3)) == ["an e-mail"]


def test_a_dash_joins_nothing(parser):
    assert mention_texts(parser, hand_parse(parser.vocab, E_MAIL))[0] == "an e"


def test_a_name_that_the_parser_parts_is_one_mention(parser):
    doc = hand_parse(parser.vocab, "Ask/VB/ROOT/0 Ruth/NNP/dative/0 Oyama/NNP/dobj/0")
    doc.ents = [Span(doc, 1, 3, "PERSON")]
    assert mention_texts(parser, doc) == ["Ruth Oyama"]


@pytest.mark.parametrize(("first", "owner"), [("Count/VB/ROOT/0", "farmers'"), ("'/``/ROOT/0", "farmers")])
def test_an_apostrophe_is_a_possessive_unless_it_ends_a_quotation(parser, first, owner):
    doc = hand_parse(parser.vocab, f"{first} farmers/NNS/dobj/0 '/''/punct/0 goats/NNS/dobj/0")
    assert mention_texts(parser, glued(doc, 1)) == [owner, "goats"]


@pytest.mark.parametrize("noun", ["baby", "infant", "newborn"])
def test_a_very_young_child_may_be_it(nlp, noun):
    assert chain_texts(nlp(f"The {noun} dropped its spoon.")) == [[f"The {noun}", "its"]]


def test_a_sound_in_a_transcript_is_no_name_but_an_acronym_is(parser):
    parse = "{}/NNP/ROOT/0 ././punct/0"
    assert mention_texts(parser, hand_parse(parser.vocab, parse.format("Mhm"))) == []
    assert mention_texts(parser, hand_parse(parser.vocab, parse.format("UM"))) == ["UM"]
