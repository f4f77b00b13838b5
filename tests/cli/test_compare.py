import json
import sys

import pytest
from spacy.util import registry
from typer.testing import CliRunner

from spacy_coref_rules.cli import app
from spacy_coref_rules.core.grammar import Grammar
from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.pipeline import loading
from spacy_coref_rules.scoring.comparison import LINKER, SELECTOR, find_methods
from tests.selectors.classics import TRAINED, UNTRAINED

# Hobbs' walk takes the subject, and CogNIAC abstains.
TEXT = "Tom met Peter at the station. The porter waved to him."
BEGIN, END = "<!-- compare: begin -->", "<!-- compare: end -->"


@pytest.fixture
def compare(parser, tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "load_base", lambda name: parser)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gold.jsonl").write_text(
        json.dumps({"id": "a", "text": TEXT, "clusters": [[[0, 3], [50, 53]]]})
    )

    def run(options):
        return (
            CliRunner()
            .invoke(app, ["compare", "gold.jsonl", *options.split()], catch_exceptions=False)
            .output
        )

    return run


def rows(output):
    cells = ([cell.strip() for cell in line.split("|")[1:-1]] for line in output.splitlines() if "|" in line)
    return {row[0]: row[1:] for row in cells if "-" not in row[0]}


def test_every_registered_method_is_found():
    found = {
        kind: {method.name for method in find_methods() if method.kind == kind} for kind in (SELECTOR, LINKER)
    }
    assert found[SELECTOR] == {*UNTRAINED, *TRAINED, "ranker", "corudis", "closest"}
    assert found[LINKER] == set(
        "closest_first best_first bell_tree best_cut ilp chain_sum partitions klenner".split()
    )


def test_the_encoder_runs_only_if_it_is_named(monkeypatch):
    known = {**registry.misc.get_all(), "coref_rules.encoder.v1": dict}
    monkeypatch.setattr(registry.misc, "get_all", lambda: known)
    assert (SELECTOR, "encoder") not in find_methods()
    assert find_methods(["encoder"]) == [(SELECTOR, "encoder")]


def test_the_tables_never_replace_the_corpus(compare):
    with pytest.raises(CorefError, match="one of the files to read"):
        compare("--markdown gold.jsonl")


def test_each_method_gets_its_own_scores_and_the_best_comes_first(compare, tmp_path):
    table = rows(compare("--method cogniac --method hobbs --method ilp --plot new/plot.svg"))
    assert list(table) == ["Selector", "hobbs", "cogniac", "Linker", "ilp"]
    assert (table["hobbs"][:5], table["cogniac"][:5]) == (["100.0"] * 5, ["0.0"] * 5)
    plot = (tmp_path / "new/plot.svg").read_text(encoding="utf-8")
    assert all(f">{label}<" in plot for label in ("hobbs", "cogniac", "ilp", "Pronoun F1"))


def test_a_page_keeps_all_but_its_tables(compare, tmp_path):
    page = tmp_path / "page.md"
    before, after = f"\ufeffÜber\r\n{BEGIN}".encode(), f"{END}\r\nRest\r\n".encode()
    page.write_bytes(before + b"\r\nstale\r\n" + after)
    output = compare("--method hobbs --markdown page.md")
    assert page.read_bytes() == before + f"\n{output}\n".replace("\n", "\r\n").encode() + after


def test_a_page_without_marks_is_left_alone(compare, tmp_path):
    (tmp_path / "notes.md").write_text("My notes")
    with pytest.raises(CorefError, match="no place for the tables"):
        compare("--markdown notes.md")
    assert (tmp_path / "notes.md").read_text() == "My notes"


def test_a_method_without_parameters_is_skipped(compare, tmp_path, monkeypatch):
    bundled = Grammar.model_file
    monkeypatch.setattr(
        Grammar, "model_file", lambda self, name: tmp_path / name if name == "ge" else bundled(self, name)
    )
    output = compare("--method ge --method hobbs --markdown new.md")
    assert "skipped ge: No 'ge' parameters" in output
    assert list(rows((tmp_path / "new.md").read_text())) == ["Selector", "hobbs"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--method hobs", "Unknown method 'hobs'.*hobbs"),
        ("--plot a.doc", r"\.svg"),
        ("--plot a.png", r"\[plot\]"),
    ],
)
def test_bad_options_are_refused(compare, monkeypatch, options, message):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    with pytest.raises(CorefError, match=message):
        compare(options)


def test_sparse_annotation_has_its_own_measure(compare):
    assert rows(compare("--method hobbs --coverage sparse"))["Selector"][0] == "GAP F1"


def test_a_mixed_corpus_is_compared_on_its_fully_annotated_part(compare, tmp_path):
    sparse = {"id": "b", "text": "Ida left. She ran.", "clusters": [[[0, 3], [10, 13]]], "coverage": "sparse"}
    (tmp_path / "more.jsonl").write_text(json.dumps(sparse))
    output = compare("more.jsonl --method hobbs")
    assert "skipped 1 of the documents" in output and "Documents: 1." in output
    assert rows(output)["Selector"][0] == "CoNLL"
