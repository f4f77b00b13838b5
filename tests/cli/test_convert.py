import json

import pytest
from typer.testing import CliRunner

from spacy_coref_rules.cli import app
from spacy_coref_rules.corpus.reading import read_corpus
from spacy_coref_rules.errors import CorefError
from tests.corpus.samples import CHAINS, CONLL, TEXT, conll, mentions, save


def convert(*arguments):
    return CliRunner().invoke(app, ["convert", *map(str, arguments)], catch_exceptions=False)


def test_through_every_format_by_suffix(tmp_path):
    path = save(tmp_path, CONLL)
    for suffix in (".conllu", ".sgml", ".jsonl", ".spacy", ".conll"):
        source, path = path, tmp_path / "new" / f"out{suffix}"
        assert convert(source, path).exit_code == 0
    assert [(one.id, one.text, mentions(one)) for one in read_corpus(path)] == [("harbour", TEXT, CHAINS)]


def test_standard_output_holds_only_the_corpus(tmp_path):
    result = convert(save(tmp_path, CONLL), "-", "--coverage", "partial")
    assert json.loads(result.stdout)["coverage"] == "partial"


def test_lost_coverage_is_pointed_out(tmp_path):
    result = convert(save(tmp_path, CONLL), tmp_path / "out.conll", "--coverage", "partial")
    assert "partly annotated" in result.stderr


def test_bad_documents_stop_it_or_are_counted(tmp_path):
    source, output = save(tmp_path, CONLL + conll("a/(1")), tmp_path / "out.jsonl"
    with pytest.raises(CorefError, match="line 14"):
        convert(source, output)
    assert not output.exists()
    result = convert(source, output, "--skip-bad")
    assert "line 14" in result.stderr and "Wrote 1 document(s) as jsonl; skipped 1." in result.stderr


@pytest.mark.parametrize("content", ["", conll("a/(1"), conll("a/(1 b/(2 c/1) d/2)")])
def test_an_empty_result_replaces_nothing(tmp_path, content):
    output = save(tmp_path, "old", "out.sgml")
    with pytest.raises(CorefError, match="nothing was written"):
        convert(save(tmp_path, content, "in.conll"), output, "--skip-bad")
    assert output.read_text() == "old"


def test_the_input_is_never_overwritten(tmp_path):
    path = save(tmp_path, CONLL, "in.conll")
    with pytest.raises(CorefError, match="one of the files to read"):
        convert(tmp_path, path)


def test_a_corpus_without_chains_is_pointed_out(tmp_path):
    assert "has no chains" in convert(save(tmp_path, "<DOC>Plain text.</DOC>"), "-").stderr


def test_the_output_cannot_replace_the_text_of_an_ace_file(tmp_path):
    apf = save(tmp_path, '<source_file URI="yard.sgm"><document/></source_file>', "a.apf.xml")
    with pytest.raises(CorefError, match="files to read"):
        convert(apf, save(tmp_path, "<DOC>Row</DOC>", "yard.sgm"))
