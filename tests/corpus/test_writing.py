import io
from dataclasses import replace
from unittest.mock import patch
from xml.etree import ElementTree

import conllu
import pytest
import spacy
import udapi
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.training import Corpus
from udapi.block.read.conll2012 import Conll2012
from udapi.block.read.conllu import Conllu

from spacy_coref_rules.corpus.document import COVERAGES, Document, Markable
from spacy_coref_rules.corpus.formats import WRITABLE
from spacy_coref_rules.corpus.reading import read_corpus
from spacy_coref_rules.corpus.source import CorpusError
from spacy_coref_rules.corpus.writing import write_corpus
from tests.corpus.samples import CHAINS, CONLL, TEXT, document, mentions, read_one

AWKWARD = (
    "_ - * # ( ) (1) | \\ \\s \" ' `` -LRB- n't 's . , < > & &amp; </COREF> Entity=(1) = a aa « » \ufeff"
)
LETTERS = st.characters(exclude_categories=("Cs",)).filter(lambda character: not character.isspace())
WORDS = st.sampled_from(AWKWARD.split()) | st.text(LETTERS, min_size=1, max_size=4)
SPACES = st.sampled_from(["", " ", " ", " ", "\n\n"]) | st.text(" \t\n\r\xa0\x85\u2028", max_size=3)
LABELS = st.none() | st.sampled_from(["person", "a-b", 'x (y|z), "%20" <&>:'])


@st.composite
def documents(draw, format):
    """Any document that the format can hold."""
    text, tokens = draw(SPACES), []
    for word in draw(st.lists(WORDS, min_size=1, max_size=12)):
        tokens.append((len(text), len(text) + len(word)))
        text += word + draw(SPACES)
    numbers, chains = st.integers(0, len(tokens) - 1), {}
    for *ends, chain in draw(st.lists(st.tuples(numbers, numbers, st.integers(0, 3)), max_size=8)):
        first, last = sorted(ends)
        head = draw(st.none() | st.sampled_from([start for start, _ in tokens[first : last + 1]]))
        new = Markable(tokens[first][0], tokens[last][1], head, draw(LABELS), draw(LABELS), draw(LABELS))
        rivals = chains.get(chain, []) if "conll" in format else sum(chains.values(), [])
        crosses = any(a.start < b.start < a.end < b.end for m in rivals for a, b in ((m, new), (new, m)))
        if format in ("jsonl", "docbin") or not crosses:
            chains.setdefault(chain, []).append(new)
    id = draw(st.sampled_from(["a", "nw/b 1", "c_part2", "#(d); part 1", '<é & "e">']))
    starts = sorted({0, *draw(st.sets(numbers))})
    return Document(id, text, list(chains.values()), draw(st.sampled_from(COVERAGES)), tokens, starts)


def kept(document, format):
    """What docs/formats.md says that the format keeps."""
    chains = document.chains
    if format == "conll2012":
        chains = [[Markable(*markable[:2]) for markable in chain] for chain in chains]
        document = replace(document, coverage="full")
    if format == "muc":
        document = replace(document, tokens=[], sentence_starts=[])
    return replace(document, chains=sorted(sorted(map(repr, chain)) for chain in chains))


@pytest.mark.parametrize("format", WRITABLE)
@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(data=st.data())
def test_writing_then_reading_loses_nothing(tmp_path_factory, format, data):
    written = data.draw(st.lists(documents(format), min_size=1, max_size=2))
    path = tmp_path_factory.getbasetemp() / "round-trip"
    assert write_corpus(written, path, format) == len(written)
    assert [kept(read, format) for read in read_corpus(path)] == [kept(one, format) for one in written]


@pytest.mark.parametrize("format", WRITABLE)
def test_untokenized_and_empty_documents_and_mentions_inside_words(tmp_path, format):
    inside = Document("inside", "A sailboat.", [[Markable(6, 10)]])
    write_corpus([document(), Document("empty", "", []), inside], tmp_path / "out", format)
    read = [(one.text, mentions(one)) for one in read_corpus(tmp_path / "out")]
    assert read == [(TEXT, CHAINS), ("", []), ("A sailboat.", [["boat"]])]


@pytest.mark.parametrize("format", WRITABLE)
def test_a_mention_in_two_chains(tmp_path, format):
    both = Document("d", TEXT, [[Markable(0, 3), Markable(11, 14)], [Markable(11, 14), Markable(21, 23)]])
    write_corpus([both], tmp_path / "out", format)
    assert mentions(next(read_corpus(tmp_path / "out"))) == [["Zoë", "her"], ["her", "It"]]


