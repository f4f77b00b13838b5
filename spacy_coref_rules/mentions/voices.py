"""Who speaks and who listens, in turns whose speaker is given."""

from bisect import bisect_left
from collections import defaultdict

from ..core.arrays import key_of
from ..core.parse.tree import Parse
from ..core.phrase import Phrase
from ..core.traits import Animacy, Category, Extension, Gender, Number, Person, Role


def attribute_turns(parse: Parse, phrases: list[Phrase]) -> None:
    """Fill `voice`, and outside quotations `speaker` and `addressee`."""
    if not parse.turns:
        return
    starts = [phrase.start for phrase in phrases]
    members = [range(bisect_left(starts, turn.start), bisect_left(starts, turn.end)) for turn in parse.turns]
    voices = [
        (parse.doc_of[turn.start], key_of("".join(turn.speaker.lower().replace(".", "").split())))
        for turn in parse.turns
    ]
    names = defaultdict(list)
    for number, phrase in enumerate(phrases):
        if phrase.category == Category.NAME:
            names[parse.doc_of[phrase.head], phrase.name].append(number)

    speakers = []
    for turn, inside, voice in zip(parse.turns, members, voices):
        label = next((n for n in inside if turn.label and phrases[n].head == turn.label[1] - 1), -1)
        if label >= 0:
            _make_speaker(phrases[label])
        elif named := names.get(voice):
            label = named[max(bisect_left(named, inside.start) - 1, 0)]
        speakers.append(label)

    for at, (inside, voice) in enumerate(zip(members, voices)):
        others = (
            n
            for n in (at - 1, at + 1)
            if 0 <= n < len(voices) and voices[n][0] == voice[0] and voices[n] != voice
        )
        hearer = next((speakers[other] for other in others), -1)
        for phrase in (phrases[number] for number in inside):
            phrase.voice = voice[1]
            if phrase.quote or phrase.category & Category.NOMINAL:
                continue
            phrase.speaker = speakers[at]
            if phrase.person != Person.THIRD:
                phrase.addressee = phrase.addressee if phrase.addressee >= 0 else hearer


def _make_speaker(label: Phrase) -> None:
    label.role, label.animacy = Role.SPEAKER_LABEL, Animacy.ANIMATE
    label.number, label.extension = Number.SINGULAR, Extension.INDIVIDUAL
    label.natural_gender = label.natural_gender & Gender.EITHER or Gender.EITHER
