import re
from collections import defaultdict

import pytest
import spacy


@pytest.fixture(scope="session")
def parser():
    """The base pipeline alone. Do not add to it."""
    return spacy.load("en_core_web_sm")


@pytest.fixture(scope="session")
def nlp():
    """The base pipeline with the default component. Do not change it."""
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("coref_rules")
    return nlp


@pytest.fixture(scope="session")
def resolve(parser):
    """Run a component with some config on a text or a parsed Doc, without loading a pipeline again."""

    def run(text, **config):
        return parser.create_pipe("coref_rules", config=config)(
            parser(text) if isinstance(text, str) else text
        )

    return run


_MARK = re.compile(r"#(\d)(\+?)(?:@([\d.]+\d))?")


@pytest.fixture(scope="session")
def marked(parser):
    """Links chosen by hand. `Anna#1 lost her#1 key`: the number follows a head.

    `#1+` is the coordination, and `#1@0.4` has a score.
    """
    component = parser.create_pipe("coref_rules", config={"singletons": True})

    def build(text):
        doc = component(parser(_MARK.sub("", text)))
        mentions = [mention for chain in doc._.coref_chains for mention in chain]
        chains = defaultdict(list)
        for mark in _MARK.finditer(text):
            end = len(_MARK.sub("", text[: mark.start()]))
            (found,) = (
                mention
                for mention in mentions
                if mention.root.idx + len(mention.root) == end
                and (mention["kind"] == "coordination") == bool(mark[2])
            )
            link = {"antecedent": None, "rule": None, "score": None}
            if chain := chains[mark[1]]:
                before = [chain[-1]["start"], chain[-1]["end"]]
                link = {"antecedent": before, "rule": "by_hand", "score": float(mark[3] or 1)}
            chain.append({**found, **link})
        doc._.coref_chains = list(chains.values())
        return doc

    return build
