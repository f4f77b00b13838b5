import gzip
import io
import json
import os
import sys

import pytest
from typer.testing import CliRunner

from spacy_coref_rules.cli import app, main
from spacy_coref_rules.corpus.formats import WRITABLE
from spacy_coref_rules.corpus.reading import read_corpus
from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.pipeline import loading
from tests.documents.samples import SPELLINGS, STORY

TEXT = "Helena Voss opened the letter. She smiled."
CHAINS = "0: Helena Voss (0-11), She (31-34)\n"


@pytest.fixture
def run(nlp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(loading, "load_base", lambda name: nlp)
    (tmp_path / "a.txt").write_text(TEXT)
    return lambda *args, **options: CliRunner().invoke(
        app, ["resolve", *args], catch_exceptions=False, **options
    )


def lines(*objects):
    return "".join(f"{json.dumps(each)}\n" for each in objects)


def rows(output):
    return [json.loads(line) for line in output.splitlines()]


def test_chains_are_the_default(run):
    assert run("a.txt").stdout == run(input=TEXT).stdout == run("-", input=TEXT).stdout == CHAINS


def test_resolved_text_keeps_every_other_character(run):
    result = run("-f", "text", input=b"Helena Voss\r\nopened the caf\xe9.  She smiled.\r\n")
    assert result.stdout_bytes.decode() == "Helena Voss\r\nopened the café.  Helena Voss smiled.\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_saved_on_windows_gives_the_clean_texts_chains(run, nlp, encoding):
    text = SPELLINGS["all at once"].strip("\ufeff\x1a")
    [row] = rows(run("-f", "json", input=text.encode(encoding)).stdout)
    found = [
        [" ".join(text[m["start"] : m["end"]].replace("’", "'").split()) for m in chain]
        for chain in row["coref_chains"]
    ]
    assert row["text"] == text
    assert found == [[m.span.text for m in chain] for chain in nlp(STORY)._.coref_chains] != []


def test_json_lines_keep_their_fields(run):
    source = lines({"id": 7, "body": TEXT, "year": 1999}, {"body": ""})
    first, second = rows(run("-f", "json", "--text-field", "body", input=source).stdout)
    assert (first["id"], first["year"], first["body"]) == (7, 1999, TEXT)
    assert first["coref_resolved"] == "Helena Voss opened the letter. Helena Voss smiled."
    assert second == {"id": "stdin:2", "body": "", "coref_chains": [], "coref_resolved": ""}


@pytest.mark.parametrize(
    "content", [lines({"text": TEXT}) * 2, json.dumps([{"text": TEXT}] * 2, indent=2)], ids=["lines", "list"]
)
def test_json_files(run, tmp_path, content):
    (tmp_path / "a.json").write_text(content)
    assert run("a.json").stdout == f"# a.json:1\n{CHAINS}\n# a.json:2\n{CHAINS}"
    assert run(input=content.encode("utf-16")).stdout == f"# stdin:1\n{CHAINS}\n# stdin:2\n{CHAINS}"


def test_a_table_is_read_as_text_only_on_request(run, tmp_path):
    (tmp_path / "a.csv").write_text(TEXT)
    assert "This is a table" in run("a.csv").stderr
    assert run("a.csv", "--input-format", "text").stdout == CHAINS


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ('{"text": "cut off', "not valid JSON"),
        ('{"body": "x"}', "--text-field"),
        ('{"text": null}', "must be a string"),
        ('{"text": "a", "text": "b"}', "two values"),
        ('["x"]', "must be a JSON object"),
        ('{"text": "\\ud83d"}', "surrogate"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_goes_on(run, tmp_path, line, reason):
    (tmp_path / "a.jsonl").write_text(f"{lines({'text': TEXT})}{line}\n\n{lines({'text': TEXT})}")
    result = run("a.jsonl", "-o", "out.jsonl")
    assert result.exit_code == 1
    assert "a.jsonl:2: " in result.stderr and reason in result.stderr and "1 of 3" in result.stderr
    assert [row["id"] for row in rows((tmp_path / "out.jsonl").read_text())] == ["a.jsonl:1", "a.jsonl:4"]


def test_a_document_that_breaks_the_pipeline_costs_only_itself(run, nlp, monkeypatch):
    tokenizer = nlp.tokenizer
    monkeypatch.setattr(nlp, "tokenizer", lambda text: tokenizer(text) if text != "boom" else 1 / 0)
    result = run(input=lines({"id": "bad", "text": "boom"}, {"id": "good", "text": TEXT}))
    assert (result.exit_code, result.stdout) == (1, f"# good\n{CHAINS}")
    assert "(bad): ZeroDivisionError" in result.stderr


def test_unreadable_files_leave_an_earlier_result_alone(run, tmp_path):
    (tmp_path / "b.txt").write_bytes(b"%PDF-1.7 and so on")
    (tmp_path / "out.txt").write_text("earlier")
    result = run("b.txt", "absent.txt", "-o", "out.txt")
    assert result.exit_code == 1
    assert "b.txt: This is not plain text" in result.stderr and "absent.txt: No such file" in result.stderr
    assert (tmp_path / "out.txt").read_text() == "earlier"


def test_gzipped_json_lines_read_like_plain_ones(run, tmp_path):
    content = lines({"id": 1, "text": TEXT}, {"id": 2, "text": TEXT})
    (tmp_path / "b.jsonl.gz").write_bytes(gzip.compress(content.encode()))
    assert run("b.jsonl.gz", "-f", "json").stdout == run("-f", "json", input=content).stdout


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data[:10] + b"\xff" * 9, gzip.decompress]
)
def test_a_damaged_gzip_file_is_named(run, tmp_path, damage):
    (tmp_path / "b.jsonl.gz").write_bytes(damage(gzip.compress(lines({"text": TEXT}).encode())))
    result = run("b.jsonl.gz")
    assert result.exit_code == 1 and "b.jsonl.gz: This is no whole gzip file" in result.stderr


