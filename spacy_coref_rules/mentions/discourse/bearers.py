"""From the names of a document to its people: who they are, and whom each ambiguous form means."""

from bisect import bisect_left
from collections import Counter, defaultdict
from functools import reduce
from operator import and_

from ...core.parse.relations import Relation
from ...core.traits import Animacy, Definiteness, Extension, Gender, Ground, Number, Sort
from .model import Discourse, take_reading
from .people import People, Person, Usage, uses_with
from .usages import GENDERS, LEAST_SIGNS, find_usages, pronoun_signs

# A bearer's presence falls with 1 / (this + the words since they were named).
_NEARNESS = 30
# Beyond so many words, a habitual form goes back to its usual bearer.
_SCENE = 300
_CLEAR_MAJORITY = 0.75


def find_people(discourse: Discourse) -> list[int]:
    """Add an entity for each person, and give the names that are left."""
    signs = pronoun_signs(discourse)
    usages, others = find_usages(discourse, signs)
    people = People(discourse, usages)
    mentions = {id(person): [m for usage in person for m in usage.mentions] for person in people.people}
    present = {
        id(person): sorted(m for usage in person if usage not in people.bearers for m in usage.mentions)
        for person in people.people
    }
    moved = [
        (mention, id(person))
        for usage, bearers in people.bearers.items()
        for mention, person in zip(usage.mentions, _present_bearers(discourse, usage, bearers, present))
    ]
    taken = {mention for mention, _ in moved}
    mentions = {person: [m for m in own if m not in taken] for person, own in mentions.items()}
    for mention, person in moved:
        mentions[person].append(mention)
    for each in people.people:
        discourse.add(mentions[id(each)], unique=True)
        _describe(discourse, each, mentions[id(each)], signs)
    holders = defaultdict(list)
    for each in people.people:
        for title in {usage.form.title for usage in each} if mentions[id(each)] else ():
            holders[title].append(mentions[id(each)][0])
    return [name for name in others if not _give_title(discourse, name, holders)]


def _present_bearers(
    discourse: Discourse, usage: Usage, bearers: list[Person], present: dict[int, list[int]]
) -> list[Person]:
    """For each mention of an ambiguous form, the bearer who was named last, weighed by their frequency."""
    phrases, chosen = discourse.phrases, []
    usual = next((person for person in bearers if usage in person), None)
    last_use = -_SCENE
    uses = [uses_with(usage, person) for person in bearers]
    for mention in usage.mentions:
        here, weights = phrases[mention].root, []
        for person, longer in zip(bearers, uses):
            named = present[id(person)] if usual is None else longer or present[id(person)][:1]
            at = bisect_left(named, mention)
            if (
                not named
                or at
                and named[at - 1] in usage.partners
                and here - phrases[named[at - 1]].root < 12
            ):
                weights.append(0.0)
                continue
            # Whoever has not come up yet is less present than anyone who has.
            gap = here - phrases[named[at - 1]].root if at else here + phrases[named[0]].root
            if usual is None:
                weights.append((1 + len(longer)) ** 0.3 / (_NEARNESS + gap))
            elif person is usual:
                weights.append(
                    (len(named) + len(usage.mentions)) / (_NEARNESS + min(gap, here - last_use, _SCENE))
                )
            else:
                weights.append(len(named) / (_NEARNESS + gap))
        chosen.append(bearers[weights.index(max(weights))])
        last_use = here if chosen[-1] is usual else last_use
    return chosen


def _describe(discourse: Discourse, person: Person, mentions: list[int], signs: dict[int, int]) -> None:
    """What one form says of its bearer holds for all the forms."""
    phrases = [discourse.phrases[mention] for mention in mentions]
    gender = reduce(and_, (usage.gender for usage in person))
    votes = Counter(signs[mention] for mention in mentions if mention in signs)
    voted = next((g for g in GENDERS if votes[g] >= max(LEAST_SIGNS, _CLEAR_MAJORITY * votes.total())), 0)
    if gender not in GENDERS:
        gender = voted or reduce(and_, (phrase.natural_gender for phrase in phrases), Gender.EITHER)
    gender = gender or Gender.EITHER
    is_sure = voted or any(phrase.animacy == Animacy.ANIMATE for phrase in phrases)
    lean = gender % Gender.EITHER or next((usage.lean for usage in person if usage.lean), 0)
    for phrase in phrases:
        phrase.sort, phrase.gender_lean = Sort.PERSON, lean or phrase.gender_lean
        phrase.natural_gender = gender if is_sure else gender | Gender.NEUTER
        phrase.animacy = Animacy.ANIMATE if is_sure else Animacy.ANY
        if len(phrases) > 1:
            phrase.number, phrase.extension = Number.SINGULAR, Extension.INDIVIDUAL


def _give_title(discourse: Discourse, name: int, holders: dict[str, list[int]]) -> bool:
    """ "The Admiral" is the document's only admiral."""
    phrase = discourse.phrases[name]
    title = discourse.parse.lower[phrase.root]
    is_title = (
        phrase.definiteness == Definiteness.DEFINITE and phrase.start == phrase.root - 1 == phrase.end - 2
    )
    is_title = is_title and discourse.parse.relation[phrase.start] == Relation.DETERMINER
    if (
        not is_title
        or len(holders.get(title, ())) != 1
        or phrase.differs_from(discourse.phrases[holders[title][0]])
    ):
        return False
    discourse.join(name, holders[title][0], Ground.DESCRIPTION)
    take_reading(phrase, discourse.phrases[holders[title][0]])
    return True
