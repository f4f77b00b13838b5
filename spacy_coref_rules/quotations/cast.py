"""The chains as people who might speak."""

from collections.abc import Sequence

import numpy as np

from ..core.arrays import Ints, Mask
from ..core.mentions import Mentions
from ..core.traits import Animacy, Category, Definiteness, Gender, Number, Person, Sort

# How much a chain says about who it is.
BARE, DESCRIBED, NAMED = range(3)
KINDS = ("bare", "described", "named")
_MAJORITY = 2  # how many times more often one gender must be shown than the other


def first_singular(mentions: Mentions) -> Mask:
    return (
        (mentions.person == Person.FIRST)
        & (mentions.number == Number.SINGULAR)
        & mentions.is_a(Category.PRONOUN)
    )


def second(mentions: Mentions) -> Mask:
    return (mentions.person == Person.SECOND) & mentions.is_a(Category.PRONOUN)


class Cast:
    """A chain's number is that of its first mention. `chain` is indexed by mention, the other lists by chain.

    `narration` marks the first persons outside speech. They identify someone as well as a name does.
    `speakers` and `hearers` are the mentions that tags and vocatives give those roles.
    """

    def __init__(
        self,
        mentions: Mentions,
        chain: Ints,
        narration: Mask,
        speakers: Sequence[int],
        hearers: Sequence[int],
    ) -> None:
        size = len(mentions)

        def count(mask: Mask) -> Ints:
            return np.bincount(chain[mask], minlength=size)

        names = mentions.is_a(Category.NAME) | narration
        rank = np.where(names, NAMED, mentions.is_a(Category.NOMINAL) * DESCRIBED)
        kind = np.zeros(size, dtype=np.int64)
        kind[chain[rank == DESCRIBED]] = DESCRIBED
        kind[chain[names]] = NAMED

        shown = mentions.natural_gender & Gender.EITHER
        shown = np.where(shown == Gender.EITHER, mentions.gender_lean, shown)
        male, female = count(shown == Gender.MASCULINE), count(shown == Gender.FEMININE)
        gender = (male * _MAJORITY >= female) * Gender.MASCULINE + (
            female * _MAJORITY >= male
        ) * Gender.FEMININE

        human = (mentions.animacy & Animacy.ANIMATE != 0) & (mentions.sort & Sort.PERSON != 0)
        sure = (mentions.animacy == Animacy.ANIMATE) | (mentions.sort == Sort.PERSON)
        one = (mentions.number != Number.PLURAL) & ((mentions.person == Person.THIRD) | narration)
        spoken = np.bincount(chain[list(speakers)], minlength=size)
        person = (count(human & sure & one) > 0) | (spoken > 0) & (count(one) > 0)

        # Entity recognition takes many a name in a story for a firm's, but nobody talks to those.
        heard = np.bincount(chain[list(hearers)], minlength=size)
        person |= (
            (heard > 0)
            & (2 * heard >= count(names))
            & (count(names & one & (mentions.sort != Sort.PLACE)) > 0)
        )

        self.chain: list[int] = chain.tolist()
        self.kind: list[int] = kind.tolist()
        self.gender: list[int] = gender.tolist()
        self.shown_gender: list[int] = np.where(shown, shown, Gender.EITHER).tolist()  # by mention
        definite = mentions.definiteness & Definiteness.DETERMINATE != 0
        self.describes_someone: Mask = mentions.is_a(Category.NOUN) & definite & human & sure  # by mention
        self.tags: list[int] = spoken.tolist()  # how many speech tags name it
        self.is_person: Mask = person
        self.is_narrator: list[bool] = (count(narration) > 0).tolist()
        telling = np.flatnonzero(rank == kind[chain])
        self._telling = np.sort(chain[telling] * size + telling)

    def anchor(self, chain: int, near: int) -> int:
        """Of the mentions that say most about a chain, the last before `near`, or else the first."""
        base = chain * len(self.chain)
        at = int(self._telling.searchsorted(base + near))
        return int(self._telling[at - 1 if at and self._telling[at - 1] >= base else at]) - base
