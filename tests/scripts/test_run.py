import os
import sys

import pytest

from tests.helpers import load_script

# Stands in for a conda client: it unpacks a package under the prefix that it is given.
CLIENT = """#!{python}
import pathlib, sys
folder = pathlib.Path(sys.argv[sys.argv.index("--prefix") + 1], {place!r})
assert sys.argv[-1] == "spacy-model-xx_tiny=3.8"
(folder / "xx_tiny").mkdir(parents=True)
(folder / "xx_tiny-3.8.0.dist-info").mkdir()
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The script, with an empty environment, an empty PATH and a `spacy download` that fails."""
    module = load_script("run")
    module.VENV, module.PYTHON = tmp_path / "my venv", tmp_path / "no python"
    (module.VENV / "site").mkdir(parents=True)
    answers = {"find_spec": "False", "version": "3.8.2", "purelib": str(module.VENV / "site")}
    module.ask = lambda expression: next(value for key, value in answers.items() if key in expression)
    monkeypatch.setenv("PATH", str(tmp_path))
    return module


def add_client(path, text):
    path.write_text(text)
    path.chmod(0o755)


@pytest.mark.skipif(os.name == "nt" or " " in sys.executable, reason="the stand-in client has a #! line")
@pytest.mark.parametrize("place", ["", "site-packages", "lib/python3.12/site-packages"])
def test_falls_back_on_the_first_conda_client_that_works(run, tmp_path, place):
    add_client(tmp_path / "micromamba", "#!/bin/sh\nexit 1\n")
    add_client(tmp_path / "conda", CLIENT.format(python=sys.executable, place=place))
    run.install_pipeline("xx_tiny")
    installed = sorted(path.relative_to(run.VENV).as_posix() for path in run.VENV.rglob("*"))
    assert installed == ["site", "site/xx_tiny", "site/xx_tiny-3.8.0.dist-info"]


def test_names_both_remedies_when_no_source_works(run):
    with pytest.raises(SystemExit, match="spacy download xx_tiny.*micromamba"):
        run.install_pipeline("xx_tiny")


@pytest.mark.parametrize(("failing", "status"), [("nothing", 0), ("check", 1), ("mypy", 1)])
def test_any_failed_check_fails_the_run(run, monkeypatch, failing, status):
    run.succeeds = lambda *command, quiet=False: failing not in command
    monkeypatch.setattr(sys, "argv", ["run.py", "lint"])
    with pytest.raises(SystemExit) as stop:
        run.main()
    assert stop.value.code == status


@pytest.mark.parametrize("task", ["demo", "lint", "test"])
def test_torch_is_installed_first_and_alone_but_not_for_the_demo(run, task):
    installed = []
    run.succeeds = lambda *command: installed.append(command[-1]) or True
    for _ in range(2):
        run.install_package(run.TASKS[task][0])
    if task == "demo":
        assert installed == [".[train]"]
    else:
        torch, package = installed
        assert torch.startswith("torch==")
        assert {"encoder", "langchain", "llama-index"} <= set(package.strip(".[]").split(","))


def test_the_demo_prints_chains(capsys):
    load_script("demo")
    assert "Ernest Shackleton: Ernest Shackleton | His" in capsys.readouterr().out
