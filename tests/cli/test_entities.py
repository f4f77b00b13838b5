import csv
import io
import json

import pytest
from typer.testing import CliRunner

from spacy_coref_rules.annotations.joining import Entity
from spacy_coref_rules.annotations.register import Occurrence
from spacy_coref_rules.cli import app
from spacy_coref_rules.cli.files.entity_tables import entity_table
from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.pipeline import loading

FIRST = 'Helena Voss opened a letter on Monday. She read it. "Good news," Voss said.'
SECOND = "The mayor thanked **Helena Voss**. We love Zürich."


@pytest.fixture
def run(nlp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(loading, "load_base", lambda name: nlp)
    # The command changes this setting of the shared pipeline.
    monkeypatch.setattr(nlp.get_pipe("coref_rules"), "output", nlp.get_pipe("coref_rules").output)
    (tmp_path / "a.txt").write_text(FIRST, "utf-8")
    (tmp_path / "b.md").write_text(SECOND, "utf-8")
    return lambda *args, **options: CliRunner().invoke(
        app, ["entities", *args], catch_exceptions=False, **options
    )


def names(result):
    return [each["name"] for each in json.loads(result.stdout)]


def test_the_table(run):
    assert run("a.txt").stdout == run(input=FIRST).stdout
    assert run("a.txt", "--label", "person").stdout.splitlines() == [
        "name         label   gender    aliases  mentions  quotations",
        "Helena Voss  person  feminine  Voss            3           1",
    ]


def test_entities_are_joined_over_files_with_offsets_into_each(run):
    voss, *others = json.loads(run("a.txt", "b.md", "-f", "json").stdout)
    first, second = voss.pop("documents")
    assert list(voss.values()) == ["Helena Voss", "person", "feminine", ["Voss"], 4, 1]
    assert [FIRST[start:end] for start, end in first["offsets"]] == ["Helena Voss", "She", "Voss"]
    assert second == {"id": "b.md", "mentions": 1, "quotations": 0, "offsets": [[20, 31]]}
    assert [each["name"] for each in others] == ["a letter", "Zürich"]
    assert "a.txt (3); b.md (1)" in run(".").stdout
    assert run(".", "-n", "2").stdout == run(".").stdout


def test_choosing_rows(run):
    assert names(run(".", "-f", "json", "--named")) == ["Helena Voss", "Zürich"]
    assert names(run("-f", "json", input="")) == []


def test_the_suffix_chooses_csv_that_a_spreadsheet_reads_as_utf_8(run, tmp_path):
    run("b.md", "-o", "who.csv")
    assert (tmp_path / "who.csv").read_bytes().startswith(b"\xef\xbb\xbfname,label,gender,aliases,mentions,")
    assert "Zürich," in (tmp_path / "who.csv").read_text("utf-8")


def test_users_text_stays_text():
    entity = Entity()
    entity.add(0, Occurrence("@a.txt", "=1+1\x1b[2J", None, None, ["-2\n3", "x;+4"], [(0, 1)], 0, True), None)
    _, row = csv.reader(io.StringIO(entity_table([entity], "csv", True).decode("utf-8-sig")))
    assert (row[0], row[3], row[6]) == ("'=1+1 [2J", "'-2 3 | x;'+4", "'@a.txt (1)")
    table = entity_table([entity], "table", True).decode()
    assert "\x1b" not in table and len(table.splitlines()) == 2


def test_a_file_that_fails_costs_only_itself(run):
    result = run("missing.txt", "a.txt")
    assert (result.exit_code, "Helena Voss" in result.stdout, "missing.txt" in result.stderr) == (
        1,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "a.txt"], "one of the files to read"),
        (["-o", "."], "name a file"),
        (["-o", "who.xlsx"], "Name a .csv"),
        (["--label", "PERSON"], "Use one of: person"),
    ],
)
def test_bad_options_are_refused_and_nothing_is_lost(run, tmp_path, arguments, message):
    with pytest.raises(CorefError, match=message):
        run("a.txt", *arguments)
    assert (tmp_path / "a.txt").read_text("utf-8") == FIRST
