from dataclasses import replace

import pytest
import srsly
from spacy.util import dot_to_object, load_config

from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.pipeline.fitting import FINE_TUNING, Recipe
from spacy_coref_rules.selectors.ranker.of_links import LINK_FEATURES
from spacy_coref_rules.selectors.ranker.of_mentions import MENTION_FEATURES
from spacy_coref_rules.training.configuration import configure, own_selectors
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


def filled(folder, overrides=None, **options):
    """The config for an own corpus, from a template that the user may have changed."""
    srsly.write_json(folder / "corpus.json", {"lang": "en", "public": False})
    load_config(ROOT / "configs" / "train.cfg", overrides or {}).to_disk(
        folder / "own.cfg", interpolate=False
    )
    return configure(folder / "own.cfg", folder, "ranker", **options).interpolate()


def follows(config, recipe):
    return all(dot_to_object(config, key) == value for key, value in recipe.as_config().items())


def fits_anew(config):
    return config["initialize"]["components"]["coref_rules"]["fit"]


def test_from_nothing_an_own_corpus_gets_the_config_as_written_which_is_the_recipe_of_folds(tmp_path):
    config = filled(tmp_path, from_nothing=True)
    assert fits_anew(config) and follows(config, Recipe())


def test_an_own_corpus_fine_tunes_the_bundled_model(tmp_path):
    config = filled(tmp_path)
    assert not fits_anew(config) and follows(config, FINE_TUNING)


def test_fine_tuning_keeps_the_settings_that_the_user_changed(tmp_path):
    assert follows(filled(tmp_path, {"training.max_epochs": 9}), replace(FINE_TUNING, epochs=9))


def test_a_ranker_with_other_features_cannot_start_from_the_bundled_one(tmp_path):
    assert fits_anew(filled(tmp_path, {"components.coref_rules.selector.without": ["hobbs"]}))


def test_the_encoder_is_fitted_in_one_step_with_a_cache_and_is_not_bundled_by_default(tmp_path):
    selector, training = configured(tmp_path, "encoder")
    assert selector["@misc"] == "coref_rules.encoder.v1"
    assert selector["cache"] == f"{tmp_path.as_posix()}-encoded"
    assert configured(tmp_path, "encoder_small")[0] == {**selector, "size": "small"}
    assert training["max_steps"] == 1
    assert "encoder" not in own_selectors()


def test_a_selector_that_counts_runs_no_epochs(tmp_path):
    selector, training = configured(tmp_path, "corudis")
    assert selector == {"@misc": "coref_rules.corudis.v1"}
    assert training["max_steps"] == 1


def test_an_unknown_selector_lists_the_known(tmp_path):
    with pytest.raises(CorefError, match="no selector 'rnaker'.*corudis"):
        configured(tmp_path, "rnaker")
