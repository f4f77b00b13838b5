"""The parts of a name, and what they and the rest of the document tell about its bearer."""

from collections import Counter, defaultdict

from ..core.arrays import key_of
from ..core.lexicon import Lexicon, Noun
from ..core.parse.relations import Relation
from ..core.parse.tree import Parse
from ..core.phrase import Phrase
from ..core.traits import Animacy, Category, Definiteness, Extension, Gender, Number, Sort

_LONGEST_NAME = 12
_READING = "sort animacy natural_gender gender_lean extension surname initial given entity_label".split()


def describe_name(parse: Parse, lexicon: Lexicon, phrase: Phrase, noun: Noun | None) -> None:
    grammar = parse.grammar
    first, end = _extent(parse, phrase)
    title, parts = _split(parse, phrase.head, first, end)

    phrase.category = Category.NAME
    if phrase.definiteness == Definiteness.BARE:
        phrase.definiteness = Definiteness.DEFINITE
    joined = "".join(parts).replace(".", "")
    phrase.name, phrase.alias = key_of(joined), key_of(lexicon.aliases.get(joined, ""))
    phrase.name_parts = tuple(map(key_of, parts[-1:] + parts[:-1]))
    if len(parts) > 1:
        phrase.acronym = key_of("".join(part[0] for part in parts))
    descriptor = _descriptor(parse, lexicon, phrase, first)
    if (
        not title
        and first > phrase.start
        and (before := parse.lower[first - 1].rstrip(".")) in grammar.titles
    ):
        title = before
    phrase.title = key_of(title)
    _classify(parse, lexicon, phrase, parts, noun, bool(title) or descriptor.sort == Sort.PERSON)
    if phrase.animacy & Animacy.ANIMATE:
        _describe_person(lexicon, phrase, parts, grammar.titles.get(title, descriptor.natural_gender))


def name_words(parse: Parse, phrase: Phrase) -> tuple[str, list[str]]:
    """A name's title, and its words without particles and suffixes."""
    return _split(parse, phrase.root, *_extent(parse, phrase))


def _split(parse: Parse, head: int, first: int, end: int) -> tuple[str, list[str]]:
    grammar = parse.grammar
    words = [form for word in range(first, end) if (form := grammar.name_form(parse, word))]
    if len(words) > 1 and words[-2][1:].endswith("-"):
        # A hyphen at the end of a line.
        words[-2:] = [words[-2][:-1] + words[-1]]
    if "_" in parse.lower[head]:
        words = "_".join(words).split("_")
    parts = [word for word in words if word not in grammar.name_particles and word[:1].isalnum()]
    title = ""
    while len(parts) > 1 and parts[0] in grammar.titles:
        title = title if grammar.titles.get(title, Gender.EITHER) != Gender.EITHER else parts[0]
        del parts[0]
    while len(parts) > 1 and parts[-1] in grammar.name_suffixes:
        del parts[-1]
    return title, parts or [parse.lower[head]]


def _extent(parse: Parse, phrase: Phrase) -> tuple[int, int]:
    """The words of the name proper: the named entity, or else the run of proper nouns."""
    head, entity = phrase.root, parse.entity
    first, end = head, head + 1
    floor, ceiling = max(phrase.start, head - _LONGEST_NAME), min(phrase.end, head + _LONGEST_NAME)
    while (
        first > floor
        and entity[first - 1] == entity[head]
        and (entity[head] or parse.pos[first - 1] == "PROPN")
    ):
        first -= 1
    while end < ceiling and entity[end] == entity[head] != 0 and parse.relation[end] != Relation.CASE:
        end += 1
    if end < ceiling and parse.pos[end] == "NUM" and parse.head[end] == head:
        end += 1
    return first, end


def _descriptor(parse: Parse, lexicon: Lexicon, phrase: Phrase, first: int) -> Noun:
    """The noun right before a name, as in "striker Sergio Aguero"."""
    word = first - 1
    if word >= phrase.start and parse.relation[word] == Relation.COMPOUND:
        noun = parse.grammar.noun(lexicon, parse, word)
        if noun and noun.noun_class:
            phrase.descriptor = parse.lemma_key[word]
            phrase.synonyms, phrase.hypernyms = noun.synonyms, noun.hypernyms
            phrase.short_start = first if parse.text[word].islower() or word > phrase.start else word
            return noun
    return Noun()


