"""Number, gender and case endings: the morphologizer's, corrected where a form leaves no doubt."""

from functools import lru_cache

from ...core.parse.relations import Relation
from ...core.parse.tree import Parse
from ...core.parse.words import Words
from ...core.traits import Gender, Number, Sort
from .nouns import listing
from .words import CONTRACTIONS

_NUMBERS = {"Number=Sing": Number.SINGULAR, "Number=Plur": Number.PLURAL}
_GENDERS = {"Gender=Masc": Gender.MASCULINE, "Gender=Fem": Gender.FEMININE, "Gender=Neut": Gender.NEUTER}
_FEMININE_ENDINGS = ("ung", "heit", "keit", "schaft", "tion", "sion", "tät", "erin")
_PLURAL_ENDINGS = (*(ending + "en" for ending in _FEMININE_ENDINGS), "innen")
_NOT_FEMININE = ("sprung", "schwung")
_NOT_FEMININE_GENDERS = Gender.MASCULINE | Gender.NEUTER
# Determiners that occur only in the singular, and the genders that they allow.
_SINGULAR_DETERMINERS = {
    **dict.fromkeys(("das", "dies"), Gender.NEUTER),
    **dict.fromkeys(("eine", "einer", "jede"), Gender.FEMININE),
    **dict.fromkeys(("einen", "jeden"), Gender.MASCULINE),
    **dict.fromkeys("dem des ein einem eines diesem dieses jedem jedes".split(), _NOT_FEMININE_GENDERS),
    **dict.fromkeys("am beim im vom zum".split(), _NOT_FEMININE_GENDERS),
    **dict.fromkeys("ans aufs fürs ins".split(), Gender.NEUTER),
    "zur": Gender.FEMININE,
}
_WITHOUT_UMLAUT = str.maketrans("äöü", "aou")
_SAME_IN_PLURAL = ("er", "el", "en", "lein", "e")


@lru_cache(maxsize=1024)
def _tagged(morphology: str) -> tuple[int, int]:
    features = morphology.split("|")
    return (
        next((_NUMBERS[each] for each in features if each in _NUMBERS), Number.ANY),
        next((_GENDERS[each] for each in features if each in _GENDERS), Gender.ANY),
    )


def has_feminine_ending(form: str) -> bool:
    return form.endswith(_FEMININE_ENDINGS) and not form.endswith(_NOT_FEMININE)


def is_umlaut_plural(form: str) -> bool:
    """As "Äpfel", which the morphologizer and the lemmatizer may take for a singular."""
    plain = form.translate(_WITHOUT_UMLAUT)
    return plain != form and form.endswith("el") and not listing(form, form) and bool(listing(plain, plain))


def is_inclusive(words: Words, noun: int) -> bool:
    """As in "Kund:innen", which the tokenizer cuts in three, but not in "Achtung: innen ist es heiß"."""
    follows = words.after(noun) == [":"] and words.after(noun + 1) == ["innen"]
    return follows and bool(words.start_char[noun + 2] == words.end_char[noun] + 1)


def is_plural_verb(form: str) -> bool:
    """Whether a finite verb of the third person is plural."""
    return form == "sind" or form.endswith(("en", "ern", "eln", "tun")) and not form.endswith("schien")


@lru_cache(maxsize=50_000)
def _by_form(lemma: str, form: str) -> tuple[int, int]:
    """The number and the gender that a common noun has wherever it stands."""
    if len(form) > 6:
        if has_feminine_ending(form):
            return Number.SINGULAR, Gender.FEMININE
        if form.endswith(_PLURAL_ENDINGS):
            return Number.PLURAL, Gender.FEMININE
    if is_umlaut_plural(form):
        return Number.PLURAL, Gender.ANY
    listed = listing(lemma, form)
    if not listed or listed.gender == Gender.ANY:
        return Number.ANY, Gender.ANY
    if listed.gender == Gender.FEMININE:
        return Number.SINGULAR if form == listed.word else Number.PLURAL, listed.gender
    if form == listed.word:
        return Number.ANY if form.endswith(_SAME_IN_PLURAL) else Number.SINGULAR, listed.gender
    # "Des Rates" and "dem Kunden" are singular.
    doubtful = form.endswith("s") or form.endswith("n") and listed.noun.sort & (Sort.PERSON | Sort.ANIMAL)
    return Number.ANY if doubtful else Number.PLURAL, listed.gender


def number_and_gender(parse: Parse, noun: int) -> tuple[int, int]:
    form = parse.lower[noun]
    if form == "man":
        return Number.SINGULAR, Gender.MASCULINE
    number, gender = _tagged(parse.morph[noun])
    known = Gender.ANY
    if parse.pos[noun] == "NOUN":
        sure, known = _by_form(parse.lemma[noun], form)
        if known == Gender.FEMININE or sure == Number.SINGULAR:
            return sure, known
        number, gender = _agreed(number, sure), gender if known == Gender.ANY else known
    determiner = owner = -1
    if parse.children[noun]:
        determiner, owner = parse.child(noun, Relation.DETERMINER), parse.child(noun, Relation.POSSESSOR)
    if 0 <= owner < noun and parse.tag[owner] != "PPOSAT":
        # After "Annas" or "dessen" no article shows the gender, and the morphologizer guesses.
        return _agreed(number, verb_number(parse, noun)), known
    article = parse.lower[determiner] if determiner >= 0 else parse.before(parse.left[noun])
    if (allowed := _SINGULAR_DETERMINERS.get(article)) and (determiner >= 0 or article in CONTRACTIONS):
        return Number.SINGULAR, gender & allowed or allowed
    if determiner >= 0 and article in ("die", "diese"):
        number = _agreed(number, verb_number(parse, noun)) if known == Gender.ANY else Number.PLURAL
        if number != Number.PLURAL:
            return number, Gender.FEMININE
    return number, gender


def _agreed(tagged: int, surer: int) -> int:
    return tagged if surer == Number.ANY else surer


def verb_number(parse: Parse, word: int) -> int:
    """The number that a third-person subject has by its verb's ending; any, for other words."""
    verb = parse.head[word]
    if parse.relation[word] != Relation.SUBJECT or parse.child(word, Relation.CONJUNCT) >= 0:
        return Number.ANY
    finite = finite_verb(parse, verb)
    if finite < 0:
        return Number.ANY
    return Number.PLURAL if is_plural_verb(parse.lower[finite]) else Number.SINGULAR


def finite_verb(parse: Parse, verb: int) -> int:
    """The word that carries a clause's tense, or -1."""
    for child in parse.children[verb]:
        if parse.relation[child] == Relation.AUXILIARY and parse.tag[child].endswith("FIN"):
            return child
    return verb if parse.tag[verb].endswith(("FIN", "IMP")) else -1


def without_genitive(parse: Parse, word: int) -> str:
    """A word of a name without the ending of "Annas" or "Hans'"."""
    form = parse.lower[word].rstrip(".'")
    if len(form) < 4 or not form.endswith("s") or parse.text[word].isupper():
        return form
    if parse.lower[word].endswith("'") or parse.after(word) == ["'"]:
        return form
    genitive = parse.relation[word] == Relation.POSSESSOR or "Case=Gen" in parse.morph[word]
    if genitive and parse.lemma[word] in (form[:-1], form[:-2]):
        return parse.lemma[word]
    bare = parse.relation[word] == Relation.POSSESSOR and parse.child(word, Relation.DETERMINER) < 0
    return form[:-1].rstrip("'") if bare else form
