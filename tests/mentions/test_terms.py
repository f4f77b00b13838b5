import pickle

import pytest

from spacy_coref_rules.errors import CorefError
from tests.helpers import chain_texts

# As format 1 wrote it, and a user then filled it in.
TABLE = """\ufeffphrase,kind,class,gender,number,same_as,evidence
Nora Bell,name,object,neuter,,,neuter 10.75
Oscar,name,object,,,,
Peter Quill,name,,feminine,,,
Rose,name,person,masculine,,,
tenant,noun,organization,any,,,
the Hive,name,,,,Initech Ltd.,
"""
LINKED = {
    "Nora Bell was recalled because it overheats.": ["Nora Bell", "it"],
    "Oscar lost its settings.": ["Oscar", "its"],
    "Peter Quill said that she was late.": ["Peter Quill", "she"],
    "The tenant shall keep its goods dry.": ["The tenant", "its"],
    "Initech grew. The Hive hired more.": ["Initech", "The Hive"],
}


@pytest.fixture(scope="module")
def saved(nlp, tmp_path_factory):
    folder = tmp_path_factory.mktemp("component")
    nlp.get_pipe("coref_rules").to_disk(folder)
    return folder


def load(parser, saved, table, **config):
    (saved / "terms.csv").write_text(table, encoding="utf-8")
    return parser.create_pipe("coref_rules", config=config).from_disk(saved)


@pytest.fixture(scope="module")
def component(parser, saved):
    return load(parser, saved, TABLE)


@pytest.mark.parametrize(("text", "chain"), LINKED.items())
def test_a_row_links_what_was_not_linked(component, parser, nlp, text, chain):
    assert chain not in chain_texts(nlp(text))
    assert chain in chain_texts(component(parser(text)))


@pytest.mark.parametrize(
    ("text", "chain"),
    [
        ("Mr Oscar said that he was late.", ["Mr Oscar", "he"]),
        ("Tom Oscar came in. Oscar said that he was late.", ["Tom Oscar", "Oscar", "he"]),
        ("I picked a rose and smelled it.", ["a rose", "it"]),
    ],
    ids=["a title", "a fuller name", "a noun that is spelled alike"],
)
def test_what_the_document_says_comes_first(component, parser, text, chain):
    assert chain in chain_texts(component(parser(text)))


def test_a_hint_overrules_the_table(parser, saved):
    hinted = load(parser, saved, TABLE, hints={"gender": {"masculine": ["Oscar"]}})
    assert chain_texts(hinted(parser("Oscar lost his settings."))) == [["Oscar", "his"]]


def test_the_table_travels_with_the_component_and_goes_with_its_file(component, parser, tmp_path):
    def links(each):
        return all(chain in chain_texts(each(parser(text))) for text, chain in LINKED.items())

    copy = parser.create_pipe("coref_rules").from_bytes(component.to_bytes())
    assert links(copy) and links(pickle.loads(pickle.dumps(component)))
    copy.to_disk(tmp_path)
    assert (tmp_path / "terms.csv").read_text(encoding="utf-8") == TABLE
    (tmp_path / "terms.csv").unlink()
    assert not links(copy.from_disk(tmp_path))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("feminine", "female", "Row 4 has the gender 'female'. Write one of: masculine"),
        ("Oscar,name", "Oscar,", "Row 3 has the kind ''"),
        ("Oscar,", ",", "Row 3 has no phrase"),
        ("tenant", "new tenant", "head word alone"),
        ("gender", "sex", "column 'gender' is missing"),
        ("phrase", "words", "Put its header back"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_row(parser, saved, old, new, message):
    with pytest.raises(CorefError, match=f"terms.csv.*{message}"):
        load(parser, saved, TABLE.replace(old, new))
