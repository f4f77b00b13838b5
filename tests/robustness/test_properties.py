"""What holds for any text and any tree. Each example is drawn from a seed, which a failure shows."""

import json
import os
import subprocess
import sys
from random import Random

import pytest
import spacy
from hypothesis import example, given, settings
from hypothesis import strategies as st
from spacy.tokens import DocBin

from spacy_coref_rules import explain, render, resolve_text
from tests.documents.samples import STORY
from tests.helpers import ROOT
from tests.robustness.invariants import check_chains, links
from tests.robustness.random_input import random_doc, random_text

SEEDS = st.integers(0, 2**32)
CONFIGS = {
    "default": {},
    "muc": {"scheme": "muc", "relative_pronouns": True},
    "corudis": {"selector": {"@misc": "coref_rules.corudis.v1"}},
}


def examples(count):
    return settings(derandomize=True, deadline=None, database=None, max_examples=count)


@pytest.fixture(scope="module", params=CONFIGS)
def blank(request):
    nlp = spacy.blank("en")
    nlp.add_pipe("coref_rules", config=CONFIGS[request.param])
    return nlp


def use_everything(nlp, doc):
    check_chains(doc)
    edits = resolve_text(doc, descriptions=True, keep_quotes=True).edits
    edges = [0, *(edge for edit in edits for edge in (edit.start, edit.end)), len(doc.text)]
    assert edges == sorted(edges)
    assert render(doc).count("<mark") == render(doc).count("</mark>")
    explained = {(each.mention.start, each.mention.end) for each in explain(nlp, doc)}
    assert explained >= {(each["start"], each["end"]) for chain in doc._.coref_chains for each in chain}


@examples(40)
@given(SEEDS)
def test_random_trees(blank, seed):
    use_everything(blank, blank(random_doc(Random(seed), blank.vocab, 60)))


@examples(40)
@given(st.one_of(st.text(max_size=40), SEEDS.map(lambda seed: random_text(Random(seed)))))
def test_random_texts(nlp, text):
    use_everything(nlp, nlp(text))


def test_the_next_doc_of_a_batch_does_not_complete_a_construction(nlp):
    docs = list(nlp.pipe(["I like the plan, and it is important", "to leave early."]))
    assert not any(token._.coref_pleonastic for token in docs[0])


@examples(6)
@example(360)
@given(SEEDS)
def test_results_do_not_depend_on_the_batch(blank, seed):
    random = Random(seed)
    docs = [random_doc(random, blank.vocab) for _ in range(12)]
    alone = [links(blank(doc.copy())) for doc in docs]
    # Not through `pipe`, which would hide an error by trying each Doc by itself.
    pipe = blank.get_pipe("coref_rules")
    pipe.set_annotations(docs[::-1], pipe.predict(docs[::-1]))
    assert [links(doc) for doc in docs] == alone


_IN_NEW_PROCESS = """
import json, sys, spacy
nlp = spacy.blank("en")
nlp.add_pipe("coref_rules")
docs = spacy.tokens.DocBin().from_disk(sys.argv[1]).get_docs(nlp.vocab)
print(json.dumps([[doc._.coref_chains, doc._.coref_resolved] for doc in nlp.pipe(docs)]))
"""


def test_results_do_not_depend_on_the_hash_seed(parser, tmp_path):
    docs = [parser(STORY), *(random_doc(Random(seed), parser.vocab) for seed in range(150))]
    DocBin(docs=docs).to_disk(tmp_path / "docs.spacy")
    command = [sys.executable, "-c", _IN_NEW_PROCESS, tmp_path / "docs.spacy"]
    first, second = (
        json.loads(subprocess.check_output(command, cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": seed}))
        for seed in "12"
    )
    assert first == second and first[0][0]
