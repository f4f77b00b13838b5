import pytest
import spacy
from spacy.cli.train import train

from spacy_coref_rules.training.assembly import assemble
from spacy_coref_rules.training.configuration import configure
from tests.helpers import ROOT


@pytest.fixture(scope="module")
def barely_trained(sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    config = configure(ROOT / "configs" / "train.cfg", sample, "ranker", from_nothing=True)
    config.to_disk(folder / "train.cfg", interpolate=False)
    train(folder / "train.cfg", folder, overrides={"training.max_steps": 2})
    return folder / "model-last"


def weights(nlp):
    return nlp.get_pipe("coref_rules").stages["selector"].to_bytes()


def test_a_model_without_a_gain_yields_to_the_bundled_one(barely_trained, sample, nlp, tmp_path):
    said = []
    scores = assemble(barely_trained, sample, tmp_path, say=said.append)
    _, bundled, trained = said[2].rsplit(maxsplit=2)
    assert float(bundled) == round(100 * scores["coref_f"], 1) > float(trained)
    assert "keeps the bundled model" in said[-1]
    nlp("Anna smiled.")
    assembled = spacy.load(tmp_path)
    assert weights(assembled) == weights(nlp)
    assert "trained on" not in assembled.meta["description"]


def test_a_worse_model_from_nothing_is_kept_with_a_warning(barely_trained, sample, tmp_path):
    said = []
    assemble(barely_trained, sample, tmp_path, from_nothing=True, say=said.append)
    assert said[-1].startswith("Warning") and "below the bundled" in said[-1]
    assert weights(spacy.load(tmp_path)) == (barely_trained / "coref_rules" / "selector.bin").read_bytes()