def test_a_folder_is_mirrored_and_its_results_are_not_read_again(run, tmp_path):
    for name in ("deep/b.md", ".hidden/c.txt", "d.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(TEXT)
    for _ in range(2):
        assert run(".", "-o", "out/").exit_code == 0
    written = {p.relative_to(tmp_path).as_posix(): p.read_text() for p in tmp_path.glob("out/**/*.*")}
    assert written == {"out/a.chains.txt": CHAINS, "out/deep/b.chains.txt": CHAINS}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.txt", "-o", "a.txt"], "one of the files to read"),
        (["a.txt", "-f", "text", "-o", "."], "one of the files to read"),
        (["a.txt", "a.md", "-o", "out/"], "would both go to"),
        (["a.txt", "-f", "pdf"], "no output format 'pdf'"),
        (["a.txt", "-c", "{scheme}"], "Cannot read --config"),
    ],
)
def test_mistakes_are_refused_before_anything_is_written(run, tmp_path, arguments, message):
    with pytest.raises(CorefError, match=message):
        run(*arguments)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.txt", TEXT)]


@pytest.mark.parametrize("format", WRITABLE)
def test_corpus_formats_read_back(run, tmp_path, format):
    assert run("a.txt", "-f", format, "-o", "out").exit_code == 0
    [document] = read_corpus(tmp_path / "out", format)
    assert [[document.text[m.start : m.end] for m in chain] for chain in document.chains] == [
        ["Helena Voss", "She"]
    ]


def test_a_language_without_resolved_text_still_gives_chains(run, monkeypatch):
    def refuse(code):
        raise CorefError("There is no resolved text.")

    monkeypatch.setattr("spacy_coref_rules.documents.batches.get_rewriter", refuse)
    [row] = rows(run("a.txt", "-f", "json").stdout)
    assert row["coref_resolved"] is None and len(row["coref_chains"]) == 1


def test_users_text_stays_text(run, tmp_path):
    source = lines({"id": "<b>\x1b[2J", "text": TEXT}, {"id": "second", "text": "<img src=x>"})
    run("-o", "page.html", input=source)
    page = (tmp_path / "page.html").read_text("utf-8")
    assert page.count("<section") == 2 and "<mark" in page and "<b>" not in page and "<img" not in page
    assert "\x1b" not in run(input=source).stdout


def test_several_processes_give_the_same_output(run, monkeypatch):
    monkeypatch.setattr("spacy_coref_rules.documents.batches._BATCH_TEXTS", 2)
    source = lines(*({"text": f"{TEXT} It was day {n}."} if n != 5 else {} for n in range(14)))
    one, two = (run("-f", "text", "-n", n, input=source) for n in "12")
    assert (one.stdout, one.stderr) == (two.stdout, two.stderr)
    assert one.stdout.count("Helena Voss smiled") == 13


def test_results_come_before_the_input_ends(run, monkeypatch):
    monkeypatch.setattr("spacy_coref_rules.documents.batches._BATCH_TEXTS", 1)
    line, written_when_read = lines({"text": TEXT}).encode(), []

    class Trickle(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            if len(buffer) < len(line) or len(written_when_read) == 5:
                return 0
            written_when_read.append(sys.stdout.buffer.tell())
            buffer[: len(line)] = line
            return len(line)

    monkeypatch.setattr("spacy_coref_rules.cli.files.inputs._open", lambda _: io.BufferedReader(Trickle()))
    assert run("-").stdout.count(CHAINS) == 5
    assert written_when_read[-1] > 0


def test_a_missing_pipeline_gets_its_install_command(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["coref-rules", "resolve", os.devnull, "-p", "en_core_news_md"])
    with pytest.raises(SystemExit, match="python -m spacy download en_core_news_md"):
        main()
