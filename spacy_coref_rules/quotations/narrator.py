"""The narrator of a story in the first person: one chain, with the name that others call them by."""

from collections import Counter, defaultdict
from itertools import pairwise

import numpy as np

from ..core.arrays import Ints, Mask
from ..core.mentions import Mentions
from ..core.settings import squeezed
from ..core.traits import Animacy, Category, Person, Role
from .cast import second
from .relinking import Relinker
from .utterances import NEAR, Utterance

_SCORE = 0.95  # an estimate, not fitted
# For each "I" outside speech: people who talk without quotation marks say "you" more often than this, and a
# story in the third person has more of "he" and "she".
_MOST_YOU, _MOST_THIRD = 0.25, 10
# So many tags such as "said I" show a narrator by themselves, and so many of "I" need no speech around them.
_OWN_TAGS, LONG_STORY = 5, 100
# The narration may have the narrator's name once for so many calls, as in "they call me Pip".
_CALLS_FOR_A_MENTION = 3
_LONGEST_NAME, _REACTION = 8, 30  # in words
Names = dict[int, tuple[int, float]]  # for a Doc, a mention of its narrator's name and how sure that is


class Narration:
    """`own` marks the first persons singular outside speech, and `spoken` every mention inside it."""

    def __init__(self, mentions: Mentions, utterances: list[Utterance], own: Mask, spoken: Mask) -> None:
        self.mentions, self.utterances, self.own, self.spoken = mentions, utterances, own, spoken
        self._is_own = np.append(own, False)  # which -1 can index

    def part_from_quoted(self, relinker: Relinker, quoted: Mask) -> None:
        """Whoever quotes someone is somebody else. `quoted` marks the first persons in speech."""
        others = np.append(quoted, False)
        others[[each.tagged for each in self.utterances if each.tagged >= 0]] = True
        for number in np.flatnonzero(self.own & (others & ~self._is_own)[relinker.antecedent]).tolist():
            earlier = (link for _, link, other in relinker.candidates(number) if self.own[other])
            relinker.choose(number, next(earlier, -1))

    def stories(self) -> Mask:
        """For each Doc, whether every "I" outside speech is the same person."""
        mentions, size = self.mentions, len(self.mentions.docs)

        def count(chosen: Mask | list[int]) -> Ints:
            return np.bincount(mentions.doc[chosen], minlength=size)

        tags = [each.tagged for each in self.utterances if each.in_dialogue and each.tagged >= 0]
        third = mentions.is_a(Category.PRONOUN) & (mentions.person == Person.THIRD)
        first, you = count(self.own), count(second(mentions) & ~self.spoken)
        told = count(third & (mentions.animacy == Animacy.ANIMATE) & ~self.spoken) <= _MOST_THIRD * first
        alone = ((count(tags) > 0) | (first >= LONG_STORY)) & (you <= _MOST_YOU * first)
        return (told & alone) | (count([tag for tag in tags if self.own[tag]]) >= _OWN_TAGS)

    def unite(self, relinker: Relinker, stories: Mask, is_hinted: bool) -> None:
        """Link each first person to the one before it, unless it is linked to one already."""
        doc, chain = self.mentions.doc, relinker.chains()
        numbers = np.flatnonzero(self.own & stories[doc])
        # Where the selector made several narrators, the people whom it took them for are in doubt too.
        changes = (np.diff(chain[numbers]) != 0) & (np.diff(doc[numbers]) == 0)
        parted = self.own & (is_hinted | np.isin(doc, doc[numbers[1:][changes]]))
        relinker.release(parted, chain, bridge=False)
        # A certain link, as that of "I am Pip", cannot change. The others lead to it instead.
        free = np.append(parted & (relinker.certain < 0), False)
        settled = {int(doc[each]): each for each in np.flatnonzero(parted & ~free[:-1])[::-1].tolist()}
        for earlier, later in pairwise([-1, *np.flatnonzero(free).tolist()]):
            if earlier < 0 or doc[earlier] != doc[later]:
                relinker.choose(later, -1)
                if doc[later] in settled:
                    relinker.link(later, settled[doc[later]], "one_narrator", _SCORE)
            elif not (free[relinker.antecedent[later]] and relinker.antecedent[later] < later):
                relinker.link(later, earlier, "one_narrator", _SCORE)

    def name(self, relinker: Relinker, stories: Mask, chain: Ints, hint: str) -> None:
        """Link the narrator's first "I" to the hinted name, or else to the one that they are called by."""
        mentions = self.mentions
        numbers = np.flatnonzero(self.own & stories[mentions.doc] & (relinker.certain < 0))
        docs, places = np.unique(mentions.doc[numbers], return_index=True)
        named = np.bincount(chain[mentions.is_a(Category.NAME)], minlength=len(chain)) > 0
        found = _hinted(mentions, hint) if hint else self._called(chain)
        for doc, first in zip(docs.tolist(), numbers[places].tolist()):
            if doc in found and chain[first] != chain[found[doc][0]] and (hint or not named[chain[first]]):
                relinker.link(first, found[doc][0], "narrator_name", found[doc][1])

    def _called(self, chain: Ints) -> Names:
        """The name that is called most when the narrator is spoken to, and that the narration avoids."""
        mentions, names = self.mentions, self.mentions.is_a(Category.NAME)
        narrated = np.bincount(chain[names & ~self.spoken], minlength=len(chain))
        subjects = np.flatnonzero(~self.spoken & (mentions.role == Role.SUBJECT))
        calls: dict[int, list[int]] = defaultdict(list)
        votes: Counter[int] = Counter()
        for at, utterance in enumerate(self.utterances):
            vocatives = [each for each in utterance.vocatives if names[each]]
            vote = -2 if self._is_own[utterance.tagged] else bool(vocatives) and self._is_hearer(at, subjects)
            for vocative in vocatives:
                calls[chain[vocative]].append(vocative)
                votes[chain[vocative]] += vote
        rivals = defaultdict(list)
        for called, count in votes.items():
            if count > 0 and narrated[called] * _CALLS_FOR_A_MENTION <= len(calls[called]):
                rivals[int(mentions.doc[called])].append((count, calls[called][0]))
        found = {}
        for doc, counts in rivals.items():
            (count, mention), (runner_up, _) = [*sorted(counts, reverse=True), (0, 0)][:2]
            if count > runner_up:
                found[doc] = mention, min(_SCORE, (count + 1) / (count + runner_up / 2 + 2))
        return found

    def _is_hearer(self, at: int, subjects: Ints) -> bool:
        """Whether the narrator is an utterance's listener, speaks next to it, or is the next to act."""
        mentions, utterance = self.mentions, self.utterances[at]
        people = [
            utterance.listener,
            *(each.tagged for each in self.utterances[at + 1 : at + 2] if each.gap <= NEAR),
        ]
        if utterance.gap <= NEAR:
            people.append(self.utterances[at - 1].tagged)
        following = subjects[subjects.searchsorted(utterance.members[-1]) :][:2].tolist()
        actor = next((each for each in following if each != utterance.tagged), -1)
        is_near = mentions.start[actor] - utterance.end < _REACTION
        if is_near and mentions.doc[actor] == mentions.parse.doc[utterance.start]:
            people.append(actor)
        return bool(self._is_own[people].any())


def _hinted(mentions: Mentions, hint: str) -> Names:
    """The mention with most of the hinted name. "Jane" will do for "Jane Eyre", and "Mr. Eyre" will not."""
    parse, parts = mentions.parse, hint.split()
    whole = squeezed(hint)
    fits = {squeezed(parts[-1]): 1, squeezed(parts[0]): 2, whole: 4}
    best: dict[int, tuple[int, int]] = {}
    for number in np.flatnonzero(mentions.is_a(Category.NAME | Category.NOUN)).tolist():
        root, doc = int(mentions.root[number]), int(mentions.doc[number])
        words = parse.lower[max(int(mentions.short_start[number]), root - _LONGEST_NAME) : root + 1]
        while len(words) > 1 and words[0] in parse.grammar.speech.address_openers:
            words = words[1:]
        ends_with_it = any("".join(words[at:]) == whole for at in range(1, len(words)))
        fit = fits.get("".join(words), 3 * ends_with_it)
        if fit > best.get(doc, (0, 0))[0]:
            best[doc] = fit, number
    return {doc: (number, 1.0) for doc, (_, number) in best.items()}
