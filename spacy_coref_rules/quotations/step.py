"""The quotation step. It runs after the linker, so it knows the chains, whichever selector made them."""

import numpy as np

from ..core.choices import Resolution
from ..core.links import Links
from ..core.scores import Scores
from ..core.speech import Quoted
from .attribution import Observer, Weights, attribute
from .ballot import bundled_weights
from .cast import Cast, first_singular, second
from .conversation import Conversation
from .narrator import name_narrator, narrated_docs, part_from_quoted, unite_narrator
from .participants import link_participants, link_tags, link_third_parties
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
    if not (utterances or parse.turns or narrator):
        return links, scores, resolution
    relinker = Relinker(links, scores, resolution, threshold)
    quotations = quote_turns(mentions, relinker) if parse.turns else []

    # By mention: whether it is in anybody's speech, and whether it is in an utterance's own words.
    in_speech = in_turn.copy()
    for part in (part for utterance in utterances for part in utterance.parts):
        in_speech[part.start : part.end] = True
    spoken, own = in_speech[mentions.head], np.zeros(len(mentions), dtype=bool)
    own[[number for utterance in utterances for number in utterance.members]] = True
    is_i, is_you = first_singular(mentions), second(mentions)
    narration = is_i & ~spoken
    is_you[[number for utterance in utterances for number in utterance.addresses]] = True
    # The selector's links to "I" and "you" would make one person of two who talk to each other.
    unsettled = own & (is_i & relinker.allows("i_is_speaker") | is_you & relinker.allows("you_is_addressee"))
    if relinker.allows("one_narrator"):
        part_from_quoted(relinker, utterances, narration, own & is_i)
    relinker.release(unsettled, resolution.chain, bridge=False)

    story = (
        narration & (bool(narrator) | narrated_docs(mentions, utterances, narration, spoken))[mentions.doc]
    )
    if story.any():
        unite_narrator(mentions, relinker, story)
        name_narrator(mentions, relinker, utterances, story, spoken, relinker.chains(unsettled), narrator)
    if utterances:
        speakers = [utterance.tagged for utterance in utterances if utterance.tagged >= 0]
        talk = Conversation(
            mentions, utterances, Cast(mentions, relinker.chains(unsettled), narration, speakers), spoken
        )
        attribute(talk, relinker, weights or bundled_weights(), observe)
        link_third_parties(talk, relinker, is_you.tolist())
        link_tags(talk, relinker)
        link_participants(talk, relinker, is_you.tolist())
    quotations += [quoted for utterance in utterances for quoted in _quoted(utterance)]
    links, scores, resolution = relinker.finish()
    return links, scores, resolution._replace(quotations=sorted(quotations, key=lambda each: each.start))


def _quoted(utterance: Utterance) -> list[Quoted]:
    speaker = utterance.speaker
    people = speaker.mention, utterance.addressee.mention, speaker.rule, speaker.score or None
    return [
        Quoted(part.start, part.end, part.tag.cue if part.tag else -1, *people) for part in utterance.parts
    ]
