"""Deciding who speaks and who listens, one utterance after another."""

from collections.abc import Callable, Mapping
from math import exp

from .addressees import addressee_ballot
from .ballot import NOBODY, Ballot
from .cast import NAMED
from .conversation import Conversation
from .relinking import Relinker
from .speakers import speaker_ballot
from .utterances import Utterance, Verdict

# A guess that is less likely than this is not given.
LEAST_SCORE = 0.25
# How likely another person must be to take the place of the one whom the selector linked a tag to.
_OVER_A_PRONOUN, _OVER_A_DESCRIPTION = 0.4, 0.6
Weights = Mapping[str, Mapping[str, float]]
Observer = Callable[
    [str, Conversation, int, Ballot], None
]  # is shown each ballot, with its role and utterance


def attribute(talk: Conversation, relinker: Relinker, weights: Weights, observe: Observer | None) -> None:
    """Give each utterance its speaker and its addressee."""
    disabled = relinker.links.disabled
    for role, make_ballot in (("speaker", speaker_ballot), ("addressee", addressee_ballot)):
        for at, utterance in enumerate(talk.utterances):
            ballot = make_ballot(talk, at, disabled)
            if observe:
                observe(role, talk, at, ballot)
            stated = _stated(utterance, role)
            setattr(
                utterance, role, _verdict(talk, utterance, ballot, weights[role], stated, relinker.threshold)
            )


def _stated(utterance: Utterance, role: str) -> list[int]:
    """The mentions by which the text itself gives the role."""
    mentions = (
        (utterance.tagged, utterance.signed)
        if role == "speaker"
        else (
            utterance.listener,
            *(each for each in utterance.vocatives if each not in utterance.addresses[:8]),
        )
    )
    return [mention for mention in mentions if mention >= 0]


def _verdict(
    talk: Conversation,
    utterance: Utterance,
    ballot: Ballot,
    weights: Mapping[str, float],
    stated: list[int],
    threshold: float,
) -> Verdict:
    chances, cast = ballot.chances(weights), talk.cast
    unlisted = chances.pop(NOBODY)
    if not chances:
        return Verdict()
    chain = max(chances, key=chances.__getitem__)
    own = cast.chain[utterance.tagged] if stated[:1] == [utterance.tagged] else -1
    if own in chances:
        # A tag without a name is as right about someone who is no candidate.
        if cast.kind[own] != NAMED:
            chances[own] = min(
                chances[own] + unlisted, 1 / (1 + exp(weights["nobody/fixed"] - weights["tag/fixed"]))
            )
        needed = _OVER_A_DESCRIPTION if cast.describes_someone[utterance.tagged] else _OVER_A_PRONOUN
        if chances[chain] <= max(chances[own], threshold, needed):
            chain = own
    if chances[chain] < max(LEAST_SCORE * (chain != own), threshold):
        return Verdict()
    mention = next((each for each in stated if cast.chain[each] == chain), -1)
    if mention < 0:
        mention = cast.anchor(chain, int(talk.mentions.start.searchsorted(utterance.start)))
    return Verdict(chain, mention, ballot.reason(chain, weights), chances[chain])
