"""The README and docs/ against the product."""

import json
import re
import shlex
import shutil

import pytest
from spacy.cli import app as spacy_app
from typer.testing import CliRunner

from spacy_coref_rules.cli import app
from spacy_coref_rules.constraints.predicates import PREDICATES
from spacy_coref_rules.corpus.reading import read_corpus
from spacy_coref_rules.corpus.writing import write_corpus
from tests.helpers import ROOT, code_blocks

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SENTENCE = "Helena Voss opened the letter. She smiled."


def commands(program):
    """The manual's lines that run a program: the arguments, what is piped in, and the output shown."""
    for page in PAGES:
        for block in code_blocks(page, "(?:sh|bash|console)"):
            line = rf'^(?:\$ )?(?:echo "(.*)" \| )?{program} (.*)\n((?:[^$\n].*\n)*)'
            if not block.startswith("$"):
                line = rf"^(){program} (.*)()"
            for piped, arguments, shown in re.findall(line, block, re.M):
                yield pytest.param(shlex.split(arguments, comments=True), piped, shown, id=arguments[:60])


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """Small stand-ins for the files that the examples name."""
    folder = tmp_path_factory.mktemp("manual")
    english = list(read_corpus(ROOT / "assets/sample/train"))
    german = list(read_corpus(ROOT / "assets/written/de"))[:12]
    for name in ("my-corpus/a.conllu", "litbank/coref/conll/a.conll", "plays/a.conll", "ontogum/a.conllu"):
        write_corpus(english, folder / name)
    for name in ("key.conll", "response.conll", "corpus/en/dev.spacy"):
        write_corpus(english[:2], folder / name)
    write_corpus(german, folder / "PCC/a.conll")
    shutil.copytree(ROOT / "assets/reports", folder / "assets/reports")
    (folder / "articles").mkdir()
    for name in ("chapter.txt", "articles/a.txt"):
        (folder / name).write_text(f"{SENTENCE} " * 3)
    posts = [{"id": 1, "text": SENTENCE}, {"id": 2, "body": SENTENCE}, {"id": 3, "text": SENTENCE}]
    (folder / "posts.jsonl").write_text("\n".join(map(json.dumps, posts)))
    return folder


@pytest.mark.parametrize(("arguments", "piped", "shown"), list(commands("coref-rules")))
def test_commands_run_and_print_what_is_shown(arguments, piped, shown, files, monkeypatch):
    monkeypatch.chdir(files)
    result = CliRunner().invoke(app, arguments, input=piped + "\n", catch_exceptions=False)
    assert result.exit_code == shown.startswith("Error"), result.output
    assert shown in result.output


@pytest.mark.parametrize(("arguments", "piped", "shown"), list(commands("spacy project")))
def test_workflow_commands_name_real_steps_and_variables(arguments, piped, shown, tmp_path, monkeypatch):
    """A dry run, since most need the public corpora. tests/test_install.py runs the workflow itself."""
    shutil.copy(ROOT / "project.yml", tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "500")
    declared = re.findall(r"^  (\w+):", (ROOT / "project.yml").read_text(encoding="utf-8"), re.M)
    assert {word.removeprefix("--vars.") for word in arguments if word.startswith("--")} <= set(declared)
    result = CliRunner().invoke(spacy_app, ["project", *arguments, "--dry"], catch_exceptions=False)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    "page", [page for page in PAGES if code_blocks(page, "python")], ids=lambda page: page.name
)
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace = {}
    for block in code_blocks(page, "python"):
        exec(compile(block, page.name, "exec"), namespace)


def test_the_examples_of_corpus_files_can_be_read(tmp_path):
    for language, suffix in (("xml", "sgml"), ("json", "jsonl")):
        (block,) = code_blocks(ROOT / "docs/formats.md", language)
        (tmp_path / f"example.{suffix}").write_text(block)
    assert [(each.id, len(each.chains[0])) for each in read_corpus(tmp_path)] == [("harbour", 2)] * 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def test_every_predicate_is_documented():
    listed = re.findall(r"^\| `(\w+)", (ROOT / "docs/rules.md").read_text(encoding="utf-8"), re.M)
    assert set(PREDICATES) <= set(listed)
