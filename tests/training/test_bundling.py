import shutil

import pytest
import spacy
import srsly
from spacy.cli.train import train
from spacy.util import load_config

from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.lang import get_grammar
from spacy_coref_rules.training.assembly import assemble
from spacy_coref_rules.training.bundling import bundle
from spacy_coref_rules.training.configuration import configure, own_selectors
from spacy_coref_rules.training.parsed import read_description
from tests.helpers import ROOT

SOURCES = [
    {"credit": {"name": "Whole"}, "documents": 6, "fully_annotated": 6},
    {"credit": {"name": "Partial"}, "documents": 6, "fully_annotated": 0},
]


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    path = tmp_path_factory.mktemp("config") / "short.cfg"
    load_config(ROOT / "configs" / "train.cfg", {"training.max_epochs": 1}).to_disk(path, interpolate=False)
    return path


@pytest.fixture(scope="module")
def corpus(sample, tmp_path_factory):
    """The sample, described as if it were public."""
    folder = shutil.copytree(sample, tmp_path_factory.mktemp("public") / "corpus")
    srsly.write_json(folder / "corpus.json", {**read_description(sample), "public": True, "sources": SOURCES})
    return folder


@pytest.fixture(scope="module")
def models(config, corpus, tmp_path_factory):
    return {path.stem: path.read_bytes() for path in bundle(config, corpus, tmp_path_factory.mktemp("model"))}


def test_every_bundled_file_but_the_lexicon_and_the_encoder_is_refitted(models):
    shipped = {path.stem for path in get_grammar("en").model_file("lexicon").parent.glob("*.bin")}
    assert (
        set(models)
        >= shipped - {"lexicon", "encoder_base", "encoder_small"}
        >= {"ranker", "corudis", "closest"}
    )
    for name, data in models.items():
        own_selectors()[name].from_bytes(data)
        assert data != get_grammar("en").model_file(name).read_bytes()


@pytest.mark.parametrize(("name", "credited"), [("ranker", "Whole, Partial"), ("corudis", "Whole")])
def test_spacy_train_reproduces_a_model_and_its_sources_are_credited(
    config, corpus, models, tmp_path, name, credited
):
    configure(config, corpus, name).to_disk(tmp_path / "train.cfg", interpolate=False)
    train(tmp_path / "train.cfg", tmp_path)
    assert (tmp_path / "model-last" / "coref_rules" / "selector.bin").read_bytes() == models[name]

    assemble(tmp_path / "model-last", corpus, tmp_path / "pipeline")
    nlp = spacy.load(tmp_path / "pipeline")
    assert nlp.get_pipe("coref_rules").stages["selector"].to_bytes() == models[name]
    assert nlp.meta["description"].endswith(f"trained on: {credited}.")
    assert 0.3 < nlp.meta["performance"]["coref_f"] <= 1


def test_an_own_corpus_is_never_bundled(config, sample, tmp_path):
    with pytest.raises(CorefError, match="public corpora"):
        bundle(config, sample, tmp_path)
    assert not list(tmp_path.iterdir())
