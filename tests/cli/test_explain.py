import json

import pytest
from typer.testing import CliRunner

from spacy_coref_rules.cli import app
from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.pipeline import loading

TEXT = "  Helena  Voss opened the letter.\r\n\r\nShe smiled."
SHE = TEXT.index("She")


@pytest.fixture
def run(nlp, monkeypatch):
    monkeypatch.setattr(loading, "load_base", lambda name: nlp)
    return lambda *args, **options: CliRunner().invoke(
        app, ["explain", *args], catch_exceptions=False, **options
    )


def test_a_text_a_file_and_standard_input_are_explained_alike(run, tmp_path):
    (tmp_path / "my notes.txt").write_bytes(TEXT.encode("utf-16"))
    output = run(TEXT).stdout
    assert output == run(str(tmp_path / "my notes.txt")).stdout == run(input=TEXT.encode()).stdout
    assert f'"She" {SHE}-{SHE + 3} is linked to "Helena Voss" 2-14' in output
    assert "ruled out" in output


@pytest.mark.parametrize("choice", [["--at", str(SHE)], ["--at", str(SHE + 2)], ["--mention", "she"]])
def test_one_mention_with_offsets_into_the_text_as_read(run, choice):
    explanation = json.loads(run(TEXT, "--json", *choice).stdout)
    assert explanation["mention"] == {"text": "She", "start": SHE, "end": SHE + 3}
    assert explanation["antecedents"] == [{"text": "Helena  Voss", "start": 2, "end": 14}]


def test_a_named_candidate_is_included(run):
    explanation = json.loads(
        run(TEXT, "--json", "--at", "2", "--candidate", str(TEXT.index("letter"))).stdout
    )
    assert [each["mention"]["text"] for each in explanation["candidates"]] == ["the letter"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([TEXT, "--at", "999"], "no word at offset 999"),
        ([TEXT, "--at", str(TEXT.index("opened"))], "not a mention"),
        ([TEXT, "--mention", "they"], "No mention is 'they'"),
        ([TEXT, "--candidate", "2"], "needs --at"),
        (["absent.txt"], "absent.txt: No such file"),
        (["-"], "exactly one document"),
    ],
)
def test_mistakes_are_named(run, arguments, message):
    with pytest.raises(CorefError, match=message):
        run(*arguments, input='{"text": "One."}\n{"text": "Two."}\n')
