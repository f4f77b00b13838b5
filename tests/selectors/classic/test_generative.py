"""The two selectors that learn without labels."""

import pytest
import spacy
from spacy.cli.train import train
from spacy.tokens import DocBin
from spacy.training import Example

from spacy_coref_rules import CorefError
from tests.helpers import ROOT, chain_texts
from tests.selectors.classics import annotated, block, chains, component

both = pytest.mark.parametrize("method", ["haghighi_klein", "ng_em"])
STORIES = [
    "[Peter]1 bought [a lamp]2. [He]1 liked [the lamp]2, and [he]1 showed [it]2 to Mary.",
    "[Mary]1 met a farmer. [She]1 saw [a barn]2. [The barn]2 was old, but [she]1 bought [it]2.",
]


def learned(parser, method, docs):
    pipe = component(parser, selector=block(method))
    pipe.initialize(lambda: [Example(doc, doc) for doc in docs], fit=True)
    return pipe.stages["selector"].to_bytes()


@both
def test_labels_change_nothing_and_texts_do(parser, method):
    labelled = [annotated(parser, story) for story in STORIES]
    plain = [parser(doc.text) for doc in labelled]
    assert learned(parser, method, labelled) == learned(parser, method, plain)
    assert learned(parser, method, plain) != learned(parser, method, plain[:1])


@both
def test_an_indefinite_phrase_is_new_and_a_definite_one_is_not(parser, method):
    text = "Anna bought a lamp. She liked the lamp. Ben wanted a lamp too."
    assert chains(parser, method, text) == [["Anna", "She"], ["a lamp", "the lamp"]]


@both
def test_spacy_train_fits_it_on_docs_without_chains(parser, method, tmp_path):
    docs = [parser(annotated(parser, story).text) for story in STORIES]
    DocBin(docs=docs * 5).to_disk(corpus := tmp_path / "texts.spacy")
    overrides = {"paths.train": str(corpus), "paths.dev": str(corpus), "training.max_steps": 1}
    overrides["components.coref_rules.selector.@misc"] = f"coref_rules.{method}.v1"
    train(ROOT / "configs" / "train.cfg", tmp_path, overrides=overrides)
    pipe = spacy.load(tmp_path / "model-last").get_pipe("coref_rules")
    assert pipe.stages["selector"].to_bytes() == learned(parser, method, docs * 5)
    assert chain_texts(pipe(parser("Tom came. He smiled."))) == [["Tom", "He"]]


@both
def test_texts_without_a_candidate_are_refused(parser, method):
    with pytest.raises(CorefError, match="no candidate link"):
        learned(parser, method, [parser("Rain fell.")])
