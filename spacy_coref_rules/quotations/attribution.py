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
# It is shown each ballot, with its role and the number of its utterance.
Observer = Callable[[str, Conversation, int, Ballot], None]


def attribute(talk: Conversation, relinker: Relinker, weights: Weights, observe: Observer | None) -> None:
    """Give each utterance its speaker, and then each its addressee."""
    disabled, threshold = relinker.links.disabled, relinker.threshold
    for at, utterance in enumerate(talk.utterances):
        ballot = speaker_ballot(talk, at, disabled)
        if observe:
            observe("speaker", talk, at, ballot)
        chain, score = _speaker(talk, utterance, ballot, weights["speaker"], threshold)
        if chain != NOBODY:
            mention = _mention(talk, utterance, chain, [utterance.tagged, utterance.signed])
            utterance.speaker = Verdict(chain, mention, ballot.reason(chain, weights["speaker"]), score)
    for at, utterance in enumerate(talk.utterances):
        ballot = addressee_ballot(talk, at, disabled)
        if observe:
            observe("addressee", talk, at, ballot)
        chain, score = _likeliest(ballot.chances(weights["addressee"]), max(LEAST_SCORE, threshold))
        if chain != NOBODY:
            mention = _mention(talk, utterance, chain, [utterance.listener, *utterance.vocatives])
            utterance.addressee = Verdict(chain, mention, None, score)


def _likeliest(chances: Mapping[int, float], least: float) -> tuple[int, float]:
    chain = max((each for each in chances if each != NOBODY), key=chances.__getitem__, default=NOBODY)
    return chain if chances[chain] >= least else NOBODY, chances[chain]


def _speaker(
    talk: Conversation, utterance: Utterance, ballot: Ballot, weights: Mapping[str, float], threshold: float
) -> tuple[int, float]:
    """A tag's own chain stands unless another is clearly likelier."""
    chances, cast = ballot.chances(weights), talk.cast
    own = cast.chain[utterance.tagged] if utterance.tagged >= 0 else None
    if own is None or own not in chances:
        return _likeliest(chances, max(LEAST_SCORE, threshold))
    # A tag without a name is as right about someone who is no candidate, but none is surer than a name.
    surest = 1 / (1 + exp(weights["nobody/fixed"] - weights["tag/fixed"]))
    kept = min(chances[own] + chances[NOBODY] * (cast.kind[own] != NAMED), surest)
    needed = _OVER_A_DESCRIPTION if cast.describes_someone[utterance.tagged] else _OVER_A_PRONOUN
    chain, score = _likeliest(chances, max(kept, needed, threshold))
    if chain not in (NOBODY, own):
        return chain, min(score, surest)
    return own if kept >= threshold else NOBODY, kept


def _mention(talk: Conversation, utterance: Utterance, chain: int, stated: list[int]) -> int:
    """The mention by which the text itself gives a role to the chain, or else one that names it."""
    mention = next((each for each in stated if each >= 0 and talk.cast.chain[each] == chain), -1)
    if mention >= 0:
        return mention
    return talk.cast.anchor(chain, int(talk.mentions.start.searchsorted(utterance.start)))
