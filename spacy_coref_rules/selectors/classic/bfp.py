"""Brennan, Friedman and Pollard (1987), "A centering approach to pronouns".

Every way of binding a sentence's pronouns to the previous sentence's entities is built and filtered, and the
one with the smoothest transition wins.

Departures: a smooth shift comes first after a retention, as in Figure 6 of Sapena, Padró and Turmo's survey
(the paper suggests this for generation, but its algorithm keeps the old center there); an utterance is a
sentence; ties go to the higher-ranked centers; only the first 128 bindings are tried; rule 1 yields if no
binding obeys it; and, as in Strube's (1998) and Tetreault's (2001) evaluations, a pronoun that the previous
sentence cannot bind looks in its own, and then further back.
"""

from itertools import islice, product

from ...core.arrays import Ints
from ...core.links import Links
from .shared.centering import center_rank
from .shared.discourse import Candidate, Discourse, one_per_entity
from .shared.plain import PronounMethod
from .shared.transitions import Centers, Transition

_MOST_BINDINGS = 128
Binding = dict[int, Candidate]


class BFP(PronounMethod):
    def rank(self, links: Links) -> Ints:
        discourse, place = Discourse(links), center_rank(links.mentions).tolist()
        number = links.mentions.sentence.tolist()
        for sentences in discourse.documents(links.mentions.sentence):
            centers = Centers()
            for sentence in sentences:
                by_rank = sorted(sentence, key=place.__getitem__)
                binding = _best_binding(discourse, centers, by_rank)
                for pronoun in filter(discourse.is_pronoun.__getitem__, sentence):
                    candidates = discourse.antecedents(pronoun)
                    if binding.get(pronoun) in candidates:
                        candidates = [binding[pronoun]]
                    candidates.sort(key=lambda c: (-number[c.mention], place[c.mention]))
                    discourse.resolve(pronoun, candidates)
                centers = centers.followed_by(map(discourse.entity, by_rank))
        return discourse.ranks


def _best_binding(discourse: Discourse, previous: Centers, by_rank: list[int]) -> Binding:
    place = {entity: rank for rank, entity in enumerate(previous.forward)}
    options = {}
    for pronoun in filter(discourse.is_pronoun.__getitem__, by_rank):
        if centers := [c for c in one_per_entity(discourse.antecedents(pronoun)) if c.entity in place]:
            options[pronoun] = sorted(centers, key=lambda candidate: place[candidate.entity])

    def badness(binding: Binding) -> tuple[int, bool, int]:
        centers = previous.followed_by(
            binding[m].entity if m in binding else discourse.entity(m) for m in by_rank
        )
        # Rule 1: if any center is a pronoun, the backward-looking center is.
        breaks_rule = all(candidate.entity != centers.backward for candidate in binding.values())
        announced = (previous.transition, centers.transition) == (Transition.RETAIN, Transition.SMOOTH_SHIFT)
        return _contraindexed(discourse, binding), breaks_rule, -1 if announced else centers.transition

    bindings = islice(product(*options.values()), _MOST_BINDINGS)
    return min((dict(zip(options, chosen)) for chosen in bindings), key=badness)


def _contraindexed(discourse: Discourse, binding: Binding) -> int:
    """How many of the pronouns cannot be bound so, given the ones before them."""
    partition, failures = discourse.partition, 0
    mark = partition.mark()
    for pronoun, candidate in sorted(binding.items()):
        if partition.can_join(pronoun, candidate.mention):
            partition.join(pronoun, candidate.mention)
        else:
            failures += 1
    partition.undo_to(mark)
    return failures
