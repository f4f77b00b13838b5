"""Applying a table of the domain's terms. Unlike a hint, a term yields to what the document itself says."""

from ..core.arrays import key_of
from ..core.parse.tree import Parse
from ..core.phrase import Phrase
from ..core.terms import Term, Terms
from ..core.traits import Animacy, Category, Extension, Gender, Number, Role, Sort

_ANIMACIES = {Gender.NEUTER: Animacy.INANIMATE, Gender.ANY: Animacy.ANY}
_PERSONHOODS = {Animacy.INANIMATE: 1, Animacy.ANY: 3, Animacy.ANIMATE: 5}


def apply_terms(terms: Terms | None, parse: Parse, phrases: list[Phrase]) -> None:
    if not terms:
        return
    for phrase in phrases:
        key = phrase.category, (phrase.name if phrase.category == Category.NAME else phrase.lemma)
        # "Mrs Marlowe" is a woman, whatever "Marlowe" usually is.
        if not phrase.title and (term := terms.by_key.get(key)):
            _describe(parse, phrase, term)
        # In "the European Space Agency (ESA)", the short name is a part of the one mention.
        if phrase.role != Role.APPOSITION:
            phrase.known_as = terms.known_as.get(key, phrase.known_as)


def _describe(parse: Parse, phrase: Phrase, term: Term) -> None:
    is_name = phrase.category == Category.NAME
    phrase.is_declared = int(bool(term.sort or term.gender or term.number))
    if term.sort or term.gender:
        phrase.sort = term.sort or _sort_for(term.gender, phrase.sort)
        gender = phrase.natural_gender = term.gender or _gender_for(phrase.sort, phrase.natural_gender)
        phrase.animacy = _ANIMACIES.get(gender, Animacy.ANIMATE)
        phrase.personhood = _PERSONHOODS[phrase.animacy]
        if gender != Gender.EITHER:
            phrase.gender_lean = (gender & Gender.EITHER) % Gender.EITHER
        if is_name:
            _describe_name(parse, phrase)
    if term.number == Number.ANY:
        phrase.extension = Extension.ANY
    elif term.number:
        # The values of Number and Extension correspond.
        phrase.number = phrase.extension = term.number


def _describe_name(parse: Parse, phrase: Phrase) -> None:
    # The ranker trusts the labels of the language's own NER.
    labels = (label for label, sort in parse.grammar.entity_sorts.items() if sort == phrase.sort)
    phrase.entity_label = key_of(next(labels, ""))
    if phrase.sort == Sort.PERSON:
        phrase.number, phrase.extension = Number.SINGULAR, Extension.INDIVIDUAL
    else:
        phrase.surname, phrase.given_name, phrase.given = 0, 0, ()
        phrase.extension = phrase.number | Extension.SET * (phrase.sort == Sort.ORGANIZATION)


def _sort_for(gender: int, sort: int) -> int:
    """The class that the phrase was read with, unless the gender rules it out."""
    if gender == Gender.NEUTER:
        return sort & ~Sort.PERSON or Sort.OBJECT
    return sort if gender == Gender.ANY or sort == Sort.ANIMAL else Sort.PERSON


def _gender_for(sort: int, gender: int) -> int:
    """The gender that the phrase was read with, unless the class rules it out."""
    if sort == Sort.PERSON:
        return gender & Gender.EITHER or Gender.EITHER
    return Gender.ANY if sort == Sort.ANIMAL else Gender.NEUTER
