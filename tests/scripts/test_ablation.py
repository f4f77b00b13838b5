import sys
from collections import Counter

import pytest
from spacy.tokens import Doc, DocBin

from spacy_coref_rules.core.gold import COVERAGE_KEY, RANKER_ONLY_KEY
from spacy_coref_rules.scoring.parsing import read_samples
from spacy_coref_rules.selectors.ranker.of_chains import CHAIN_FEATURES
from spacy_coref_rules.selectors.ranker.of_links import LINK_FEATURES
from spacy_coref_rules.selectors.ranker.of_mentions import MENTION_FEATURES
from tests.helpers import ROOT, load_script


@pytest.fixture
def ablation():
    return load_script("ablation")


def test_the_groups_name_real_features(ablation):
    named = {name for _, features in ablation.GROUPS.values() for name in features.split()}
    assert named <= {*MENTION_FEATURES, *LINK_FEATURES, *CHAIN_FEATURES}


def test_a_fifth_of_each_public_corpus_is_held_out(ablation, parser):
    kinds = [{COVERAGE_KEY: "full"}] * 10 + [{COVERAGE_KEY: "sparse"}] * 7 + [{RANKER_ONLY_KEY: True}] * 9
    docs = [Doc(parser.vocab, user_data=dict(kind)) for kind in kinds]
    learned, held_out = ablation.split(docs)
    assert Counter(doc.user_data.get(COVERAGE_KEY) for doc in held_out) == {"full": 2, "sparse": 1}
    assert sorted(map(id, learned + held_out)) == sorted(map(id, docs))


def test_a_row_is_scored_with_a_ranker_that_lacks_the_group(ablation, parser, tmp_path, monkeypatch, capsys):
    docs = [sample.doc for sample in read_samples(parser, [ROOT / "assets/sample/train"])]
    DocBin(docs=docs, store_user_data=True).to_disk(tmp_path / "train.spacy")
    ablation.CONFIG = tmp_path / "short.cfg"
    ablation.CONFIG.write_text(
        (ROOT / "configs/train.cfg").read_text().replace("max_epochs = 6", "max_epochs = 1")
    )
    scored, evaluate = [], ablation.evaluate
    ablation.evaluate = lambda component, samples: scored.append(component) or evaluate(component, samples)
    monkeypatch.setattr(
        sys, "argv", ["ablation", str(tmp_path / "train.spacy"), "--group=classic", "--seeds=1"]
    )
    ablation.main()
    _, _, row = capsys.readouterr().out.splitlines()
    title, conll = row.strip("| ").split(" | ")[:2]
    assert title == ablation.GROUPS["classic"][0] and float(conll) > 50
    features = scored[0].stages["selector"].encoding.link_features
    assert "position" in features and "hobbs" not in features
