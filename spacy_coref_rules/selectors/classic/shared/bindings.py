"""The search of Brennan, Friedman and Pollard (1987) among the readings of an utterance's pronouns."""

from itertools import islice, product

from .discourse import Candidate, Discourse, one_per_entity
from .transitions import Centers, Transition

_MOST_BINDINGS = 128
Binding = dict[int, Candidate]


def best_binding(discourse: Discourse, previous: Centers, by_rank: list[int], pronouns: list[int]) -> Binding:
    """For those of the pronouns that a center of the previous utterance can bind, the smoothest reading."""
    place = {entity: rank for rank, entity in enumerate(previous.forward)}
    options = {}
    for pronoun in pronouns:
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
