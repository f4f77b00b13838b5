"""What release 0.1.0 saved. Never write the files in data/ again: add a folder for each new format."""

import gzip
import pickle
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

DATA = Path(__file__).parent / "data" / "format-1"
SELECTORS = ["ranker", "corudis", "closest", "ge", "soon", "ng_cardie"]


@pytest.fixture(scope="module")
def loaded():
    """A component for each selector that learns, with a small lexicon, a hint and a rule file of its own."""
    return spacy.load(DATA / "pipeline", exclude=["tokenizer", "vocab"])


def chains(component, number):
    doc = component(list(DocBin().from_disk(DATA / "parsed.spacy").get_docs(component.vocab))[number])
    found = doc._.get(f"{component.prefix}_chains")
    return [[(mention.span.text, mention.rule) for mention in chain] for chain in found]


@pytest.mark.parametrize("selector", SELECTORS)
def test_a_saved_pipeline_keeps_its_model(loaded, selector, monkeypatch):
    component = loaded.get_pipe(selector)
    for stage in component.stages.values():
        if hasattr(stage, "load_bundled"):
            monkeypatch.setattr(stage, "load_bundled", None)
    assert chains(component, 0) == [[("Nora Quinn", None), ("Nora Quinn", "same_name")]]


def test_a_saved_pipeline_keeps_its_lexicon_hints_and_rules(loaded):
    component = loaded.get_pipe("ranker")
    assert chains(component, 1) == [[("Maria Lopez", None), ("The signatory", "signatory")]]
    assert [[text for text, _ in chain] for chain in chains(component, 2)] == [["Peter Quill", "She"]]
    lexicon = component.stages["mentions"].lexicon
    assert lexicon.noun("shop") and not lexicon.noun("dog")


def test_a_rule_file_still_loads(parser):
    component = parser.create_pipe(
        "coref_rules", config={"constraints": {"files": [str(DATA / "rules.yml")]}}
    )
    assert chains(component, 1) == [[("Maria Lopez", None), ("The signatory", "signatory")]]


def test_pickled_components_still_run(parser):
    """One for every selector, linker and factory. They were pickled without their vocab."""

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, _):
            return parser.vocab

    with gzip.open(DATA / "components.pickle.gz") as file:
        pipes = Unpickler(file).load()
    doc = next(DocBin().from_disk(DATA / "parsed.spacy").get_docs(parser.vocab))
    for name in ("coref_mentions", "coref_pleonastic", "coref_constraints", "coref_selector"):
        doc = pipes.pop(name)(doc)
    assert str(doc._.coref_chains) == "[[Nora Quinn, Nora Quinn]]"
    for pipe in pipes.values():
        assert [text for text, _ in chains(pipe, 0)[0]] == ["Nora Quinn"] * 2
