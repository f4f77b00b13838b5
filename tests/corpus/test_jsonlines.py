import json

import pytest

from spacy_coref_rules.corpus.document import Markable
from tests.corpus.samples import JSONL, assert_refused, mentions, read_one


def test_tokens_are_aligned_with_the_text_by_characters(tmp_path):
    record = {"text": " Ida's  (oar)", "tokens": ["Ida", "'s", " ", "-LRB-", "oar"], "clusters": [[[4, 4]]]}
    document = read_one(tmp_path, json.dumps(record))
    assert (document.id, document.text, mentions(document)) == ("corpus-1", " Ida's  (oar)", [["oar"]])


def test_without_tokens_clusters_count_characters(tmp_path):
    record = {"id": 7, "text": "The oar? It sank.", "clusters": [[[0, 7, 4], [9, 11]]]}
    document = read_one(tmp_path, json.dumps(record))
    assert (document.id, document.chains) == ("7", [[Markable(0, 7, 4), Markable(9, 11)]])


def test_a_new_speaker_starts_a_paragraph(tmp_path):
    record = {"sentences": [["Hi"], ["Ho"], ["Hm"]], "speakers": [["A"], ["A"], ["B"]], "clusters": []}
    assert read_one(tmp_path, json.dumps(record)).text == "Hi Ho\n\nHm"


def test_predictions_beside_gold_clusters_are_pointed_out(tmp_path):
    with pytest.warns(UserWarning, match="not 'predicted_clusters'"):
        read_one(tmp_path, JSONL.replace("{", '{"predicted_clusters": [], '))


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"clusters": [[[7, 8]]]}, "dangling reference"),
        ({"clusters": [[[-1, 0]]]}, "dangling reference"),
        ({"clusters": [[0, 1]]}, "pairs"),
        ({"clusters": [[[0, 1, 2]]]}, "pairs"),
        ({"clusters": None}, "must be there"),
        ({"sentences": ["Row"]}, "lists of strings"),
        ({"sentences": None}, "no words"),
        ({"sentences": None, "text": "Row", "clusters": [[[0, 9]]]}, "covers no word"),
        ({"text": "Zoë sank"}, "token 1 is 'moored'"),
        ({"coverage": "some"}, "full, partial, sparse"),
        ({"details": [[{}]]}, "an object for each mention"),
        ({"clusters": [[[0, 0]]], "details": [[{"head": 3}]]}, "head outside"),
        ({"subtoken_map": []}, "word pieces"),
    ],
)
def test_faults_name_their_line(tmp_path, change, problem):
    assert_refused(tmp_path, JSONL + json.dumps(json.loads(JSONL) | change), 2, problem)


@pytest.mark.parametrize(("line", "problem"), [(JSONL[:30], "not JSON"), ("[]", "not a JSON object")])
def test_lines_that_are_no_documents(tmp_path, line, problem):
    assert_refused(tmp_path, JSONL + line, 2, problem)


def test_whole_numbers_may_have_a_point(tmp_path):
    assert read_one(tmp_path, JSONL.replace("5", "5.0")) == read_one(tmp_path, JSONL)


@pytest.mark.parametrize("text", ["Zoe\u0308 lost her key.", "Zoë"])
def test_resolved_chains_on_a_text_that_has_changed(tmp_path, text):
    chain = [{"start": start, "end": start + 3, "root": start, "kind": "name"} for start in (0, 9)]
    assert_refused(tmp_path, json.dumps({"text": text, "coref_chains": [chain]}), 1, "does not fit 'text'")
