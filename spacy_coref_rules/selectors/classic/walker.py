"""Walker (1989), "Evaluating discourse processing algorithms": BFP with Carter's rule.

A pronoun prefers the candidates of its own sentence, but only where no backward-looking center has been
established, or where it cannot refer to that center. The other pronouns are bound as in `bfp`.

Written from the survey's account, without the paper. Departures: those of `bfp`; a center is rejected by
agreement and binding, never for its meaning; and a sentence's candidates are taken by their rank as centers.
"""

from ...api import Links
from .shared.basics import Ints
from .shared.bindings import best_binding
from .shared.centering import center_rank
from .shared.discourse import Discourse
from .shared.plain import PronounMethod
from .shared.transitions import Centers


class Walker(PronounMethod):
    def rank(self, links: Links) -> Ints:
        discourse, place = Discourse(links), center_rank(links.mentions).tolist()
        number = links.mentions.sentence.tolist()
        for sentences in discourse.documents(links.mentions.sentence):
            centers = Centers()
            for sentence in sentences:
                by_rank = sorted(sentence, key=place.__getitem__)
                pronouns = [mention for mention in by_rank if discourse.is_pronoun[mention]]
                outward = [p for p in pronouns if not _stays_inside(discourse, p, sentence[0], centers)]
                binding = best_binding(discourse, centers, by_rank, outward)
                for pronoun in sorted(pronouns):
                    candidates = discourse.antecedents(pronoun)
                    if binding.get(pronoun) in candidates:
                        candidates = [binding[pronoun]]
                    candidates.sort(key=lambda c: (-number[c.mention], place[c.mention]))
                    discourse.resolve(pronoun, candidates)
                centers = centers.followed_by(map(discourse.entity, by_rank))
        return discourse.ranks


def _stays_inside(discourse: Discourse, pronoun: int, first_of_sentence: int, previous: Centers) -> bool:
    """Carter's rule."""
    candidates = discourse.antecedents(pronoun)
    fits_center = any(candidate.entity == previous.backward for candidate in candidates)
    return not fits_center and any(candidate.mention >= first_of_sentence for candidate in candidates)
