"""The narrator of a story in the first person: one chain, with the name that others call them by."""

from collections import Counter
from itertools import pairwise

import numpy as np

from ..core.arrays import Ints, Mask
from ..core.mentions import Mentions
from ..core.settings import squeezed
from ..core.traits import Category, Role
from .cast import second
from .relinking import Relinker
from .utterances import NEAR, Utterance

# The share of such links that are right: see docs/quotations.md.
_SCORE = 0.95
# People who talk without quotation marks say "you" about as often as "I". A narrator seldom does.
_MOST_YOU = 0.25
# The narration may have the narrator's name once for so many calls, as in "they call me Pip".
_CALLS_FOR_A_MENTION = 3
_LONGEST_NAME = 8  # in words


def narrated_docs(mentions: Mentions, utterances: list[Utterance], narration: Mask, spoken: Mask) -> Mask:
    """For each Doc, whether it marks its speech, so that every "I" outside speech is the same person."""
    size, parse = len(mentions.docs), mentions.parse
    has_speech = np.zeros(size, dtype=bool)
    has_speech[[parse.doc_of[each.start] for each in utterances if each.in_dialogue and each.tagged >= 0]] = (
        True
    )
    first = np.bincount(mentions.doc[narration], minlength=size)
    you = np.bincount(mentions.doc[second(mentions) & ~spoken], minlength=size)
    return has_speech & (first > 0) & (you <= _MOST_YOU * first)


def part_from_quoted(relinker: Relinker, utterances: list[Utterance], narration: Mask, quoted: Mask) -> None:
    """Whoever quotes someone by name is somebody else. `quoted` marks the first persons in speech."""
    others = np.append(quoted, False)
    others[[each.tagged for each in utterances if each.tagged >= 0 and not narration[each.tagged]]] = True
    for number in np.flatnonzero(narration & others[relinker.antecedent]).tolist():
        relinker.choose(
            number, next((link for _, link, other in relinker.candidates(number) if narration[other]), -1)
        )


def unite_narrator(mentions: Mentions, relinker: Relinker, narration: Mask) -> None:
    """Link each first person to the one before it, unless it is linked to one already."""
    if not relinker.allows("one_narrator", _SCORE):
        return
    chain, numbers = relinker.chains(), np.flatnonzero(narration)
    first = np.flatnonzero(np.diff(mentions.doc[numbers], prepend=-1))
    whole = np.ones(len(mentions.docs), dtype=bool)
    whole[
        mentions.doc[numbers[1:][(np.diff(chain[numbers]) != 0) & (np.diff(mentions.doc[numbers]) == 0)]]
    ] = False
    # Where the selector made several narrators, the people whom it took them for are in doubt too.
    parted = narration & ~whole[mentions.doc]
    relinker.release(parted, chain, bridge=False)
    for start in numbers[first].tolist():
        if parted[start]:
            relinker.choose(start, -1)
    loose = parted & ~np.append(narration, False)[relinker.antecedent]
    for earlier, later in pairwise(numbers.tolist()):
        if loose[later] and mentions.doc[earlier] == mentions.doc[later]:
            relinker.link(later, earlier, "one_narrator", _SCORE)


def name_narrator(
    mentions: Mentions,
    relinker: Relinker,
    utterances: list[Utterance],
    narration: Mask,
    spoken: Mask,
    chain: Ints,
    hint: str,
) -> None:
    """Link the narrator's first "I" to the hinted name, or else to the one that they are called by."""
    docs, places = np.unique(mentions.doc[narration], return_index=True)
    named = np.bincount(chain[mentions.is_a(Category.NAME)], minlength=len(chain)) > 0
    found = _hinted(mentions, hint) if hint else _called(mentions, utterances, chain, narration, spoken)
    for doc, first in zip(docs.tolist(), np.flatnonzero(narration)[places].tolist()):
        if doc in found and chain[first] != chain[found[doc][0]] and (hint or not named[chain[first]]):
            relinker.link(first, found[doc][0], "narrator_name", found[doc][1])


def _hinted(mentions: Mentions, hint: str) -> dict[int, tuple[int, float]]:
    """For each Doc, the mention with most of the hinted name. "Jane" will do for "Jane Eyre"."""
    parse, best = mentions.parse, {}
    whole, parts = squeezed(hint), hint.split()
    forms = {squeezed(part): 1 for part in (parts[0], parts[-1])} | {whole: 3}
    for number in np.flatnonzero(mentions.is_a(Category.NAME | Category.NOUN)).tolist():
        root = int(mentions.root[number])
        start = max(int(mentions.short_start[number]), root - _LONGEST_NAME)
        words = parse.lower[start : root + 1]
        while len(words) > 1 and words[0] in parse.grammar.speech.address_openers:
            words = words[1:]
        fit = forms.get("".join(words), 0) or 2 * any(
            "".join(words[at:]) == whole for at in range(len(words))
        )
        if fit > best.get(doc := int(mentions.doc[number]), (0, 0))[0]:
            best[doc] = fit, number
    return {doc: (number, 1.0) for doc, (_, number) in best.items()}


def _called(
    mentions: Mentions, utterances: list[Utterance], chain: Ints, narration: Mask, spoken: Mask
) -> dict[int, tuple[int, float]]:
    """For each Doc, the name that is called when the narrator is spoken to, and how sure that is."""
    names, subjects = mentions.is_a(Category.NAME), np.flatnonzero(~spoken & (mentions.role == Role.SUBJECT))
    narrated = np.bincount(chain[names & ~spoken], minlength=len(chain))
    is_narrator, starts = np.append(narration, False), mentions.start[subjects]
    calls: Counter[int] = Counter()
    answered: Counter[int] = Counter()
    first_call: dict[int, int] = {}
    for at, utterance in enumerate(utterances):
        for vocative in (
            each for each in utterance.vocatives if names[each] and each not in utterance.addresses[:8]
        ):
            called = int(chain[vocative])
            first_call.setdefault(called, vocative)
            calls[called] += 1
            if is_narrator[utterance.tagged]:
                answered[called] -= 2
                continue
            neighbours = [utterances[at - 1]] if at and utterance.gap <= NEAR else []
            neighbours += [each for each in utterances[at + 1 : at + 2] if each.gap <= NEAR]
            # The next one to act in the narration, after the tag.
            following = [
                n
                for n in subjects[starts.searchsorted(utterance.end) :][:2].tolist()
                if n != utterance.tagged
            ]
            following = [
                n
                for n in following[:1]
                if mentions.doc[n] == mentions.doc[vocative] and mentions.start[n] - utterance.end < 30
            ]
            answered[called] += bool(
                is_narrator[[utterance.listener, *following, *(each.tagged for each in neighbours)]].any()
            )
    rivals: dict[int, list[tuple[int, int]]] = {}
    for called, count in answered.items():
        if count > 0 and narrated[called] * _CALLS_FOR_A_MENTION <= calls[called]:
            rivals.setdefault(int(mentions.doc[called]), []).append((count, first_call[called]))
    found = {}
    for doc, counts in rivals.items():
        (count, mention), (runner_up, _) = [*sorted(counts, reverse=True), (0, 0)][:2]
        if count > runner_up:
            found[doc] = mention, min(_SCORE, (count + 1) / (count + runner_up / 2 + 2))
    return found
