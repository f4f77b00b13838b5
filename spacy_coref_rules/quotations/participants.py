"""The links that follow from who speaks and who listens."""

import numpy as np

from ..core.traits import Category, Number, Person
from .conversation import Conversation
from .relinking import Relinker
from .utterances import Utterance

# How many sentences after a tag's pronoun those that continue it still go with it.
_SENTENCES_ALONG = 1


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
        end = min(int(mentions.sentence.searchsorted(last, "right")), utterance.tagged + 50)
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
    for utterance in talk.utterances:
        speaker = utterance.speaker
        for number in utterance.members:
            if talk.is_i[number] and speaker.mention >= 0 and not is_plural[speaker.mention]:
                relinker.link(number, speaker.mention, "i_is_speaker", speaker.score)
            elif is_you[number] and not is_plural[number] and utterance.addressee.mention >= 0:
                relinker.link(
                    number, _meant(talk, utterance, number), "you_is_addressee", utterance.addressee.score
                )


def _meant(talk: Conversation, utterance: Utterance, you: int) -> int:
    """Where a speaker calls several people, "you" is the one called in its sentence or last before it."""
    chain_of, sentence = talk.cast.chain, talk.mentions.sentence
    called = [
        each
        for each in utterance.vocatives[:8]
        if talk.is_name[each] and talk.is_person[each] and each not in utterance.addresses[:8]
    ]
    if len({chain_of[each] for each in called}) < 2:
        return utterance.addressee.mention
    return min(called, key=lambda each: (sentence[each] != sentence[you], each > you, abs(each - you)))


def link_third_parties(talk: Conversation, relinker: Relinker, is_you: list[bool]) -> None:
    """Give a "he" or "she" that was taken for the speaker or the addressee its best other antecedent."""
    if not relinker.allows("third_party"):
        return
    mentions, chain = talk.mentions, talk.cast.chain
    third = (
        (mentions.person == Person.THIRD)
        & mentions.is_a(Category.PRONOUN)
        & (mentions.number != Number.PLURAL)
    )
    is_third, found, leaving = (
        (third & (relinker.certain < 0)).tolist(),
        {},
        np.zeros(len(mentions), dtype=bool),
    )
    for utterance in talk.utterances:
        present = {each.chain for each in (utterance.speaker, utterance.addressee) if each.score > 0.7}
        for number in utterance.members:
            if is_third[number] and chain[number] in present:
                leaving[number] = True
                rest = [
                    row
                    for row in relinker.candidates(number)
                    if not is_you[row[2]]
                    and (chain[row[2]] not in present or leaving[row[2]] and row[2] >= utterance.members[0])
                ]
                total = sum(row[0] for row in rest) + float(relinker.scores.new[number])
                found[number] = (rest[0][2], rest[0][0] / total) if rest and total else (-1, 0.0)
    relinker.release(leaving, np.array(chain), bridge=True)
    for number, (antecedent, score) in found.items():
        relinker.choose(number, -1)
        if score >= 0.25:
            relinker.link(number, antecedent, "third_party", score)
