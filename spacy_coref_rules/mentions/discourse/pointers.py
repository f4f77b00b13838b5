"""Words that say by themselves what they point to: "I am Anna", "this Act", "the latter", "this year"."""

from collections import defaultdict

from ...core.parse.relations import ARGUMENTS, Relation
from ...core.phrase import Phrase
from ...core.traits import Animacy, Category, Definiteness, Ground, Number, Person, Role, Sort
from .model import Discourse, take_reading

_DATELINE_WORDS = 9
_NOT_ONE_OF_TWO = Role.MODIFIER | Role.POSSESSOR | Role.APPOSITION | Role.PREDICATIVE


def find_introductions(discourse: Discourse) -> None:
    """ "I am Anna Lee", "my name is Anna", and the "I, Anna Lee," of a deed."""
    phrases = discourse.phrases
    for name in discourse.names:
        phrase = phrases[name]
        if phrase.start == discourse.words.start or not phrase.sort & Sort.PERSON:
            continue
        if phrase.role & (Role.POSSESSOR | Role.MODIFIER | Role.OBLIQUE):
            continue
        for earlier in range(name - 1, max(discourse.numbers.start, name - 3) - 1, -1):
            pronoun = phrases[earlier]
            if pronoun.person == Person.FIRST and pronoun.number == Number.SINGULAR:
                if pronoun.category & Category.PRONOUN and _introduces(discourse, pronoun, phrase):
                    discourse.point(earlier, name, Ground.INTRODUCTION)
                    phrase.animacy = Animacy.ANIMATE
                break


def _introduces(discourse: Discourse, pronoun: Phrase, name: Phrase) -> bool:
    parse = discourse.parse
    if parse.after(name.root) in (["'s"], ["?"]):
        return False
    # "I am English" gives no name.
    if parse.entity_label[name.root] in ("NORP", "LANGUAGE") or name.definiteness == Definiteness.INDEFINITE:
        return False
    if name.sort != Sort.PERSON and (name.noun_class or parse.pos[name.root] != "PROPN"):
        return False
    if name.start == pronoun.end + 1 and parse.lower[pronoun.end] == ",":
        return pronoun.role == Role.SUBJECT and name.role == Role.APPOSITION and bool(name.surname)
    ends = [
        discourse.match(word, discourse.cues.introductions) for word in (pronoun.start, pronoun.start - 1)
    ]
    # The parser may have left a first name out of the phrase.
    return any(0 < end <= name.start and parse.is_capitalized[end : name.start].all() for end in ends)


def find_instruments(discourse: Discourse) -> None:
    """ "This Act" is the text itself, and "that Act" the one that it has last named."""
    parse, phrases, cues = discourse.parse, discourse.phrases, discourse.cues
    by_noun = defaultdict(list)
    for mention in discourse.nominals:
        phrase = phrases[mention]
        if parse.lemma[phrase.root] in cues.instruments and phrase.number != Number.PLURAL:
            by_noun[parse.lemma[phrase.root]].append(mention)
    for mentions in by_noun.values():
        openers = {each: set(parse.lower[phrases[each].start : phrases[each].root][:2]) for each in mentions}
        near = [each for each in mentions if openers[each] & cues.near]
        far = {each for each in mentions if openers[each] & cues.far}
        in_prose = [each for each in mentions if not parse.in_fragment[phrases[each].root]]
        # In a report, "this Act" may well be one that was named before.
        if not near or in_prose and near[0] > in_prose[0]:
            continue
        # "This" has to be met as a name does, whatever else shares its noun.
        discourse.add(near, unique=True)
        for mention in near[1:]:
            discourse.join(mention, near[0], Ground.DEIXIS)
        other, own = -1, set(near)
        for mention in mentions:
            if mention in far and other >= 0:
                discourse.add([mention], unique=False)
                discourse.join(mention, other, Ground.DEIXIS)
            elif mention not in own and mention > near[0] and _has_own_name(phrases[mention]):
                other = mention
                discourse.entity_of(other).unique = True


