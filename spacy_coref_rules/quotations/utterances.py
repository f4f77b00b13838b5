"""What one speaker says before another does, with the mentions that bear on who that is."""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import groupby, pairwise

import numpy as np

from ..core.arrays import Mask
from ..core.mentions import Mentions
from ..core.traits import Animacy, Person, Sort
from ..mentions.quotation import STOPS, Quotation
from ..mentions.speech import find_quotations, people_of
from .letters import find_letters, signer
from .vocatives import find_vocatives

# How much narration lies between two utterances. After a scene's end, one says nothing about the other.
TIGHT, NEAR, FAR, REMOTE, SCENE_END = range(5)
GAPS = ("tight", "near", "far", "remote")
_GAP_WORDS = (1, 40, 200, 1500)
_TAG_WORDS, _BRIEF = 30, 8  # words, with marks and punctuation
_TURNS_AROUND = 3
_LIVELY = 2  # what a sure sign of dialogue counts; a weak one counts 1
_SELDOM_A_PERSON = (1, 2)  # of Phrase.personhood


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
    addresses: list[int] = field(
        default_factory=list
    )  # other vocatives, which fit many people, such as "sir"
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
        utterance.signed = signer(mentions, utterance.start, utterance.end, len(parts) > 1)
        for number in utterance.members:
            if is_vocative[number] and number != utterance.signed:
                is_general = parse.lower[mentions.root[number]] in parse.grammar.speech.forms_of_address
                (utterance.addresses if is_general else utterance.vocatives).append(number)
        if utterance.signed >= 0:
            # A letter is to the one whom it greets.
            line = parse.sentence[utterance.start + 1]
            utterance.vocatives = [n for n in utterance.vocatives[:1] if mentions.sentence[n] == line]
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
    if speaker < 0:
        return speaker
    owner, first = int(mentions.owner[speaker]), speaker + 1
    if owner >= 0 and mentions.animacy[owner] == Animacy.ANIMATE:
        can_speak = mentions.sort[speaker] & (Sort.PERSON | Sort.ANIMAL | Sort.ORGANIZATION)
        return speaker if can_speak and mentions.personhood[speaker] not in _SELDOM_A_PERSON else owner
    is_member = first < len(mentions) and mentions.group[first] == speaker
    return first if is_member and mentions.parse.after(mentions.end[first] - 1) in ([","], [";"]) else speaker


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
    """People who talk to each other ask, exclaim, answer and call each other, or are brief and say "you"."""
    parse, verbs = mentions.parse, mentions.parse.grammar.speech
    is_you = (mentions.person == Person.SECOND).tolist()

    def liveliness(utterance: Utterance) -> int:
        words, first = parse.lower[utterance.start : utterance.end], utterance.parts[0]
        calls = utterance.vocatives or utterance.addresses
        if calls or "?" in words or "!" in words or utterance.verb in verbs.answering_verbs:
            return _LIVELY
        if utterance.verb in verbs.continuing_verbs:
            return 0
        is_brief = (
            first.end - first.start <= _BRIEF and parse.is_capitalized[first.start : first.start + 2].any()
        )
        return bool(is_brief) or any(is_you[each] for each in utterance.members)

    scenes = np.cumsum([utterance.gap >= REMOTE for utterance in utterances]).tolist()
    lively = list(map(liveliness, utterances))
    for at, utterance in enumerate(utterances):
        near = range(max(at - _TURNS_AROUND, 0), min(at + _TURNS_AROUND + 1, len(utterances)))
        utterance.in_dialogue = sum(lively[other] for other in near if scenes[other] == scenes[at]) >= _LIVELY
