"""The links that follow from who speaks and who listens."""

import numpy as np

from ..core.arrays import Mask
from ..core.mentions import Mentions
from ..core.traits import Animacy, Category, Number, Person
from .attribution import LEAST_SCORE
from .conversation import Conversation
from .relinking import Relinker
from .utterances import Utterance

# How many sentences after a tag's pronoun those that continue it still go with it.
_SENTENCES_ALONG = 1
_MENTIONS_ALONG, _MOST_CALLED = 50, 8  # these bound the work for one utterance
_GREETED = 0.9  # an estimate, not fitted
_PRESENT = 0.85  # how sure a speaker or an addressee must be to rule out a third person


def link_tags(talk: Conversation, relinker: Relinker) -> None:
    """Move the "he" of "he added" to the speaker, with the pronouns just after it that refer to it."""
    mentions, chain_of = talk.mentions, talk.cast.chain
    moved = [
        each
        for each in talk.utterances
        if each.tagged >= 0
        and each.speaker.chain not in (-1, chain_of[each.tagged])
        and relinker.allows("tag_is_speaker")
    ]
    if not moved:
        return
    leaving, is_tag = np.zeros((2, len(mentions)), dtype=bool)
    leaving[[each.tagged for each in moved]] = True
    is_tag[[each.tagged for each in talk.utterances if each.tagged >= 0]] = True
    free = mentions.is_a(Category.PRONOUN) & ~is_tag
    for utterance in moved:
        along, last = {utterance.tagged}, mentions.sentence[utterance.tagged] + _SENTENCES_ALONG
        end = min(int(mentions.sentence.searchsorted(last, "right")), utterance.tagged + _MENTIONS_ALONG)
        for number in range(utterance.tagged + 1, end):
            if free[number] and relinker.antecedent[number] in along:
                along.add(number)
        leaving[list(along)] = True
    # A quoted "I" that hangs on a tag goes where the tag goes.
    leaving |= np.append(leaving, False)[relinker.certain] & mentions.is_a(Category.PRONOUN)
    relinker.release(leaving, np.array(chain_of), bridge=True)
    for utterance in moved:
        speaker = utterance.speaker
        relinker.link(utterance.tagged, speaker.mention, "tag_is_speaker", speaker.score)
        speaker.mention = utterance.tagged


def link_participants(talk: Conversation, relinker: Relinker, is_you: list[bool]) -> None:
    """Link "I" to the speaker and "you" to the addressee. Without one, they keep the selector's links."""
    is_plural = (talk.mentions.number == Number.PLURAL).tolist()
    # The "I" of what a sign or a mail says is its writer's.
    is_thing = talk.mentions.is_a(Category.NOUN) & (talk.mentions.animacy == Animacy.INANIMATE)
    for utterance in talk.utterances:
        speaker = utterance.speaker
        has_i = speaker.mention >= 0 and not is_plural[speaker.mention] and not is_thing[speaker.mention]
        for number in utterance.members:
            if talk.is_i[number] and has_i:
                relinker.link(number, speaker.mention, "i_is_speaker", speaker.score)
            elif is_you[number] and not is_plural[number] and utterance.addressee.mention >= 0:
                relinker.link(
                    number, _meant(talk, utterance, number), "you_is_addressee", utterance.addressee.score
                )


def link_greeted(mentions: Mentions, relinker: Relinker, greeted: list[int], unspoken: Mask) -> None:
    """In a message that nobody signs, link each "you" of the mask to the one whom it greets."""
    if not (relinker.allows("vocative") and relinker.allows("you_is_addressee", _GREETED)):
        return
    # By Doc: the person, if it greets only one.
    person = np.full(len(mentions.docs), -1)
    person[mentions.doc[greeted]] = greeted
    person[np.bincount(mentions.doc[greeted], minlength=len(person)) > 1] = -1
    hearer = person[mentions.doc]
    leaving = (
        unspoken & (hearer >= 0) & (hearer < np.arange(len(mentions))) & (mentions.number != Number.PLURAL)
    )
    relinker.release(leaving, relinker.chains(), bridge=False)
    for number in np.flatnonzero(leaving).tolist():
        relinker.link(number, int(hearer[number]), "you_is_addressee", _GREETED)


def _meant(talk: Conversation, utterance: Utterance, you: int) -> int:
    """Where a speaker calls several people, "you" is the one called in its sentence or last before it."""
    chain_of, sentence = talk.cast.chain, talk.mentions.sentence
    called = [
        each for each in utterance.vocatives[:_MOST_CALLED] if talk.is_name[each] and talk.is_person[each]
    ]
    if len({chain_of[each] for each in called}) < 2:
        return utterance.addressee.mention
    return min(called, key=lambda each: (sentence[each] != sentence[you], each > you, abs(each - you)))


def link_third_parties(talk: Conversation, relinker: Relinker, is_you: list[bool]) -> None:
    """Give a "he" or "she" that was taken for the speaker or the addressee its best other antecedent."""
    if not relinker.allows("third_party"):
        return
    mentions, chain = talk.mentions, talk.cast.chain
    third = mentions.is_a(Category.PRONOUN) & (mentions.person == Person.THIRD) & (relinker.certain < 0)
    is_third = (third & (mentions.number != Number.PLURAL)).tolist()
    found: dict[int, tuple[int, float]] = {}
    for utterance in talk.utterances:
        present = {each.chain for each in (utterance.speaker, utterance.addressee) if each.score > _PRESENT}
        for number in (each for each in utterance.members if is_third[each] and chain[each] in present):
            others = [
                (score, other)
                for score, _, other in relinker.candidates(number)
                if not is_you[other]
                and (chain[other] not in present or (other in found and other >= utterance.members[0]))
            ]
            total = sum(score for score, _ in others) + float(relinker.scores.new[number])
            found[number] = (others[0][1], others[0][0] / total) if others and total else (-1, 0.0)
    leaving = np.zeros(len(mentions), dtype=bool)
    leaving[list(found)] = True
    relinker.release(leaving, np.array(chain), bridge=True)
    for number, (antecedent, score) in found.items():
        relinker.choose(number, -1)
        if score >= LEAST_SCORE:
            relinker.link(number, antecedent, "third_party", score)
