import pytest
import spacy

from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.pipeline.loading import load_pipeline, prefix_of


@pytest.fixture
def blank(tmp_path):
    spacy.blank("en").to_disk(tmp_path)
    return str(tmp_path)


def test_the_component_is_added_with_its_config_and_only_once(blank):
    load_pipeline(blank, {"extension_prefix": "saved"}).to_disk(blank)
    nlp = load_pipeline(blank)
    assert (nlp.pipe_names, prefix_of(nlp)) == (["coref_rules"], "saved")
    with pytest.raises(CorefError, match="Leave the config out"):
        load_pipeline(blank, {"scheme": "muc"})


def test_mistakes_are_named(blank):
    with pytest.raises(CorefError, match="treshold"):
        load_pipeline(blank, {"treshold": 0.5})
    with pytest.raises(CorefError, match="neither an installed pipeline nor a folder"):
        load_pipeline(f"{blank}/absent")
