import pytest

from spacy_coref_rules.annotations.joining import Entity, join_entities
from spacy_coref_rules.annotations.register import Occurrence, list_entities
from spacy_coref_rules.lang import get_grammar

ORGANIZATION = {"label": "organization"}


def entity(name, label="person", gender=None, aliases=(), mentions=2, is_named=True, **more):
    places = [(at, at + 1) for at in range(mentions)]
    return Occurrence("", name, label, gender, list(aliases), places, 0, is_named, **more)


def joined(*documents):
    """For each entity, the numbers of its documents."""
    lists = [each if isinstance(each, list) else [each] for each in documents]
    return sorted([n for n, _ in each.occurrences] for each in join_entities(lists, get_grammar("en")))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (entity("Ruth Oyama", gender="feminine"), entity("Dr. Ruth Oyama")),
        (entity("José Marí"), entity("JOSE MARI")),
        (entity("Mrs. Holt"), entity("Mrs Holt")),
        (entity("Ruth Oyama", aliases=["Ruth K. Oyama"]), entity("Ruth K. Oyama")),
        (entity("Halden & Co. Ltd", **ORGANIZATION), entity("Halden", **ORGANIZATION)),
        (entity("the Port Authority", aliases=["the PA"], **ORGANIZATION), entity("P.A.", label=None)),
        (entity("Halden", **ORGANIZATION), entity("Halden", label="object")),
        (entity("the Thames", label="place"), entity("the Thames", label="place")),
    ],
)
def test_variants_of_a_name_join(first, second):
    assert joined(first, second) == joined(second, first) == [[0, 1]]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (entity("Ruth Oyama", aliases=["Oyama"]), entity("Ken Oyama", aliases=["Oyama"])),
        (entity("Ruth Oyama", aliases=["Oyama"]), entity("Oyama")),
        (entity("Mrs. Holt"), entity("Miss Holt")),
        (entity("Kim Lee", gender="feminine"), entity("Kim Lee", gender="masculine")),
        (entity("Ken Oyama Jr."), entity("Ken Oyama")),
        (entity("Florence"), entity("Florence", label="place")),
        (entity("Amazon", **ORGANIZATION), entity("Amazon", label="place")),
        (entity("Platform 11", label="place"), entity("Platform 12", label="place")),
        (entity("C++", label=None), entity("C#", label=None)),
        (entity("the Supplier", **ORGANIZATION), entity("the Supplier", **ORGANIZATION)),
        (entity("Halden", aliases=["Supplier"], **ORGANIZATION), entity("Supplier", **ORGANIZATION)),
        (entity("the nurse on duty", is_named=False), entity("the nurse on duty", is_named=False)),
    ],
)
def test_names_or_facts_that_differ_keep_entities_apart(first, second):
    assert joined(first, second) == joined(second, first) == [[0], [1]]


def test_a_name_that_fits_two_entities_joins_neither():
    lees = (
        entity("Kim Lee", mentions=9),
        entity("Kim Lee", gender="feminine"),
        entity("Kim Lee", gender="masculine"),
    )
    assert joined(*lees) == [[0], [1], [2]]
    assert joined(entity("Lee"), entity("Lee"), entity("Kim Lee")) == [[0, 1], [2]]
    assert joined(entity("Lee"), entity("Lee"), entity("Kim Lee"), entity("Ann Lee")) == [[0], [1], [2], [3]]


def test_two_chains_of_a_document_stay_apart_but_a_lone_name_joins():
    assert joined([entity("Kim Lee"), entity("Kim Lee")]) == [[0], [0]]
    assert joined([entity("Kim Lee"), entity("Kim Lee", mentions=1)]) == [[0, 0]]


def test_many_namesakes_take_linear_work(monkeypatch):
    compared, agrees = [], Entity.agrees
    monkeypatch.setattr(Entity, "agrees", lambda *given: compared.append(1) or agrees(*given))
    assert len(joined(*(entity("Kim Lee", qualifiers=frozenset({str(n)})) for n in range(1000)))) == 1000
    assert 0 < len(compared) < 1000


@pytest.mark.parametrize(
    ("name", "texts", "expected"),
    [
        ("Paris", ["We flew to Paris, Texas.", "We flew to Paris, France."], [1, 1]),
        (
            "John Smith",
            ["John Smith, the head of Acme, spoke.", "John Smith, a baker in Leeds, spoke."],
            [1, 1],
        ),
        ("John Smith", ["John Smith, the head of Acme, spoke.", "John Smith of Acme spoke."], [2]),
        ("John Smith", ["John Smith, who visited Leeds, spoke.", "John Smith of Acme spoke."], [2]),
        ("John Smith", ["John Smith spoke.", "We met another John Smith."], [1, 1]),
    ],
)
def test_the_text_tells_namesakes_apart(resolve, name, texts, expected):
    documents = [list_entities(resolve(text, singletons=True), "coref", "") for text in texts]
    entities = join_entities(documents, get_grammar("en"))
    assert [len(each.occurrences) for each in entities if name in each.names[0]] == expected
