"""Downloading some files of a git repository at a pinned commit."""

import os
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

from ..errors import CorefError

# Inside a git hook these are set, and would point every command at the user's own repository.
_LOCATION_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY")


def download(url: str, commit: str, patterns: Iterable[str], target: Path) -> None:
    """Check out the files that match the patterns. The target appears whole and verified, or not at all."""
    if target.exists():
        raise CorefError(f"{target} exists already. Move it away to download it again.")
    with tempfile.TemporaryDirectory(prefix=".download-", dir=target.parent) as folder:
        work = Path(folder) / target.name
        work.mkdir()
        try:
            _check_out(url, commit, patterns, work)
        except CorefError as error:
            raise CorefError(
                f"Could not download commit {commit} of {url}. {error}\n"
                f"Nothing was changed. Try again, or put a copy of the repository at {target}."
            ) from error
        verify(work, commit)
        work.rename(target)


def verify(checkout: Path, commit: str) -> None:
    """A commit's name is a hash of all its files, so a clean checkout of it needs no other checksum."""
    remedy = "Move the folder away to download it again."
    if (found := _git(checkout, "rev-parse", "HEAD")) != commit:
        raise CorefError(f"{checkout} is at commit {found}, not at {commit}. {remedy}")
    if changes := _git(checkout, "status", "--porcelain", "--untracked-files=no"):
        raise CorefError(f"{checkout} differs from commit {commit}:\n{changes}\n{remedy}")


def _check_out(url: str, commit: str, patterns: Iterable[str], work: Path) -> None:
    # The length of a commit's name tells the repository's hash, which need not be the user's default.
    _git(work, "init", "--quiet", f"--object-format={'sha256' if len(commit) == 64 else 'sha1'}")
    _git(work, "remote", "add", "--", "origin", url)
    _git(work, "config", "core.autocrlf", "false")
    _git(work, "config", "core.sparseCheckout", "true")
    wanted = work / ".git" / "info" / "sparse-checkout"
    wanted.parent.mkdir(exist_ok=True)
    wanted.write_text("".join(f"/{pattern}\n" for pattern in patterns), encoding="utf-8")
    _git(work, "fetch", "--quiet", "--depth=1", "--filter=blob:none", "--", "origin", commit)
    _git(work, "checkout", "--quiet", "--detach", "FETCH_HEAD")


def _git(folder: Path, *arguments: str) -> str:
    environment = {name: value for name, value in os.environ.items() if name not in _LOCATION_VARIABLES}
    try:
        result = subprocess.run(
            ["git", *arguments],
            cwd=folder,
            env={**environment, "GIT_TERMINAL_PROMPT": "0"},
            capture_output=True,
            text=True,
            errors="replace",
        )
    except FileNotFoundError as error:
        raise CorefError("Downloading and verifying corpora needs git. Install it.") from error
    if result.returncode:
        raise CorefError(f"'git {arguments[0]}' failed in {folder.name}: {result.stderr.strip()}")
    return result.stdout.rstrip()
