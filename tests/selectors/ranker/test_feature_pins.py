"""A saved ranker knows its features by name, so a name keeps its arithmetic for ever.

To change what a feature means, add one under a new name, and add its checksum to data/features.json.
The mentions and links are stored too, so better detection or rules do not disturb the pins.
"""

import zlib
from pathlib import Path

import numpy as np
import pytest
import srsly
from spacy.tokens import DocBin

from spacy_coref_rules.core.links import Links
from spacy_coref_rules.core.mentions import Mentions
from spacy_coref_rules.core.parse.tree import Parse
from spacy_coref_rules.lang import get_grammar
from spacy_coref_rules.selectors.ranker.of_chains import CHAIN_FEATURES, History
from spacy_coref_rules.selectors.ranker.of_links import LINK_FEATURES
from spacy_coref_rules.selectors.ranker.of_mentions import MENTION_FEATURES

DATA = Path(__file__).parent / "data"
PINS = srsly.read_json(DATA / "features.json")


@pytest.fixture(scope="module")
def history(parser):
    stored = srsly.read_gzip_json(DATA / "links.json.gz")
    parse = Parse(list(DocBin().from_disk(DATA / "parsed.spacy").get_docs(parser.vocab)), get_grammar("en"))
    mentions = Mentions(parse, {name: np.array(values) for name, values in stored["columns"].items()})
    links = Links(mentions, *map(np.array, stored["links"]), tuple(stored["rules"]))
    return History(links, np.array(stored["chain"]))


@pytest.mark.parametrize("name", sorted({*PINS, *MENTION_FEATURES, *LINK_FEATURES, *CHAIN_FEATURES}))
def test_a_feature_keeps_its_values(name, history):
    if name in MENTION_FEATURES:
        values = MENTION_FEATURES[name](history.mentions)
    elif name in LINK_FEATURES:
        scope, compute = LINK_FEATURES[name]
        values = compute(history.links.select(scope(history.links)))
    else:
        values = CHAIN_FEATURES[name](history)
    assert zlib.crc32(values.astype("<i8").tobytes()) == PINS.get(name)
