import pytest
import spacy
import torch
from spacy.training import Example
from thinc.api import fix_random_seed

from spacy_coref_rules.corpus.docs import add_chains
from spacy_coref_rules.corpus.reading import read_corpus
from spacy_coref_rules.selectors.encoder import descent, fitting, tuning
from spacy_coref_rules.selectors.encoder.linear import Int8Linear, Linear
from tests.helpers import ROOT


@pytest.fixture
def train(parser, tmp_path, monkeypatch):
    monkeypatch.setattr(tuning, "_LEAST_WINDOWS", 1)
    monkeypatch.setattr(tuning, "_EPOCHS", 2)
    monkeypatch.setattr(descent, "_STEPS_A_SAVE", 1)
    monkeypatch.setitem(fitting._NETWORKS, "small", 1)
    docs = [add_chains(parser(each.text), each) for each in read_corpus(ROOT / "assets/sample/train")][:3]

    def trained(**settings):
        fix_random_seed(0)
        selector = {"@misc": "coref_rules.encoder.v1", "size": "small", "cache": str(tmp_path), **settings}
        component = spacy.blank("en", vocab=parser.vocab).add_pipe(
            "coref_rules", config={"selector": selector}
        )
        component.initialize(lambda: [Example(doc[:].as_doc(), doc) for doc in docs], fit=True)
        return component.stages["selector"]._trained

    return trained


def test_tuning_starts_from_what_the_networks_saw_and_resumes_where_it_was_stopped(train, monkeypatch):
    read, differences = tuning._read_again, []

    def watched(transformer, item, scale):
        cached, _ = item.piece.lesson.inputs.batch(item.piece.links)
        batch, numbers = read(transformer, item._replace(window=unswapped(item.window)), scale)
        differences.append((batch.attention - cached.attention).abs().median().item())
        if len(differences) == 4:
            raise KeyboardInterrupt
        return batch, numbers

    def unswapped(window):
        return window._replace(requests=window.requests[:1])

    monkeypatch.setattr(tuning, "_read_again", watched)
    with pytest.raises(KeyboardInterrupt):
        train()
    assert differences[0] < 1
    changes = train().changes
    assert len(differences) == 4 + 3  # each epoch is one step of three windows
    assert {name.split(".")[0] for name in changes} == set("2345") and changes["2.0.up"].any()


def test_it_can_be_switched_off(train):
    assert not train(fine_tune=False).changes


@pytest.mark.skipif(torch.backends.quantized.engine not in ("x86", "fbgemm"), reason="int8 is for x86")
def test_the_gradient_through_int8_is_nearly_the_exact_one():
    torch.manual_seed(0)
    exact, rows = Linear(torch.randn(48, 64), torch.zeros(48)), torch.randn(5, 64, requires_grad=True)
    layers, wanted = (exact, Int8Linear(exact, torch.rand(64) + 0.5, -1.0)), torch.randn(5, 48) / 1000
    first, second = (torch.autograd.grad(layer(rows), rows, wanted)[0] for layer in layers)
    assert (first - second).norm() < 0.05 * first.norm()
