"""What `main` does for every command: signals, a full disk, and consoles that lack characters."""

import errno
import io
import multiprocessing
import os
import signal
import sys
import time
from pathlib import Path

import pytest
import typer

from spacy_coref_rules import cli
from spacy_coref_rules.cli.running import workers
from spacy_coref_rules.pipeline import loading

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and /proc")


@pytest.fixture
def command(nlp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(loading, "load_base", lambda name: nlp)
    Path("a.jsonl").write_text('{"text": "Ida left."}\n' + '{"text": "slow"}\n' * 2)
    return lambda *arguments: monkeypatch.setattr(sys, "argv", ["coref-rules", "resolve", *arguments])


def wait_for(condition):
    for _ in range(2000):
        if condition():
            return True
        time.sleep(0.01)
    return False


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@on_linux
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGKILL"])
def test_a_signal_ends_busy_workers_and_leaves_no_draft(command, monkeypatch, name):
    resolve, number, folder = workers._resolve, signal.Signals[name], Path.cwd()

    def slowly(nlp, convert, texts):
        if texts[0].text == "slow":
            Path(f"{os.getpid()}.pid").touch()
            time.sleep(60)
        return resolve(nlp, convert, texts)

    def main():
        signal.signal(signal.SIGINT, signal.default_int_handler)
        cli.main()

    monkeypatch.setattr(workers, "_resolve", slowly)
    monkeypatch.setattr("spacy_coref_rules.documents.batches._BATCH_TEXTS", 1)
    command("a.jsonl", "-n", "2", "-o", "out.jsonl")
    process = multiprocessing.get_context("fork").Process(target=main)
    process.start()
    try:
        assert wait_for(lambda: len([*folder.glob("*.pid"), *folder.glob(".*.part")]) == 3)
        os.kill(process.pid, number)
        assert wait_for(lambda: not any(is_running(path.stem) for path in folder.glob("*.pid")))
        assert wait_for(lambda: not process.is_alive())
    finally:
        for pid in filter(is_running, [process.pid, *(int(path.stem) for path in folder.glob("*.pid"))]):
            os.kill(pid, signal.SIGKILL)
    assert not Path("out.jsonl").exists()
    if name != "SIGKILL":
        assert process.exitcode == 128 + number and not [*folder.glob(".*.part")]


def test_a_full_disk_is_named_and_the_old_result_stays(command, monkeypatch):
    def write(results, stream, *rest):
        stream.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("spacy_coref_rules.cli.files.outputs.write", write)
    Path("out.txt").write_text("earlier")
    command("a.jsonl", "-o", "out.txt")
    with pytest.raises(SystemExit, match=r"The disk is full, so .*out\.txt could not be written. Free"):
        cli.main()
    assert sorted(os.listdir()) == ["a.jsonl", "out.txt"] and Path("out.txt").read_text() == "earlier"


def test_a_console_shows_the_escape_of_a_character_that_it_lacks(monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", console)
    monkeypatch.setattr(cli, "app", lambda prog_name: typer.echo("Zoë → Łódź"))
    cli.main()
    assert console.buffer.getvalue().decode("cp1252").strip() == "Zoë \\u2192 \\u0141ód\\u017a"
