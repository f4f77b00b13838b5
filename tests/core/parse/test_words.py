import pytest
from spacy.tokens import Doc

from spacy_coref_rules import CorefError
from spacy_coref_rules.core.parse.words import Words
from spacy_coref_rules.core.traits import Role
from tests.helpers import mention_texts, number_of, stages

WORDS = ["Harbour", "Report", "\n\n", "Ships", "arrived"]
TAGGINGS = {"pos": ["NOUN", "NOUN", "SPACE", "NOUN", "VERB"], "tags": ["NN", "NN", "_SP", "NNS", "VBD"]}


@pytest.fixture(params=TAGGINGS)
def woven(parser, request):
    """A heading and a sentence that the parser has made one tree."""
    tagging = {request.param: TAGGINGS[request.param]}
    return lambda deps, heads: Doc(parser.vocab, WORDS, deps=deps, heads=heads, **tagging)


def test_a_heading_that_modified_the_next_noun_is_one_phrase(parser, woven):
    doc = woven(["compound", "compound", "dep", "nsubj", "ROOT"], [3, 3, 1, 4, 4])
    assert mention_texts(parser, doc) == ["Harbour Report", "Ships"]


def test_a_subject_gets_its_place_back_from_a_heading(parser, woven):
    doc = woven(["compound", "nsubj", "dep", "appos", "ROOT"], [1, 4, 1, 1, 4])
    mentions = stages(parser, doc)[1].mentions
    assert mentions.role[number_of(mentions, "Ships")] == Role.SUBJECT


def test_neighbours_stay_inside_their_doc(parser):
    words = Words([parser(text) for text in ("Ships arrived", "", " \n", "Rain fell today")])
    assert [words.before(word) for word in range(5)] == ["", "ships", "", "rain", "fell"]
    assert [words.after(word, 2) for word in range(5)] == [["arrived"], [], ["fell", "today"], ["today"], []]


def test_a_pipeline_without_its_tok2vec_is_refused(nlp):
    with pytest.raises(CorefError, match="'tok2vec'"):
        nlp("The old teacher bought a table. She is painting it.", disable=["tok2vec"])
