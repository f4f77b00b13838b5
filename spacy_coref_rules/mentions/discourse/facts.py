"""What the text says that a named thing is or is related to, and the descriptions that fit."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...core.parse.relations import Relation
from ...core.phrase import Phrase
from ...core.traits import Animacy, Category, Definiteness, Gender, Ground, Number, Role, Sort
from .model import Discourse, Entity, take_reading

# Further away than so many mentions from its bearer, a plain description seldom means them.
_REACH = 100
_LONGEST_DESCRIPTION = 12
_DESCRIBED = Sort.PERSON | Sort.ORGANIZATION | Sort.PLACE | Sort.ANIMAL


class Fact(NamedTuple):
    """ "Anna Lee, the new head of Acme": `name` is a `noun` of `relatum`."""

    name: int  # a mention
    noun: int  # a word
    relatum: int  # a mention, or -1


def find_descriptions(discourse: Discourse) -> None:
    """Join a definite description to the one entity of which the text has said it."""
    parse, phrases = discourse.parse, discourse.phrases
    facts: dict[str, list[Fact]] = defaultdict(list)
    converses: dict[str, list[Fact]] = defaultdict(list)
    for name in discourse.names:
        for noun in _describing_nouns(discourse, phrases[name]):
            fact = Fact(name, noun, _relatum(discourse, noun, name))
            facts[parse.lemma[noun]].append(fact)
            if fact.relatum >= 0:
                _relate(discourse, phrases[name], noun, fact.relatum)
                discourse.parts_of.add(fact.relatum)
                for converse in discourse.cues.converses.get(parse.lemma[noun], ()):
                    converses[converse].append(Fact(fact.relatum, noun, name))
    told = {fact.noun for some in facts.values() for fact in some}
    by_noun = defaultdict(list)
    for mention in discourse.nominals:
        phrase = phrases[mention]
        if phrase.short_end > phrase.root + 1 or phrase.owner >= 0 or phrase.name:
            _note_relation(discourse, mention)
        if not phrase.name and phrase.head not in told and phrase.number == Number.SINGULAR:
            lemma = parse.lemma[phrase.head]
            if (lemma in facts or lemma in converses) and not phrase.role & (
                Role.PREDICATIVE | Role.APPOSITION
            ):
                by_noun[lemma].append(mention)
    for lemma, mentions in by_noun.items():
        _describe(discourse, mentions, facts.get(lemma, []), converses.get(lemma, []))


def _describing_nouns(discourse: Discourse, name: Phrase) -> Iterator[int]:
    """The nouns of a name's appositions, of its predicatives, and the one before it."""
    parse, head = discourse.parse, name.head
    if name.role == Role.MODIFIER or not name.sort & _DESCRIBED or not parse.is_capitalized[name.root]:
        return
    found = [head] if name.root != head else []
    for child in parse.children[head]:
        relation = parse.relation[child]
        if (
            relation == Relation.APPOSITION
            or relation == Relation.COMPOUND
            and name.descriptor
            and child < head
        ):
            found.append(child)
    verb = parse.head[head]
    if name.role == Role.SUBJECT and name.group < 0 and parse.lemma[verb] in discourse.cues.copulas:
        said = {parse.lower[child] for child in parse.children[verb]}
        is_supposed = parse.relation[verb] == Relation.ADVERBIAL_CLAUSE
        if not is_supposed and said.isdisjoint((*parse.grammar.negations, *parse.grammar.modal_verbs, "?")):
            found.append(parse.child(verb, Relation.PREDICATE))
    for noun in found:
        if noun >= 0 and parse.pos[noun] == "NOUN" and "Plur" not in parse.morph[noun]:
            if parse.lemma[noun] not in discourse.cues.vague_nouns and _is_concrete(discourse, noun):
                yield noun
            if (
                noun > head
                and parse.pos[also := parse.child(noun, Relation.CONJUNCT)] == "NOUN"
                and also >= 0
            ) and parse.child(also, Relation.DETERMINER) < 0:
                yield also


def _is_concrete(discourse: Discourse, word: int) -> bool:
    """ "Anna is a success" does not make her "the success"."""
    noun = discourse.parse.grammar.noun(discourse.lexicon, discourse.parse, word)
    is_related = discourse.parse.lemma[word] in discourse.cues.converses
    return not noun or is_related or bool(noun.sort & (_DESCRIBED | Sort.OBJECT) or noun.collective)


def _relatum(discourse: Discourse, noun: int, own: int) -> int:
    """The name in "the head of Acme", "Acme's head" and "the Acme head"."""
    parse = discourse.parse
    for child in parse.children[noun]:
        if parse.relation[child] == Relation.PREPOSITION and parse.lower[child] in discourse.cues.relating:
            child = parse.child(child, Relation.PREPOSITION_OBJECT)
        elif parse.relation[child] not in (Relation.POSSESSOR, Relation.COMPOUND):
            continue
        name = discourse.at.get(child, own)
        if name != own and discourse.phrases[name].category == Category.NAME:
            return name
    return -1


