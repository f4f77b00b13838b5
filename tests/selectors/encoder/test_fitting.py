import pytest
import spacy
from spacy.training import Example
from thinc.api import fix_random_seed

from spacy_coref_rules.core.gold import COVERAGE_KEY
from spacy_coref_rules.corpus.docs import add_chains
from spacy_coref_rules.corpus.reading import read_corpus
from spacy_coref_rules.selectors.encoder.transformer import Transformer
from tests.helpers import ROOT


def test_an_interrupted_run_resumes_from_its_cache_and_learns(parser, tmp_path, monkeypatch):
    docs = [add_chains(parser(each.text), each) for each in read_corpus(ROOT / "assets/sample/train")]
    examples = [Example(doc[:].as_doc(), doc) for doc in docs]
    nlp = spacy.blank("en", vocab=parser.vocab)
    selector = {"@misc": "coref_rules.encoder.v1", "size": "small", "cache": str(tmp_path)}
    component = nlp.add_pipe("coref_rules", config={"selector": selector})
    encode, calls = Transformer.__call__, []

    def counted(self, requests):
        calls.append(requests)
        if len(calls) == 4:
            raise KeyboardInterrupt
        return encode(self, requests)

    monkeypatch.setattr(Transformer, "__call__", counted)
    with pytest.raises(KeyboardInterrupt):
        component.initialize(lambda: examples, fit=True)
    assert len(list(tmp_path.iterdir())) == 3
    fix_random_seed(0)
    component.initialize(lambda: examples, fit=True)
    assert len(calls) == len(docs) + 1
    assert nlp.evaluate(examples)["coref_f"] > 0.85


def test_it_learns_from_partly_annotated_documents_too(parser, monkeypatch):
    docs = [add_chains(parser(each.text), each) for each in read_corpus(ROOT / "assets/sample/dev")]
    docs[0].user_data[COVERAGE_KEY] = "partial"
    component = parser.create_pipe("coref_rules", config={"selector": {"@misc": "coref_rules.encoder.v1"}})
    given = []
    monkeypatch.setattr(component.stages["selector"], "fit", given.extend)
    component.initialize(lambda: [Example(doc[:].as_doc(), doc) for doc in docs], fit=True)
    assert sum(len(gold.examples) for _, gold in given) == len(docs)
