"""Helpers for the tests of the survey's methods."""

import re
from functools import cache

from spacy.training import Example

from spacy_coref_rules.core.alignment import align_gold
from tests.helpers import chain_texts

PRONOUN_METHODS = (
    "hobbs bfp lrc s_list focusing rap mitkov cogniac lucy walker kameyama spar kennedy_boguraev".split()
)
UNTRAINED = [*PRONOUN_METHODS, "cardie_wagstaff"]
TRAINED = ["ge", "soon", "ng_cardie", "resolve", "harabagiu", "yang", "finley_joachims", "ponzetto"]
TRAINED += ["haghighi_klein", "ng_em"]


def block(name, **settings):
    return {"@misc": f"coref_rules.{name}.v1", **settings}


@cache
def _first_stages(parser):
    pipe = parser.create_pipe("coref_rules")
    pipe.load_stages(skip="selector")
    return {key: pipe.stages[key] for key in ("mentions", "constraints")}


def component(parser, **config):
    """A new component that shares one lexicon and one set of rules, which are slow to load."""
    pipe = parser.create_pipe("coref_rules", config=config)
    pipe.stages.update(_first_stages(parser))
    pipe._loaded.update(_first_stages(parser))
    pipe.load_stages()
    return pipe


@cache
def _with_selector(parser, method, **settings):
    return component(parser, selector=block(method, **settings))


def chains(parser, method, text, **settings):
    return chain_texts(_with_selector(parser, method, **settings)(parser(text)))


def referent(parser, method, text):
    """The first mention of the chain of the word in [brackets], or None if it is in none."""
    doc = _with_selector(parser, method)(parser(re.sub(r"[\[\]]", "", text)))
    for chain in doc._.coref_chains:
        if any(mention.span.start_char == text.index("[") for mention in chain):
            return chain[0].span.text
    return None


def annotated(parser, text):
    """A parsed Doc whose gold chains are written as [words]1."""
    pattern = re.compile(r"\[([^\]]+)\](\d)")
    doc = parser(pattern.sub(r"\1", text))
    doc.user_data["coref_coverage"] = "full"
    for before, found in enumerate(pattern.finditer(text)):
        start = found.start() - 3 * before
        doc.spans.setdefault(f"coref_clusters_{found[2]}", []).append(
            doc.char_span(start, start + len(found[1]))
        )
    return doc


def fitted(parser, method, texts, copies=20):
    pipe = component(parser, selector=block(method))
    docs = [annotated(parser, text) for text in texts]
    pipe.initialize(lambda: [Example(doc, doc) for doc in docs] * copies, fit=True)
    return pipe


def sampled(parser, method, text):
    """The pairs that a tree would learn from, as (anaphor, antecedent, whether they corefer)."""
    pipe, doc = _with_selector(parser, method), annotated(parser, text)
    links = pipe.license([doc])
    gold = align_gold(links.mentions, [Example(doc, doc)])
    sample, words = pipe.stages["selector"].sample(links, gold), links.mentions.text
    return list(zip(map(words, sample.anaphor), map(words, sample.antecedent), gold.right(sample).tolist()))
