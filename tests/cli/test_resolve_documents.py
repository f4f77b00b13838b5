"""`resolve` on markup and with options for the resolved text, and how it guards users' files."""

import json

import pytest

from spacy_coref_rules.cli.files import inputs
from spacy_coref_rules.cli.options import read_config
from spacy_coref_rules.errors import CorefError
from tests.cli.test_resolve import CHAINS, TEXT, lines, rows, run  # noqa: F401

# ruff: noqa: F811
PAGE = "<p>Helena Voss smiled.</p><p>She left.</p><pre>She left.</pre>"
FILES = {
    "b.md": "# Helena Voss\n\nShe left.\n\n    She left.\n",
    "c.HTML": PAGE,
    "d.vtt": "WEBVTT\n\n00:01.000 --> 00:02.000\nHelena Voss smiled. She left.\n\nNOTE She left.\n",
    "e.srt": "1\n00:00:01,000 --> 00:00:02,000\nHelena Voss\n\n"
    "2\n00:00:03,000 --> 00:00:04,000\nsmiled. She left.\n",
}


def test_the_suffix_picks_the_markup(run, tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    assert run(".", "--keep-suffix", "-o", "out/").exit_code == 0
    for name, text in FILES.items():
        assert (tmp_path / "out" / name).read_text() == text.replace("She", "Helena Voss", 1)


def test_the_markup_can_be_named(run, tmp_path):
    resolved = PAGE.replace("She", "Helena Voss", 1)
    assert run("-f", "text", "--markup", "html", input=PAGE).stdout == resolved
    assert run("-f", "text", input=f"<!DOCTYPE html>{PAGE}").stdout.endswith(resolved)
    [row] = rows(run("-f", "json", "--markup", "html", input=lines({"text": PAGE})).stdout)
    assert row["coref_resolved"] == resolved
    (tmp_path / "b.md").write_text(f"    {TEXT}")
    assert run("b.md").stdout == "" and "She" in run("b.md", "--markup", "plain").stdout


def test_a_page_in_another_encoding_still_shows_its_letters(run):
    page = '<html><meta charset="windows-1252"><p>Zoë left the café.'
    assert run("-f", "text", input=page.encode("cp1252")).stdout_bytes == page.encode("utf-8-sig")


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        ("--style annotate", "She [Helena Voss] smiled."),
        ("--min-score 1", "She smiled."),
        ("--chain 0 --names-only --first-only --keep-quotes", "Helena Voss smiled."),
        ("--chain Nobody", "She smiled."),
        ("--name 0=Lena", "Lena smiled."),
    ],
)
def test_options_for_the_resolved_text(run, options, ending):
    assert run("a.txt", *options.split()).stdout.endswith(f"letter. {ending}")
    assert rows(run("a.txt", "-f", "json", *options.split()).stdout)[0]["coref_resolved"].endswith(ending)


def test_options_that_make_no_sense_are_refused(run):
    with pytest.raises(CorefError, match="no resolved text"):
        run("a.txt", "--speakers", "-f", "chains")
    with pytest.raises(CorefError, match="--name takes"):
        run("a.txt", "--name", "Lena")


def test_encoder_is_short_for_its_selector():
    selector = {"@misc": "coref_rules.encoder.v1"}
    assert read_config(None, encoder=True) == {"selector": selector}
    assert read_config('{"threshold": 0.5, "selector": {"a": 1}}', encoder=True) == {
        "threshold": 0.5,
        "selector": {**selector, "a": 1},
    }
    with pytest.raises(CorefError, match="different selectors"):
        read_config('{"selector": {"@misc": "coref_rules.hobbs.v1"}}', encoder=True)


@pytest.mark.parametrize("output", ["c.json", "link.json", "saved/meta.json"])
def test_no_output_replaces_the_config_or_the_pipeline(run, tmp_path, output):
    (tmp_path / "saved").mkdir()
    for name in ("c.json", "saved/config.cfg", "saved/meta.json"):
        (tmp_path / name).write_text("{}")
    (tmp_path / "link.json").hardlink_to(tmp_path / "c.json")
    with pytest.raises(CorefError, match="one of the files to read"):
        run("a.txt", "-c", "c.json", "-p", "saved", "-o", output)
    assert json.loads((tmp_path / output).read_text()) == {}


def test_a_second_run_into_the_same_folder(run, tmp_path):
    for _ in range(2):
        assert run(".", "-o", ".").exit_code == run(".", "-o", "all.html").exit_code == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.chains.txt", "a.txt", "all.html"]
    assert (tmp_path / "a.chains.txt").read_text() == CHAINS
    run(".", "-f", "json", "-o", ".")
    with pytest.raises(CorefError, match="a.jsonl .* If an earlier run wrote it, remove"):
        run(".", "-f", "json", "-o", ".")


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff\xe0", b"GIF89a", b"RIFF\n...WEBP"])
def test_a_picture_is_called_one(run, data):
    result = run(input=data + b" and so on")
    assert result.exit_code == 1 and "This is a picture" in result.stderr and "OCR" in result.stderr


def test_a_file_past_the_limit_is_refused(run, tmp_path, monkeypatch):
    monkeypatch.setattr(inputs, "MAX_CHARACTERS", 5)
    (tmp_path / "b.html").write_text(PAGE)
    result = run("b.html", "a.txt")
    assert "b.html: The document is longer than the limit" in result.stderr and CHAINS in result.stdout
