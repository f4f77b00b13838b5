from pathlib import Path
from textwrap import indent

import pytest
import spacy
from typer.testing import CliRunner

from spacy_coref_rules.cli import app
from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.lang import get_grammar
from spacy_coref_rules.pipeline import loading
from spacy_coref_rules.pipeline.checking.trial import Trial

LEASE = """\
rules:
  - name: signatory
    certain: true
    premise:
      - anaphor.lemma = signatory
      - antecedent.entity_label = PERSON
    positive: "{Maria Lopez} rents the shop. [The signatory] pays."
    negative: "{Acme Corp.} lets the shop. [The signatory] pays."
"""
NOT_SHE = """\
  - name: not_she
    forbid: true
    premise: [anaphor.lemma = she]
    positive: "{Anna} left. [She] ran."
"""


@pytest.fixture
def run(nlp, monkeypatch, tmp_path):
    monkeypatch.setattr(loading, "load_base", lambda name: nlp)

    def check(content, *args):
        (tmp_path / "rules.yml").write_text(content, encoding="utf-8")
        return CliRunner().invoke(app, ["check", str(tmp_path / "rules.yml"), *args])

    return check


def test_a_good_file_passes(run):
    result = run(LEASE + NOT_SHE + "  - {name: bare, premise: [apart]}")
    assert result.stdout == "signatory: ok, 2 examples\nnot_she: ok, 1 example\nbare: no examples\n"
    assert result.exit_code == 0


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("= signatory", "= tenant", "'anaphor.lemma = tenant' fails: anaphor.lemma is signatory"),
        ("= signatory", "= signatories", "the lemma of 'signatories' is usually 'signatory'"),
        ("= PERSON", "= PERSON | ORG", "every line of the premise holds"),
        ("= PERSON", "= PERSON | PERSN", "did you mean 'PERSON'"),
        ("= signatory", "= signatory | co-owner", "the tokenizer cuts it"),
        ("= signatory", "= signatory | the tenant", "a lemma is one word"),
        ("{Maria Lopez} rents", "Maria Lopez {rents}", "'rents' is not found as a mention"),
        ("{Maria Lopez}", "Maria Lopez", "mark one [anaphor] and one {antecedent}"),
        (
            "rents the shop.",
            "rents. " + "Rain hit roofs. " * 9 + "Oslo slept. " * 9,
            "not tried on this pair",
        ),
        (
            "rules:\n",
            "rules:\n" + NOT_SHE.replace("= she", "= she | signatory"),
            "'not_she' forbids the link",
        ),
    ],
)
def test_a_failure_names_its_cause(run, old, new, said):
    result = run(LEASE.replace(old, new))
    assert "signatory: FAILED" in result.stdout and said in result.stdout
    assert isinstance(result.exception, CorefError)


def test_the_manual_shows_what_its_file_gives(run):
    page = (Path(__file__).parents[2] / "docs/rules.md").read_text(encoding="utf-8")
    content = page.split('"""')[1]
    assert indent(run(content).stdout, "    ") in page
    failure = run(content.replace("{Maria Lopez}", "{Acme Corp.}")).stdout.partition("two_parties")[0]
    assert "FAILED" in failure and indent(failure, "    ") in page


def test_brackets_in_an_example_can_be_text(run):
    assert run(LEASE.replace("rents the shop", r"rents the shop \\[sic\\]")).exit_code == 0


def test_the_changes_in_texts_are_listed_and_counted(run, tmp_path):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts/a.txt").write_text("Maria Lopez rents the shop. The signatory must pay.")
    (tmp_path / "texts/b.txt").write_text("Anna opened the letter. She smiled.")
    (tmp_path / "texts/c.txt").write_text("Ben opened the letter. He smiled.")
    output = run(LEASE + NOT_SHE, "--texts", str(tmp_path / "texts")).stdout
    assert '[The signatory] must pay.\n  without: no antecedent\n  with: "Maria Lopez" (signatory)' in output
    assert "which not_she forbids\n  with: no antecedent" in output
    assert "c.txt" not in output and "2 of 9 mentions changed, in 3 documents" in output
    assert output.endswith("  signatory: made 1 link\n  not_she: removed 1 link\n")
    assert "b.txt" not in run(LEASE + NOT_SHE, "--texts", str(tmp_path / "texts"), "--show", "1").stdout


def test_a_file_replaces_its_earlier_self_in_the_pipeline(run, parser, monkeypatch, tmp_path):
    (tmp_path / "rules.yml").write_text(LEASE.replace("= signatory", "= tenant"))
    nlp = spacy.blank("en", vocab=parser.vocab)
    for name in parser.pipe_names:
        nlp.add_pipe(name, source=parser)
    nlp.add_pipe("coref_rules", config={"constraints": {"files": [str(tmp_path / "rules.yml")]}})
    monkeypatch.setattr(loading, "load_base", lambda name: nlp)
    assert run(LEASE).stdout == "signatory: ok, 2 examples\n"


def test_the_languages_own_file_can_be_checked(nlp):
    trial = Trial(nlp, [get_grammar("en").folder / "rules.yml"])
    assert "acronym" in [rule.name for rule in trial.rules]
