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
from .shared.bindings import best_binding
from .shared.centering import center_rank
from .shared.discourse import Discourse
from .shared.plain import PronounMethod
from .shared.transitions import Centers


class BFP(PronounMethod):
    def rank(self, links: Links) -> Ints:
        discourse, place = Discourse(links), center_rank(links.mentions).tolist()
        number = links.mentions.sentence.tolist()
        for sentences in discourse.documents(links.mentions.sentence):
            centers = Centers()
            for sentence in sentences:
                by_rank = sorted(sentence, key=place.__getitem__)
                pronouns = [mention for mention in by_rank if discourse.is_pronoun[mention]]
                binding = best_binding(discourse, centers, by_rank, pronouns)
                for pronoun in filter(discourse.is_pronoun.__getitem__, sentence):
                    candidates = discourse.antecedents(pronoun)
                    if binding.get(pronoun) in candidates:
                        candidates = [binding[pronoun]]
                    candidates.sort(key=lambda c: (-number[c.mention], place[c.mention]))
                    discourse.resolve(pronoun, candidates)
                centers = centers.followed_by(map(discourse.entity, by_rank))
        return discourse.ranks
