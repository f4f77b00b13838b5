import csv
import json
from functools import cache

import pytest
from spacy.tokens import DocBin
from typer.testing import CliRunner

from spacy_coref_rules.cli import app
from spacy_coref_rules.errors import CorefError
from tests.corpus.samples import JSONL, conll, conllu, save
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


def test_predictions_beside_gold_clusters_are_what_is_scored(tmp_path):
    record = json.loads(JSONL) | {"predicted_clusters": [[[0, 0], [2, 2]]]}
    paths = save(tmp_path, JSONL, "k.jsonl"), save(tmp_path, json.dumps(record), "r.jsonl")
    assert scores(*paths)["muc"]["recall"] == 1 / 2
    save(tmp_path, JSONL + json.dumps(record), "r.jsonl")
    with pytest.raises(CorefError, match="line 1: this document has no predictions"):
        run(*paths)


def test_stored_chains_beside_gold_groups_are_what_is_scored(tmp_path, nlp):
    doc = nlp("Nora lost her key.")
    doc.spans["coref_clusters_1"] = [doc[0:1], doc[2:4]]
    DocBin(docs=[doc], store_user_data=True).to_disk(tmp_path / "both.spacy")
    assert scores(tmp_path / "both.spacy", tmp_path / "both.spacy")["muc"]["f1"] == 0


@pytest.mark.parametrize("name", ["out.jsonl", "out.json"])
def test_what_resolve_wrote_is_scored(tmp_path, nlp, monkeypatch, name):
    monkeypatch.setattr("spacy.load", lambda *_, **__: nlp)
    record = {"id": "a", "text": "Nora lost her key.", "clusters": [[[0, 4], [10, 13], [14, 17]]]}
    key = save(tmp_path, json.dumps(record), "key.jsonl")
    CliRunner().invoke(app, ["resolve", str(key), "-o", str(tmp_path / name)], catch_exceptions=False)
    assert scores(key, tmp_path / name)["muc"] == pytest.approx(
        {"recall": 1 / 2, "precision": 1, "f1": 2 / 3}
    )


def phrase(*entities):
    """Four words with these values of Entity, and then a pronoun of the chain e1."""
    cells = [f"Entity={each}" if each else "_" for each in (*entities, "(e1--1)")]
    return conllu("\n".join(f"{n} {w} X _ {cell}" for n, (w, cell) in enumerate(zip("abcde", cells), 1)))


WHOLE, GAPPY = ("", "(e1--2", "", "e1)"), ("", "(e1[1/2]--1)", "", "(e1[2/2]--1)")


@pytest.mark.parametrize(
    ("key", "response", "matching"),
    [
        (WHOLE, WHOLE, "exact head partial"),
        (WHOLE, ("", "(e1--1", "", "e1)"), "exact partial"),
        (WHOLE, ("", "", "(e1--1)", ""), "head partial"),
        (WHOLE, ("", "(e1--1", "e1)", ""), "partial"),
        (WHOLE, ("(e1--3", "", "e1)", ""), "head"),
        (WHOLE, ("", "(e1--1)", "", ""), ""),
        (GAPPY, GAPPY, "exact head partial"),
        (GAPPY, ("", "(e1--1", "", "e1)"), "head"),
    ],
)
def test_corefuds_ways_to_match(tmp_path, key, response, matching):
    paths = save(tmp_path, phrase(*key), "k.conllu"), save(tmp_path, phrase(*response), "r.conllu")
    found = {way: scores(*paths, "--corefud", "--match", way) for way in ("exact", "head", "partial")}
    assert [way for way in found if found[way]["muc"]["f1"]] == matching.split()
    assert scores(*paths, "--corefud") == found["head"]
    assert scores(*paths, "--match", "partial")["muc"] == found["partial"]["muc"]


def test_plain_head_match_accepts_equal_words_with_another_head(tmp_path):
    key = save(tmp_path, phrase(*WHOLE), "k.conllu")
    assert scores(key, save(tmp_path, phrase("", "(e1--1", "", "e1)")), "--match", "head")["muc"]["f1"] == 1


def test_of_two_mentions_with_the_head_the_one_that_covers_more_matches(tmp_path):
    key = save(tmp_path, phrase("(e1--3", "", "", "e1)"), "k.conllu")
    response = save(tmp_path, phrase("(e2--1)", "(e1--2", "(e2--1)", "e1)"), "r.conllu")
    assert scores(key, response, "--corefud")["muc"]["recall"] == 1


def test_the_two_scorers_differ_in_blanc_where_the_key_lacks_a_kind_of_pair(tmp_path):
    paths = save(tmp_path, conll("a/(1) b/(1) c/(1)"), "k"), save(tmp_path, conll("a/(1) b/(1) c/(2)"), "r")
    assert scores(*paths)["blanc"]["f1"] == 1 / 2
    assert scores(*paths, "--corefud", "--match", "exact", "--singletons")["blanc"]["f1"] == 1 / 4
