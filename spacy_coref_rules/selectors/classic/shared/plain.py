"""What the methods made for pronouns share: strict agreement, and one plain treatment of all other mentions.

The rules license more than these methods were made for, such as a singular "they" or a loosely fitting
description. Links are told apart here by what they connect, so rules may be renamed, added or translated.
"""

from abc import ABC, abstractmethod

import numpy as np

from ....constraints import agreement, predicates, wording
from ....core.arrays import Ints, Mask, rank_in_group
from ....core.links import Links
from ....core.mentions import Mentions, memoized
from ....core.scores import Scores, by_rank
from ....core.traits import Category, Definiteness, Gender, Person, Role, Sort
from ....linkers.best_first import best_first
from ....linkers.partition import chain_numbers


class PronounMethod(ABC):
    """A selector that orders the candidates of third-person pronouns, and treats the rest plainly."""

    linker = staticmethod(best_first)

    @abstractmethod
    def rank(self, links: Links) -> Ints:
        """Each link's place among its pronoun's candidates, or -1."""

    def __call__(self, links: Links) -> Scores:
        pronoun = is_pronoun(links.mentions)[links.anaphor]
        return by_rank(links, np.where(pronoun, self.rank(links), plain_rank(links)))


def ordered(links: Links, keep: Mask, *keys: Ints) -> Ints:
    """Rank the kept links of each anaphor by the lowest keys, and then the nearest. Others get -1."""
    rank = np.full(len(links), -1)
    rank[keep] = rank_in_group(links.anaphor[keep], *(key[keep] for key in keys))
    return rank


@memoized
def is_pronoun(mentions: Mentions) -> Mask:
    """Personal and possessive third persons, and demonstratives whose gender rules out a clause."""
    gendered = mentions.is_a(Category.DEMONSTRATIVE) & ((mentions.gender & Gender.NEUTER) == 0)
    return (mentions.is_a(Category.PERSONAL | Category.POSSESSIVE) | gendered) & (
        mentions.person == Person.THIRD
    )


def same_class(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    return (mentions.sort[first] & mentions.sort[second]) != 0


@memoized
def agreeing(links: Links) -> Mask:
    """The links of pronouns to whole phrases that agree in person, number, gender and semantic class."""
    mentions, pair = links.mentions, (links.mentions, links.anaphor, links.antecedent)
    phrase = (mentions.role & (Role.MODIFIER | Role.PREDICATIVE)) == 0
    phrase &= (mentions.sort & ~(Sort.TIME | Sort.QUANTITY)) != 0
    return (
        is_pronoun(mentions)[links.anaphor]
        & phrase[links.antecedent]
        & agreement.agrees(*pair)
        & same_class(*pair)
        & ~agreement.leans_against(*pair)
    )


def looking_back(links: Links) -> Mask:
    """The agreeing links that are no cataphora."""
    return agreeing(links) & (links.antecedent < links.anaphor)


@memoized
def plain_rank(links: Links) -> Ints:
    """The nearest mention that is plainly the same. A reflexive takes the nearest that binding allows."""
    pair = (links.mentions, links.anaphor, links.antecedent)
    reflexive = links.mentions.is_a(Category.REFLEXIVE)[links.anaphor]
    return ordered(links, reflexive | same_named(*pair) | _same_description(*pair) | _same_participant(*pair))


@memoized
def plain_chains(links: Links) -> Ints:
    """For each mention, the first mention of its chain before any pronoun is resolved."""
    return chain_numbers(links, best_first(links, by_rank(links, plain_rank(links))).link)


def is_evoked(links: Links) -> Mask:
    """The mentions that are pronouns, or plainly repeat an earlier mention."""
    return ~links.mentions.is_a(Category.NOMINAL) | (plain_chains(links) != np.arange(len(links.mentions)))


def same_named(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """One name, its acronym or a known alias; for people, also a part of the name."""
    pair = (mentions, first, second)
    people = (mentions.sort[first] == Sort.PERSON) & (mentions.sort[second] == Sort.PERSON)
    known = wording.same_name(*pair) | wording.alias(*pair) | wording.acronym(*pair)
    return known | (people & wording.matching_names(*pair))


def _same_description(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """A definite phrase repeats an earlier one, or its head without adding to it."""
    pair = (mentions, first, second)
    described = mentions.is_a(Category.NOUN | Category.COORDINATION)[first]
    definiteness = mentions.definiteness[first]
    repeated = ((definiteness & Definiteness.DETERMINATE) != 0) & wording.same_wording(*pair)
    shortened = ((definiteness & (Definiteness.DEFINITE | Definiteness.DEMONSTRATIVE)) != 0) & (
        wording.same_head(*pair)
        & ~wording.adds_modifier(*pair)
        & (mentions.number[first] == mentions.number[second])
    )
    return described & (repeated | shortened)


def _same_participant(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """A first or second person is repeated by one speaker, or is the one addressed."""
    narrated = (mentions.quote[first] == 0) & (mentions.quote[second] == 0)
    one_speaker = (mentions.voice[first] == mentions.voice[second]) & (
        narrated | (mentions.turn[first] == mentions.turn[second])
    )
    person = mentions.person[first]
    repeated = (person != Person.THIRD) & (person == mentions.person[second]) & one_speaker
    return repeated | ((person == Person.SECOND) & predicates.addressed(mentions, second, first))
