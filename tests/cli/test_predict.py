import json
import re

import pytest
import udapi
from typer.testing import CliRunner

from spacy_coref_rules.cli import app
from spacy_coref_rules.corpus.document import Markable
from spacy_coref_rules.corpus.predictions import with_predictions
from spacy_coref_rules.corpus.reading import read_corpus
from spacy_coref_rules.errors import CorefError
from tests.corpus.samples import MUC, conll, mentions, save

BLIND = """\
# newdoc id = quay/1
# sent_id = q1
# text = Ms. Nora Quinn's train.
1 Ms. _ PROPN _ _ 5 nmod _ _
2 Nora _ PROPN _ _ 1 flat _ _
3-4 Quinn's _ _ _ _ _ _ _ _
3 Quinn _ PROPN _ _ 1 flat _ _
4 's _ PART _ _ 1 case _ _
5 train _ NOUN _ _ 0 root _ SpaceAfter=No
6 . _ PUNCT _ _ 5 punct _ _

# sent_id = q2
1 She _ PRON _ _ 2 nsubj _ _
1.1 has _ AUX _ _ _ _ 2:aux _
2 left _ VERB _ _ 0 root _ _

"""
BLIND = re.sub(r"^\d.*", lambda row: row[0].replace(" ", "\t"), BLIND, flags=re.MULTILINE)


@pytest.fixture
def predict(tmp_path, nlp, monkeypatch):
    monkeypatch.setattr("spacy.load", lambda *_, **__: nlp)

    def run(content, name, output="out"):
        paths = save(tmp_path, content, name), tmp_path / output
        CliRunner().invoke(app, ["predict", *map(str, paths)], catch_exceptions=False)
        return paths[1]

    return run


def test_conllu_keeps_its_rows_and_takes_heads_from_its_tree(predict):
    output = predict(BLIND, "test.conllu", "out.conllu")
    (entity,) = udapi.Document(str(output)).coref_entities
    assert [(mention.span, mention.head.form) for mention in entity.mentions] == [
        ("1-4", "Ms."),
        ("1", "She"),
    ]
    assert re.sub(r"Entity=\S+", "_", re.sub("# global.*\n", "", output.read_text())) == BLIND


def test_the_keys_own_chains_go(predict):
    gold = BLIND.replace("# sent_id = q1", "# global.Entity = GRP\n# sent_id = q1")
    gold = gold.replace("SpaceAfter", "Bridge=1<2|Entity=(1)|SpaceAfter")
    assert predict(gold, "a.conllu").read_text() == predict(BLIND, "b.conllu", "other").read_text()


def test_conll2012_keeps_all_but_its_last_column(predict):
    output = predict(conll("Nora lost/(7) her key ./(7)", part="0"), "key.conll")
    assert output.read_text() == conll("Nora/(0) lost her/(0) key .", part="0")


def test_json_lines_get_predicted_clusters(predict):
    records = [{"genre": "bc", "tokens": ["Nora", "lost", "her", "key."]}, {"text": "Nora lost her key."}]
    output = predict("\n".join(map(json.dumps, records)), "key.jsonl")
    first, second = map(json.loads, output.read_text().splitlines())
    assert first == records[0] | {"predicted_clusters": [[[0, 0], [2, 2]]]}
    assert second["predicted_clusters"] == [[[0, 4, 0], [10, 13, 10]]]


def test_mentions_are_fitted_to_the_files_tokens_and_sentences(tmp_path):
    path = save(tmp_path, conll("aa bb cc / dd ee"))
    across, inside, same, crossing = Markable(3, 11, 6), Markable(13, 14), Markable(12, 13), Markable(0, 5, 0)
    chains = [[across, inside], [same, Markable(9, 11)], [Markable(0, 2), Markable(9, 14)]]
    text = with_predictions(path, "conll2012", lambda _: chains)
    assert mentions(next(read_corpus(save(tmp_path, text, "a")))) == [["aa", "dd ee"], ["bb cc", "ee"]]
    text = with_predictions(path, "conll2012", lambda _: [[crossing, across, inside]])
    assert mentions(next(read_corpus(save(tmp_path, text, "a")))) == [["aa bb", "ee"]]


def test_what_is_refused(predict):
    with pytest.raises(CorefError, match="files to read"):
        predict(BLIND, "key.conllu", "key.conllu")
    with pytest.raises(CorefError, match="format muc.*convert"):
        predict(MUC, "key.sgml")
