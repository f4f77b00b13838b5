"""Cardie and Wagstaff (1999), "Noun phrase coreference as clustering".

A mention joins the cluster of an earlier one whose distance from it is below a radius, unless the clusters
are incompatible. The distance is a weighted sum, in which a clash is infinite and a phrase that repeats part
of an earlier one is infinitely near.

Departures: a mention joins only the cluster of the nearest mention within the radius, rather than all of
them; the text is read forwards; words are compared as the lemmas of the head and up to five modifiers; the
rules link appositions; bare and quantified phrases count as indefinite; and a repetition does not outweigh
being indefinite.
"""

from dataclasses import dataclass

import numpy as np

from ...constraints import agreement, wording
from ...core.arrays import Floats, Mask, found_in
from ...core.links import Links
from ...core.scores import Scores
from ...core.traits import Category, Definiteness
from ...errors import CorefError
from ...linkers.closest_first import closest_first
from .shared.plain import same_class

_WORDS, _HEAD, _POSITION = 10.0, 1.0, 5.0


@dataclass(frozen=True)
class CardieWagstaff:
    radius: float = 4.0
    linker = staticmethod(closest_first)

    def __post_init__(self) -> None:
        if not 0 < self.radius < np.inf:
            raise CorefError(f"The radius must be a number above 0, not {self.radius}.")

    def __call__(self, links: Links) -> Scores:
        # A distance of one radius scores as much as having no antecedent.
        score = np.clip(1 - self.distance(links) / (2 * self.radius), 0, 1)
        return Scores(score, np.full(len(links.mentions), 0.5))

    def distance(self, links: Links) -> Floats:
        mentions, pair = links.mentions, (links.mentions, links.anaphor, links.antecedent)
        pronoun = ~mentions.is_a(Category.NOMINAL)
        indefinite = mentions.is_a(Category.NOUN) & ((mentions.definiteness & Definiteness.DETERMINATE) == 0)
        shared, own, other = _word_counts(links)
        mismatch = _WORDS * (1 - shared / np.maximum(own, other)) + _HEAD * ~wording.same_head(*pair)
        length = np.bincount(mentions.doc)[mentions.doc[links.anaphor]]
        distance = (
            # A pronoun matches any words and any head.
            mismatch * ~(pronoun[links.anaphor] | pronoun[links.antecedent])
            + _POSITION * abs(links.anaphor - links.antecedent) / length
            + self.radius * (pronoun[links.antecedent] & ~pronoun[links.anaphor])
            + self.radius * indefinite[links.anaphor]
        )
        subsumed = (shared == own) & ~(pronoun | indefinite)[links.anaphor]
        return np.select([_clash(links, shared), subsumed], [np.inf, -np.inf], distance)


def _word_counts(links: Links) -> tuple[Floats, Floats, Floats]:
    """How many words the two phrases share, and how many each has."""
    words = np.column_stack((links.mentions.lemma, links.mentions.modifiers))
    size = np.maximum((words != 0).sum(axis=1), 1)
    shared = found_in(words[links.anaphor], words[links.antecedent]).sum(axis=1)
    return shared, size[links.anaphor], size[links.antecedent]


def _clash(links: Links, shared_words: Floats) -> Mask:
    """Number, gender, animacy or semantic class differ, or two names have no word in common."""
    pair = (links.mentions, links.anaphor, links.antecedent)
    other_name = wording.both_names(*pair) & (shared_words == 0)
    return ~agreement.agrees(*pair) | agreement.leans_against(*pair) | ~same_class(*pair) | other_name
