import pytest
import srsly

from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.selectors.ranker.of_links import LINK_FEATURES
from spacy_coref_rules.selectors.ranker.of_mentions import MENTION_FEATURES
from spacy_coref_rules.training.configuration import configure
from tests.helpers import ROOT


def configured(folder, selector, public=True):
    srsly.write_json(folder / "corpus.json", {"lang": "de", "public": public})
    config = configure(ROOT / "configs" / "train.cfg", folder, selector).interpolate()
    assert config["nlp"]["lang"] == "de"
    return config["components"]["coref_rules"]["selector"], config["training"]


def test_the_public_corpora_bring_their_settings(tmp_path):
    selector, training = configured(tmp_path, "ranker")
    assert {"first_word"} < set(selector["without"]) <= {*MENTION_FEATURES, *LINK_FEATURES}
    assert training["optimizer"]["learn_rate"]["epochs"] == training["max_epochs"] < 6


def test_an_own_corpus_gets_the_config_as_written(tmp_path):
    selector, training = configured(tmp_path, "ranker", public=False)
    assert selector == {"@misc": "coref_rules.ranker.v1"}
    assert (training["max_epochs"], training["max_steps"]) == (6, 0)


def test_a_selector_that_counts_runs_no_epochs(tmp_path):
    selector, training = configured(tmp_path, "corudis")
    assert selector == {"@misc": "coref_rules.corudis.v1"}
    assert training["max_steps"] == 1


def test_an_unknown_selector_lists_the_known(tmp_path):
    with pytest.raises(CorefError, match="no selector 'rnaker'.*corudis"):
        configured(tmp_path, "rnaker")
