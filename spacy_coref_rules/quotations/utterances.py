"""What one speaker says before another does, with the mentions that bear on who that is."""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import groupby, pairwise

import numpy as np

from ..core.arrays import Mask
from ..core.mentions import Mentions
from ..core.traits import Animacy, Category, Sort
from ..mentions.marks import Quotation
from ..mentions.speech import find_quotations, people_of
from ..mentions.speech_tags import STOPS
from .letters import find_letters, signer
from .vocatives import find_vocatives

# How much narration lies between two utterances. After a scene's end, one says nothing about the other.
TIGHT, NEAR, FAR, REMOTE, SCENE_END = range(5)
GAPS = ("tight", "near", "far", "remote")
_GAP_WORDS = (1, 40, 200, 1500)
_TAG_WORDS, _BRIEF = 30, 8  # words, with marks and punctuation
_TURNS_AROUND = 3


@dataclass(slots=True)
class Verdict:
    """Who speaks or listens."""

    chain: int = -1
    mention: int = -1
    rule: str | None = None
    score: float = 0.0


@dataclass(slots=True)
class Utterance:
    """People are mention numbers, and -1 is none."""

    parts: list[Quotation]
    members: list[int]  # the mentions in its own words, without those of speech that it quotes
    tagged: int = -1  # the speaker in its tag
    listener: int = -1
    signed: int = -1
    verb: str = ""  # the lemma of its cue
    vocatives: list[int] = field(default_factory=list)
    addresses: list[int] = field(default_factory=list)  # the vocatives that fit many people, such as "sir"
    gap: int = SCENE_END  # since the utterance before
    paragraphs: int = -1  # how many begin since the utterance before; -1 where they are no guide
    in_dialogue: bool = False  # rather than one of the statements that a report quotes
    speaker: Verdict = field(default_factory=Verdict)
    addressee: Verdict = field(default_factory=Verdict)

    @property
    def start(self) -> int:
        return self.parts[0].start

    @property
    def end(self) -> int:
        return self.parts[-1].end


def find_utterances(mentions: Mentions, in_turn: Mask) -> list[Utterance]:
    """The speech and the letters of a batch, in text order. `in_turn` marks the words of transcripts."""
    parse = mentions.parse
    speech = [
        each for each in find_quotations(parse) if each.is_speech and not in_turn[each.start : each.end].any()
    ]
    turns = [list(parts) for _, parts in groupby(speech, lambda quotation: quotation.turn)]
    turns = _with_letters(mentions, turns)
    if not turns:
        return []
    starts, turn_of = mentions.start.tolist(), mentions.turn.tolist()
    # An outer phrase comes first, and so is the one that stays.
    at_word = dict(zip(mentions.head[::-1].tolist(), range(len(mentions) - 1, -1, -1)))
    is_vocative, utterances = find_vocatives(mentions), []
    for parts in turns:
        inside = (
            n for part in parts for n in range(bisect_left(starts, part.start), bisect_left(starts, part.end))
        )
        utterance = Utterance(parts, [n for n in inside if turn_of[n] == parts[0].turn])
        utterance.signed = signer(mentions, utterance.start, utterance.end)
        utterance.vocatives = [n for n in utterance.members if is_vocative[n] and n != utterance.signed]
        general = parse.grammar.speech.forms_of_address
        utterance.addresses = [n for n in utterance.vocatives if parse.lower[mentions.root[n]] in general]
        for tag in (part.tag for part in parts if part.tag):
            speaker, listener = people_of(tag, parse, at_word)
            if utterance.tagged < 0:
                utterance.tagged, utterance.verb = _own_phrase(mentions, speaker), parse.lemma[tag.cue]
            utterance.listener = max(utterance.listener, listener)
        utterances.append(utterance)
    _measure_gaps(mentions, utterances)
    _mark_dialogue(mentions, utterances)
    return utterances


def _with_letters(mentions: Mentions, turns: list[list[Quotation]]) -> list[list[Quotation]]:
    """A letter without quotation marks is one quotation, whatever it quotes."""
    letters = find_letters(mentions)
    if not letters:
        return turns
    in_letter = np.zeros(len(mentions.parse), dtype=bool)
    for letter in letters:
        in_letter[letter.start : letter.end] = True
    others = [kept for parts in turns if (kept := [part for part in parts if not in_letter[part.start]])]
    return sorted([*others, *([letter] for letter in letters)], key=lambda parts: parts[0].start)


def _own_phrase(mentions: Mentions, speaker: int) -> int:
    """In "said Tom, and the dog barked", the parser may join Tom to the dog. "Tom's voice" is Tom."""
    if speaker >= 0 and (owner := int(mentions.owner[speaker])) >= 0:
        is_thing = not mentions.sort[speaker] & (Sort.PERSON | Sort.ANIMAL | Sort.ORGANIZATION)
        if (is_thing or mentions.personhood[speaker] in (1, 2)) and mentions.animacy[
            owner
        ] == Animacy.ANIMATE:
            return owner
    if speaker >= 0 and mentions.category[speaker] == Category.COORDINATION and speaker + 1 < len(mentions):
        first = speaker + 1
        if mentions.group[first] == speaker and mentions.parse.lower[mentions.end[first]] in (",", ";"):
            return first
    return speaker


def _measure_gaps(mentions: Mentions, utterances: list[Utterance]) -> None:
    parse = mentions.parse
    paragraphs = np.bincount(parse.doc, np.diff(parse.paragraph, prepend=-1))
    for earlier, later in pairwise(utterances):
        if (doc := parse.doc_of[later.start]) != parse.doc_of[earlier.start]:
            continue
        start, end, before, after = earlier.end, later.start, earlier.parts[-1].tag, later.parts[0].tag
        # The sentences of their tags do not part them.
        if before and start <= before.cue < end:
            reach = range(before.cue, min(end, before.cue + _TAG_WORDS))
            start = next((word for word in reach if parse.lower[word] in STOPS), reach[-1]) + 1
        if after and start <= after.cue < end:
            end = max(start, int(parse.sentence_start[after.cue]))
        later.gap = bisect_left(_GAP_WORDS, end - start)
        if paragraphs[doc] > 1 and not earlier.parts[-1].runs_on and not later.parts[0].runs_on:
            later.paragraphs = int(parse.paragraph[later.start] - parse.paragraph[earlier.end - 1])


def _mark_dialogue(mentions: Mentions, utterances: list[Utterance]) -> None:
    """People who talk to each other ask, exclaim or call each other by name, or two of them are brief."""
    lower, continuing = mentions.parse.lower, mentions.parse.grammar.speech.continuing_verbs

    def liveliness(utterance: Utterance) -> int:
        words = lower[utterance.start : utterance.end]
        if utterance.vocatives or "?" in words or "!" in words:
            return 2
        first = utterance.parts[0]
        is_brief = first.end - first.start <= _BRIEF and not {*STOPS, ","}.isdisjoint(
            lower[first.end - 2 : first.end] + mentions.parse.after(first.end - 1)
        )
        return is_brief and utterance.verb not in continuing

    scenes = np.cumsum([utterance.gap >= REMOTE for utterance in utterances]).tolist()
    lively = list(map(liveliness, utterances))
    for at, utterance in enumerate(utterances):
        near = range(max(at - _TURNS_AROUND, 0), min(at + _TURNS_AROUND + 1, len(utterances)))
        utterance.in_dialogue = sum(lively[other] for other in near if scenes[other] == scenes[at]) >= 2
