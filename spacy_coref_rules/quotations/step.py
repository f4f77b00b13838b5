"""The quotation step. It runs after the linker, so it knows the chains, whichever selector made them."""

import numpy as np

from ..core.arrays import Ints, Mask
from ..core.choices import Resolution
from ..core.links import Links
from ..core.mentions import Mentions
from ..core.scores import Scores
from ..core.speech import Quoted
from .attribution import Observer, Weights, attribute
from .ballot import bundled_weights
from .cast import Cast, first_singular, second
from .conversation import Conversation
from .letters import find_greeted
from .narrator import LONG_STORY, Narration
from .participants import link_greeted, link_participants, link_tags, link_third_parties
from .relinking import Relinker
from .transcripts import quote_turns
from .utterances import Utterance, find_utterances


def attribute_quotations(
    links: Links,
    scores: Scores,
    resolution: Resolution,
    threshold: float,
    narrator: str = "",
    weights: Weights | None = None,
    observe: Observer | None = None,
) -> tuple[Links, Scores, Resolution]:
    """Find who says each quotation and to whom, and change the links that depend on it."""
    mentions, parse = links.mentions, links.mentions.parse
    in_turn = np.zeros(len(parse), dtype=bool)
    for turn in parse.turns:
        in_turn[turn.start : turn.end] = True
    utterances = find_utterances(mentions, in_turn)
    is_i, is_you = first_singular(mentions), second(mentions)
    greeted = find_greeted(mentions)
    if not (utterances or greeted or parse.turns or narrator or is_i.sum() >= LONG_STORY):
        return links, scores, resolution
    relinker = Relinker(links, scores, resolution, threshold)
    quotations = quote_turns(mentions, relinker) if parse.turns else []
    spoken = _spoken(mentions, utterances, in_turn)
    is_you[[number for utterance in utterances for number in utterance.addresses]] = True
    if greeted:
        link_greeted(mentions, relinker, greeted, is_you & ~spoken & (mentions.quote == 0))
    narration = Narration(mentions, utterances, is_i & ~spoken, spoken)
    unsettled = _unsettle(relinker, narration, is_i, is_you, resolution.chain)

    stories = narration.stories() | bool(narrator)
    if stories.any():
        if relinker.allows("one_narrator"):
            narration.unite(relinker, stories, bool(narrator))
        narration.name(relinker, stories, relinker.chains(without=unsettled), narrator)
    if utterances:
        tags = [utterance.tagged for utterance in utterances if utterance.tagged >= 0]
        hearers = [
            each
            for utterance in utterances
            for each in (utterance.listener, *utterance.vocatives)
            if each >= 0
        ]
        cast = Cast(mentions, relinker.chains(without=unsettled), narration.own, tags, hearers)
        talk = Conversation(mentions, utterances, cast, spoken)
        attribute(talk, relinker, weights or bundled_weights(), observe)
        link_third_parties(talk, relinker, is_you.tolist())
        link_tags(talk, relinker)
        link_participants(talk, relinker, is_you.tolist())
    quotations += [quoted for utterance in utterances for quoted in _quoted(utterance)]
    links, scores, resolution = relinker.finish()
    return links, scores, resolution._replace(quotations=sorted(quotations, key=lambda each: each.start))


def _spoken(mentions: Mentions, utterances: list[Utterance], in_turn: Mask) -> Mask:
    """Which mentions are in anybody's speech."""
    in_speech = in_turn.copy()
    for part in (part for utterance in utterances for part in utterance.parts):
        in_speech[part.start : part.end] = True
    return in_speech[mentions.head]


def _unsettle(relinker: Relinker, narration: Narration, is_i: Mask, is_you: Mask, chain: Ints) -> Mask:
    """The quoted "I" and "you", once nothing else hangs on them.

    A wrong link to one of them would make one person of two who talk to each other.
    """
    quoted = np.zeros(len(is_i), dtype=bool)
    quoted[[number for utterance in narration.utterances for number in utterance.members]] = True
    is_i, is_you = is_i & relinker.allows("i_is_speaker"), is_you & relinker.allows("you_is_addressee")
    if relinker.allows("one_narrator"):
        narration.part_from_quoted(relinker, quoted & is_i)
    unsettled = quoted & (is_i | is_you)
    relinker.release(unsettled, chain, bridge=False)
    # The "I" of "I am Tom" has a certain link beside its chosen one.
    for number in np.flatnonzero(unsettled & (relinker.certain >= 0) & (relinker.antecedent >= 0)).tolist():
        relinker.choose(number, -1)
    return unsettled


def _quoted(utterance: Utterance) -> list[Quoted]:
    speaker = utterance.speaker
    people = speaker.mention, utterance.addressee.mention, speaker.rule, speaker.score or None
    return [
        Quoted(part.start, part.end, part.tag.cue if part.tag else -1, *people) for part in utterance.parts
    ]
