"""Applying the `hints` setting to the phrases that it names."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from ..core.arrays import key_of
from ..core.parse.relations import Relation
from ..core.parse.tree import Parse
from ..core.phrase import Phrase
from ..core.settings import Hints
from ..core.traits import Animacy, Category, Extension, Gender, Number, Sort

_LONGEST_PHRASE = 16
# Further lists in one Doc share their bits, which can only keep more listed names apart.
_LIST_BITS = 63


def apply_hints(hints: Hints, parse: Parse, phrases: list[Phrase]) -> None:
    if not (hints.gender or hints.sort or hints.aliases or hints.entity_labels):
        return
    for phrase in phrases:
        if phrase.category & (Category.NAME | Category.NOUN):
            forms = list(_forms(parse, phrase))
            if sort := _first(hints.sort, forms) or hints.entity_labels.get(parse.entity_label[phrase.root]):
                _set_sort(phrase, sort)
            if gender := _first(hints.gender, forms):
                _set_gender(phrase, gender, bool(sort))
            if sort or gender:
                phrase.is_declared = 1
                # The ranker trusts the labels of the language's own NER.
                labels = (label for label, of in parse.grammar.entity_sorts.items() if of == phrase.sort)
                phrase.entity_label = key_of(next(labels, "")) * (phrase.category == Category.NAME)
            phrase.known_as = _first(hints.aliases, forms) or 0


def mark_differing(hints: Hints, parse: Parse, phrases: list[Phrase]) -> None:
    """Fill `listed` and `lists`. Each Doc numbers the lists of which it has two names or more."""
    if not hints.differ:
        return
    lists_of: dict[str, list[int]] = defaultdict(list)
    for number, names in enumerate(hints.differ):
        for name in names:
            lists_of[name].append(number)
    found: dict[tuple[int, int], list[Phrase]] = defaultdict(list)
    for phrase in phrases:
        forms = _forms(parse, phrase) if phrase.category & (Category.NAME | Category.NOUN) else ()
        if name := next((form for form in forms if form in lists_of), ""):
            phrase.listed = key_of(name)
            for number in lists_of[name]:
                found[parse.doc_of[phrase.head], number].append(phrase)
    used: Counter[int] = Counter()
    for (doc, _), listed in found.items():
        if len({phrase.listed for phrase in listed}) > 1:
            for phrase in listed:
                phrase.lists |= 1 << (used[doc] % _LIST_BITS)
            used[doc] += 1


def without_unlinkable(hints: Hints, parse: Parse, phrases: list[Phrase]) -> list[Phrase]:
    if not hints.never_link:
        return phrases
    return [phrase for phrase in phrases if hints.never_link.isdisjoint(_forms(parse, phrase))]


def _forms(parse: Parse, phrase: Phrase) -> Iterator[str]:
    """The phrase, and what is left of it as its first words are dropped: "the new Dr. Lee" to "Lee"."""
    if phrase.category == Category.COORDINATION:
        yield "".join(parse.lower[phrase.start : phrase.end])
        return
    start = max(min(phrase.start, phrase.short_start), phrase.root - _LONGEST_PHRASE)
    whole = phrase.end - (parse.relation[phrase.end - 1] == Relation.CASE)
    for first in range(start, phrase.root + 1):
        for end in dict.fromkeys((whole, phrase.short_end, phrase.root + 1)):
            yield "".join(parse.lower[first : min(end, first + _LONGEST_PHRASE)])
        # "Mary Lee" is not any "Lee".
        if (
            phrase.category == Category.NAME
            and key_of(parse.grammar.name_form(parse, first)) in phrase.name_parts
        ):
            return


def _first(hints: Mapping[str, int], forms: list[str]) -> int | None:
    return next((hints[form] for form in forms if form in hints), None)


def _set_sort(phrase: Phrase, sort: int) -> None:
    phrase.sort = sort
    phrase.animacy = {Sort.PERSON: Animacy.ANIMATE, Sort.ANIMAL: Animacy.ANY}.get(sort, Animacy.INANIMATE)
    if sort == Sort.PERSON:
        phrase.natural_gender = phrase.natural_gender & Gender.EITHER or Gender.EITHER
        phrase.personhood = 5
    elif sort == Sort.ANIMAL:
        phrase.natural_gender = Gender.ANY
    else:
        phrase.natural_gender, phrase.gender_lean, phrase.personhood = Gender.NEUTER, 0, 1
        phrase.surname, phrase.given_name, phrase.given = 0, 0, ()
    phrase.extension = phrase.number | Extension.SET * (sort == Sort.ORGANIZATION)


def _set_gender(phrase: Phrase, gender: int, has_sort: bool) -> None:
    if not has_sort and (gender == Gender.NEUTER) == (phrase.sort == Sort.PERSON):
        _set_sort(phrase, Sort.OBJECT if gender == Gender.NEUTER else Sort.PERSON)
    phrase.natural_gender, phrase.gender_lean = gender, (gender & Gender.EITHER) % Gender.EITHER
    phrase.stated_gender = phrase.gender_lean
    phrase.animacy = Animacy.INANIMATE if gender == Gender.NEUTER else Animacy.ANIMATE
    if phrase.category == Category.NAME:
        phrase.number, phrase.extension = Number.SINGULAR, Extension.INDIVIDUAL
