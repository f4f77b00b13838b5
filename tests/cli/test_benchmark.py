import json

from typer.testing import CliRunner

from spacy_coref_rules.cli import app
from spacy_coref_rules.cli.benchmark import _table
from spacy_coref_rules.cli.running.timing import texts_of_length
from spacy_coref_rules.pipeline import loading


def test_a_short_text_repeats_to_fill_the_sizes():
    assert texts_of_length("one two three", 2, 5) == ["one two", "three\n\none", "two three"]


def test_every_size_and_single_sentences_are_measured(nlp, monkeypatch):
    monkeypatch.setattr(loading, "load_base", lambda name: nlp)
    arguments = ["benchmark", "--size", "50", "--size", "300", "--words", "200", "--json"]
    figures = json.loads(CliRunner().invoke(app, arguments, catch_exceptions=False).stdout)
    short, long, sentences = figures["rows"]
    assert [(row["texts"], row["words"]) for row in (short, long)] == [(4, 200), (1, 300)]
    assert sentences["texts"] > 8 and long["memory_mb"] > 0
    assert "4 x 50 words" in _table(figures) and "first document" in _table(figures)
