"""spaCy's own commands on the project's config and project.yml."""

import shlex
import shutil

import numpy as np
import pytest
import spacy
from spacy.cli.debug_data import debug_data
from spacy.cli.train import train
from typer.testing import CliRunner
from weasel.util import load_project_config

from spacy_coref_rules.cli import app
from spacy_coref_rules.training.parsed import read_description
from tests.helpers import ROOT

CONFIG = ROOT / "configs" / "train.cfg"


def paths(corpus):
    return {f"paths.{split}": (corpus / f"{split}.spacy").as_posix() for split in ("train", "dev")}


@pytest.mark.parametrize("owner", ["pipeline", "component"])
def test_use_params_swaps_the_weights_for_a_while(owner):
    nlp = spacy.blank("en")
    component = nlp.add_pipe("coref_rules")
    component.load_stages()
    model = component.model
    own = model.get_param("bias").copy()
    with (nlp if owner == "pipeline" else component).use_params({(model.id, "bias"): own + 1}):
        assert np.array_equal(model.get_param("bias"), own + 1)
    assert np.array_equal(model.get_param("bias"), own)


def test_use_params_passes_over_a_selector_without_a_model():
    nlp = spacy.blank("en")
    component = nlp.add_pipe("coref_rules", config={"selector": {"@misc": "coref_rules.closest.v1"}})
    before = component.to_bytes()
    with nlp.use_params({(0, "bias"): np.zeros(1)}):
        assert component.to_bytes() == before


def test_training_saves_the_averages_if_asked_to(sample, tmp_path):
    saved = []
    for averages in (False, True):
        overrides = {**paths(sample), "training.max_steps": 6, "training.optimizer.use_averages": averages}
        train(CONFIG, tmp_path, overrides=overrides)
        saved.append(spacy.load(tmp_path / "model-last").get_pipe("coref_rules").model.get_param("hidden"))
    assert 0 < np.abs(saved[0] - saved[1]).max() < 0.05


def test_debug_data_reads_the_config_and_the_corpus(sample, capsys):
    # It ends with an error code, because it finds the sample too small for a new pipeline.
    with pytest.raises(SystemExit):
        debug_data(CONFIG, config_overrides=paths(sample), silent=False)
    assert "12 training docs" in capsys.readouterr().out


@pytest.mark.parametrize("posix", [True, False], ids=["posix", "windows"])
def test_the_steps_get_their_values_however_the_platform_splits_commands(posix, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "assets" / "sample", tmp_path / "my corpus")
    shutil.copy(CONFIG, tmp_path / "my config.cfg")
    shutil.copy(ROOT / "project.yml", tmp_path)
    monkeypatch.chdir(tmp_path)
    values = {"vars.corpora": "my corpus", "vars.config": "my config.cfg"}
    steps = {
        step["name"]: [shlex.split(line, posix=posix) for line in step["script"]]
        for step in load_project_config(tmp_path, overrides=values)["commands"]
    }
    for name in ("fetch", "prepare", "fit"):
        result = CliRunner().invoke(app, steps[name][0][3:], catch_exceptions=False)
        assert result.exit_code == 0, result.output
    assert read_description(tmp_path / "corpus" / "en")["base"] == "en_core_web_sm"
    others = [line for lines in steps.values() for line in lines if line[2] != "spacy_coref_rules"]
    assert others and not any('"' in word for line in others for word in line)
