import subprocess

import pytest

from spacy_coref_rules.corpus.fetch import download
from tests.helpers import ROOT, load_script


@pytest.fixture
def serving(tmp_path, monkeypatch):
    """Load a script whose every download is served by a local git repository of some files."""

    def load(name, files):
        folder = tmp_path / "repository"
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())
        git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.com"]
        for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Data"]):
            subprocess.run([*git, *arguments], check=True, capture_output=True)
        commit = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
        monkeypatch.syspath_prepend(ROOT / "scripts")
        script = load_script(name)
        script.download = lambda url, pin, patterns, target: download(
            folder.as_uri(), commit, patterns, target
        )
        return script

    return load
