import pytest

from spacy_coref_rules import CorefError
from spacy_coref_rules.selectors.classic.shared.meaning import wordnet_similarities
from spacy_coref_rules.selectors.classic.shared.structure import semantic_role
from tests.helpers import chain_texts
from tests.selectors.classics import block, chains, component

TABLE = """title,text,redirects,categories,links
Norvane Systems,"Norvane Systems is a pioneer in Tromsø, Norway.",Bluefjord|NVS,Exporters,Tromsø
Ida Sandvik,Ida Sandvik is a violinist.,,Norwegian composers,
Tromsø,Tromsø is a city in Norway.,,Cities in Norway,
"""
CSV = TABLE.encode()
ALIAS = "We visited Norvane Systems. Later we wrote to Bluefjord."


def with_table(parser, tmp_path, data=CSV):
    (tmp_path / "articles.csv").write_bytes(data)
    return component(parser, selector=block("ponzetto", wikipedia=str(tmp_path / "articles.csv")))


@pytest.mark.parametrize(
    "words", ["Bluefjord", "the violinist", "the composer"], ids=["redirect", "text", "category"]
)
def test_the_table_joins_what_nothing_else_does(parser, tmp_path, words):
    name = "Norvane Systems" if words == "Bluefjord" else "Ida Sandvik"
    text = f"We visited {name} with Anna Berg. Later Ben wrote to {words}."
    assert chains(parser, "ponzetto", text) == []
    assert chain_texts(with_table(parser, tmp_path)(parser(text))) == [[name, words]]


def test_a_name_in_an_article_is_not_its_subject(parser, tmp_path):
    assert (
        chain_texts(with_table(parser, tmp_path)(parser("Anna saw Norvane Systems. Ben saw Tromsø."))) == []
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_table_reads_however_it_was_saved(parser, tmp_path, encoding):
    data = "Title\tText\tRedirects\r\nNorvane_Systems (company)\tA café.\tBluefjord\r\n".encode(encoding)
    assert ["Norvane Systems", "Bluefjord"] in chain_texts(with_table(parser, tmp_path, data)(parser(ALIAS)))


def test_a_title_with_decomposed_accents_is_found(parser, tmp_path):
    pipe = with_table(parser, tmp_path, "title,text,redirects\nRe\u0301na Systems,A mill.,Bluefjord".encode())
    assert ["Réna Systems", "Bluefjord"] in chain_texts(pipe(parser(ALIAS.replace("Norvane", "Réna"))))


def test_a_saved_component_needs_the_table_no_more(parser, tmp_path):
    data = with_table(parser, tmp_path).to_bytes(exclude=["mentions", "constraints"])
    (tmp_path / "articles.csv").unlink()
    config = {"selector": block("ponzetto", wikipedia=str(tmp_path / "articles.csv"))}
    loaded = parser.create_pipe("coref_rules", config=config).from_bytes(data)
    assert ["Norvane Systems", "Bluefjord"] in chain_texts(loaded(parser(ALIAS)))
    with pytest.raises(CorefError, match="Cannot read the table of articles"):
        component(parser, **config)


@pytest.mark.parametrize(
    ("data", "message"), [(b"", "no articles"), (b"a,b\n1,2", "no articles"), (b"title,text\n,Text", "row 2")]
)
def test_a_bad_table_is_named(parser, tmp_path, data, message):
    with pytest.raises(CorefError, match=f"articles.csv.*{message}"):
        with_table(parser, tmp_path, data)


def test_wordnet_similarity_falls_with_distance(parser):
    links = component(parser).license([parser("We saw an idea, a truck and an automobile. The car left.")])
    words = [links.mentions.text(mention) for mention in range(len(links.mentions))]
    others = [words.index(each) for each in ("an automobile", "a truck", "an idea")]
    pairs = links.select(links.anaphor < 0).extended([words.index("The car")] * 3, others, "any")
    same, near, far = wordnet_similarities(pairs)[:, 0]
    assert same == 1 > near > far == 0


def test_the_passive_keeps_the_semantic_roles(parser):
    docs = [parser("Tom phoned Bill."), parser("Bill was phoned by Tom.")]
    assert semantic_role(component(parser).license(docs).mentions).tolist() == [1, 2, 2, 1]
