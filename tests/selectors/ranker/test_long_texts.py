import numpy as np

from spacy_coref_rules.constraints import licensing
from spacy_coref_rules.lang.en.sample import SAMPLE
from spacy_coref_rules.selectors.ranker import long_texts


def test_a_text_gets_the_same_links_and_scores_in_parts(nlp, parser, monkeypatch):
    component, doc = nlp.get_pipe("coref_rules"), parser(SAMPLE)
    whole = component.predict([doc])
    monkeypatch.setattr(long_texts, "MANY_LINKS", 0)
    monkeypatch.setattr(licensing, "_PAIRS_AT_ONCE", 1)
    parted = component.predict([doc])
    assert np.array_equal(whole.links.rule, parted.links.rule)
    assert np.allclose(whole.scores.link, parted.scores.link, atol=1e-5)
    assert np.allclose(whole.scores.new, parted.scores.new, atol=1e-5)
