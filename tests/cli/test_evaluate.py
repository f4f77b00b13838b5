import io
import json

import pytest
from spacy.tokens import DocBin
from typer.testing import CliRunner

from spacy_coref_rules.cli import app, main
from spacy_coref_rules.errors import CorefError
from tests.scoring.corpora import STORIES, gold_doc, write


@pytest.fixture(autouse=True)
def loaded_once(nlp, monkeypatch, request):
    if "german" not in request.node.name:
        monkeypatch.setattr("spacy.load", lambda name: nlp)


def run(*arguments, pipeline="en_core_web_sm"):
    command = ["evaluate", pipeline, "--bootstrap", "20", *map(str, arguments)]
    return CliRunner().invoke(app, command, catch_exceptions=False)


def full_task(result):
    return json.loads(result.stdout)["results"]["full"]["tasks"]["full_task"]


def test_tables_and_json_for_several_corpora(tmp_path):
    full, sparse = write(tmp_path / "a.jsonl", STORIES[:1]), write(tmp_path / "b.jsonl", STORIES, "sparse")
    printed = " ".join(run(full, sparse, "--output", tmp_path / "new" / "scores.json").stdout.split())
    assert "| Full task | 100.0 | 100.0 | 100.0 | 100.0 | 100.0 | 100.0 |" in printed
    assert "Sparsely annotated: 4 documents" in printed
    saved = json.loads((tmp_path / "new" / "scores.json").read_text())["results"]
    assert list(saved["full"]["tasks"]) == ["full_task", "markable_relative", "true_mentions", "ceiling"]
    assert saved["sparse"]["tasks"]["ceiling"]["gap"]["interval"] == [1, 1]


def test_the_table_of_the_corudis_paper(tmp_path):
    result = run(write(tmp_path / "a.jsonl", STORIES), "--selector", "corudis", "--folds", 4, "--baseline")
    rows = [line.split("|")[1].strip() for line in result.stdout.splitlines() if line.startswith("|")]
    assert rows[2:5] == ["Full task", "Markable-relative", "Closest baseline"]
    assert "4 documents, exact match, no singletons, 4 folds" in result.stdout
    assert "Fold 4 of 4" in result.stderr


def test_the_config_reaches_the_component(tmp_path):
    corpus = write(tmp_path / "a.jsonl", STORIES[:1])
    config = json.dumps({"selector": {"@misc": "coref_rules.ranker.v1"}, "threshold": 1.0})
    assert full_task(run(corpus, "--json"))["muc"]["recall"] == 1
    assert full_task(run(corpus, "--json", "--config", config))["muc"]["recall"] < 1


def test_the_parse_of_a_docbin_is_used_unless_refused(parser, tmp_path):
    doc = gold_doc(parser, STORIES[0])
    doc.spans["coref_mentions"] = []
    DocBin(docs=[doc, doc], store_user_data=True).to_disk(tmp_path / "good.spacy")
    assert full_task(run(tmp_path / "good.spacy", "--json"))["muc"]["f1"] == 1
    doc[0].dep_ = "unheard_of"
    DocBin(docs=[doc], store_user_data=True).to_disk(tmp_path / "odd.spacy")
    with pytest.raises(CorefError, match="unheard_of"):
        run(tmp_path / "odd.spacy")
    assert full_task(run(tmp_path / "odd.spacy", "--json", "--reparse"))["muc"]["f1"] == 1


def test_errors_are_shown_in_context_as_plain_text(tmp_path):
    corpus = write(tmp_path / "a.jsonl", ["[Nora]1 met [Peter]2.\nHe liked [the lake]2 {0} \x1b\x07."])
    printed = run(corpus, "--errors").stdout
    assert "antecedent  ...Nora met [Peter]. He liked the lake {0}   ...." in printed
    assert "Missed links, link not licensed: 1" in printed
    assert "\x1b" not in printed


def test_a_faulty_document_stops_the_run_or_is_counted(tmp_path):
    corpus = write(tmp_path / "a.jsonl", STORIES[:1])
    corpus.write_text(corpus.read_text() + "{\n")
    with pytest.raises(CorefError, match="a.jsonl"):
        run(corpus)
    result = run(corpus, "--skip-bad", "--json")
    assert json.loads(result.stdout)["skipped"] == 1 and "a.jsonl" in result.stderr


def test_the_scores_cannot_overwrite_an_input(tmp_path):
    corpus, config = write(tmp_path / "a.jsonl", STORIES[:1]), tmp_path / "config.json"
    config.write_text("{}")
    for source, output in ((corpus, corpus), (tmp_path, corpus), (corpus, config)):
        with pytest.raises(CorefError, match="files to read"):
            run(source, "--config", config, "--output", output)


def test_errors_on_a_console_that_lacks_their_characters(tmp_path, monkeypatch):
    corpus, console = tmp_path / "a.jsonl", io.TextIOWrapper(io.BytesIO(), "cp1252")
    write(corpus, ["[Nora]1 met [Peter]2 in Łódź. He liked [the lake]2."])
    arguments = ["evaluate", "en_core_web_sm", str(corpus), "--errors", "-o", str(tmp_path / "scores.json")]
    monkeypatch.setattr("sys.argv", ["coref-rules", *arguments])
    monkeypatch.setattr("sys.stdout", console)
    with pytest.raises(SystemExit, match="^0$"):
        main()
    assert b"[Peter] in \\u0141" in console.buffer.getvalue()
    assert json.loads((tmp_path / "scores.json").read_text())["errors"]


def test_counting_as_corefud_does(tmp_path):
    corpus = write(tmp_path / "a.jsonl", ["[The old piano]1 broke. [It]1 was sold."])
    assert "head match, no singletons, as CorefUD's" in run(corpus, "--corefud").stdout
    corpus = write(corpus, ["[Even the old piano]1 broke. [It]1 was sold."])
    found = [full_task(run(corpus, "--json", "--match", way))["muc"]["f1"] for way in ("exact", "partial")]
    assert found == [0, 1]


def test_german(tmp_path):
    pytest.importorskip("de_core_news_sm")
    corpus = write(tmp_path / "a.jsonl", ["[Der Bäcker]1 ist müde. [Er]1 schläft."] * 2)
    result = run(corpus, "--selector", "corudis", "--folds", 2, "--json", pipeline="de_core_news_sm")
    assert full_task(result)["pronoun"]["f1"] == 1
