from spacy_coref_rules.mentions.traits import Sort
from tests.helpers import chain_texts, hand_parse, number_of, stages

AT_FIRST = "At/IN/prep/3 {}/JJ/amod/2 Ida/NNP/pobj/0 refused/VBD/ROOT/3 him/PRP/dobj/3"


def test_a_name_is_freed_from_an_opening_idiom(parser):
    mentions = stages(parser, hand_parse(parser.vocab, AT_FIRST.format("first")))[1].mentions
    assert mentions.binder[number_of(mentions, "him")] == number_of(mentions, "Ida")


def test_other_adjectives_stay_with_their_name(parser):
    mentions = stages(parser, hand_parse(parser.vocab, AT_FIRST.format("sunny")))[1].mentions
    assert mentions.text(0) == "sunny Ida"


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
