"""What each pronoun says about its referent, and which reading an ambiguous form has."""

from ...core.grammar import Pronoun
from ...core.parse.relations import Relation
from ...core.parse.tree import Parse
from ...core.traits import Animacy, Category, Extension, Gender, Number, Person, Sort
from .inflection import finite_verb, verb_number
from .pleonastic import belongs_to_verb
from .words import declined

_ONE = Pronoun(Category.PERSONAL, number=Number.SINGULAR, extension=Extension.INDIVIDUAL)
_MANY = Pronoun(Category.PERSONAL, number=Number.PLURAL, extension=Extension.SET)
_HUMAN = {"natural_gender": Gender.EITHER, "animacy": Animacy.ANIMATE, "sort": Sort.PERSON}
# Things have every grammatical gender, so "er" rules out only a woman, and "sie" only a man.
_ER = _ONE._replace(gender=Gender.MASCULINE, natural_gender=Gender.MASCULINE | Gender.NEUTER)
_SIE = _ONE._replace(gender=Gender.FEMININE, natural_gender=Gender.FEMININE | Gender.NEUTER)
_ES = _ONE._replace(gender=Gender.NEUTER, sort=Sort.ANY - Sort.QUANTITY)
_ER_OR_ES = _ONE._replace(gender=Gender.MASCULINE | Gender.NEUTER)
_SIE_OR_MANY = _SIE._replace(number=Number.ANY, extension=Extension.ANY)
_ICH = _ONE._replace(person=Person.FIRST, **_HUMAN)
_WIR = _MANY._replace(person=Person.FIRST, **_HUMAN)
_DU = _ONE._replace(person=Person.SECOND, **_HUMAN)
_IHR = _MANY._replace(person=Person.SECOND, **_HUMAN)
_POLITE = Pronoun(Category.PERSONAL, Person.SECOND, **_HUMAN)


def _by_form(category: int, groups: dict[str, Pronoun]) -> dict[str, Pronoun]:
    return {
        form: each._replace(category=category) for forms, each in groups.items() for form in forms.split()
    }


_PERSONAL = _by_form(
    Category.PERSONAL,
    {
        "ich mich mir": _ICH,
        "wir uns": _WIR,
        "du dich dir": _DU,
        "euch": _IHR,
        "er ihn": _ER,
        "ihm": _ER_OR_ES,
        "es 's": _ES,
        "sie": _SIE_OR_MANY,
        "ihr": _SIE,
        "ihnen": _MANY,
    },
)
# The stem agrees with the owner. The ending, which is what the morphologizer reports, agrees with the owned.
_STEMS = {
    "mein": _ICH,
    "unser unsr": _WIR,
    "dein": _DU,
    "euer eur": _IHR,
    "sein": _ER_OR_ES,
    "ihr": _SIE_OR_MANY,
}
_POSSESSIVE = _by_form(Category.POSSESSIVE, {" ".join(declined(stem)): each for stem, each in _STEMS.items()})
_DEMONSTRATIVE = _by_form(
    Category.DEMONSTRATIVE,
    {
        "der den dem dieser diesen jener jenen derselbe denselben": _ER,
        "dessen diesem jenem demselben": _ER_OR_ES,
        "die deren diese jene dieselbe": _SIE_OR_MANY,
        "das dies dieses jenes": _ES,
        "denen dieselben": _MANY,
    },
)
_DATIVE_READINGS = {"der": _SIE, "dieser": _SIE, "jener": _SIE, "diesen": _MANY, "jenen": _MANY}
_RELATIVE = frozenset("der die das den dem denen dessen deren".split() + declined("welch"))
_REFLEXIVE_SUBJECTS = {"mich": "ich", "mir": "ich", "dich": "du", "dir": "du", "uns": "wir", "euch": "ihr"}
FORMS = frozenset({*_PERSONAL, *_POSSESSIVE, *_DEMONSTRATIVE, *_RELATIVE, "sich"})
MAY_BE_POLITE = frozenset(map(str.capitalize, ("sie", "ihnen", *declined("ihr"))))
BEFORE_CAPITAL = frozenset('. ! ? : … ... „ “ " » « ‚ › ( – — - ``'.split())
# How many words around a sentence's first "Sie" are searched for a form that is clearly polite.
POLITE_REACH = 25
_STEPS_TO_SUBJECT = 3
_RESTRICTIONS = (Relation.RELATIVE_CLAUSE, Relation.POSSESSOR, Relation.PREPOSITION)


