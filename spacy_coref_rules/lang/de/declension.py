"""The forms of articles, adjectives and nouns in the four cases."""

import re

NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE = range(4)
# The three genders have one plural, so a phrase declines in one of four ways.
MASCULINE, FEMININE, NEUTER, PLURAL = "Masc", "Fem", "Neut", "Plur"

ARTICLES = {
    MASCULINE: ("der", "den", "dem", "des"),
    FEMININE: ("die", "die", "der", "der"),
    NEUTER: ("das", "das", "dem", "des"),
    PLURAL: ("die", "die", "den", "der"),
}
STRONG_ENDINGS = {
    MASCULINE: ("er", "en", "em", "es"),
    FEMININE: ("e", "e", "er", "er"),
    NEUTER: ("es", "es", "em", "es"),
    PLURAL: ("e", "e", "en", "er"),
}
# Of "ein", "kein" and the possessives.
EIN_ENDINGS = {**STRONG_ENDINGS, MASCULINE: ("", "en", "em", "es"), NEUTER: ("", "", "em", "es")}

_EIN_WORD = re.compile(r"(k?ein|mein|dein|sein|ihr|unser|unsr|euer|eur)(e[mnrs]?)?")
_ENDING = re.compile(r"(?<=\w\w)e[mnrs]?$")
# Masculine nouns that take "-en" in every case but the nominative. Those in "-e" take "-n".
_WEAK_IN_EN = re.compile(
    r"(\w\w(?<!am)(?<!em)(?<!om)ent|\w\w(?<!r)ant|\w\w(?<!e)ist|dat|krat|mat|graf|graph|nom|soph|tekt|let|"
    r"pilot|poet|kamerad|mensch|held|bär|prinz|fürst|christ|narr|hirt|rant)$"
)
_WEAK_IN_N = re.compile(r"((?<!e)e|herr|nachbar|^bauer|bayer)$")
_NOT_WEAK = re.compile(r"(käse|kontinent|akzent|advent|salat|monat|twist|zwist|frist|mist)$")
_GENITIVE_IN_NS = ("name", "gedanke", "wille", "glaube", "buchstabe", "friede", "funke")
_ADJECTIVAL = re.compile(
    r"(sitzend|reisend|ordnet|angestellt|beamt|klagt|deutsch|jugendlich|erwachsen|verwandt|bekannt|verletzt|"
    r"beauftragt|beschäftigt|geliebt|fremd|krank|betroffen|verdächtig|gefangen|studierend|^alt|^tot)e[mnrs]?$"
)


def split_ein_word(form: str) -> tuple[str, str] | None:
    """The stem and the ending of "ein", "kein" or a possessive."""
    match = _EIN_WORD.fullmatch(form.lower())
    return (match[1], match[2] or "") if match else None


def with_ending(adjective: str, ending: str) -> str:
    """An adjective that has no ending, as "rosa", stays as it is."""
    return _ENDING.sub(ending, adjective)


def weak_ending(kind: str, case: int) -> str:
    """An adjective's ending after the definite article."""
    return "e" if kind != PLURAL and ARTICLES[kind][case] == ARTICLES[kind][NOMINATIVE] else "en"


def cases_of(determiner: str, kind: str) -> set[int]:
    """The cases in which a determiner can stand before such a noun."""
    form = determiner.lower()
    if ein_word := split_ein_word(form):
        return {case for case, ending in enumerate(EIN_ENDINGS[kind]) if ending == ein_word[1]}
    if any(form in articles for articles in ARTICLES.values()):
        return {case for case, article in enumerate(ARTICLES[kind]) if article == form}
    return {case for case, ending in enumerate(STRONG_ENDINGS[kind]) if form.endswith(ending)}


def is_adjectival(noun: str) -> bool:
    """Whether it declines like an adjective: "der Beamte", but "ein Beamter"."""
    return bool(_ADJECTIVAL.search(noun.lower()))


def decline_noun(form: str, lemma: str, kind: str, old: set[int], new: int) -> str | None:
    """A noun that stood in one of the `old` cases, in the `new` one. None where the form is uncertain."""
    if new in old and (len(old) == 1 or kind != MASCULINE) or kind == FEMININE:
        return form
    if kind == PLURAL:
        return _decline_plural(form, DATIVE in old, new)
    base = _nominative(form, lemma, kind, old)
    if base is None or new == NOMINATIVE:
        return base
    lower = base.lower()
    if lower.endswith("herz") and new != ACCUSATIVE:
        return base + ("ens" if new == GENITIVE else "en")
    if kind == MASCULINE and (ending := _weak_noun_ending(lower)):
        return base + ending + "s" * (new == GENITIVE and lower.endswith(_GENITIVE_IN_NS))
    return _genitive(base) if new == GENITIVE else base


def _weak_noun_ending(noun: str) -> str:
    if _NOT_WEAK.search(noun):
        return ""
    return "n" if _WEAK_IN_N.search(noun) else "en" if _WEAK_IN_EN.search(noun) else ""


def _nominative(form: str, lemma: str, kind: str, old: set[int]) -> str | None:
    if old == {NOMINATIVE} or kind == NEUTER and not old & {DATIVE, GENITIVE}:
        return form
    if kind == MASCULINE and form.endswith("n") and lemma != form:
        stems = (form[:-2] if form.endswith("en") else "", form[:-1])
        return next((stem for stem in stems if stem and stem + _weak_noun_ending(stem.lower()) == form), None)
    if form.endswith("en") and _WEAK_IN_EN.search(form[:-2].lower()):
        return form[:-2]
    if old == {GENITIVE} and form.endswith("s"):
        return lemma if form in (lemma + "s", lemma + "es", lemma + "ses") else None
    # The old dative of "dem Manne".
    return lemma if DATIVE in old and form == lemma + "e" and kind == MASCULINE else form


def _decline_plural(form: str, was_dative: bool, case: int) -> str | None:
    if case == DATIVE:
        return form + "n" if form.endswith(("e", "er", "el")) else form
    # "Frauen" has its "n" in every case and "Hunden" only in the dative, and nothing tells which is which.
    keeps = not form.endswith("n") or form.endswith(("ungen", "innen", "ionen", "eiten", "aften", "rauen"))
    return form if keeps or not was_dative else None


def _genitive(noun: str) -> str | None:
    lower = noun.lower()
    if noun.isupper() or lower.endswith("us") and not lower.endswith("aus"):
        return None
    if lower.endswith("nis"):
        return noun + "ses"
    one_syllable = len(re.findall("[aeiouäöüy]+", lower)) == 1 and lower[-1] not in "aeioubm"
    return noun + ("es" if one_syllable or lower.endswith(("s", "ß", "x", "z", "sch")) else "s")
