"""Quotations and turns of speech: who says "I", and to whom "you"."""

from bisect import bisect_left
from dataclasses import dataclass

import numpy as np

from ..core.parse.relations import Relation
from ..core.parse.tree import Parse
from ..core.parse.words import having
from ..core.phrase import Phrase
from ..core.traits import Animacy, Category, Person, Role, Sort
from .arguments import Clauses

# How many words from a quotation its speech verb may stand.
_VERB_REACH = 12


@dataclass(slots=True)
class Quotation:
    start: int
    end: int
    closed: bool = True
    speaker: int = -1
    addressee: int = -1
    turn: int = 0


def find_quotations(parse: Parse) -> list[Quotation]:
    """Outermost quotations. One that is never closed ends with its paragraph."""
    marks = parse.grammar.quotation_marks
    known = {*marks, *(closing for closers in marks.values() for closing in closers)}
    found: list[Quotation] = []
    opened = -1
    for word in having(parse.lower, known):
        if opened >= 0 and parse.paragraph[word] != parse.paragraph[opened]:
            found.append(_to_paragraph_end(parse, opened))
            opened = -1
        form, leans = parse.lower[word], _leaning(parse, word)
        if opened < 0:
            if form in marks and (leans > 0 or leans == 0 and form != "'"):
                opened = word
        elif form in marks[parse.lower[opened]] and parse.relation[word] != Relation.CASE:
            if leans > 0 and form == parse.lower[opened]:
                opened = word
            else:
                found.append(Quotation(opened, word + 1))
                opened = -1
    if opened >= 0:
        found.append(_to_paragraph_end(parse, opened))
    return found


def _to_paragraph_end(parse: Parse, start: int) -> Quotation:
    return Quotation(start, int(np.searchsorted(parse.paragraph, parse.paragraph[start], "right")), False)


def _leaning(parse: Parse, word: int) -> int:
    """1 if a mark touches only the next word, -1 if only the previous one, else 0."""
    previous = bool(parse.before(word)) and parse.end_char[word - 1] == parse.start_char[word]
    following = bool(parse.after(word)) and parse.end_char[word] == parse.start_char[word + 1]
    return int(following and parse.pos[word + 1] != "PUNCT") - int(previous)


def attribute_speech(parse: Parse, phrases: list[Phrase], at_word: dict[int, int]) -> None:
    """Fill `quote`, `turn`, `speaker` and `addressee`."""
    quotations = find_quotations(parse)
    inside = [0] * len(parse)
    for number, quotation in enumerate(quotations, 1):
        inside[quotation.start : quotation.end] = [number] * (quotation.end - quotation.start)
    _find_speakers(parse, quotations, phrases, at_word, inside)
    _join_turns(parse, quotations)
    for phrase in phrases:
        if number := inside[phrase.head]:
            quotation = quotations[number - 1]
            phrase.quote, phrase.turn = number, quotation.turn
            phrase.speaker, phrase.addressee = quotation.speaker, quotation.addressee
    _find_vocatives(parse, phrases)


def _find_speakers(
    parse: Parse,
    quotations: list[Quotation],
    phrases: list[Phrase],
    at_word: dict[int, int],
    inside: list[int],
) -> None:
    if not quotations:
        return
    speech_verbs, clauses = parse.grammar.speech_verbs, Clauses(parse)
    verbs = [word for word in having(parse.lemma, speech_verbs) if not inside[word]]
    for quotation in quotations:
        at = bisect_left(verbs, quotation.start)
        nearby = [v for v in verbs[max(at - 1, 0) : at + 1] if _reports(parse, v, quotation, inside)]
        for verb in sorted(nearby, key=lambda v: max(quotation.start - v, v - quotation.end)):
            speaker = _subject_of_saying(parse, clauses, verb, at_word, inside)
            if speaker >= 0:
                quotation.speaker = speaker
                listener = _listener(parse, verb, at_word, inside)
                if listener not in (-1, speaker) and phrases[listener].sort & Sort.PERSON:
                    quotation.addressee = listener
                break


