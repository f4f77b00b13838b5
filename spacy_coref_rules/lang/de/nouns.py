"""What a noun stands for: by the lists, by the base of a compound, by its suffix, or by the lexicon."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from ...core.arrays import key_of
from ...core.lexicon import Lexicon, Noun
from ...core.traits import Animacy, Gender, Sort
from .noun_lists import KINDS, SYNONYMS, TWO_GENDERS

# A row of the lexicon's nouns ends with a place's kind, counted from 1.
PLACE_KINDS = ("stadt", "land")

_SYNONYM_GROUPS = {word: number for number, line in enumerate(SYNONYMS.split("\n")) for word in line.split()}
# Above those of any language that the ranker borrows from. Sorts come first, then the kinds.
_FIRST_CLASS, _FIRST_KIND = 100, 110
_NATURAL_GENDERS = {"man": Gender.MASCULINE, "woman": Gender.FEMININE}
_SHORTEST_PART = 3
# Suffixes and word ends that happen to spell a noun.
_NO_BASES = frozenset(
    "schaft ion ung ent ern ten ter sen ling tum ist ade age ine ette eur rin tor ente erde tote".split()
)
# Other bases of three letters match by chance, as "ort" does in "Sport" and "Export".
_SHORT_BASES = tuple("amt bad bau bus hof job rad see tag tür uhr weg zug srat nrat lrat".split())
_ENDINGS = ("s", "n", "r", "e", "es", "en")
_SUFFIX_SORTS = {
    Sort.PERSON: ("ist", "loge", "iker", "eur", "erin", "istin", "orin", "entin", "antin", "ärin"),
    Sort.ABSTRACT: ("heit", "keit", "tät", "ismus", "nis", "enz", "anz"),
    Sort.ABSTRACT | Sort.EVENT: ("ung", "tion", "sion"),
}


class Listing(NamedTuple):
    """A noun that the lists know, whole or by its base."""

    word: str  # without an ending
    base: str  # empty if the word itself is listed
    gender: int  # the grammatical one
    noun: Noun


@cache
def noun_of_sort(sort: int) -> Noun:
    noun_class = _FIRST_CLASS + sort.bit_length()
    if sort == Sort.PERSON:
        return Noun(sort, Animacy.ANIMATE, Gender.EITHER, 0, noun_class, 5)
    if sort == Sort.ANIMAL:
        return Noun(sort, Animacy.ANY, Gender.ANY, 0, noun_class, 2)
    return Noun(sort, Animacy.INANIMATE, Gender.NEUTER, int(sort == Sort.ORGANIZATION), noun_class, 1)


def _sense(word: str) -> int:
    return _SYNONYM_GROUPS.get(word) or key_of(word)


def _read_lists() -> dict[str, tuple[int, Noun]]:
    listed = {}
    for number, (name, kind) in enumerate(KINDS.items(), _FIRST_KIND):
        noun = noun_of_sort(kind.sort)
        noun = noun._replace(
            natural_gender=_NATURAL_GENDERS.get(name, noun.natural_gender),
            # A town or a country also stands for those who govern it or live there.
            collective=int(noun.collective or name in ("town", "country")),
            noun_class=number,
            hypernyms=tuple(map(_sense, kind.general.split())),
        )
        for gender, words in zip((Gender.MASCULINE, Gender.FEMININE, Gender.NEUTER, Gender.ANY), kind[2:]):
            listed.update(dict.fromkeys(words.split(), (gender, noun)))
        if kind.sort == Sort.PERSON and name != "man":
            woman = Gender.FEMININE, noun._replace(natural_gender=Gender.FEMININE)
            listed.update({form: woman for male in kind.der.split() for form in _female_forms(male)})
    listed.update({word: (Gender.ANY, listed[word][1]) for word in TWO_GENDERS.split() if word in listed})
    return listed


def _female_forms(male: str) -> set[str]:
    """ "Ärztin" and "Bäuerin" have an umlaut. A form that does not exist does no harm."""
    stem = male.removesuffix("e")
    before, vowel, after = max(
        (stem.rpartition(each) for each in "ao"), key=lambda parts: len(parts[0] + parts[1])
    )
    return {stem + "in", before + {"a": "ä", "o": "ö", "": ""}[vowel] + after + "in"}


_LISTED = _read_lists()
_LISTED["beamtin"] = _LISTED["polizistin"]


class _Bases:
    """The nouns that a compound may end in."""

    def __init__(self, nouns: Iterable[str]) -> None:
        self._nouns = set(nouns)
        self._nouns -= _NO_BASES
        self._longest = max(map(len, self._nouns), default=1)

    def of(self, word: str) -> list[str]:
        """Those that the word could be a compound of, longest first."""
        nouns, last = self._nouns, word.rpartition("-")[2]
        found = [last] if last != word and last in nouns else []
        room = len(last) - _SHORTEST_PART
        if room >= _SHORTEST_PART:
            ends = last[_SHORTEST_PART:][-self._longest :]
            for start in range(len(ends) - _SHORTEST_PART):
                if ends[start:] in nouns:
                    found.append(ends[start:])
            if last[room:] in nouns and last.endswith(_SHORT_BASES):
                found.append(last[room:])
        return found


_LISTED_BASES = _Bases(_LISTED)


@lru_cache(maxsize=4)
def _lexicon_bases(lexicon: Lexicon) -> _Bases:
    return _Bases(lexicon.tables["nouns"].words)


@lru_cache(maxsize=50_000)
def listing(lemma: str, form: str) -> Listing | None:
    # The lemmatizer strips too much from some nouns and too little from others, and it spells the old way.
    if "ß" in lemma and "ß" not in form:
        lemma = lemma.replace("ß", "ss")
    spellings = [lemma] if lemma == form else [lemma, form]
    if form.endswith(_ENDINGS):
        for ending in _endings(lemma, form):
            if (stem := form[: -len(ending)]) != lemma:
                spellings.append(stem)
    for word in spellings:
        if word in _LISTED:
            return Listing(word, "", *_LISTED[word])
    for word in spellings:
        if bases := _LISTED_BASES.of(word):
            return Listing(word, bases[0], *_LISTED[bases[0]])
    return None


def _endings(lemma: str, form: str) -> list[str]:
    """A bare "-e" or "-r" is more often a part of the noun, as in "Rate", unless the lemma lacks it."""
    if form.endswith("innen"):
        return ["nen"]
    if form.endswith(("es", "en")):
        return [form[-1], form[-2:]]
    return [form[-1]] if form[-1] in "sn" or form != lemma or form.endswith(("ter", "der", "ger")) else []


@lru_cache(maxsize=50_000)
def look_up(lexicon: Lexicon, lemma: str, form: str) -> Noun | None:
    """A common noun. Its first hypernym is its base if it is a compound, and otherwise 0."""
    if listed := listing(lemma, form):
        word, base, _, noun = listed
    else:
        word, base, found = _unlisted(lexicon, lemma, form)
        if not found:
            return None
        noun = found
    group = _SYNONYM_GROUPS.get(word) or _SYNONYM_GROUPS.get(base)
    synonyms = (group, key_of(word)) if group else (key_of(word),)
    return Noun(*noun[:7], synonyms, (key_of(base), *noun.hypernyms))


def _unlisted(lexicon: Lexicon, lemma: str, form: str) -> tuple[str, str, Noun | None]:
    """The word, its base, and what its suffix or the way it is used says."""
    word, own = lemma, lexicon.noun(lemma)
    if not own and form != lemma and (own := lexicon.noun(form)):
        word = form
    if own and own.hypernyms:
        own = own._replace(hypernyms=())
    base, noun = "", own
    if not (own and own.noun_class):
        for each in _lexicon_bases(lexicon).of(word):
            if (entry := lexicon.noun(each)) and not entry.hypernyms:
                base, noun = each, entry if entry.noun_class or not own else own
                break
    if not (noun and noun.noun_class):
        noun = _by_suffix(word) or noun
    if noun and noun.sort == Sort.PERSON and word.endswith("in"):
        noun = noun._replace(natural_gender=Gender.FEMININE)
    return word, base, noun


def look_up_name(lexicon: Lexicon, name: str) -> Noun | None:
    """A town or a country, with the nouns that describe it."""
    noun = lexicon.noun(name)
    if not noun or not noun.hypernyms:
        return None
    return noun._replace(hypernyms=place_nouns(PLACE_KINDS[noun.hypernyms[0] - 1]))


@lru_cache(maxsize=len(PLACE_KINDS))
def place_nouns(kind: str) -> tuple[int, ...]:
    """The hypernyms of a town or a country."""
    return 0, *_LISTED[kind][1].hypernyms


def _by_suffix(word: str) -> Noun | None:
    if len(word) > 6 and not word.endswith("geist"):
        for sort, suffixes in _SUFFIX_SORTS.items():
            if word.endswith(suffixes):
                return noun_of_sort(sort)
    return None
