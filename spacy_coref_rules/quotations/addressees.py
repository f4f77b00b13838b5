"""The rules that propose who is spoken to. Every speaker is known by then, and earlier addressees."""

from collections.abc import Container

from ..core.traits import Gender
from .ballot import Ballot
from .cast import KINDS
from .conversation import Conversation
from .utterances import FAR, GAPS, NEAR

_TURNS_BACK, _TURNS_AHEAD, _PEOPLE_BACK = 6, 3, 3


def addressee_ballot(talk: Conversation, at: int, disabled: Container[str]) -> Ballot:
    """The candidates for an utterance's addressee."""
    cast, utterance = talk.cast, talk.utterances[at]
    ballot = Ballot(disabled, "nobody")
    ballot.propose(talk.chain_of(utterance.listener), "speech_tag", "listener")
    for chain in talk.called[at]:
        ballot.propose(chain, "vocative", "called_here")
    if utterance.in_dialogue and utterance.signed < 0:
        _other_turns(talk, at, ballot, -1, _TURNS_BACK)
        _other_turns(talk, at, ballot, 1, _TURNS_AHEAD)
        people = dict.fromkeys([cast.chain[each] for each in talk.narrated_before(at)])
        people.pop(utterance.speaker.chain, None)
        for place, chain in enumerate(list(people)[:_PEOPLE_BACK]):
            ballot.propose(chain, "person_present", f"mentioned/{place}")
    ballot.strike(utterance.speaker.chain)
    named = {cast.chain[each] for each in utterance.members if talk.is_name[each]} - set(talk.called[at])
    for chain in ballot.candidates():
        ballot.weigh(chain, "narrator" if cast.is_narrator[chain] else f"is/{KINDS[cast.kind[chain]]}")
        ballot.weigh(chain, talk.absence(chain, at))
        if chain in named:
            ballot.weigh(chain, "named_here")
        if talk.called_gender[at] != Gender.EITHER and not cast.gender[chain] & talk.called_gender[at]:
            ballot.weigh(chain, "gender_against")
    return ballot


def _other_turns(talk: Conversation, at: int, ballot: Ballot, step: int, most: int) -> None:
    """The nearest other speaker on one side, and whom this speaker addresses there."""
    own, side = talk.utterances[at].speaker.chain, "before" if step < 0 else "after"
    seen = {own, -1}
    for distance, other, gap in talk.around(at, step, most):
        if gap > FAR:
            return
        speaker, addressee = talk.utterances[other].speaker, talk.utterances[other].addressee
        if speaker.chain not in seen:
            place = "next" if distance == 1 else "first" if len(seen) <= 2 else "other"
            ballot.propose(speaker.chain, "turn_taking", f"speaks_{side}/{place}/{GAPS[gap]}", speaker.score)
            if distance == 1 and step > 0 and talk.mentions.parse.lower[talk.utterances[at].end - 2] == "?":
                ballot.weigh(speaker.chain, "answers", speaker.score)
            seen.add(speaker.chain)
        elif speaker.chain == own >= 0 and distance <= 2:
            if step < 0:
                ballot.propose(
                    addressee.chain, "turn_taking", f"addressed_before/{GAPS[gap]}", addressee.score
                )
            elif gap <= NEAR:
                for chain in talk.called[other]:
                    ballot.propose(chain, "vocative", "called_after")