def _classify(
    parse: Parse, lexicon: Lexicon, phrase: Phrase, parts: list[str], noun: Noun | None, titled: bool
) -> None:
    """Weigh the entity label, which is often wrong for a bare surname, against the lexicon."""
    first, last = lexicon.name_word(parts[0]), lexicon.name_word(parts[-1])
    labelled = parse.grammar.entity_sorts.get(parse.entity_label[phrase.head], Sort.ANY)
    phrase.given_name, phrase.plurality = first.given_name, last.plurality
    phrase.personhood = last.personhood_last or first.personhood_first
    has_article = parse.child(phrase.head, Relation.DETERMINER) >= 0
    full_name = len(parts) in (2, 3) and first.given_name > 1 and last.personhood_last in (0, 4, 5)
    named_like_person = not has_article and (
        full_name
        or len(parts) == 1
        and first.given_name > 1
        and max(first.personhood_first, 4 * (labelled == Sort.ANY)) >= 4
    )
    if titled and labelled in (Sort.PERSON, Sort.ANY) or titled and last.personhood_last != 1:
        sort, animacy = Sort.PERSON, Animacy.ANIMATE
    elif labelled == Sort.PERSON:
        sure = named_like_person or not has_article and last.personhood_last >= 4
        sort, animacy = Sort.PERSON, Animacy.ANIMATE if sure else Animacy.ANY
    elif labelled in (Sort.TIME, Sort.QUANTITY) and not named_like_person:
        sort, animacy = labelled, Animacy.INANIMATE
    elif named_like_person and (labelled != Sort.PLACE or not (noun and noun.sort == Sort.PLACE)):
        sort, animacy = Sort.PERSON, Animacy.ANY
    else:
        sort = noun.sort if noun and labelled == Sort.ANY else labelled
        thing = (
            phrase.personhood == 1 and not first.given_name and labelled != Sort.ANY and sort != Sort.PERSON
        )
        animacy = Animacy.INANIMATE if thing else Animacy.ANY
    phrase.sort, phrase.animacy = sort, animacy
    phrase.natural_gender = {Animacy.ANIMATE: Gender.EITHER, Animacy.INANIMATE: Gender.NEUTER}.get(
        animacy, Gender.ANY
    )
    if noun and noun.noun_class:
        phrase.noun_class = noun.noun_class
        if len(parts) == 1 and noun.sort == Sort.PERSON and not first.given_name:
            phrase.natural_gender &= noun.natural_gender | Gender.NEUTER
    if noun and sort != Sort.PERSON and not phrase.synonyms:
        phrase.synonyms, phrase.hypernyms = noun.synonyms, noun.hypernyms
    collective = animacy != Animacy.ANIMATE and sort & (Sort.ORGANIZATION | Sort.PLACE)
    if phrase.number == Number.PLURAL and (sort == Sort.PERSON and not has_article):
        phrase.number = Number.SINGULAR if animacy == Animacy.ANIMATE else Number.ANY
    phrase.extension = Extension.ANY if collective else phrase.number


def _describe_person(lexicon: Lexicon, phrase: Phrase, parts: list[str], stated: int) -> None:
    first = lexicon.name_word(parts[0])
    if stated in (Gender.MASCULINE, Gender.FEMININE):
        phrase.natural_gender = phrase.gender_lean = phrase.stated_gender = stated
    elif len(parts) > 1 or not phrase.title:
        phrase.gender_lean = first.gender_lean
        # Alone, a rare first name is as likely to be a surname.
        if phrase.sort == Sort.PERSON and (len(parts) > 1 or first.given_name > 1):
            phrase.natural_gender &= first.gender | Gender.NEUTER
    if phrase.sort == Sort.PERSON:
        if len(parts) > 1:
            phrase.surname, phrase.initial = phrase.name_parts[0], key_of(parts[0][0])
        if len(parts[0]) > 1:
            phrase.given = lexicon.given_keys(parts[0])


def spread_over_document(parse: Parse, phrases: list[Phrase]) -> None:
    """Let a bare "Smith" be what the document's fuller names with that word are."""
    names = [phrase for phrase in phrases if phrase.category == Category.NAME]
    docs = [parse.doc_of[name.head] for name in names]
    _pool_readings(docs, names)
    genders: dict[tuple[int, int], tuple[int, int]] = {}
    for doc, name in zip(docs, names):
        if name.sort == Sort.PERSON and (name.surname or name.title):
            for part in name.name_parts[:2]:
                gender, lean = genders.get((doc, part), (0, 0))
                genders[doc, part] = gender | name.natural_gender, lean | (name.gender_lean or Gender.EITHER)
    for doc, name in zip(docs, names):
        known = genders.get((doc, name.name_parts[0])) if len(name.name_parts) == 1 else None
        if known and not name.title and not name.descriptor:
            name.sort, name.number, name.extension = Sort.PERSON, Number.SINGULAR, Extension.INDIVIDUAL
            name.natural_gender, name.gender_lean = known[0], known[1] % Gender.EITHER
            name.animacy = Animacy.ANY if known[0] & Gender.NEUTER else Animacy.ANIMATE


def _pool_readings(docs: list[int], names: list[Phrase]) -> None:
    """The entity recognizer labels each occurrence of a name anew; the likeliest class holds for all."""
    occurrences = defaultdict(list)
    for doc, name in zip(docs, names):
        occurrences[doc, name.name, name.title].append(name)
    for same in occurrences.values():
        if len({(name.sort, name.animacy) for name in same}) > 1:
            votes = Counter(name.sort for name in same if name.sort != Sort.ANY)
            sort = votes.most_common(1)[0][0] if votes else Sort.ANY
            model = min((name for name in same if name.sort == sort), key=lambda name: name.animacy)
            doubt = Sort.PERSON in votes and (sort != Sort.PERSON or votes[sort] < 0.75 * votes.total())
            for name in same:
                for field in _READING:
                    setattr(name, field, getattr(model, field))
            for name in same if doubt else ():
                name.animacy = Animacy.ANY
                name.natural_gender = (name.natural_gender & Gender.EITHER or Gender.EITHER) | Gender.NEUTER
