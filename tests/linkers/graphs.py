"""Links with scores that are set by hand."""

import numpy as np

from spacy_coref_rules.core.links import Links
from spacy_coref_rules.core.scores import Scores
from spacy_coref_rules.linkers.partition import chain_numbers

# The mentions of the survey's Figures 9 and 10.
SMITHS = "Alice Smith arrived. A. Smith signed. She left."


def linked(nlp, linker, text, scores, new=None):
    """The chains from scores by (anaphor, antecedent). Having none scores 0.5 unless `new` says otherwise."""
    mentions = nlp.get_pipe("coref_rules").predict([nlp(text)], choose=False).found
    number = {mentions.text(mention): mention for mention in range(len(mentions))}
    rows = sorted(
        (number[anaphor], -number[antecedent], score) for (anaphor, antecedent), score in scores.items()
    )
    anaphors, antecedents, values = map(np.array, zip(*rows))
    links = Links(mentions, anaphors, -antecedents, np.zeros_like(anaphors), ("any",))
    alone = np.array([(new or {}).get(mentions.text(mention), 0.5) for mention in range(len(mentions))])
    chains = {}
    for mention, first in enumerate(chain_numbers(links, linker(links, Scores(values, alone)).link)):
        chains.setdefault(first, []).append(mentions.text(mention))
    return [chain for chain in chains.values() if len(chain) > 1]
