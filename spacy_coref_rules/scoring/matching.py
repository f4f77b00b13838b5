"""Which mention of the response is which of the key."""

from collections import defaultdict
from collections.abc import Container, Iterable

from ..corpus.document import Markable

Chains = list[list[Markable]]
Place = tuple[int, int]


def place(mention: Markable) -> Place:
    return mention.start, mention.end


def flatten(chains: Chains) -> list[Markable]:
    return [mention for chain in chains for mention in chain]


def places(chains: Chains) -> list[list[Place]]:
    return [list(map(place, chain)) for chain in chains]


def tidy(chains: Chains, singletons: bool) -> Chains:
    """Chains in text order that share no mention: a repeated one stays in the first chain that has it."""
    taken: set[Place] = set()
    kept = []
    for chain in chains:
        fresh = {place(mention): mention for mention in chain if place(mention) not in taken}
        taken.update(fresh)
        if len(fresh) >= (1 if singletons else 2):
            kept.append([fresh[each] for each in sorted(fresh)])
    return kept


def only(chains: Chains, wanted: Container[Place]) -> Chains:
    return [[mention for mention in chain if place(mention) in wanted] for chain in chains]


def match(key: Iterable[Markable], response: list[Markable], by_head: bool) -> dict[Place, Place]:
    """The key's mention for each of the response that has one, one to one. Equal words match first."""
    unmatched = {place(mention): mention for mention in key}
    matches = {place(mention): place(mention) for mention in response if place(mention) in unmatched}
    if by_head:
        with_head: dict[int | None, list[Place]] = defaultdict(list)
        for where, mention in unmatched.items():
            if where not in matches and mention.head is not None:
                with_head[mention.head].append(where)
        for mention in response:
            if place(mention) not in matches and mention.head in with_head:
                rivals = with_head[mention.head]
                _, matches[place(mention)] = min((_apart(mention, rival), rival) for rival in rivals)
                rivals.remove(matches[place(mention)])
                if not rivals:
                    del with_head[mention.head]
    return matches


def moved_onto(key: Chains, response: Chains) -> Chains:
    """The response, with each mention that matches by its head given the bounds of the key's."""
    matches = match(flatten(key), flatten(response), by_head=True)

    def moved(mention: Markable) -> Markable:
        start, end = matches.get(place(mention), place(mention))
        return mention._replace(start=start, end=end)

    return [list(map(moved, chain)) for chain in response]


def judged_chains(key: Chains, response: Chains) -> Chains:
    """The chains of the response that a partly annotated key says anything about."""
    matches = match(flatten(key), flatten(response), by_head=True)
    return [chain for chain in response if any(place(mention) in matches for mention in chain)]


def _apart(mention: Markable, other: Place) -> int:
    return abs(mention.start - other[0]) + abs(mention.end - other[1])
