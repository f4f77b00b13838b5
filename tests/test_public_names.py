"""docs/api.md and docs/architecture.md against the package."""

import re
from importlib import import_module

import pytest
import spacy

import spacy_coref_rules
from spacy_coref_rules import api
from tests.helpers import ROOT, stages

PAGE = (ROOT / "docs/api.md").read_text(encoding="utf-8")


def rows(heading, page=PAGE):
    """The names in each cell of each table row under a heading."""
    section = re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", page, re.M | re.S)[1]
    lines = [line for line in section.splitlines() if line.startswith("| `")]
    assert lines, heading
    return [[re.findall(r"`([\w.-]+)[^`]*`", cell) for cell in line.split("|")[1:-1]] for line in lines]


def listed(heading):
    return {name for row in rows(heading) for name in row[0]}


def test_the_top_level_names_are_those_listed():
    assert listed("From `spacy_coref_rules`") == set(spacy_coref_rules.__all__)


def test_the_names_of_the_extension_api_are_those_listed():
    types = {"Mentions", "Links", "Scores", "Choices", "Gold"}
    public = {name for name in vars(api) if not name.startswith("_")}
    assert types | listed("Traits") | listed("Protocols") | listed("Helpers") == public


def test_the_names_of_other_modules_can_be_imported():
    for (module,), names, _ in rows("From other modules"):
        assert all(hasattr(import_module(f"spacy_coref_rules.{module}"), name) for name in names), module


def test_the_registered_names_exist(parser):
    parser.create_pipe("coref_rules")
    for (registry,), names, _ in rows("In spaCy"):
        assert all(spacy.registry.has(registry, f"coref_rules.{name}.v1") for name in names), registry


def test_the_attributes_exist_and_columns_have_a_value_for_each_row(parser):
    links = stages(parser, "Anna met Maria at the station. She thanked her for it.")[1]
    for heading, table in (("Mentions", links.mentions), ("Links", links)):
        assert len(table)
        for name in listed(heading) - {"docs", "mentions", "rule_names", "certain"}:
            value = getattr(table, name)
            assert callable(value) or value.shape == (len(table),), name
    assert links.mentions.docs[0][0].text == "Anna" and links.rule_names and links.certain is not None
    assert links.mentions.lemma[0] == api.key_of("anna")
    for heading in ("Scores", "Choices", "Gold"):
        assert all(hasattr(getattr(api, heading), name) for name in listed(heading)), heading


def test_the_values_of_traits_and_the_methods_of_protocols_exist():
    members = [(name, values + unions) for (name,), values, unions in rows("Traits")]
    members += [(name, methods) for (name,), methods, _ in rows("Protocols")]
    for name, wanted in members:
        assert wanted and set(wanted) <= set(vars(getattr(api, name))), name


def test_links_can_be_made_as_documented(resolve):
    @spacy.registry.misc("test.neighbours.v1")
    def make_neighbours():
        def license(mentions):
            later = mentions.is_a(api.Category.PRONOUN).nonzero()[0]
            return api.Links(mentions, later, later - 1, later * 0, ("neighbour",))

        return license

    doc = resolve("Anna smiled. She left.", constraints={"@misc": "test.neighbours.v1"})
    assert [mention.rule for mention in doc._.coref_chains[0]] == [None, "neighbour"]


def test_the_layers_are_those_that_are_checked():
    config = pytest.importorskip("tomllib").loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    checked = [
        re.findall(r"\w+", layer) for layer in config["tool"]["importlinter"]["contracts"][0]["layers"]
    ]
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    assert [row[0] for row in rows("The layers", page)] == checked
