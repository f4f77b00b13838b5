"""What a phrase says about its referent."""

from ..core.arrays import key_of
from ..core.grammar import Pronoun
from ..core.lexicon import Lexicon, Noun
from ..core.parse.relations import Relation
from ..core.parse.tree import Parse
from ..core.phrase import Phrase
from ..core.traits import Animacy, Category, Definiteness, Extension, Gender, Number, Person, Role, Sort
from .names import describe_name

_UNKNOWN = Noun()
_CONTENT = frozenset({"NOUN", "PROPN", "ADJ", "NUM", "VERB"})
# Only this many words of a phrase are compared, so that deeply nested phrases stay linear.
_COMPARED_WORDS = 24


def pronoun_phrase(parse: Parse, head: int, pronoun: Pronoun) -> Phrase:
    phrase = Phrase(head, head + 1, head, head, head, head + 1)
    (
        phrase.category,
        phrase.person,
        phrase.number,
        phrase.gender,
        phrase.natural_gender,
        phrase.animacy,
        phrase.sort,
        phrase.extension,
    ) = pronoun
    phrase.lemma = phrase.wording = phrase.core = key_of(parse.lower[head])
    return phrase


def describe_nominals(parse: Parse, lexicon: Lexicon, phrases: list[Phrase]) -> None:
    """Each step has a loop of its own, since a short loop stays in the processor's caches."""
    grammar = parse.grammar
    for phrase in phrases:
        phrase.number, phrase.gender = grammar.inflection(parse, phrase.head)
        if label := parse.entity_label[phrase.head]:
            phrase.entity_label = key_of(label)
    for phrase in phrases:
        _describe_wording(parse, phrase)
    nouns = [grammar.noun(lexicon, parse, phrase.head) for phrase in phrases]
    are_names = [grammar.is_name(lexicon, parse, phrase.head) for phrase in phrases]
    for phrase, noun, is_name in zip(phrases, nouns, are_names):
        if is_name:
            describe_name(parse, lexicon, phrase, noun)
        else:
            _describe_noun(parse, phrase, noun or _UNKNOWN)
    for phrase in phrases:
        grammar.refine(parse, phrase)


def describe_coordination(parse: Parse, phrase: Phrase, members: list[Phrase]) -> None:
    phrase.number, phrase.extension = Number.PLURAL, Extension.SET
    phrase.person = min(member.person for member in members)
    phrase.sort = phrase.animacy = 0
    for member in members:
        phrase.sort |= member.sort
        phrase.animacy |= member.animacy
    phrase.definiteness, phrase.personhood = members[0].definiteness, members[0].personhood
    heads = " ".join(sorted(parse.lemma[member.head] for member in members))
    phrase.lemma = phrase.core = key_of(heads)
    phrase.wording = key_of(
        " ".join(parse.lower[phrase.start : min(phrase.end, phrase.start + _COMPARED_WORDS)])
    )


def describe_predicate(parse: Parse, lexicon: Lexicon, phrase: Phrase) -> None:
    word = parse.head[phrase.head]
    if parse.pos[word] == "ADP":
        word = parse.head[word]
    elif phrase.role == Role.SUBJECT and (complement := parse.child(word, Relation.PREDICATE)) >= 0:
        word = complement
    if word != phrase.head:
        phrase.predicate = parse.lemma_key[word]
        if parse.pos[word] == "NOUN":
            phrase.predicate_sort = (parse.grammar.noun(lexicon, parse, word) or _UNKNOWN).sort


def _describe_noun(parse: Parse, phrase: Phrase, noun: Noun) -> None:
    (
        phrase.sort,
        phrase.animacy,
        phrase.natural_gender,
        collective,
        phrase.noun_class,
        phrase.personhood,
        phrase.plurality,
        phrase.synonyms,
        phrase.hypernyms,
    ) = noun
    # The values of Number and Extension correspond.
    phrase.extension = phrase.number | (Extension.SET if collective else 0)
    entity_sort = parse.grammar.entity_sorts.get(parse.entity_label[phrase.head])
    if entity_sort in (Sort.TIME, Sort.QUANTITY):
        phrase.sort, phrase.animacy, phrase.natural_gender = entity_sort, Animacy.INANIMATE, Gender.NEUTER


