import csv
import json
from functools import cache

import pytest
from typer.testing import CliRunner

from spacy_coref_rules.cli import app
from spacy_coref_rules.errors import CorefError
from tests.helpers import DATA, needs_data
from tests.scoring.corpora import STORIES, write


def run(*arguments):
    return CliRunner().invoke(app, ["score", *map(str, arguments)], catch_exceptions=False)


def scores(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


@pytest.fixture
def files(tmp_path, parser, monkeypatch):
    monkeypatch.setattr("spacy.load", lambda name: parser)
    return lambda key, response: (write(tmp_path / "k.jsonl", key), write(tmp_path / "r.jsonl", response))


@needs_data("corpora", "scorer-cases")
def test_the_reference_scorers_own_cases():
    folder, cached = DATA / "corpora" / "scorer-cases", cache(scores)
    rows = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    assert len(rows) == 180
    for row in rows:
        found = cached(folder / row["key"], folder / row["response"])[row["metric"]]
        for figure in ("recall", "precision"):
            assert found[figure] == pytest.approx(float(row[figure]), abs=1e-5), row


def test_the_table_and_the_json(files):
    paths = files(["[a]1 [b]1 [c]1 [d]2"], ["[a]1 [b]1 c d"])
    assert scores(*paths)["muc"] == pytest.approx({"recall": 1 / 2, "precision": 1, "f1": 2 / 3})
    assert "| MUC | 50.0 | 100.0 | 66.7 |" in " ".join(run(*paths).stdout.split())
    assert scores(*paths)["mentions"]["recall"] == 2 / 4
    assert scores(*paths, "--no-singletons")["mentions"]["recall"] == 2 / 3


def test_documents_are_paired_in_any_order_and_spacing(files):
    respaced = [story.replace(".", " .") for story in reversed(STORIES)]
    assert scores(*files(STORIES, respaced), "--bootstrap", 10)["conll"]["interval"] == [1, 1]


def test_a_missing_document_is_missed_and_an_extra_one_is_not_scored(files):
    fewer, more = (run(*files(STORIES[:2], STORIES[:size]), "--json") for size in (1, 3))
    assert json.loads(fewer.stdout)["muc"]["recall"] == 1 / 2 and "lacks 1" in fewer.stderr
    assert json.loads(more.stdout)["muc"]["precision"] == 1 and "'story2': not scored" in more.stderr


def test_another_text_is_refused(files):
    with pytest.raises(CorefError, match="differ in their text"):
        run(*files(STORIES[:1], STORIES[1:2]))


def test_heads_and_pronouns_come_from_a_pipeline(files):
    paths = files(["[The old piano]1 broke. [It]1 was sold."], ["The [old piano]1 broke. [It]1 was sold."])
    assert "pronoun" not in scores(*paths)
    with pytest.raises(CorefError, match="--pipeline"):
        run(*paths, "--match", "head")
    with pytest.raises(CorefError, match="--pipeline"):
        run(*paths, "--coverage", "sparse")
    found = scores(*paths, "--match", "head", "--pipeline", "en_core_web_sm")
    assert (found["muc"]["f1"], found["pronoun"]["f1"]) == (1, 1)
