"""`adapt` and `review`, as docs/adapting.md walks through them."""

import csv

import pytest
import spacy
from spacy.cli.package import package
from typer.testing import CliRunner

from spacy_coref_rules.cli import app
from spacy_coref_rules.errors import CorefError
from tests.helpers import ROOT, chain_texts

REPORTS = ROOT / "assets" / "reports" / "texts.jsonl"
PROBE = "Nora Bell was recalled because it overheats."


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).output


@pytest.fixture(scope="module")
def adapted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapted")
    assert "Nora Bell: class object, gender neuter" in run("adapt", "--texts", REPORTS, "-o", folder)
    return folder


@pytest.fixture
def quickly(nlp, monkeypatch):
    """For commands that end before they change the pipeline."""
    monkeypatch.setattr("spacy_coref_rules.pipeline.loading.load_pipeline", lambda *_: nlp)


def test_it_finds_the_product_after_adapting_and_people_stay_people(adapted, nlp):
    assert chain_texts(nlp(PROBE)) == []
    loaded = spacy.load(adapted)
    assert chain_texts(loaded(PROBE)) == [["Nora Bell", "it"]]
    assert chain_texts(loaded("Tom Alder lost his notes.")) == [["Tom Alder", "his"]]


def test_the_package_holds_the_table_and_the_credits(adapted, tmp_path):
    package(adapted, tmp_path, name="reports", version="1.0.0", create_sdist=False)
    inside = tmp_path / "en_reports-1.0.0" / "en_reports" / "en_reports-1.0.0"
    assert (inside / "coref_rules" / "terms.csv").is_file()
    assert "Bergsma" in (inside / "LICENSES_SOURCES").read_text(encoding="utf-8")
    assert "spacy-coref-rules>=" in (inside / "meta.json").read_text(encoding="utf-8")


def test_a_sheet_is_written_answered_and_read_beside_a_corrected_table(adapted, tmp_path):
    sheet, table = tmp_path / "labels" / "sheet.csv", tmp_path / "labels" / "terms.csv"
    run("review", REPORTS, "--pipeline", adapted, "--rows", 8, "-o", sheet)
    with sheet.open(encoding="utf-8-sig", newline="") as stream:
        header, *rows = csv.reader(stream)
    assert len(rows) == 8
    with sheet.open("w", encoding="cp1252", errors="replace", newline="") as stream:
        csv.writer(stream, delimiter=";").writerows(
            [header, *(["0", *row[1:]] for row in rows[:5]), *rows[5:]]
        )
    table.write_text("phrase,kind,class,gender,number,same_as\nNora Bell,name,,,,\n")
    with pytest.raises(CorefError, match="has answers, which would be lost"):
        run("review", REPORTS, "-o", sheet)

    said = run("adapt", "--labels", sheet.parent, "--pipeline", adapted, "-o", tmp_path / "again")
    assert "5 answers" in said and "Answers right" in said and "Too few labels" in said
    again = spacy.load(tmp_path / "again")
    assert chain_texts(again(PROBE)) == []
    assert chain_texts(again("Oscar lost its settings.")) == [["Oscar", "its"]]
    assert again.meta["name"] == "core_web_sm_coref" and len(again.meta["requirements"]) == 1


@pytest.mark.parametrize(
    ("option", "name", "content", "message"),
    [
        ("--texts", "a.txt", "Anna lost her key.", "5 words, which is too little"),
        ("--texts", "a.jsonl", '{"body": "Anna"}', "no document that can be read"),
        ("--labels", "a.txt", "Anna lost her key.", "Give texts without labels as --texts"),
        ("--labels", "a.csv", "answer,key\n,v1:\n", "has no answers"),
    ],
)
def test_too_little_is_refused_and_nothing_is_written(quickly, tmp_path, option, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(CorefError, match=message):
        run("adapt", option, tmp_path / name, "-o", tmp_path / "out")
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_nothing_is_replaced(adapted):
    with pytest.raises(CorefError, match="no empty folder"):
        run("adapt", "--texts", REPORTS, "-o", adapted)
    with pytest.raises(CorefError, match="to read"):
        run("review", REPORTS, "--pipeline", adapted, "-o", adapted / "coref_rules" / "terms.csv")


def test_a_bad_document_costs_only_itself_but_fails_the_command(quickly, tmp_path):
    (tmp_path / "a.jsonl").write_text('{"text": "Anna met Maria. We saw her."}\n{"text": 3}\n')
    with pytest.raises(CorefError, match="1 document"):
        run("review", tmp_path / "a.jsonl", "-o", tmp_path / "sheet.csv")
    assert "[[her]]" in (tmp_path / "sheet.csv").read_text(encoding="utf-8")