def read_pronoun(parse: Parse, word: int) -> Pronoun | None:
    form, tag = parse.lower[word], parse.tag[word]
    if tag.startswith("PREL"):
        return Pronoun(Category.RELATIVE) if form in _RELATIVE else None
    if form in _DEMONSTRATIVE:
        return _demonstrative(parse, word)
    if form == "sich":
        return _sich(parse, word)
    if form in _POSSESSIVE and (tag.startswith("PPOS") or parse.relation[word] == Relation.POSSESSOR):
        found = _POSSESSIVE[form]
    elif form in _PERSONAL and (tag in ("PPER", "PRF") or form != "'s" and parse.pos[word] != "PROPN"):
        found = _personal(parse, word)
    else:
        return None
    if parse.text[word] in MAY_BE_POLITE and _is_polite(parse, word, found):
        return _POLITE._replace(category=found.category)
    return found


def _personal(parse: Parse, word: int) -> Pronoun:
    form = parse.lower[word]
    if form == "sie":
        return _agreeing_with_verb(parse, word, _SIE_OR_MANY)
    if form == "ihr" and _is_subject(parse, word):
        return _IHR
    if form in _REFLEXIVE_SUBJECTS:
        subject = _subject_above(parse, word)
        if parse.tag[word] == "PRF" or subject >= 0 and parse.lower[subject] == _REFLEXIVE_SUBJECTS[form]:
            return _PERSONAL[form]._replace(category=Category.REFLEXIVE)
    return _PERSONAL[form]


def _is_subject(parse: Parse, ihr: int) -> bool:
    """The parser tends to read "ihr" as a dative, even in a clause that then has no subject."""
    verb = parse.head[ihr]
    if parse.relation[ihr] == Relation.SUBJECT:
        finite = finite_verb(parse, verb)
        return finite < 0 or parse.lower[finite].endswith(("t", "seid"))
    return (
        parse.relation[verb] == Relation.ROOT and not parse.has_subject[verb] and parse.lower[verb][-1] == "t"
    )


def _agreeing_with_verb(parse: Parse, word: int, either: Pronoun) -> Pronoun:
    """Only a verb tells "she" from "they"; what the morphologizer says of the pronoun is a guess."""
    number = verb_number(parse, word)
    if number == Number.ANY:
        return either
    return (_SIE if number == Number.SINGULAR else _MANY)._replace(category=either.category)


def _demonstrative(parse: Parse, word: int) -> Pronoun | None:
    form = parse.lower[word]
    if parse.tag[word] != "PDS" and form not in ("dessen", "deren"):
        return None
    if _is_determinative(parse, word):
        return None
    if form in _DATIVE_READINGS and "Case=Dat" in parse.morph[word]:
        return _DATIVE_READINGS[form]._replace(category=Category.DEMONSTRATIVE)
    found = _DEMONSTRATIVE[form]
    return _agreeing_with_verb(parse, word, found) if found.number == Number.ANY else found


def _is_determinative(parse: Parse, word: int) -> bool:
    """In "die, die gehen" and "der des Nachbarn", what follows says who is meant."""
    if any(parse.relation[child] in _RESTRICTIONS for child in parse.children[word] if child > word):
        return True
    return parse.after(word, 2)[:-1] == [","] and parse.tag[word + 2].startswith("PREL")


def _sich(parse: Parse, word: int) -> Pronoun | None:
    if belongs_to_verb(parse, word):
        return None
    subject = _subject_above(parse, word)
    polite = subject >= 0 and parse.lower[subject] == "sie" and read_pronoun(parse, subject) == _POLITE
    return Pronoun(Category.REFLEXIVE, Person.SECOND if polite else Person.THIRD)


def _subject_above(parse: Parse, word: int) -> int:
    """The subject of the verb that a word hangs on, directly or by a preposition or an infinitive; or -1."""
    for _ in range(_STEPS_TO_SUBJECT):
        word = parse.head[word]
        if (subject := parse.child(word, Relation.SUBJECT)) >= 0:
            return subject
    return -1


def _is_polite(parse: Parse, word: int, otherwise: Pronoun) -> bool:
    if _is_capitalized_by_choice(parse, word):
        return True
    if otherwise.number == Number.SINGULAR:
        return False
    nearby = range(max(word - POLITE_REACH, 0), min(word + POLITE_REACH, len(parse)))
    return any(
        parse.text[other] in MAY_BE_POLITE
        and parse.paragraph[other] == parse.paragraph[word]
        and _is_capitalized_by_choice(parse, other)
        for other in nearby
    )


def _is_capitalized_by_choice(parse: Parse, word: int) -> bool:
    opens = parse.sentence_start[word] == word or parse.breaks_before[word]
    return not opens and parse.lower[word - 1] not in BEFORE_CAPITAL
