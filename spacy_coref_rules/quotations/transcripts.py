"""The turns of a transcript as quotations. Their labels say who speaks."""

from bisect import bisect_left
from collections import defaultdict

import numpy as np

from ..core.arrays import Mask
from ..core.mentions import Mentions
from ..core.speech import Quoted
from ..core.traits import Category, Role, Sort
from .cast import first_singular, second
from .relinking import Relinker
from .vocatives import find_vocatives

# How sure a hearer is between two speakers, and among more, where it is the one who spoke last.
_OF_TWO, _OF_MORE = 0.9, 0.6


def quote_turns(mentions: Mentions, relinker: Relinker) -> list[Quoted]:
    """List the turns, and link "you" to the hearer where no vocative says who is meant."""
    parse, starts = mentions.parse, mentions.start.tolist()
    members = [range(bisect_left(starts, turn.start), bisect_left(starts, turn.end)) for turn in parse.turns]
    voices = [(parse.doc_of[turn.start], "".join(turn.speaker.lower().split())) for turn in parse.turns]
    speakers = _speakers(mentions, members, voices)
    cast = defaultdict(set)
    for doc, voice in voices:
        cast[doc].add(voice)
    calls = mentions.is_a(Category.NAME) & (mentions.sort & Sort.PERSON != 0) & (mentions.quote == 0)
    calls &= np.array(find_vocatives(mentions), dtype=bool)
    is_you = second(mentions) & (mentions.quote == 0) & (relinker.certain < 0) & ~_is_filler(mentions)
    chain, quotations, hearers = relinker.chains(), [], {}
    labelled = relinker.allows("turn_label")
    for at, (turn, inside, other) in enumerate(zip(parse.turns, members, _partners(voices))):
        called = [number for number in inside if calls[number]] if relinker.allows("vocative") else []
        score = _OF_TWO if len(cast[voices[at][0]]) == 2 else _OF_MORE
        hearer = speakers[other] if other >= 0 and relinker.allows("turn_taking", score) else -1
        if hearer >= 0 and not called and relinker.allows("you_is_addressee", score):
            for number in (each for each in inside if is_you[each]):
                # Among several people, the selector may know better.
                if chain[number] != chain[hearer] and (score == _OF_TWO or relinker.antecedent[number] < 0):
                    hearers[number] = hearer, score
        if turn.speech < turn.end:
            speaker = speakers[at] if labelled else -1
            reason = ("turn_label", 1.0) if speaker >= 0 else (None, None)
            quotations.append(
                Quoted(turn.speech, turn.end, -1, speaker, called[0] if called else hearer, *reason)
            )
    leaving = np.zeros(len(mentions), dtype=bool)
    leaving[list(hearers)] = True
    relinker.release(leaving, chain, bridge=False)
    for number, (hearer, score) in hearers.items():
        relinker.link(number, hearer, "you_is_addressee", score)
    return quotations


def _is_filler(mentions: Mentions) -> Mask:
    """The "you" of "you know" is nobody in particular."""
    parse, found = mentions.parse, np.zeros(len(mentions), dtype=bool)
    for number in np.flatnonzero(second(mentions)).tolist():
        word = int(mentions.head[number])
        following = parse.after(word, 2)
        set_off = parse.before(word) in (",", ":", ".") and following[1:] == [","]
        found[number] = set_off and parse.pos[word + 1] == "VERB"
    return found


def _speakers(mentions: Mentions, members: list[range], voices: list[tuple[int, str]]) -> list[int]:
    """Each turn's label. Where the text has none: the voice's name elsewhere, or else its first "I"."""
    is_label, unquoted = mentions.role == Role.SPEAKER_LABEL, mentions.quote == 0
    is_i = first_singular(mentions) & unquoted
    known: dict[tuple[int, str], int] = {}
    for voice, inside in zip(voices, members):
        if (named := next((n for n in inside if unquoted[n] and mentions.speaker[n] >= 0), -1)) >= 0:
            known.setdefault(voice, int(mentions.speaker[named]))
        elif voice not in known and (own := next((n for n in inside if is_i[n]), -1)) >= 0:
            known[voice] = own
    return [
        next((n for n in inside if is_label[n]), known.get(voice, -1))
        for voice, inside in zip(voices, members)
    ]


def _partners(voices: list[tuple[int, str]]) -> list[int]:
    """For each turn, the last one by someone else, or else the next; -1 if its Doc has none."""
    partners = [-1] * len(voices)
    for order in (range(len(voices) - 2, -1, -1), range(1, len(voices))):
        other = -1
        for at in order:
            neighbour = at - order.step
            if voices[neighbour] != voices[at]:
                other = neighbour if voices[neighbour][0] == voices[at][0] else -1
            if other >= 0:
                partners[at] = other
    return partners
