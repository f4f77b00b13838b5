"""What holds of every method of the survey."""

import ast
import pickle
import random
import subprocess
import sys

import pytest
import spacy

from tests.helpers import ROOT, chain_texts
from tests.robustness import invariants
from tests.robustness.odd_parses import ODD_PARSES, build
from tests.robustness.random_input import random_doc
from tests.selectors.classics import TRAINED, UNTRAINED, block, component

LINKERS = ["closest_first", "best_first", "bell_tree", "best_cut", "ilp", "klenner"]
CONFIGS = {name: {"selector": block(name)} for name in UNTRAINED + TRAINED}
CONFIGS |= {name: {"linker": block(name)} for name in LINKERS}
ON_THE_API = "walker kameyama spar kennedy_boguraev resolve harabagiu yang finley_joachims ponzetto".split()
ON_THE_API += ["haghighi_klein", "ng_em"]
TEXT = "Anna Berg bought a lamp in Oslo. She said that it was cheap. Berg loves Oslo, and she loves the lamp."
every_method = pytest.mark.parametrize("config", CONFIGS.values(), ids=CONFIGS)


@pytest.fixture(scope="module")
def german():
    return spacy.load("de_core_news_sm")


@every_method
def test_it_survives_saving_and_pickling(parser, config, tmp_path):
    saved, loaded = component(parser, **config), component(parser, **config)
    expected = invariants.links(saved(parser(TEXT)))
    assert expected
    vars(loaded.stages["selector"]).pop("parameters", None)
    saved.to_disk(tmp_path, exclude=["mentions", "constraints"])
    loaded.from_disk(tmp_path)
    assert invariants.links(loaded(parser(TEXT))) == expected
    for stage in ("selector", "linker"):
        loaded.stages[stage] = pickle.loads(pickle.dumps(loaded.stages[stage]))
    assert invariants.links(loaded(parser(TEXT))) == expected


@every_method
def test_odd_input_gives_sound_chains_whatever_the_batch(parser, config):
    pipe, seeded = component(parser, **config), random.Random(0)
    docs = [parser(""), parser(TEXT), *(random_doc(seeded, parser.vocab) for _ in range(15))]
    docs += [build(parser.vocab, make(12)) for make in list(ODD_PARSES.values())[:8]]
    pipe.set_annotations(docs, pipe.predict(docs))
    for doc in docs:
        invariants.check_chains(doc)
        together = invariants.links(doc)
        assert invariants.links(pipe(doc)) == together


@pytest.mark.parametrize("selector", ["hobbs", "cardie_wagstaff", "ng_cardie"])
@pytest.mark.parametrize("linker", LINKERS)
def test_a_linker_takes_ranks_distances_and_probabilities(parser, selector, linker):
    doc = component(parser, selector=block(selector), linker=block(linker))(parser(TEXT))
    assert ["Oslo", "Oslo"] in chain_texts(doc)


def test_none_is_imported_unless_it_is_chosen():
    program = (
        "import sys, spacy, spacy_coref_rules.pipeline.factories;"
        "spacy.blank('en').add_pipe('coref_rules', config={'selector': {'@misc': 'coref_rules.rap.v1'}});"
        "print(*sys.modules)"
    )
    modules = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout.split()
    files = [f"selectors.classic.{name}" for name in UNTRAINED + TRAINED] + [
        f"linkers.{name}" for name in LINKERS
    ]
    assert [name for name in files if f"spacy_coref_rules.{name}" in modules] == [
        "selectors.classic.rap",
        "linkers.best_first",
    ]


@pytest.mark.parametrize("method", [*ON_THE_API, "klenner"])
def test_it_is_one_short_file_on_the_api_and_the_shared_helpers(method):
    # A linker's layer is below the selectors, so its shared helper is the linkers' own.
    folder, helpers = ("linkers", ".greedy") if method == "klenner" else ("selectors/classic", ".shared")
    source = (ROOT / "spacy_coref_rules" / folder / f"{method}.py").read_text(encoding="utf-8")
    imported = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            imported.add("." * node.level + (node.module or ""))
        elif isinstance(node, ast.Import):
            imported.update(alias.name for alias in node.names)
    own = {name for name in imported if name.startswith((".", "spacy_coref_rules"))}
    assert {name.lstrip(".") for name in own if not name.startswith(helpers)} == {"api"}
    assert source.count("\n") < 150


@pytest.mark.parametrize("method", UNTRAINED)
def test_the_untrained_methods_run_on_german(german, method):
    doc = component(german, selector=block(method))(german("Die Lehrerin kaufte einen Tisch. Er war billig."))
    assert chain_texts(doc) == [["einen Tisch", "Er"]]
