from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_coref_rules.corpus.reading import read_corpus
from spacy_coref_rules.corpus.source import CorpusError
from spacy_coref_rules.corpus.tokens import markable_problem
from tests.corpus.samples import CHAINS, CONLL, GAP, JSONL, MUC, SAMPLES, TEXT, mentions, read_one, save
from tests.helpers import DATA, needs_data

FILES = SAMPLES | {"gap": GAP}
SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "one space for a tab": lambda text: text.replace("\t", " "),
    "four spaces for a tab": lambda text: text.replace("\t", "    "),
    "no final newline": str.rstrip,
    "blank lines around": lambda text: f"\n\n{text}\n\n",
    "trailing spaces": lambda text: text.replace("\n", " \n"),
}


@pytest.mark.parametrize("format", SAMPLES)
def test_every_format_gives_the_same_text_and_chains(tmp_path, format):
    document = read_one(tmp_path, SAMPLES[format])
    assert (document.text, mentions(document)) == (TEXT, CHAINS)


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize("format", FILES)
def test_files_as_people_save_them(tmp_path, format, way):
    assert read_one(tmp_path, SAVED_AS[way](FILES[format])) == read_one(tmp_path, FILES[format])


@pytest.mark.parametrize("format", ["conll2012", "conllu", "muc", "jsonl", "gap"])
def test_files_that_were_joined(tmp_path, format):
    joined = list(read_corpus(save(tmp_path, FILES[format].encode("utf-8-sig") * 2)))
    assert joined == [read_one(tmp_path, FILES[format])] * 2


def test_a_folder_gives_its_corpus_files_in_order(tmp_path):
    files = {"b/x.v4_gold_conll": CONLL.replace("harbour", "b"), "a.jsonl": JSONL.replace("harbour", "a")}
    others = {
        "README.md": MUC,
        "LICENSE": "Free.",
        "meta.json": "{}",
        "._a.jsonl": "\0",
        ".git/c.conll": CONLL,
    }
    for name, content in (files | others).items():
        save(tmp_path, content, name)
    (tmp_path / "b" / "loop").symlink_to(tmp_path)
    assert [document.id for document in read_corpus(tmp_path)] == ["a", "b"]
    assert [document.id for document in read_corpus(tmp_path, "conll2012")] == ["b"]


@pytest.mark.parametrize(
    ("format", "old", "new"),
    [
        ("conll2012", "\t1)", "\t-"),
        ("conll2012", "#end document", ""),
        ("conllu", "Entity=e2)|", ""),
        ("muc", 'REF="2"', 'REF="9"'),
        ("muc", "</DOC>", ""),
        ("jsonl", "[5, 5]", "[5, 9]"),
        ("gap", "\t38", "\t3"),
    ],
)
def test_a_fault_costs_only_its_document(tmp_path, format, old, new):
    good, errors = FILES[format], []
    documents = list(
        read_corpus(save(tmp_path, good + good.replace(old, new) + good), on_error=errors.append)
    )
    assert (documents, len(errors)) == ([read_one(tmp_path, good)] * 2, 1)


def test_coverage_can_be_declared(tmp_path):
    assert next(read_corpus(save(tmp_path, CONLL), coverage="partial")).coverage == "partial"


@pytest.mark.parametrize(
    ("name", "options", "problem"),
    [
        ("absent.conll", {}, "does not exist"),
        (".", {}, "holds no file"),
        ("corpus.txt", {}, "found no coreference annotation"),
        ("corpus.txt", {"format": "brat"}, "Use one of"),
        ("corpus.txt", {"coverage": "half"}, "must be one of"),
    ],
)
def test_what_cannot_be_read_is_refused_at_once(tmp_path, name, options, problem):
    save(tmp_path, "Plain text.")
    with pytest.raises(CorpusError, match=problem):
        read_corpus(tmp_path / name, **options)


@pytest.mark.filterwarnings("ignore:.*(zero mention|holds no document)")
@pytest.mark.parametrize("format", FILES)
@settings(derandomize=True, deadline=None, max_examples=80, database=None)
@given(data=st.data())
def test_a_damaged_file_is_refused_or_gives_valid_mentions(tmp_path_factory, format, data):
    text = FILES[format]
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        inserted = data.draw(st.text('()[]<>/|-.=#"019 \t\n\xa0', max_size=2))
        text = text[:start] + inserted + text[start + data.draw(st.integers(0, 12)) :]
    with suppress(CorpusError):
        for document in read_corpus(save(tmp_path_factory.getbasetemp(), text), format):
            assert not any(markable_problem(m, document.text) for chain in document.chains for m in chain)


@needs_data("corpora", "scorer-cases")
def test_the_reference_scorers_files_keep_their_token_positions():
    folder = DATA / "corpora" / "scorer-cases"
    responses = sorted(folder.glob("*.response"))
    assert responses
    for response in responses:
        (key,) = read_corpus(folder / f"{response.name[:4]}.key")
        (answer,) = read_corpus(response)
        assert (answer.id, len(answer.tokens)) == (key.id, len(key.tokens))


def test_an_empty_file_is_pointed_out(tmp_path):
    with pytest.warns(UserWarning, match="export.jsonl holds no document"):
        assert list(read_corpus(save(tmp_path, "", "export.jsonl"))) == []