def _reports(parse: Parse, verb: int, quotation: Quotation, inside: list[int]) -> bool:
    """Whether a speech verb stands in the clause that introduces or follows a quotation."""
    before = verb < quotation.start
    between = range(verb + 1, quotation.start) if before else range(quotation.end, verb)
    if len(between) > _VERB_REACH or parse.pos[verb] != "VERB" or any(inside[word] for word in between):
        return False
    edge = quotation.start if before else quotation.end - 1
    if parse.paragraph[verb] != parse.paragraph[edge]:
        return before and parse.lower[edge - 1] == ":" and parse.doc_of[verb] == parse.doc_of[edge]
    if any(parse.lower[word] in (".", "!", "?") for word in between):
        return False
    return before or parse.lower[quotation.end - 2] != "." or len(between) <= 2 and parse.after(verb) == ["."]


def _subject_of_saying(
    parse: Parse, clauses: Clauses, verb: int, at_word: dict[int, int], inside: list[int]
) -> int:
    subject = clauses.subject(verb)
    if subject in at_word and not inside[subject]:
        return at_word[subject]
    # The parser often takes the subject of "said Emma" for something else.
    following = (child for child in parse.children[verb] if child > verb and not inside[child])
    return next((at_word[child] for child in following if child in at_word), -1)


def _listener(parse: Parse, verb: int, at_word: dict[int, int], inside: list[int]) -> int:
    for child in parse.children[verb]:
        if parse.lower[child] in parse.grammar.listener_prepositions:
            child = parse.child(child, Relation.PREPOSITION_OBJECT)
        elif parse.relation[child] not in (Relation.OBJECT, Relation.INDIRECT_OBJECT):
            continue
        if child in at_word and not inside[child]:
            return at_word[child]
    return -1


def _join_turns(parse: Parse, quotations: list[Quotation]) -> None:
    """Number the turns; quotations that continue one another share a turn and its speaker."""
    turns: list[list[Quotation]] = []
    for quotation in quotations:
        if turns and _continues(parse, turns[-1][-1], quotation):
            turns[-1].append(quotation)
        else:
            turns.append([quotation])
    for number, turn in enumerate(turns, 1):
        attributed = next((quotation for quotation in turn if quotation.speaker >= 0), turn[0])
        for quotation in turn:
            quotation.turn = number
            if quotation.speaker < 0:
                quotation.speaker, quotation.addressee = attributed.speaker, attributed.addressee


def _continues(parse: Parse, earlier: Quotation, later: Quotation) -> bool:
    if parse.doc_of[earlier.start] != parse.doc_of[later.start]:
        return False
    if parse.paragraph[earlier.start] != parse.paragraph[later.start]:
        return not earlier.closed and later.start == earlier.end
    if earlier.speaker >= 0 and later.speaker >= 0:
        return earlier.speaker == later.speaker
    between = parse.lower[earlier.end : min(later.start, earlier.end + 40)]
    return later.speaker < 0 and 0 < len(between) < 40 and sum(form in ".!?" for form in between) <= 1


def _find_vocatives(parse: Parse, phrases: list[Phrase]) -> None:
    """A person addressed by name is the addressee of the whole sentence."""
    addressed = {
        (parse.sentence[phrase.head], phrase.quote): number
        for number, phrase in enumerate(phrases)
        if phrase.role == Role.VOCATIVE
        and phrase.category & (Category.NAME | Category.NOUN)
        and phrase.sort & Sort.PERSON
        and phrase.animacy & Animacy.ANIMATE
    }
    for phrase in phrases if addressed else ():
        if phrase.person == Person.SECOND:
            phrase.addressee = addressed.get((parse.sentence[phrase.head], phrase.quote), phrase.addressee)
