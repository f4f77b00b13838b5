from random import Random

from spacy_coref_rules import explain, render, resolve_text
from tests.robustness.random_input import random_doc


def test_every_output_works_on_any_parse(nlp):
    random, edits = Random(5), 0
    docs = list(nlp.get_pipe("coref_rules").pipe(random_doc(random, nlp.vocab) for _ in range(300)))
    for doc in docs:
        resolved = resolve_text(doc, descriptions=True)
        growth = sum(len(edit.text) - (edit.end - edit.start) for edit in resolved.edits)
        assert len(resolved.text) == len(doc.text) + growth
        assert all(doc._.coref_chains.resolve(token) != [token] for token in doc)
        edits += len(resolved.edits)
    assert edits > 20
    page = render(docs)
    assert page.count("<mark") == page.count("</mark>") > edits
    for doc in docs[:20]:
        explained = {(each.mention.start, each.mention.end) for each in explain(nlp, doc)}
        assert {(m["start"], m["end"]) for chain in doc._.coref_chains for m in chain} <= explained
