"""The utterances of a batch among their narration: what the rules for speakers and addressees read."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from math import inf

import numpy as np

from ..core.arrays import Mask
from ..core.mentions import Mentions
from ..core.traits import Category, Gender, Role
from .cast import NAMED, Cast, first_singular
from .utterances import SCENE_END, Utterance

_MENTIONS_BACK, _WORDS_BACK = 24, 600
_ABSENCES = (60, 200, 800)  # in words


class Conversation:
    """Utterances are known by their number here, and people by their chain."""

    def __init__(self, mentions: Mentions, utterances: list[Utterance], cast: Cast, spoken: Mask) -> None:
        self.mentions, self.utterances, self.cast = mentions, utterances, cast
        self.is_name: list[bool] = mentions.is_a(Category.NAME).tolist()
        self.is_subject: list[bool] = (mentions.role == Role.SUBJECT).tolist()
        self.is_i: list[bool] = first_singular(mentions).tolist()
        self.word: list[int] = mentions.head.tolist()
        self.is_person: list[bool] = cast.is_person[cast.chain].tolist()  # by mention
        narrated = ~spoken & cast.is_person[cast.chain] & (mentions.role != Role.MODIFIER)
        narrated[[each.tagged for each in utterances if each.tagged >= 0]] = False
        self._narrated: list[int] = np.flatnonzero(narrated).tolist()
        self._narrated_at: list[int] = mentions.start[narrated].tolist()
        self._doc_starts = np.searchsorted(mentions.parse.doc, range(len(mentions.docs) + 1)).tolist()
        # Where the narration names or describes each person, or a speaker calls them.
        seen = ~spoken & (mentions.is_a(Category.NOMINAL) | first_singular(mentions))
        seen[[each for utterance in utterances for each in utterance.vocatives]] = True
        self._seen_at: dict[int, list[int]] = defaultdict(list)
        for each in np.flatnonzero(seen & cast.is_person[cast.chain]).tolist():
            self._seen_at[cast.chain[each]].append(self.word[each])
        self.called = [self._called(each) for each in utterances]
        self.called_gender = [self._called_gender(each) for each in utterances]

    def _called(self, utterance: Utterance) -> list[int]:
        """The people whom it calls by name, or by a word such as "mother" that has a chain with one."""
        chains = (self.cast.chain[each] for each in utterance.vocatives if self.is_person[each])
        return [chain for chain in dict.fromkeys(chains) if self.cast.kind[chain] == NAMED][-2:]

    def _called_gender(self, utterance: Utterance) -> int:
        genders = {self.cast.shown_gender[each] for each in utterance.vocatives + utterance.addresses}
        genders.discard(Gender.EITHER)
        return genders.pop() if len(genders) == 1 else Gender.EITHER

    def chain_of(self, mention: int) -> int:
        """The chain of a mention of a person, or -1."""
        return self.cast.chain[mention] if mention >= 0 and self.is_person[mention] else -1

    def absence(self, chain: int, at: int) -> str:
        """How far from an utterance someone is last or next on the scene, rather than talked about."""
        places, start = self._seen_at.get(chain, ()), self.utterances[at].start
        following = bisect_left(places, start)
        distance = min(
            (abs(place - start) for place in places[max(following - 1, 0) : following + 1]), default=inf
        )
        return f"absence/{bisect_left(_ABSENCES, distance)}"

    def around(self, at: int, step: int, most: int) -> Iterator[tuple[int, int, int]]:
        """The next utterances in one direction, each as its distance, its number and the widest gap."""
        widest = 0
        for distance in range(1, most + 1):
            other = at + step * distance
            if not 0 <= other < len(self.utterances):
                return
            widest = max(widest, self.utterances[other + (step < 0)].gap)
            if widest == SCENE_END:
                return
            yield distance, other, widest

    def narrated_before(self, at: int) -> list[int]:
        """The people's mentions in the narration before an utterance, the nearest first."""
        start = self.utterances[at].start
        earliest = max(start - _WORDS_BACK, self._doc_starts[self.mentions.parse.doc_of[start]])
        end = bisect_left(self._narrated_at, start)
        return self._narrated[max(bisect_left(self._narrated_at, earliest), end - _MENTIONS_BACK) : end][::-1]

    def narrated_after(self, at: int, words: int) -> list[int]:
        """Those within some words of its first part's end, before the next utterance."""
        utterance = self.utterances[at]
        start, limit = (
            utterance.parts[0].end,
            self._doc_starts[self.mentions.parse.doc_of[utterance.start] + 1],
        )
        if at + 1 < len(self.utterances):
            limit = min(limit, self.utterances[at + 1].start)
        places = self._narrated_at
        return self._narrated[bisect_left(places, start) : bisect_left(places, min(limit, start + words))]
