"""Walker (1989), "Evaluating discourse processing algorithms": BFP with Carter's rule.

A pronoun prefers the candidates of its own sentence, but only where no backward-looking center has been
established, or where it cannot refer to that center. The other pronouns are bound as in `bfp`.

Written from the survey's account, without the paper. Departures: those of `bfp`; a center is rejected by
agreement and binding, never for its meaning; and a sentence's candidates are taken by their rank as centers.
"""

from ...api import Links
from .shared.basics import Ints
from .shared.bindings import bind_by_sentence
from .shared.discourse import Discourse
from .shared.plain import PronounMethod
from .shared.transitions import Centers


class Walker(PronounMethod):
    def rank(self, links: Links) -> Ints:
        return bind_by_sentence(links, _carters_rule)


def _carters_rule(discourse: Discourse, pronoun: int, previous: Centers) -> bool:
    """Whether the pronoun prefers its own sentence."""
    candidates, sentence = discourse.antecedents(pronoun), discourse.mentions.sentence
    fits_center = any(candidate.entity == previous.backward for candidate in candidates)
    return not fits_center and any(sentence[c.mention] == sentence[pronoun] for c in candidates)
