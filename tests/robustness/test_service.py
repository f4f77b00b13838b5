"""A process that resolves texts for weeks."""

import gc
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
import spacy

from spacy_coref_rules import explain, render, resolve_long
from spacy_coref_rules.core import lexicon
from tests.documents.samples import PARAGRAPHS, STORY
from tests.robustness.invariants import links
from tests.robustness.odd_parses import build, surname

needs_zones = pytest.mark.skipif(not hasattr(spacy.Language, "memory_zone"), reason="needs spaCy 3.8")


def with_new_words(vocab, numbers):
    rows = []
    for at in range(0, 250, 5):
        word = surname(next(numbers))
        rows += [
            (word, "NNP", "nsubj", at + 1),
            ("sold", "VBD", "ROOT", at + 1),
            ("her", "PRP$", "poss", at + 3),
            (f"{word.lower()}x", "NN", "dobj", at + 1),
            (".", ".", "punct", at + 1),
        ]
    return build(vocab, rows)


def read(doc):
    return links(doc), doc._.coref_resolved


@needs_zones
def test_endless_new_words_do_not_grow_the_process(monkeypatch):
    monkeypatch.setattr(lexicon, "_CACHE_SIZE", 100)
    nlp, numbers = spacy.blank("en"), count()
    nlp.add_pipe("coref_rules")

    def objects_after(requests):
        for _ in range(requests):
            with nlp.memory_zone():
                assert read(nlp(with_new_words(nlp.vocab, numbers)))[0]
        gc.collect()
        return sys.getallocatedblocks(), len(nlp.vocab.strings)

    (blocks, strings), (later_blocks, later_strings) = objects_after(10), objects_after(40)
    # Those requests had 4,000 new words.
    assert later_blocks - blocks < 1000 and later_strings == strings


@needs_zones
def test_memory_zones_give_the_same_results_from_the_first_use(nlp):
    fresh = spacy.load("en_core_web_sm")
    fresh.add_pipe("coref_rules")
    for text in (*PARAGRAPHS, STORY, *PARAGRAPHS):
        with fresh.memory_zone():
            found = read(fresh(text)), read(resolve_long(fresh, f" {text}", part_size=200, clean=True))
        assert found == (read(nlp(text)), read(resolve_long(nlp, f" {text}", part_size=200, clean=True)))


def test_docs_are_not_kept(nlp):
    references = []
    for _ in range(5):
        doc = nlp(STORY)
        assert read(doc) == read(doc) and render(doc) and explain(nlp, doc)
        references.append(weakref.ref(doc))
    del doc
    gc.collect()
    # Only the chains of the Doc that was read last are cached.
    assert [reference() for reference in references[:-1]] == [None] * 4


def test_threads_share_one_component_from_its_first_use(parser, nlp, monkeypatch):
    monkeypatch.setattr(lexicon, "_CACHE_SIZE", 5)
    parsed = [parser(text) for text in (*PARAGRAPHS, STORY)]
    docs = [doc.copy() for doc in parsed * 12]
    component, interval = parser.create_pipe("coref_rules"), sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    try:
        with ThreadPoolExecutor(6) as pool:
            found = list(pool.map(lambda doc: read(component(doc)), docs))
    finally:
        sys.setswitchinterval(interval)
    assert found == [read(nlp(doc.text)) for doc in parsed] * 12
