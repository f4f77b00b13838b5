"""What a corpus says about the mentions that the pipeline found."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from spacy.tokens import Doc
from spacy.training import Example

from ..errors import CorefError
from .arrays import Ints, Mask
from .links import Links

CLUSTER_KEY = re.compile(r"coref_clusters_\d+")
# In a reference Doc's user_data: how much of the text its chains cover.
COVERAGE_KEY = "coref_coverage"
FULL = "full"  # whatever is unmarked is in no chain
PARTIAL = "partial"  # only some kinds of entity are marked, but their chains are whole (LitBank)
SPARSE = "sparse"  # only a few mentions are marked, and their chains may have others (GAP)
COVERAGES = (FULL, PARTIAL, SPARSE)
# In user_data too: the Doc is not typical of real text, so it is not for the selectors that count.
RANKER_ONLY_KEY = "coref_ranker_only"
# The kinds of corpus that the ranker tells apart: one for each coverage, and one for such Docs.
CORPUS_KINDS = len(COVERAGES) + 1


class Gold(NamedTuple):
    """For each mention."""

    entity: Ints  # the number of its gold chain, or -1
    judged: Mask  # whether the corpus says what it refers to
    open: Mask  # whether it is unmarked and might still belong to a marked chain
    coverage: Ints  # the place of its document's coverage in COVERAGES
    corpus_kind: Ints  # below CORPUS_KINDS, and 0 for typical, fully annotated text
    examples: Sequence[Example] = ()  # private: the batch's, for a selector that adds mentions of its own

    def right(self, links: Links) -> Mask:
        """Whether each link joins two mentions of one gold chain."""
        entity = self.entity[links.anaphor]
        return (entity >= 0) & (entity == self.entity[links.antecedent])

    def known(self, links: Links) -> Mask:
        """Whether the corpus says if a link is right or wrong."""
        return self.judged[links.anaphor] & ~self.open[links.antecedent]


def has_chains(reference: Doc) -> bool:
    return COVERAGE_KEY in reference.user_data or any(map(CLUSTER_KEY.fullmatch, reference.spans))


def corpus_kind(reference: Doc) -> int:
    return len(COVERAGES) if reference.user_data.get(RANKER_ONLY_KEY) else coverage_of(reference)


def coverage_of(reference: Doc) -> int:
    """Its place in COVERAGES."""
    kind = reference.user_data.get(COVERAGE_KEY, FULL)
    if kind not in COVERAGES:
        raise CorefError(
            f"user_data['{COVERAGE_KEY}'] is {kind!r}; it must be one of {', '.join(COVERAGES)}."
        )
    return COVERAGES.index(kind)
