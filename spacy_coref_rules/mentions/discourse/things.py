"""Which names are one organization, place or other thing, and which equal names are two."""

from collections import defaultdict

from ...core.parse.relations import Relation
from ...core.phrase import Phrase
from ...core.traits import Animacy, Definiteness, Extension, Gender, Ground, Role, Sort
from ..names import name_words
from .forms import plain, read_qualifier
from .model import Discourse, Entity
from .people import HABITUAL
from .usages import is_office

_MOST_NAMES = 32  # with one word, so that a list of them stays linear
_SHORTEST_ACRONYM = 3
Words = tuple[str, ...]


def find_things(discourse: Discourse, names: list[int]) -> None:
    """An entity for each spelling. Names of several words differ, unless one is a part of the other."""
    parse, phrases = discourse.parse, discourse.phrases
    alike = defaultdict(list)
    for name in names:
        if _names_one_thing(discourse, phrases[name]):
            alike[phrases[name].name].append(name)
    by_words: dict[Words, list[int]] = defaultdict(list)
    for same in alike.values():
        words = tuple(plain(word, parse.grammar) for word in name_words(parse, phrases[same[0]])[1])
        if _is_proper(discourse, [phrases[name] for name in same]):
            by_words[words] += same
    by_word = defaultdict(list)
    for words in by_words:
        for word in words:
            by_word[word].append(set(words))
    for words, same in by_words.items():
        rarest = min((by_word[word] for word in words), key=len)
        is_whole = len(words) > 1 and not any(set(words) < other for other in rarest[:_MOST_NAMES])
        discourse.add(
            same,
            unique=is_whole and not phrases[same[0]].alias and not is_office(discourse, phrases[same[0]]),
        )
    _join_acronyms(discourse, by_words)


def _names_one_thing(discourse: Discourse, phrase: Phrase) -> bool:
    if phrase.sort in (Sort.TIME, Sort.QUANTITY) or phrase.role & (Role.MODIFIER | Role.PREDICATIVE):
        return False
    if phrase.root != phrase.head:
        return True
    return phrase.definiteness == Definiteness.DEFINITE


def _is_proper(discourse: Discourse, phrases: list[Phrase]) -> bool:
    """A common noun with a capital, as in a heading or in "the Committee", may be a new thing each time."""
    parse, phrase = discourse.parse, phrases[0]
    if parse.text[phrase.root].islower():
        return False
    if len(phrase.name_parts) > 1:
        return True
    determined = sum(parse.child(each.root, Relation.DETERMINER) >= 0 for each in phrases)
    if determined >= HABITUAL:
        return True
    # Each speaker has their own "Mother".
    if parse.lower[phrase.root].rstrip(".") in parse.grammar.titles:
        return False
    return not phrase.noun_class or not determined and any(parse.entity_label[each.root] for each in phrases)


def mark_companies(discourse: Discourse) -> None:
    """A legal form, or "a unit of", says more than the entity recognizer."""
    parse, cues = discourse.parse, discourse.cues
    names = [discourse.phrases[name] for name in discourse.names]
    stated = [
        name
        for name in names
        if (name.root > name.start and parse.lower[name.root].rstrip(".") in cues.legal_forms)
        or (name.descriptor in cues.body_keys and not name.title and name.given_name < 2)
    ]
    if not stated:
        return
    for name in stated:
        make_organization(name)
    # Beside "Reed Ltd" and "Tom Reed", a plain "Reed" may be either.
    personal = {
        part for name in names if name.surname and name.sort == Sort.PERSON for part in name.name_parts
    }
    companies = {name.name for name in stated} - personal
    for name in names:
        if name.name in companies and not name.title:
            make_organization(name)


def make_organization(phrase: Phrase) -> None:
    phrase.sort, phrase.animacy, phrase.natural_gender = Sort.ORGANIZATION, Animacy.INANIMATE, Gender.NEUTER
    phrase.extension, phrase.gender_lean, phrase.surname, phrase.is_declared = Extension.ANY, 0, 0, 1


def _join_acronyms(discourse: Discourse, by_words: dict[Words, list[int]]) -> None:
    parse, phrases = discourse.parse, discourse.phrases
    spelled_out = defaultdict(list)
    for words, same in by_words.items():
        if len(words) >= _SHORTEST_ACRONYM:
            spelled_out[phrases[same[0]].acronym].append(same[0])
    for same in by_words.values() if spelled_out else ():
        short = phrases[same[0]]
        full = spelled_out.get(short.name, ())
        if len(full) == 1 and parse.text[short.root].isupper() and not short.differs_from(phrases[full[0]]):
            discourse.join(same[0], full[0], Ground.NAME)


def split_namesakes(discourse: Discourse) -> None:
    """Part an entity whose name has differing qualifiers, or is introduced again by "another"."""
    parse, phrases = discourse.parse, discourse.phrases
    qualified: dict[int, dict[int, str]] = defaultdict(dict)  # by wording, then by mention
    last_words = {cue[-1] for cue in discourse.cues.namesakes}
    namesakes = []
    for name in discourse.names:
        phrase = phrases[name]
        if qualifier := read_qualifier(parse, phrase):
            qualified[phrase.core][name] = qualifier
        if phrase.root == phrase.head and not last_words.isdisjoint(
            parse.lower[phrase.start : phrase.start + 2]
        ):
            opening = tuple(parse.lower[phrase.start : phrase.start + 2])
            if any(opening[: len(cue)] == cue for cue in discourse.cues.namesakes):
                namesakes.append(name)
    for qualifiers in qualified.values():
        if len(set(qualifiers.values())) > 1:
            _split_by_qualifier(discourse, qualifiers)
    for name in namesakes:
        if name in discourse.entity:
            _split_off(discourse, name, discourse.entity[name])


def _split_by_qualifier(discourse: Discourse, qualifiers: dict[int, str]) -> None:
    """A mention without a qualifier means what the last one with a qualifier meant."""
    entities = {discourse.entity[name] for name in qualifiers if name in discourse.entity}
    current, parts = next(iter(qualifiers.values())), defaultdict(list)
    for name in sorted({*qualifiers, *(name for entity in entities for name in discourse.members(entity))}):
        current = qualifiers.get(name, current)
        parts[current].append(name)
    for part in parts.values():
        discourse.add(part, unique=True)


def _split_off(discourse: Discourse, namesake: int, entity: Entity) -> None:
    """The namesake keeps the name for the rest of the paragraph."""
    phrases, paragraph, part = discourse.phrases, discourse.parse.paragraph, []
    for name in range(namesake, min(discourse.numbers.stop, namesake + _MOST_NAMES)):
        if paragraph[phrases[name].root] != paragraph[phrases[namesake].root]:
            break
        if discourse.entity.get(name) is entity:
            part.append(name)
    entity.unique = True
    discourse.add(part, unique=True)