def _has_own_name(phrase: Phrase) -> bool:
    return bool(phrase.modifiers) or phrase.definiteness == Definiteness.INDEFINITE


def find_former_and_latter(discourse: Discourse) -> None:
    parse, phrases, cues = discourse.parse, discourse.phrases, discourse.cues
    pair: tuple[int, int] | None = None
    last_sentence = -2
    for word in discourse.cue_words:
        form, mention = parse.lower[word], discourse.at.get(word, -1)
        if mention < 0 or form not in cues.former and form not in cues.latter:
            continue
        if phrases[mention].end > word + 1 and parse.pos[word + 1] == "ADP":
            continue
        # The second of the two words speaks of the same pair as the first.
        if not pair or parse.sentence[word] - last_sentence > 1:
            pair, last_sentence = _two_before(discourse, mention), parse.sentence[word]
            meant = pair and pair[form in cues.latter]
        else:
            meant, pair = pair[form in cues.latter], None
        if meant is not None:
            discourse.point(mention, meant, Ground.ORDER)
            take_reading(phrases[mention], phrases[meant])
            phrases[mention].number, phrases[mention].gender = phrases[meant].number, phrases[meant].gender


def _two_before(discourse: Discourse, mention: int) -> tuple[int, int] | None:
    """The nearest two of a kind: members of a list, else names, else phrases of one class."""
    phrases, sorts = discourse.phrases, discourse.parse.grammar.entity_sorts
    earlier = [
        each
        for each in discourse.before(mention, sentences=1)
        if phrases[each].category & (Category.NAME | Category.NOUN)
        and not phrases[each].role & _NOT_ONE_OF_TWO
        and phrases[each].ground != Ground.ORDER
        and Sort.TIME not in (phrases[each].sort, sorts.get(discourse.parse.entity_label[phrases[each].root]))
    ]
    pairs = [(first, second) for at, second in enumerate(earlier) for first in earlier[at + 1 :]]
    pairs = [(first, second) for first, second in pairs if phrases[first].end <= phrases[second].start]
    tests = (
        lambda first, second: first.group == second.group >= 0,
        lambda first, second: (
            first.name and second.name and first.name != second.name and first.sort & second.sort
        ),
        lambda first, second: (
            first.name and second.name and first.role == Role.SUBJECT and second.role == Role.OBJECT
        ),
        lambda first, second: first.role == second.role == Role.SUBJECT and first.sort & second.sort,
        lambda first, second: first.role == Role.SUBJECT and first.sort & second.sort,
    )
    return next((pair for test in tests for pair in pairs if test(phrases[pair[0]], phrases[pair[1]])), None)


def find_this_year(discourse: Discourse) -> None:
    """Under a dateline, "this year" is the year that it gives."""
    parse, phrases, first = discourse.parse, discourse.phrases, discourse.words.start
    line = range(first, min(discourse.words.stop, first + _DATELINE_WORDS + 1))
    end = next((word for word in line[1:] if parse.breaks_before[word]), first)
    years = [
        word for word in range(first, end) if len(parse.text[word]) == 4 and parse.text[word].isdecimal()
    ]
    if len(years) != 1 or end - first < 2 or parse.is_verb[first:end].any():
        return
    if not any(
        parse.relation[word] not in ARGUMENTS and parse.pos[word] != "PROPN"
        for word in range(first, years[0])
    ):
        return
    meant = []
    for mention in discourse.nominals:
        phrase = phrases[mention]
        is_this = (
            parse.lemma[phrase.head] == discourse.cues.year
            and parse.before(phrase.head) in discourse.cues.near
        )
        is_number = parse.text[phrase.head] == parse.text[years[0]] and phrase.start == phrase.head >= end
        if (is_this or is_number and parse.relation[phrase.head] != Relation.MODIFIER) and not phrase.quote:
            meant.append(mention)
    for mention in meant[1:]:
        discourse.join(mention, meant[0], Ground.DEIXIS)
