"""Brennan, Friedman and Pollard (1987), "A centering approach to pronouns".

Every way of binding a sentence's pronouns to the previous sentence's entities is built and filtered, and the
one with the smoothest transition wins.

Departures: a smooth shift comes first after a retention, as in Figure 6 of Sapena, Padró and Turmo's survey
(the paper suggests this for generation, but its algorithm keeps the old center there); an utterance is a
sentence; ties go to the higher-ranked centers; only the first 128 bindings are tried; rule 1 yields if no
binding obeys it; and, as in Strube's (1998) and Tetreault's (2001) evaluations, a pronoun that the previous
sentence cannot bind looks in its own, and then further back.
"""

from ...core.arrays import Ints
from ...core.links import Links
from .shared.bindings import bind_by_sentence
from .shared.plain import PronounMethod


class BFP(PronounMethod):
    def rank(self, links: Links) -> Ints:
        return bind_by_sentence(links)
