import numpy as np
import pytest
import torch
from transformers import AutoModel

from spacy_coref_rules.lang.en.sample import SAMPLE
from spacy_coref_rules.selectors.encoder.specs import spec_of
from spacy_coref_rules.selectors.encoder.transformer import LOG_STEPS, Request, Transformer
from spacy_coref_rules.selectors.encoder.weights import Weights

SPEC = spec_of("en", "small")
PLACES = np.arange(3, 60)


@pytest.fixture(scope="module")
def weights():
    return Weights.find(SPEC, None)


@pytest.fixture(scope="module")
def window(weights):
    return Request(np.array(weights.tokenizer.encode(SAMPLE[:400]).ids), np.c_[PLACES, PLACES], PLACES)


@pytest.fixture(scope="module")
def exact(weights, window):
    return Transformer(weights.tensors, SPEC, "cpu", int8=False)([window])[0]


def test_it_computes_what_the_publishers_model_does(window, exact):
    model = AutoModel.from_pretrained(SPEC.model, attn_implementation="eager")
    with torch.no_grad():
        theirs = model(torch.tensor(window.pieces)[None], output_hidden_states=True, output_attentions=True)
    states = torch.stack([theirs.hidden_states[layer][0, PLACES] for layer in SPEC.state_layers], 1)
    assert np.abs(exact[0] - states.numpy()).mean() < 0.005
    rows = torch.cat(theirs.attentions[: SPEC.layers], 1)[0, :, PLACES]
    pooled = sum(rows[:, :, PLACES - back] for back in range(3)).clamp(1e-6)
    assert np.abs(exact[1] + LOG_STEPS * pooled.log().numpy()).mean() < 0.5


def test_int8_is_close_and_does_not_depend_on_the_batch(weights, window, exact):
    quantized = Transformer(weights.tensors, SPEC, "cpu")
    other = Request(np.array([0, 4, 4, 2]), np.array([[1, 1]]), np.array([1]))
    alone, beside = quantized([window])[0], quantized([other, window])[1]
    assert np.abs(alone[0] - beside[0]).max() < 0.05 and np.abs(alone[1] - beside[1].astype(int)).max() <= 1
    ours, theirs = (torch.tensor(each[0] - exact[0].mean(axis=0)).float() for each in (alone, exact))
    assert torch.cosine_similarity(ours, theirs, dim=-1).mean() > 0.98
