from pathlib import Path

import pytest
from typer.testing import CliRunner

from spacy_coref_rules.cli import app
from spacy_coref_rules.core.lexicon import Lexicon
from spacy_coref_rules.core.traits import Gender
from tests.helpers import DATA, needs_data


def compile_lexicon(sources, output):
    return CliRunner().invoke(app, ["lexicon", str(sources), str(output), "--lang", "en"])


@needs_data("lexicons", "bergsma_lin")
@pytest.mark.skipif(not Path("/usr/share/wordnet").exists(), reason="needs WordNet's database")
def test_compiles_a_lexicon_that_loads(tmp_path):
    result = compile_lexicon(DATA / "lexicons", tmp_path / "model" / "lexicon.bin")
    assert result.exit_code == 0, result.output
    lexicon = Lexicon.from_bytes((tmp_path / "model" / "lexicon.bin").read_bytes())
    assert lexicon.noun("aunt").natural_gender == Gender.FEMININE


def test_a_missing_source_keeps_the_old_lexicon(tmp_path):
    (tmp_path / "lexicon.bin").write_text("old")
    result = compile_lexicon(tmp_path, tmp_path / "lexicon.bin")
    assert result.exit_code == 1
    assert "is missing" in f"{result.exception} {result.output}"
    assert (tmp_path / "lexicon.bin").read_text() == "old"