def _describe_wording(parse: Parse, phrase: Phrase) -> None:
    head, start, lower = phrase.head, phrase.start, parse.lower
    phrase.lemma = parse.lemma_key[head]
    first = _describe_definiteness(parse, phrase)
    end = phrase.end - (parse.relation[phrase.end - 1] == Relation.CASE)
    if end - start <= 1:
        phrase.wording = phrase.core = key_of(lower[head])
        return
    if phrase.end - start > _COMPARED_WORDS:
        first, end = max(first, head - _COMPARED_WORDS), min(end, start + _COMPARED_WORDS)
    phrase.wording = key_of(" ".join(lower[start:end]))
    phrase.core = key_of(" ".join(lower[first : head + 1]))
    for word in range(first, end):
        if word != head and parse.pos[word] in _CONTENT:
            phrase.modifiers += (parse.lemma_key[word],)


def _describe_definiteness(parse: Parse, phrase: Phrase) -> int:
    """Read the determiner or the possessor, and give the first word after it, or else the head."""
    head, first = phrase.head, phrase.start
    phrase.definiteness = Definiteness.BARE
    for child in parse.children[head]:
        relation = parse.relation[child]
        if relation == Relation.DETERMINER:
            phrase.definiteness, last = parse.grammar.definiteness(parse, child), child
        elif relation == Relation.POSSESSOR and child < head:
            phrase.definiteness, last = Definiteness.POSSESSED, parse.right[child]
        else:
            continue
        if last >= first:
            first = last + 1 if last < head else head
    return first


def absorb(parse: Parse, phrase: Phrase, other: Phrase) -> None:
    """Learn what a phrase is from its apposition or its predicative."""
    if phrase.person != Person.THIRD or not phrase.number & other.number:
        return
    if not phrase.category & Category.NOMINAL:
        phrase.descriptor, phrase.synonyms, phrase.hypernyms = other.lemma, other.synonyms, other.hypernyms
    elif not (phrase.category | other.category) & ~(Category.NAME | Category.NOUN):
        if other.category == Category.NOUN:
            phrase.descriptor = phrase.descriptor or other.lemma
            if phrase.category == Category.NAME:
                _classify_name(phrase, other)
        elif other.role == Role.APPOSITION and phrase.category == Category.NAME:
            # Without brackets it is a list or an address: "Paris, France".
            if parse.before(other.start) == "(" and other.sort != Sort.PLACE:
                phrase.alias = phrase.alias or other.name
        elif other.role == Role.APPOSITION:
            _take_name(phrase, other)


def _classify_name(name: Phrase, noun: Phrase) -> None:
    name.synonyms, name.hypernyms = noun.synonyms, noun.hypernyms
    if noun.sort == Sort.PERSON and name.animacy & Animacy.ANIMATE:
        name.sort, name.animacy, name.extension = Sort.PERSON, Animacy.ANIMATE, name.number
        if noun.natural_gender in (Gender.MASCULINE, Gender.FEMININE):
            name.natural_gender = name.gender_lean = name.stated_gender = noun.natural_gender
        name.natural_gender &= Gender.EITHER
    elif name.sort == Sort.ANY or noun.sort == Sort.ANIMAL:
        name.sort, name.animacy = noun.sort, name.animacy | noun.animacy
        name.natural_gender |= noun.natural_gender & Gender.NEUTER


def _take_name(noun: Phrase, name: Phrase) -> None:
    """ "My friend Anna" is a mention of the name."""
    inside = noun.start <= name.start and name.end <= noun.end
    if not inside or noun.root != noun.head or not (noun.sort & name.sort or noun.animacy & name.animacy):
        return
    _classify_name(name, noun)
    noun.descriptor = noun.lemma
    for field in _NAME_FIELDS:
        setattr(noun, field, getattr(name, field))


_NAME_FIELDS = (
    "category root short_start short_end natural_gender gender_lean animacy sort extension lemma core name "
    "stated_gender is_declared surname initial acronym alias title entity_label personhood given_name "
    "name_parts given"
).split()
