"""Where German names and noun phrases differ from the common treatment."""

import numpy as np

from ...core.arrays import key_of
from ...core.parse.relations import Relation
from ...core.parse.tree import Parse
from ...core.phrase import Phrase
from ...core.traits import Animacy, Category, Definiteness, Extension, Gender, Number, Sort
from ...mentions.detection import trim
from .inflection import is_inclusive, number_and_gender, verb_number, without_genitive
from .noun_lists import EPICENE, PARTIES
from .nouns import listing, place_nouns
from .words import CONTRACTIONS, MEASURES, declined

_EPICENE = tuple(EPICENE.split())
_QUANTIFIERS = frozenset(declined("niemand kein jed"))
_LONGEST_PHRASE = 80
_NOT_AFTER_NAME = (Relation.POSSESSOR, Relation.PREPOSITION, Relation.ADVERBIAL)
_ORIGINS = ("aus", "von", "vom")


def refine(parse: Parse, phrase: Phrase) -> None:
    if phrase.end - phrase.start > 1:
        _cut_at_gaps(parse, phrase)
    if is_inclusive(parse, phrase.head):
        _make_inclusive(phrase)
        return
    contracted = parse.before(phrase.start) in CONTRACTIONS
    if phrase.category == Category.NAME:
        _refine_name(parse, phrase, contracted)
        return
    if contracted and phrase.definiteness == Definiteness.BARE:
        phrase.definiteness = Definiteness.DEFINITE
    if parse.lower[phrase.head] in _QUANTIFIERS:
        phrase.definiteness = Definiteness.QUANTIFIED
    if parse.lower[phrase.head] in MEASURES and parse.lower[phrase.start].startswith("ein"):
        _take_measured(parse, phrase)
    _split_compound(phrase)
    if phrase.sort == Sort.PERSON and not parse.lemma[phrase.head].endswith(_EPICENE):
        _take_natural_gender(phrase)


def _make_inclusive(phrase: Phrase) -> None:
    """ "Kund:innen" are people, whatever the tagger makes of the word before the colon."""
    phrase.category, phrase.number, phrase.extension = Category.NOUN, Number.PLURAL, Extension.SET
    phrase.sort, phrase.animacy, phrase.natural_gender = Sort.PERSON, Animacy.ANIMATE, Gender.EITHER
    phrase.personhood = 5


def _take_measured(parse: Parse, phrase: Phrase) -> None:
    """ "Eine Menge Äpfel" are many."""
    counted = next(
        (word for word in range(phrase.head + 1, phrase.short_end) if parse.pos[word] == "NOUN"), -1
    )
    if counted >= 0 and number_and_gender(parse, counted)[0] == Number.PLURAL:
        phrase.number, phrase.extension = Number.PLURAL, Extension.SET
        phrase.sort, phrase.animacy = Sort.ANY, Animacy.ANY


def _split_compound(phrase: Phrase) -> None:
    """Treat "Schulgesetz" like "school law": its base is the head, and the whole word modifies it."""
    if phrase.synonyms:
        phrase.lemma = phrase.synonyms[-1]
    if phrase.hypernyms and phrase.hypernyms[0]:
        phrase.modifiers = (phrase.lemma, *phrase.modifiers)
        phrase.lemma = phrase.hypernyms[0]


def _cut_at_gaps(parse: Parse, phrase: Phrase) -> None:
    """End a phrase before the verb that parts it from its clause: "den Mann gesehen, der ..."."""
    head = phrase.head
    enter, leave = parse.enter.item(head), parse.exit.item(head)
    if leave - enter == parse.right[head] - parse.left[head] + 1:
        return
    first, end = max(phrase.start, head - _LONGEST_PHRASE), min(phrase.end, head + _LONGEST_PHRASE)
    places = parse.enter[first:end]
    outside = (np.flatnonzero((places < enter) | (places >= leave)) + first).tolist()
    gaps = [word for word in outside if parse.pos[word] != "PUNCT"]
    first = max((word + 1 for word in gaps if word < head), default=first)
    end = min((word for word in gaps if word > head), default=end)
    phrase.start, phrase.end = trim(parse, first, end, head)
    phrase.short_start = max(phrase.short_start, phrase.start)
    phrase.short_end = min(phrase.short_end, phrase.end)