def _relate(discourse: Discourse, phrase: Phrase, noun: int, relatum: int) -> None:
    """Only a relatum that is known to be no other can keep two descriptions apart."""
    entity = discourse.entity.get(relatum)
    if entity and not phrase.relation:
        phrase.relation, phrase.relatum = discourse.parse.lemma_key[noun], _key(discourse, entity)


def _key(discourse: Discourse, entity: Entity) -> int:
    """ "Acme" and "Acme Foods" may be two entities as yet, so the first word of a name stands for it."""
    phrase = discourse.phrases[entity.mentions[0]]
    return phrase.name_parts[len(phrase.name_parts) > 1] if phrase.name_parts else phrase.lemma


def _note_relation(discourse: Discourse, mention: int) -> None:
    parse, phrase = discourse.parse, discourse.phrases[mention]
    after = phrase.root + 1
    if after < phrase.short_end and parse.text[after][0].isdigit() and parse.head[after] == phrase.root:
        phrase.relation, phrase.relatum = parse.lemma_key[phrase.root], parse.lemma_key[after]
    elif not phrase.name and (relatum := _relatum(discourse, phrase.head, mention)) >= 0:
        _relate(discourse, phrase, phrase.head, relatum)


def _describe(discourse: Discourse, mentions: list[int], facts: list[Fact], converses: list[Fact]) -> None:
    phrases = discourse.phrases
    bearers = {discourse.entity_of(fact.name) for fact in facts}
    by_relatum: dict[int, dict[Entity, Fact]] = defaultdict(dict)
    for fact in (*facts, *converses):
        if fact.relatum >= 0:
            key = _key(discourse, discourse.entity_of(fact.relatum))
            by_relatum[key].setdefault(discourse.entity_of(fact.name), fact)
    # "A teacher" anywhere else is someone whom "the teacher" may mean as well.
    is_only = len(bearers) == 1 and not any(
        phrases[each].definiteness == Definiteness.INDEFINITE for each in mentions
    )
    for mention in filter(discourse.is_open, mentions):
        phrase = phrases[mention]
        if phrase.relatum and phrase.definiteness & Definiteness.DETERMINATE:
            fitting, ground = list(by_relatum.get(phrase.relatum, {}).values()), Ground.RELATION
        elif is_only and phrase.definiteness == Definiteness.DEFINITE:
            fitting, ground = facts[:1], Ground.DESCRIPTION
        else:
            continue
        if len(fitting) == 1 and _fits(discourse, mention, fitting[0], ground):
            discourse.join(mention, fitting[0].name, ground)
            take_reading(phrase, phrases[fitting[0].name])


def _fits(discourse: Discourse, mention: int, fact: Fact, ground: int) -> bool:
    """Whether the description says no more than the fact, and may be its bearer here."""
    parse, phrase, name = discourse.parse, discourse.phrases[mention], discourse.phrases[fact.name]
    is_person = phrase.sort == Sort.PERSON and parse.lemma[phrase.head] not in discourse.cues.company_nouns
    if is_person and phrase.natural_gender != Gender.EITHER and not name.sort & Sort.PERSON:
        return False
    if ground == Ground.DESCRIPTION and name.sort == Sort.PERSON and not phrase.animacy & Animacy.ANIMATE:
        return False
    if not phrase.natural_gender & name.natural_gender and phrase.natural_gender in (
        Gender.MASCULINE,
        Gender.FEMININE,
    ):
        return False
    if name.start < phrase.end and phrase.start < name.end or phrase.differs_from(name):
        return False
    if phrase.must_be_free and discourse.entity.get(phrase.binder) is discourse.entity[fact.name]:
        return False
    first = max(parse.left[fact.noun], fact.noun - _LONGEST_DESCRIPTION)
    said = set(parse.lemma_key[first : min(parse.right[fact.noun], fact.noun + _LONGEST_DESCRIPTION) + 1])
    own = range(
        max(phrase.start, phrase.head - _LONGEST_DESCRIPTION),
        min(phrase.short_end, phrase.head + _LONGEST_DESCRIPTION),
    )
    kinds = (
        ("NOUN", "ADJ", "NUM", "VERB")
        if ground == Ground.RELATION
        else ("NOUN", "ADJ", "NUM", "VERB", "PROPN", "PRON")
    )
    if any(
        parse.pos[word] in kinds and word != phrase.head and parse.lemma_key[word] not in said for word in own
    ):
        return False
    if ground == Ground.RELATION:
        return True
    # "The city" is the one that the text is about, even if it has called another so.
    if name.sort & Sort.PLACE or parse.child(phrase.head, Relation.RELATIVE_CLAUSE) >= 0:
        return False
    return discourse.is_near(mention, discourse.entity[fact.name], _REACH)
