"""Installs the package and a trained pipeline as a user would. These tests need a package index."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
import spacy

from tests.helpers import ROOT

RESOLVE = """
import json, sys, spacy
nlp = spacy.load(sys.argv[1])
if "coref_rules" not in nlp.pipe_names:
    nlp.add_pipe("coref_rules")
doc = nlp("Maria bought a lamp. She carried it home.")
chains = [[mention.span.text for mention in chain] for chain in doc._.coref_chains]
print(json.dumps({"chains": chains, "meta": nlp.meta, "code": sys.modules["spacy_coref_rules"].__file__}))
"""
CHAINS = [["Maria", "She"], ["a lamp", "it"]]


def python(executable, *arguments, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(
        [executable, *map(str, arguments)], cwd=cwd, env=environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


class Environment:
    """A new virtual environment with no base pipeline in it."""

    def __init__(self, folder):
        self.folder = folder
        python(sys.executable, "-m", "venv", "--without-pip", folder / "venv", cwd=folder)
        self.executable = folder / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def pip(self, *arguments):
        python(sys.executable, "-m", "pip", "--python", self.executable, *arguments, cwd=self.folder)

    def install(self, source):
        self.pip("uninstall", "--yes", "spacy-coref-rules")
        self.pip("install", "--no-compile", source, f"spacy=={spacy.__version__}")

    def resolve(self, pipeline):
        result = json.loads(python(self.executable, "-c", RESOLVE, pipeline, cwd=self.folder))
        assert result["code"].startswith(str(self.folder))
        return result


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    environment = Environment(tmp_path_factory.mktemp("clean"))
    yield environment
    shutil.rmtree(environment.folder)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A copy of the working tree, so that building and training leave nothing in the checkout."""
    copy = tmp_path_factory.mktemp("my project")
    for name in ("spacy_coref_rules", "configs"):
        shutil.copytree(ROOT / name, copy / name)
    for name in ("setup.cfg", "pyproject.toml", "project.yml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(project):
    python(sys.executable, "-m", "build", "--wheel", cwd=project)
    return next(project.glob("dist/*.whl"))


def test_the_wheel_holds_every_file_of_the_package(wheel):
    files = {
        path.relative_to(ROOT).as_posix()
        for path in (ROOT / "spacy_coref_rules").rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        assert files - set(archive.namelist()) == set()
        assert b"WordNet 3.0 Copyright 2006" in archive.read("spacy_coref_rules/lang/LICENSES_SOURCES")


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_installs_from_the_git_url(clean, parser):
    clean.install(f"git+{ROOT.as_uri()}")
    assert clean.resolve(parser.path)["chains"] == CHAINS


def test_installs_from_the_wheel(clean, wheel, parser):
    clean.install(wheel)
    assert clean.resolve(parser.path)["chains"] == CHAINS
    command = shutil.which("coref-rules", path=clean.executable.parent)
    assert "prepare" in python(command, "--help", cwd=clean.folder)


def test_trains_on_the_sample_then_packages_installs_and_resolves(clean, wheel, project):
    corpus = shutil.copytree(ROOT / "assets" / "sample", project / "Zoë's own corpus")
    for step in ("train", "package"):
        values = ("--vars.corpora", corpus, "--vars.start", "nothing")
        python(sys.executable, "-m", "spacy", "project", "run", step, ".", *values, cwd=project)
    packaged = next(project.glob("packages/en_coref-0.1.0/dist/*.whl"))
    clean.install(wheel)
    clean.pip("install", packaged)

    result = clean.resolve("en_coref")
    assert CHAINS[0] in result["chains"]
    meta = result["meta"]
    assert meta["license"] == "MIT"
    assert meta["sources"][-1] == {"name": "Zoë's own corpus"}
    assert meta["performance"]["coref_f"] > 0.6
    assert sum(name.startswith("spacy-coref-rules>=") for name in meta["requirements"]) == 1
    assert (project / "metrics" / "en-ranker.json").is_file()
    with zipfile.ZipFile(packaged) as archive:
        notices = archive.read("en_coref/en_coref-0.1.0/LICENSES_SOURCES").decode()
    assert all(credit in notices for credit in ("OntoNotes", "Zoë's own corpus", "Bergsma"))