def in_udapi(reader):
    """The words of each mention, by chain."""
    found = udapi.Document()
    reader.apply_on_document(found)
    return sorted(
        sorted("".join(word.form for word in mention.words) for mention in entity.mentions)
        for entity in found.coref_entities
    )


def unspaced(documents):
    chains = (chain for each in documents for chain in mentions(each))
    return sorted(sorted("".join(text.split()) for text in chain) for chain in chains)


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(written=st.lists(documents("conllu"), min_size=1, max_size=3))
def test_udapi_reads_the_conllu(written):
    stream = io.StringIO()
    write_corpus([Document("empty", "", []), *written], stream, "conllu")
    with patch("gc.collect"):
        assert in_udapi(Conllu(filehandle=io.StringIO(stream.getvalue()), strict=True)) == unspaced(written)


def test_udapi_reads_the_conll2012(tmp_path):
    write_corpus([document()], tmp_path / "out.conll")
    reader = Conll2012(files=str(tmp_path / "out.conll"), attributes="_,_,ord,form,_,_,_,_,_,_,_,coref")
    assert in_udapi(reader) == unspaced([document()])


@pytest.mark.parametrize("format", ["muc", "corudis"])
def test_an_xml_parser_reads_the_sgml(format):
    stream, text = io.StringIO(), 'R&D <won>, and "it" grew.'
    write_corpus([Document('a&"b"', text, [[Markable(0, 3, 0), Markable(16, 18)]])], stream, format)
    tags = [each for each in ElementTree.fromstring(stream.getvalue()).iter() if each.tag.lower() == "coref"]
    assert ["".join("".join(tag.itertext()).split()) for tag in tags] == ["R&D", "it"]


def test_spacy_reads_the_docbin(tmp_path):
    write_corpus([document()], tmp_path / "out.spacy")
    (example,) = Corpus(tmp_path / "out.spacy")(spacy.blank("en"))
    assert [[span.text for span in group] for group in example.reference.spans.values()] == CHAINS


@pytest.mark.parametrize("heading", ["(a b); part 0", "(nw/x); part 007", "(x);", "plain"])
def test_conll2012_keeps_the_line_that_the_reference_scorer_pairs_documents_by(tmp_path, heading):
    read, stream = read_one(tmp_path, CONLL.replace("(harbour); part 000", heading)), io.StringIO()
    write_corpus([read, replace(read, id="other")], stream, "conll2012")
    headings = [line for line in stream.getvalue().splitlines() if line.startswith("#begin")]
    assert headings == [f"#begin document {heading}", "#begin document (other); part 000"]


def test_other_readers_take_the_conllu():
    stream = io.StringIO()
    write_corpus([document("a"), document("b")], stream, "conllu")
    sentences = conllu.parse(stream.getvalue())
    assert [sentence.metadata["text"] for sentence in sentences] == ["Zoë moored her boat.", "It leaked."] * 2
    assert [sentences[n][2]["misc"]["Entity"] for n in (0, 2)] == [
        f"(d{n}e2--1-head:unknown(d{n}e1--1-head:unknown)" for n in (1, 2)
    ]


@pytest.mark.parametrize("format", ["conll2012", "conllu", "muc", "corudis"])
def test_crossing_mentions_are_refused_or_skipped(tmp_path, format):
    both = [Document("x", TEXT, [[Markable(0, 10), Markable(4, 14)]]), document()]
    with pytest.raises(CorpusError, match="Document 'x': .*'Zoë moored' and 'moored her'"):
        write_corpus(both, tmp_path / "out", format)
    errors = []
    assert (write_corpus(both, tmp_path / "out", format, on_error=errors.append), len(errors)) == (1, 1)


@pytest.mark.parametrize("format", WRITABLE)
@pytest.mark.parametrize("bad", [Document("x", "Row", [[Markable(2, 9)]]), Document("x", "\ud83d", [])])
def test_a_failure_leaves_the_old_file(tmp_path, format, bad):
    path = tmp_path / "out"
    path.write_text("old")
    with pytest.raises(CorpusError, match="Document 'x'"):
        write_corpus([document(), bad], path, format)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_stream_gets_each_document_as_it_comes(tmp_path):
    stream = io.TextIOWrapper(io.BytesIO(), "ascii")

    def source():
        yield document()
        assert read_one(tmp_path, stream.buffer.getvalue()).text == TEXT
        yield document()

    assert write_corpus(source(), stream, "jsonl") == 2


@pytest.mark.parametrize(
    ("name", "format", "problem"),
    [("out.txt", None, "shows no format"), ("out", "gap", "cannot be written"), ("", "jsonl", "is a folder")],
)
def test_unusable_outputs(tmp_path, name, format, problem):
    with pytest.raises(CorpusError, match=problem):
        write_corpus([document()], tmp_path / name, format)
