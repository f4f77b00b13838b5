"""The search of Brennan, Friedman and Pollard (1987) among the readings of an utterance's pronouns."""

from collections.abc import Callable
from itertools import islice, product

from ....core.arrays import Ints
from ....core.links import Links
from .centering import center_rank
from .discourse import Candidate, Discourse, one_per_entity
from .transitions import Centers, Transition

_MOST_BINDINGS = 128
Binding = dict[int, Candidate]


def bind_by_sentence(
    links: Links, stays_inside: Callable[[Discourse, int, Centers], bool] | None = None
) -> Ints:
    """Each link's rank. A pronoun that stays inside, or that no center fits, searches from its sentence."""
    discourse, place = Discourse(links), center_rank(links.mentions).tolist()
    number = links.mentions.sentence.tolist()
    for sentences in discourse.documents(links.mentions.sentence):
        centers = Centers()
        for sentence in sentences:
            by_rank = sorted(sentence, key=place.__getitem__)
            pronouns = [mention for mention in by_rank if discourse.is_pronoun[mention]]
            outward = [p for p in pronouns if not (stays_inside and stays_inside(discourse, p, centers))]
            binding = _best_binding(discourse, centers, by_rank, outward)
            for pronoun in sorted(pronouns):
                candidates = discourse.antecedents(pronoun)
                if binding.get(pronoun) in candidates:
                    candidates = [binding[pronoun]]
                candidates.sort(key=lambda c: (-number[c.mention], place[c.mention]))
                discourse.resolve(pronoun, candidates)
            centers = centers.followed_by(map(discourse.entity, by_rank))
    return discourse.ranks


def _best_binding(
    discourse: Discourse, previous: Centers, by_rank: list[int], pronouns: list[int]
) -> Binding:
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
