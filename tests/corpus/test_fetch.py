import subprocess

import pytest

from spacy_coref_rules.corpus.fetch import download, verify
from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.training.corpora import PublicCorpus, Split


def git(folder, *arguments):
    settings = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    return subprocess.check_output(["git", *settings, *arguments], cwd=folder, text=True).strip()


@pytest.fixture(
    params=[("true", "sha1"), ("false", "sha1"), ("true", "sha256")], ids=["partial", "whole", "sha256"]
)
def remote(tmp_path, request):
    """A local repository that has moved on since the pinned commit: its URL, and that commit."""
    folder = tmp_path / "the remote"
    (folder / "data").mkdir(parents=True)
    git(folder, "init", "-q", f"--object-format={request.param[1]}")
    git(folder, "config", "uploadpack.allowFilter", request.param[0])
    (folder / "unwanted.bin").write_text("large")
    (folder / "splits.md").write_text("## train\n* a\n")
    for text in ("pinned\n", "later\n"):
        (folder / "data" / "a.conll").write_text(text)
        git(folder, "add", ".")
        git(folder, "commit", "-qm", text)
    return folder.as_uri(), git(folder, "rev-parse", "HEAD~")


@pytest.fixture
def target(tmp_path):
    (tmp_path / "my corpora").mkdir()
    return tmp_path / "my corpora" / "corpus"


def test_gets_the_wanted_files_of_the_pinned_commit(remote, target):
    download(*remote, ["data/*.conll"], target)
    assert (target / "data" / "a.conll").read_bytes() == b"pinned\n"
    assert not (target / "unwanted.bin").exists()
    assert list(target.parent.iterdir()) == [target]


def test_the_users_default_hash_does_not_matter(remote, target, monkeypatch):
    monkeypatch.setenv("GIT_DEFAULT_HASH", "sha256")
    download(*remote, ["data/*"], target)
    assert (target / "data" / "a.conll").exists()


def test_a_corpus_is_downloaded_once_and_then_verified(remote, target):
    splits = {"train": Split(listed_in=["splits.md#train"])}
    corpus = PublicCorpus("en", target.name, "Tiny", "", "CC0", "data/*.conll", *remote, splits)
    assert [corpus.fetch(target.parent) for _ in range(2)] == ["downloaded and verified", "verified"]
    assert corpus.paths(target.parent, "train") == [target / "data" / "a.conll"]


@pytest.mark.parametrize("fault", ["repository", "commit"])
def test_a_failed_download_leaves_the_folder_as_it_was(remote, target, fault):
    url, commit = remote
    neighbour = target.with_name("other.txt")
    neighbour.write_text("mine")
    source = (url + "-gone", commit) if fault == "repository" else (url, "1" * 40)
    with pytest.raises(CorefError, match="(?s)Could not download.*Nothing was changed"):
        download(*source, ["data/*"], target)
    assert list(target.parent.iterdir()) == [neighbour]


def test_never_replaces_a_folder(remote, target):
    target.mkdir()
    (target / "notes.txt").write_text("mine")
    with pytest.raises(CorefError, match="exists already"):
        download(*remote, ["data/*"], target)
    assert (target / "notes.txt").read_text() == "mine"


def test_reports_a_changed_file_and_keeps_it(remote, target):
    download(*remote, ["data/*"], target)
    (target / "data" / "a.conll").write_text("edited")
    with pytest.raises(CorefError, match=r"(?s)differs.*data/a\.conll"):
        verify(target, remote[1])
    assert (target / "data" / "a.conll").read_text() == "edited"


def test_reports_another_commit(remote, target):
    download(*remote, ["data/*"], target)
    with pytest.raises(CorefError, match=f"is at commit {remote[1]}"):
        verify(target, "1" * 40)


def test_says_so_when_git_is_missing(remote, target, monkeypatch):
    monkeypatch.setenv("PATH", str(target.parent))
    with pytest.raises(CorefError, match="needs git"):
        download(*remote, ["data/*"], target)