def _cut_after_name(parse: Parse, name: Phrase) -> None:
    """A person's name takes no genitive and no adverb, and no preposition but that of an origin."""
    head = name.head
    for child in parse.children[head]:
        loose = parse.relation[child] in _NOT_AFTER_NAME and parse.lower[child] not in _ORIGINS
        if loose and head < parse.left[child] < name.end and parse.entity[child] != parse.entity[head]:
            name.start, name.end = trim(parse, name.start, parse.left[child], head)
            name.short_end = min(name.short_end, name.end)
            return


def _take_natural_gender(phrase: Phrase) -> None:
    """ "Der Lehrer" is a man and "die Angestellte" a woman. The plural is for anyone."""
    if phrase.number == Number.SINGULAR and phrase.natural_gender == Gender.EITHER:
        phrase.natural_gender = phrase.gender & Gender.EITHER or Gender.EITHER


def _take_class(parse: Parse, name: Phrase, noun: int) -> None:
    """The noun of "das Amt Neuhaus" or "das Auswärtige Amt" says more than the entity's label."""
    listed = listing(parse.lemma[noun], parse.lower[noun])
    if listed and listed.noun.animacy == Animacy.INANIMATE:
        name.sort, name.animacy, name.natural_gender = listed.noun[:3]
        name.descriptor = key_of(listed.base or listed.word)


def _refine_name(parse: Parse, phrase: Phrase, contracted: bool) -> None:
    """A name takes its grammatical gender from the noun or article before it, or else from its bearer."""
    head = phrase.head
    phrase.lemma = key_of(without_genitive(parse, head))
    children = parse.children[head]
    if phrase.descriptor and phrase.synonyms:
        phrase.descriptor = phrase.hypernyms[0] or phrase.synonyms[-1]
    noun = next(
        (c for c in children if parse.relation[c] == Relation.COMPOUND and parse.pos[c] == "NOUN"), -1
    )
    if phrase.sort == Sort.PERSON:
        _cut_after_name(parse, phrase)
        if noun >= 0 and phrase.descriptor and not parse.lemma[noun].endswith(_EPICENE):
            stated = number_and_gender(parse, noun)[1]
            if stated in (Gender.MASCULINE, Gender.FEMININE) and not phrase.gender_lean:
                phrase.gender_lean = stated
        if phrase.number != Number.PLURAL or parse.child(head, Relation.DETERMINER) < 0:
            phrase.number, phrase.extension = Number.SINGULAR, Extension.INDIVIDUAL
        phrase.gender = phrase.natural_gender & Gender.EITHER or Gender.ANY
    elif noun >= 0:
        phrase.number, phrase.gender = number_and_gender(parse, noun)
        if parse.child(head, Relation.CONJUNCT) >= 0:
            # The plural of "die Städte Bonn und Köln" is that of the whole list.
            phrase.number = Number.SINGULAR
        _take_class(parse, phrase, noun)
    elif parse.pos[head] == "NOUN" and parse.left[head] < head:
        _take_class(parse, phrase, head)
    elif verb_number(parse, head) == Number.PLURAL:
        phrase.number = Number.PLURAL
    elif not contracted and parse.child(head, Relation.DETERMINER) < 0:
        phrase.number = Number.SINGULAR
        phrase.gender = Gender.NEUTER if phrase.animacy == Animacy.INANIMATE else Gender.ANY
        if phrase.sort == Sort.PLACE and not phrase.descriptor:
            # What has no article and is no known country is most likely a town.
            kind = "land" if phrase.hypernyms == place_nouns("land") else "stadt"
            phrase.descriptor, phrase.hypernyms, phrase.gender = (
                key_of(kind),
                place_nouns(kind),
                Gender.NEUTER,
            )
    elif parse.lower[head] in PARTIES:
        phrase.sort, phrase.descriptor = Sort.ORGANIZATION, key_of("partei")
    if phrase.extension != Extension.ANY:
        phrase.extension = phrase.number
