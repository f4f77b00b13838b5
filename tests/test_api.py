"""Stages of one's own. docs/extending.md has the plain cases, which tests/test_manual.py runs."""

import numpy as np
import pytest
import spacy

from spacy_coref_rules import CorefError, explain
from spacy_coref_rules.api import Scores
from tests.helpers import chain_texts, hand_parse

DOGS = "Dogs/NNS/nsubj/1 bark/VBP/ROOT/1 ././punct/1 Cats/NNS/ROOT/3"


class Nearest:
    def __init__(self, words=(), pairs=((), ())):
        self.words, self.pairs, self.note = words, pairs, b""

    def propose_mentions(self, mentions):
        return [mentions.docs[0][start:end] for start, end in self.words]

    def propose_links(self, links):
        return self.pairs

    def __call__(self, links):
        return Scores((links.position == 0) * 1.0, np.zeros(len(links.mentions)))

    def to_disk(self, folder):
        (folder / "inner").mkdir()
        (folder / "inner" / "note").write_bytes(self.note)

    def from_disk(self, folder):
        self.note = (folder / "inner" / "note").read_bytes()


@spacy.registry.misc("test.nearest.v1")
def make_nearest(words: list = [], pairs: list = [[], []]):  # noqa: B006
    return Nearest(words, pairs)


@spacy.registry.misc("test.short.v1")
def make_short():
    return lambda links: Scores(np.zeros(len(links) + 1), np.zeros(len(links.mentions)))


def nearest(**settings):
    return {"selector": {"@misc": "test.nearest.v1", **settings}}


def test_a_proposed_mention_replaces_the_one_with_its_head(resolve):
    assert chain_texts(resolve("The old man lost his key.", **nearest(words=[[1, 3]]))) == [
        ["old man", "his"]
    ]


def test_a_proposed_link_is_named_after_its_stage_and_explained(parser):
    nlp = spacy.blank("en", vocab=parser.vocab)
    doc = nlp.add_pipe("coref_rules", config=nearest(pairs=[[1], [0]]))(hand_parse(parser.vocab, DOGS))
    assert [mention.rule for mention in doc._.coref_chains[0]] == [None, "selector"]
    assert explain(nlp, doc[3]).rule == "selector"


def test_a_licensed_link_keeps_its_rule(resolve):
    assert resolve("Anna lost her key.", **nearest(pairs=[[2], [0]]))._.coref_chains[0][1].rule != "selector"


def test_a_folder_survives_bytes_and_disk(parser, tmp_path):
    first, second, third = (parser.create_pipe("coref_rules", config=nearest()) for _ in range(3))
    first.stages["selector"].note = b"kept"
    second.from_bytes(first.to_bytes()).to_disk(tmp_path)
    assert third.from_disk(tmp_path).stages["selector"].note == b"kept"


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"selector": {"@misc": "test.short.v1"}}, "Scores.link has the shape"),
        (nearest(pairs=[[9], [0]]), "mention numbers"),
    ],
)
def test_a_wrong_result_is_named(resolve, config, message):
    with pytest.raises(CorefError, match=message):
        resolve("Anna lost her key.", **config)


def test_a_separate_selector_cannot_propose_mentions(parser):
    with pytest.raises(CorefError, match="Use it in 'coref_rules'"):
        parser.create_pipe("coref_selector", config=nearest())


def test_predict_leaves_the_doc_to_set_annotations(nlp, parser):
    doc, component = parser("Anna lost her key."), nlp.get_pipe("coref_rules")
    found = component.predict([doc])
    assert not doc.user_data
    component.set_annotations([doc], found)
    assert chain_texts(doc) == [["Anna", "her"]]
