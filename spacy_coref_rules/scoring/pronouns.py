"""The two measures of pronoun resolution."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import product

from ..core.grammar import Pronoun
from ..core.traits import Category, Gender, Person
from .counts import Counts
from .matching import Chains, Place, place, places

Pronouns = Mapping[Place, Pronoun]
GAP_MEASURES = ("gap", "gap_masculine", "gap_feminine")
_GAP_GROUPS = {Gender.MASCULINE: "gap_masculine", Gender.FEMININE: "gap_feminine"}


def pronoun_counts(key: Chains, response: Chains, pronouns: Pronouns) -> Counts:
    """A third-person pronoun is right if the name or noun phrase that it is given is in its key chain."""
    chain_of = {where: number for number, chain in enumerate(places(key)) for where in chain}
    wanted, given = _referents(key, pronouns), _referents(response, pronouns)
    right = sum(chain_of.get(given[each]) == chain_of[each] for each in wanted.keys() & given.keys())
    return Counts.shared(right, len(wanted), len(given))


def _referents(chains: Chains, pronouns: Pronouns) -> dict[Place, Place]:
    """For each third-person pronoun, the last phrase before it in its chain, or else the first after it."""
    referents = {}
    for chain in places(chains):
        if phrases := sorted(where for where in chain if where not in pronouns):
            for where in chain:
                if where in pronouns and _is_third_person(pronouns[where]):
                    referents[where] = phrases[max(bisect_left(phrases, (where[0],)) - 1, 0)]
    return referents


def _is_third_person(pronoun: Pronoun) -> bool:
    return bool(pronoun.category & Category.PRONOUN) and pronoun.person == Person.THIRD


def gap_counts(key: Chains, response: Chains, pronouns: Pronouns) -> dict[str, Counts]:
    """Webster et al. (2018): a yes or a no for each marked pronoun with each marked name."""
    marked = [(where, number) for number, chain in enumerate(places(key)) for where in chain]
    heads_with = {}
    for chain in response:
        heads = [mention.start if mention.head is None else mention.head for mention in chain]
        heads_with.update({place(mention): heads for mention in chain})
    answers: dict[str, Counter[tuple[bool, bool]]] = defaultdict(Counter)
    for (pronoun, ours), (name, theirs) in product(marked, marked):
        if pronoun in pronouns and name not in pronouns:
            linked = any(name[0] <= head < name[1] for head in heads_with.get(pronoun, ()))
            for measure in ("gap", _GAP_GROUPS.get(pronouns[pronoun].natural_gender, "")):
                answers[measure][ours == theirs, linked] += 1
    return {measure: _from_answers(answers[measure]) for measure in GAP_MEASURES}


def _from_answers(answers: Counter[tuple[bool, bool]]) -> Counts:
    right = answers[True, True]
    return Counts.shared(right, right + answers[True, False], right + answers[False, True])
