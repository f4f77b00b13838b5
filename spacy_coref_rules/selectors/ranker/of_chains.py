"""What the ranker sees of a candidate's whole chain, once a first pass has drafted the chains."""

from collections.abc import Callable

import numpy as np

from ...constraints.binding import fronted_subject
from ...core.arrays import Ints, Mask, bits, bucket
from ...core.links import Links
from ...core.traits import Category, Gender, Person, Referent, Role

_RECENT_SENTENCES = 2
_EXCLUSIVE = (Referent.MALE, Referent.FEMALE, Referent.THING, Referent.MANY)


class History:
    """For each link, the mentions of the antecedent's drafted chain that come before the anaphor."""

    def __init__(self, links: Links, chain: Ints) -> None:
        self.links, self.mentions = links, links.mentions
        self.chain = np.append(chain, -1)
        self._order = np.argsort(chain, kind="stable")
        self._codes = chain[self._order] * len(chain) + self._order
        self._base = chain[links.antecedent] * len(chain)
        self._start, self._end = self._place(0), self._place(links.anaphor)
        self.size = self._end - self._start
        self.last = np.where(self.size > 0, self._order[self._end - 1], links.antecedent)

    def _place(self, mention: Ints | int) -> Ints:
        return np.searchsorted(self._codes, self._base + mention)

    def count(self, mask: Mask, since: Ints | None = None) -> Ints:
        running = np.concatenate(([0], np.cumsum(mask[self._order])))
        return running[self._end] - running[self._start if since is None else self._place(since)]

    def includes(self, partners: Ints) -> Mask:
        """Whether the chain has the anaphor's partner, such as its binder."""
        return self.chain[partners[self.links.anaphor]] == self.chain[self.links.antecedent]

    def shared(self, partners: Ints) -> Ints:
        """0 unless both ends have a partner; then 1 if the partners differ, and 2 if they corefer."""
        ours, theirs = self.chain[partners[self.links.anaphor]], self.chain[partners[self.links.antecedent]]
        return ((ours >= 0) & (theirs >= 0)) * (1 + (ours == theirs))


CHAIN_FEATURES: dict[str, Callable[[History], Ints]] = {}


def feature(compute: Callable[[History], Ints]) -> Callable[[History], Ints]:
    CHAIN_FEATURES[compute.__name__] = compute
    return compute


@feature
def chain_size(history: History) -> Ints:
    named, described = (
        history.count(history.mentions.is_a(kind)) > 0 for kind in (Category.NAME, Category.NOMINAL)
    )
    return bucket(history.size, (2, 3, 4, 6, 10, 20)) * 3 + named + described


@feature
def chain_recency(history: History) -> Ints:
    mentions, links = history.mentions, history.links
    sentences = bucket(mentions.sentence[links.anaphor] - mentions.sentence[history.last], (1, 2, 3, 5, 10))
    return sentences * 4 + bits(history.last == links.antecedent, mentions.role[history.last] == Role.SUBJECT)


@feature
def chain_activity(history: History) -> Ints:
    """How often the last few sentences mention the chain, and how often as a subject."""
    mentions = history.mentions
    since = np.searchsorted(mentions.sentence, mentions.sentence[history.links.anaphor] - _RECENT_SENTENCES)
    subjects = history.count(mentions.role == Role.SUBJECT, since)
    return np.minimum(history.count(mentions.role != 0, since), 5) * 4 + np.minimum(subjects, 3)


@feature
def chain_agreement(history: History) -> Ints:
    """Whether some mention of the chain conflicts with the anaphor, and whether one confirms it."""
    mentions, ours = history.mentions, history.mentions.referent[history.links.anaphor]
    kinds = mentions.referent & sum(_EXCLUSIVE)
    possible, confirmed = np.zeros((2, len(ours)), dtype=bool)
    for kind in _EXCLUSIVE:
        possible |= ((ours & kind) != 0) & (history.count((kinds & kind) == 0) == 0)
        confirmed |= ((ours & kind) != 0) & (history.count(kinds == kind) > 0)
    doubted = np.zeros(len(ours), dtype=bool)
    for gender in (Gender.MASCULINE, Gender.FEMININE):
        lacks = (mentions.natural_gender[history.links.anaphor] & gender) == 0
        doubted |= lacks & (history.count(mentions.gender_lean == gender) > 0)
    return bits(possible, confirmed, doubted, history.count(mentions.is_a(Category.PRONOUN)) > 0)


@feature
def chain_binding(history: History) -> Ints:
    mentions = history.mentions
    return bits(
        history.includes(mentions.binder),
        history.includes(mentions.coargument) | history.includes(mentions.owner),
        history.includes(fronted_subject(mentions)),
        mentions.must_be_free[history.links.anaphor] != 0,
    )


@feature
def chain_speech(history: History) -> Ints:
    mentions = history.mentions
    return history.shared(mentions.speaker) * 4 + bits(
        history.includes(mentions.speaker), history.includes(mentions.addressee)
    )


@feature
def chain_partners(history: History) -> Ints:
    """Whether the two have one owner, and whether their clauses have one subject."""
    return history.shared(history.mentions.owner) * 3 + history.shared(history.mentions.binder)


@feature
def chain_in_dialogue(history: History) -> Ints:
    """Whether the chain has been "I" or "you" in the anaphor's paragraph, and in the one before."""
    mentions = history.mentions
    paragraph = mentions.paragraph[history.links.anaphor]
    here, before = (np.searchsorted(mentions.paragraph, number) for number in (paragraph, paragraph - 1))
    found = []
    for person in (Person.FIRST, Person.SECOND):
        in_this = history.count(mentions.person == person, here)
        found += [in_this > 0, history.count(mentions.person == person, before) > in_this]
    return bits(*found, mentions.person[history.links.anaphor] == Person.FIRST)
