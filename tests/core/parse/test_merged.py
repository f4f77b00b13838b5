import random

import pytest
import spacy
from spacy.pipeline.functions import merge_entities, merge_noun_chunks

from spacy_coref_rules.core.parse.tree import Parse
from spacy_coref_rules.lang import get_grammar
from tests.helpers import chain_texts

TEXTS = [
    "Simon Kerr phoned Alice Boyd. She answered him.",
    "Helen Marsh hired Victor Dale. Marsh trained Dale.",
    "The Bank of Scotland hired Mrs. Ruth Adler. She left it in May.",
    "An old teacher met the young Peter Lund. Lund thanked the teacher.",
    "The World Health Organization met in Geneva. The WHO said that it was worried.",
]


@pytest.mark.parametrize("merge", [merge_entities, merge_noun_chunks])
@pytest.mark.parametrize("text", TEXTS)
def test_merged_tokens_give_the_same_chains(parser, resolve, merge, text):
    expected = chain_texts(resolve(text))
    assert expected and chain_texts(resolve(merge(parser(text)))) == expected


def test_the_resolved_text_has_whole_names(parser, resolve):
    doc = resolve(merge_entities(parser(TEXTS[0])))
    assert doc._.coref_resolved == "Simon Kerr phoned Alice Boyd. Alice Boyd answered Simon Kerr."


def test_a_mention_inside_a_chunk_links_its_neighbours(parser, resolve):
    doc = resolve(merge_noun_chunks(parser("Tom met Alice Boyd. Her dog barked. She laughed.")))
    assert chain_texts(doc) == [["Alice Boyd", "She"]]


def test_the_tree_inside_a_chunk(parser):
    doc = merge_noun_chunks(parser("Ann saw my old friend's New York flat."))
    parse = Parse([doc], get_grammar("en"))
    heads = " ".join(f"{text}>{parse.text[head]}" for text, head in zip(parse.text, parse.head))
    assert (
        heads
        == "Ann>saw saw>saw my>friend old>friend friend>flat 's>friend New>York York>flat flat>saw .>saw"
    )
    assert parse.token.tolist() == [0, 1, 2, 2, 2, 2, 2, 2, 2, 3]


@pytest.fixture(scope="module")
def german():
    return spacy.load("de_core_news_sm")


@pytest.mark.parametrize("merge", [merge_entities, merge_noun_chunks])
def test_german(german, merge):
    doc = merge(german("Thomas Berger traf Anna Schmidt. Schmidt dankte Berger."))
    doc = german.create_pipe("coref_rules")(doc)
    assert chain_texts(doc) == [["Thomas Berger", "Berger"], ["Anna Schmidt", "Schmidt"]]


@pytest.mark.filterwarnings("ignore:The pipeline's language")
@pytest.mark.parametrize("language", ["en", "de"])
def test_any_merge_gives_a_tree_of_the_texts_own_characters(parser, german, language):
    nlp, generator = {"en": parser, "de": german}[language], random.Random(0)
    pieces = (
        "Anna Kerr 's ' of and the her der und von Annas Haus dog - ( ) \" , . 5 U.S. \n \n\n İ it 's".split(
            " "
        )
    )
    docs = list(nlp.pipe(" ".join(generator.choices(pieces, k=24)) for _ in range(60)))
    for doc in docs:
        cuts = sorted(generator.sample(range(len(doc)), 8))
        with doc.retokenize() as retokenizer:
            for start, end in zip(cuts, cuts[1:]):
                retokenizer.merge(
                    doc[start:end], {"ent_type": generator.choice(["", "ORG", "PERSON", "PER"])}
                )
    parse = Parse(docs, get_grammar(language))
    places = zip(parse.doc_of, parse.start_char, parse.end_char)
    assert [docs[doc].text[start:end] for doc, start, end in places] == parse.text
    assert "".join("".join(parse.text).split()) == "".join("".join(doc.text for doc in docs).split())
    list(nlp.create_pipe("coref_rules").pipe(docs))
