"""Split antecedents, as in "Anna met Ben. They left.", which no single link can express."""

import numpy as np

from ..core.arrays import Ints, Mask
from ..core.choices import Choices, Resolution
from ..core.links import SPLIT_RULE, Links
from ..core.mentions import Mentions
from ..core.traits import Animacy, Category, Definiteness, Extension, Gender, Number, Person, Role, Sort
from .partition import chain_numbers

# The share of such guesses that are right: see docs/output.md.
_SCORE = 0.7
_SENTENCES_BACK = 1
_MENTIONS_BACK = 40
_PARTNERS = Role.OBJECT | Role.INDIRECT_OBJECT | Role.OBLIQUE


def link_splits(links: Links, choices: Choices, threshold: float) -> Resolution:
    """The last linking step. It drops any choice that took such a plural for one of its members."""
    mentions, chain = links.mentions, chain_numbers(links, choices.link)
    third = mentions.person == Person.THIRD
    plural = third & mentions.is_a(Category.PRONOUN) & (mentions.number == Number.PLURAL)
    if not plural.any() or SPLIT_RULE in links.disabled:
        return Resolution(choices, chain, {})
    animate = third & ((mentions.animacy & Animacy.ANIMATE) != 0) & ((mentions.sort & Sort.PERSON) != 0)
    many = (mentions.extension & Extension.SET) != 0
    person = animate & ~many & (mentions.sort | Sort.ANIMAL == Sort.PERSON | Sort.ANIMAL)
    person &= ~mentions.is_a(Category.NOUN) | _is_surely_person(mentions)
    rival = animate & many & (mentions.number == Number.PLURAL)

    # The first plural of each chain that has nothing but plural pronouns and single persons.
    lacking = np.bincount(chain, ~plural & ~(animate & ~many), len(mentions))[chain] == 0
    pronouns = np.flatnonzero(plural & lacking)
    splits = {}
    for pronoun in pronouns[np.unique(chain[pronouns], return_index=True)[1]].tolist():
        pair = _pair_before(mentions, pronoun, chain, person, rival)
        if pair and _may_stand_for(mentions, pronoun, pair, chain):
            splits[pronoun] = pair
    score = choices.score.copy()
    score[[pronoun for pronoun in splits if threshold <= _SCORE or choices.link[pronoun] < 0]] = _SCORE
    choices, splits = choices._replace(score=score), splits if threshold <= _SCORE else {}
    for pronoun in splits:
        if chain[pronoun] != pronoun:
            choices = _detach(links, choices, pronoun, plural & (chain == chain[pronoun]))
    detached = any(chain[pronoun] != pronoun for pronoun in splits)
    return Resolution(choices, chain_numbers(links, choices.link) if detached else chain, splits)


def _is_surely_person(mentions: Mentions) -> Mask:
    """Nouns such as "head" name a person only in some senses, and seldom as in "she shook her head"."""
    gendered = (mentions.natural_gender & Gender.EITHER) != Gender.EITHER
    plain_object = (mentions.role == Role.OBJECT) & (mentions.definiteness != Definiteness.POSSESSED)
    particular = mentions.definiteness != Definiteness.QUANTIFIED
    return particular & (gendered | plain_object | (mentions.role == Role.SUBJECT))


def _pair_before(
    mentions: Mentions, pronoun: int, chain: Ints, person: Mask, rival: Mask
) -> tuple[int, int] | None:
    """A subject and its partner in one clause, if nobody else has come up since their sentence began."""
    window = np.arange(max(pronoun - _MENTIONS_BACK, mentions.first_in_doc[pronoun]), pronoun)
    window = window[mentions.sentence[window] >= mentions.sentence[pronoun] - _SENTENCES_BACK]
    window = window[mentions.quote[window] == mentions.quote[pronoun]]
    people = window[person[window] & (mentions.role[window] & (Role.SUBJECT | _PARTNERS) != 0)]
    for partner in people[::-1].tolist():
        subject = int(mentions.binder[partner])
        if mentions.role[partner] & _PARTNERS and subject in people and chain[subject] != chain[partner]:
            since = mentions.sentence[subject]
            alone = len(set(chain[people[mentions.sentence[people] >= since]])) == 2
            unrivalled = not rival[window[mentions.sentence[window] >= since]].any()
            return (min(subject, partner), max(subject, partner)) if alone and unrivalled else None
    return None


def _may_stand_for(mentions: Mentions, pronoun: int, pair: tuple[int, int], chain: Ints) -> bool:
    members, binder = chain[list(pair)], mentions.binder[pronoun]
    own_clause = binder >= 0 and chain[binder] in members
    if binder >= 0 and mentions.number[binder] == Number.PLURAL and chain[binder] != chain[pronoun]:
        return False
    # A plural earlier in its own sentence, of whatever kind, is the likelier antecedent.
    earlier = slice(max(pronoun - _MENTIONS_BACK, 0), pronoun)
    ended = mentions.end[earlier] <= mentions.start[pronoun]
    ended &= mentions.sentence[earlier] == mentions.sentence[pronoun]
    if (ended & (mentions.number[earlier] == Number.PLURAL)).any():
        return False
    if chain[pronoun] == pronoun:
        # In "Anna saw them", Anna is not one of them.
        return not own_clause or mentions.category[pronoun] == Category.POSSESSIVE
    # It was taken for a singular "they", which is likelier in the same sentence or of someone unnamed.
    named = all(mentions.category[member] != Category.NOUN for member in pair)
    later = mentions.sentence[pronoun] > mentions.sentence[pair[1]]
    return chain[pronoun] in members and named and later and not own_clause


def _detach(links: Links, choices: Choices, first: int, plurals: Mask) -> Choices:
    """Take the plural pronouns of a chain away from the one person in it, and link them to each other."""
    link = choices.link.copy()
    for pronoun in np.flatnonzero(plurals).tolist():
        if link[pronoun] >= 0 and not plurals[links.antecedent[link[pronoun]]]:
            own = np.arange(links.offsets[pronoun], links.offsets[pronoun + 1])
            alike = own[plurals[links.antecedent[own]]]
            link[pronoun] = alike[0] if len(alike) and pronoun != first else -1
    link[~plurals & plurals[links.antecedent[link]]] = -1
    return choices._replace(link=link)
