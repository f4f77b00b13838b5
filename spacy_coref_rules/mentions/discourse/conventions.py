"""What the conventions of reports and company prose make likely. Nothing here is certain."""

from ...core.parse.relations import Relation
from ...core.phrase import Phrase
from ...core.traits import (
    Animacy,
    Category,
    Definiteness,
    Extension,
    Gender,
    Ground,
    Number,
    Person,
    Role,
    Sort,
)
from .model import Discourse, take_reading
from .things import make_organization

_SENTENCES_BACK = 3
_LONGEST_LIST = 20
_PLAIN_ARGUMENTS = Role.SUBJECT | Role.OBJECT | Role.OBLIQUE | Role.PREDICATIVE


def find_conventions(discourse: Discourse) -> None:
    parse, phrases, cues = discourse.parse, discourse.phrases, discourse.cues
    seen: dict[int, int] = {}  # the last mention with each lemma
    for mention in discourse.nominals:
        phrase = phrases[mention]
        if phrase.name:
            if phrase.role == Role.OBLIQUE and parse.lower[parse.head[phrase.head]] in cues.workplaces:
                _we_at(discourse, mention)
            elif phrase.role == Role.SUBJECT and phrase.surname:
                _after_lead(discourse, mention)
        elif phrase.definiteness == Definiteness.DEMONSTRATIVE:
            if phrase.lemma not in seen and discourse.is_open(mention):
                _summarized(discourse, mention)
        elif phrase.definiteness == Definiteness.DEFINITE and parse.lemma[phrase.head] in cues.company_nouns:
            earlier = seen.get(phrase.lemma, -1)
            if discourse.is_open(mention) and (
                earlier < 0 or phrases[earlier].ground or phrases[earlier].name
            ):
                _the_company(discourse, mention)
        seen[phrase.lemma] = mention
    for mention in discourse.numbers:
        phrase = phrases[mention]
        if phrase.number == Number.PLURAL and phrase.category & Category.PRONOUN:
            if phrase.person == Person.THIRD:
                _they(discourse, mention)
            elif phrase.person == Person.FIRST and discourse.writer >= 0 and not phrase.quote:
                discourse.point(mention, discourse.writer, Ground.ALIAS)
        if (
            phrase.category & Category.PRONOUN
            and phrase.start > discourse.words.start
            and parse.breaks_before.item(phrase.start) > 1
        ):
            _after_heading(discourse, mention)


def _after_heading(discourse: Discourse, pronoun: int) -> None:
    """A section that opens with "It" or "She" speaks of what its heading names."""
    parse, phrases, start = discourse.parse, discourse.phrases, discourse.phrases[pronoun].start
    if phrases[pronoun].person != Person.THIRD or not parse.in_fragment[start - 1]:
        return
    if not parse.text[start - 1].strip("0123456789IVXL."):
        return
    for earlier in discourse.before(pronoun, sentences=1):
        heading = phrases[earlier]
        is_line = heading.start == discourse.words.start or parse.breaks_before[heading.start] > 1
        # "Chapter 3" names nothing that the text is about.
        is_numbered = heading.end - heading.start > 1 and (
            parse.pos[start - 1] == "NUM" or parse.text[start - 1].isupper()
        )
        if is_line and heading.end == start and not is_numbered and heading.category & Category.NOMINAL:
            discourse.point(pronoun, earlier, Ground.HEADING)


def _we_at(discourse: Discourse, name: int) -> None:
    """ "At Acme, we make" and "we at Acme". A trip, as in "at Dover we ate", is told in the past."""
    parse, phrases = discourse.parse, discourse.phrases
    phrase = phrases[name]
    is_known_place = phrase.sort == Sort.PLACE and (
        phrase.noun_class or phrase.hypernyms or phrase.personhood == 1
    )
    if is_known_place or phrase.sort in (Sort.TIME, Sort.EVENT) or phrase.animacy == Animacy.ANIMATE:
        return
    if phrase.noun_class and phrase.sort != Sort.ORGANIZATION and len(phrase.name_parts) == 1:
        return
    preposition = parse.head[phrase.head]
    for mention in range(max(discourse.numbers.start, name - 1), min(discourse.numbers.stop, name + 3)):
        we = phrases[mention]
        if (we.person, we.number, we.role) != (Person.FIRST, Number.PLURAL, Role.SUBJECT):
            continue
        verb = parse.head[we.head]
        opens = preposition - parse.sentence_start[preposition] <= 1 and 0 <= we.start - phrase.end <= 2
        is_past = any(
            "Tense=Past" in parse.morph[word] and "Fin" in parse.morph[word]
            for word in (verb, *parse.children[verb])
        )
        if (
            we.end == preposition
            or opens
            and not is_past
            and parse.sentence[verb] == parse.sentence[preposition]
        ):
            is_known = phrase.sort == Sort.ORGANIZATION and phrase.extension == Extension.ANY
            for each in () if is_known else discourse.members(discourse.entity_of(name)):
                make_organization(phrases[each])
            discourse.point(mention, name, Ground.COMPANY)


def _they(discourse: Discourse, pronoun: int) -> None:
    """ "Acme raised their prices", where no people have come up who could be meant."""
    phrases, phrase = discourse.phrases, discourse.phrases[pronoun]
    subject = phrase.binder if phrase.category == Category.POSSESSIVE else -1
    if subject < 0 and phrase.role == Role.SUBJECT:
        parse = discourse.parse
        clause = parse.head[phrase.head]
        if parse.relation[clause] == Relation.COMPLEMENT:
            subject = discourse.at.get(parse.child(parse.head[clause], Relation.SUBJECT), -1)
    if (
        not 0 <= subject < pronoun
        or not _is_company(discourse, phrases[subject])
        or phrases[subject].group >= 0
    ):
        return
    for earlier in discourse.before(pronoun, sentences=0):
        rival = phrases[earlier]
        is_plural = rival.number == Number.PLURAL and earlier != subject and rival.ground != Ground.COMPANY
        can_own = rival.animacy & Animacy.ANIMATE or rival.sort == Sort.ORGANIZATION
        if is_plural and (can_own or phrase.role == Role.SUBJECT):
            return
    discourse.point(pronoun, subject, Ground.COMPANY)


def _is_company(discourse: Discourse, phrase: Phrase) -> bool:
    if phrase.category != Category.NAME or phrase.sort != Sort.ORGANIZATION:
        return False
    return bool(phrase.extension & Extension.SET) and phrase.definiteness != Definiteness.INDEFINITE


def _the_company(discourse: Discourse, mention: int) -> None:
    """ "The insurer" is the organization that the last sentences are about, not its owner or its rival."""
    parse, phrases, phrase = discourse.parse, discourse.phrases, discourse.phrases[mention]
    if phrase.number != Number.SINGULAR or phrase.end > phrase.head + 1 or phrase.relatum:
        return
    if phrase.role & (Role.PREDICATIVE | Role.APPOSITION):
        return
    companies = [
        each
        for each in discourse.before(mention, _SENTENCES_BACK)
        if (_is_company(discourse, phrases[each]) or _is_unknown_subject(phrases[each]))
        and each not in discourse.parts_of
        and each != phrase.binder
        and phrases[each].role != Role.MODIFIER
    ]
    subjects = [each for each in companies if phrases[each].role == Role.SUBJECT]
    if not subjects and len({phrases[each].name for each in companies}) != 1:
        return
    meant = (subjects or companies)[0]
    # A bank may be a river's, and a carrier a ship.
    is_firm = phrases[meant].sort == Sort.ORGANIZATION or phrase.sort & (Sort.ORGANIZATION | Sort.PERSON)
    if is_firm and (parse.sentence[phrases[meant].head] != parse.sentence[phrase.head] or phrase.binder < 0):
        discourse.point(mention, meant, Ground.COMPANY)
        make_organization(phrase)


def _is_unknown_subject(phrase: Phrase) -> bool:
    return phrase.category == Category.NAME and phrase.role == Role.SUBJECT and phrase.sort == Sort.ANY


def _after_lead(discourse: Discourse, name: int) -> None:
    """A report opens with "A nurse has won ...", and its next sentence with her name."""
    parse, phrases, phrase = discourse.parse, discourse.phrases, discourse.phrases[name]
    entity = discourse.entity.get(name)
    sentence = parse.sentence[phrase.head]
    if sentence - parse.sentence[discourse.words.start] > 2 or not entity or min(entity.mentions) != name:
        return
    if phrase.start != parse.sentence_start[phrase.head] or phrase.quote or phrase.group >= 0:
        return
    for earlier in discourse.before(name, sentences=1):
        lead = phrases[earlier]
        if lead.category == Category.NOUN and lead.role == Role.SUBJECT and lead.number == Number.SINGULAR:
            opens = (
                lead.start == parse.sentence_start[lead.head] and lead.definiteness == Definiteness.INDEFINITE
            )
            if (
                opens
                and lead.sort & Sort.PERSON
                and lead.natural_gender & phrase.natural_gender & Gender.EITHER
            ):
                discourse.point(name, earlier, Ground.LEAD)


def _summarized(discourse: Discourse, mention: int) -> None:
    """ "These crimes" after a list, and "this lesion" after "a cyst": a new noun for a known thing."""
    parse, phrases, phrase = discourse.parse, discourse.phrases, discourse.phrases[mention]
    if phrase.end > phrase.head + 1 or phrase.sort & (Sort.TIME | Sort.QUANTITY) and phrase.sort != Sort.ANY:
        return
    if (
        parse.lower[phrase.start] not in discourse.cues.near
        or parse.lemma[phrase.head] in discourse.cues.vague_nouns
    ):
        return
    if phrase.number == Number.PLURAL:
        earlier = [each for each in discourse.before(mention, 1) if phrases[each].number == Number.PLURAL]
        fitting = [each for each in earlier[:2] if _lists_such(discourse, each, phrase)]
    elif parse.lemma[phrase.head] in discourse.cues.general_nouns:
        new = [each for each in discourse.before(mention, _SENTENCES_BACK) if _is_new_thing(phrases[each])]
        kinds = [each for each in new if set(phrase.synonyms) & set(phrases[each].hypernyms)]
        fitting = kinds or [each for each in new if phrases[each].role != Role.OBLIQUE] or new
    else:
        return
    if fitting and fitting[0] != phrase.binder:
        discourse.point(mention, fitting[0], Ground.SUMMARY)
        if phrase.number != Number.PLURAL:
            take_reading(phrase, phrases[fitting[0]])


def _lists_such(discourse: Discourse, group: int, noun: Phrase) -> bool:
    """Whether a mention is a list, with a member of the noun's class."""
    phrases = discourse.phrases
    if phrases[group].category != Category.COORDINATION or noun.modifiers:
        return False
    members = [each for each in phrases[group + 1 : group + _LONGEST_LIST] if each.group == group]
    # Nouns such as "ideas" and "goals" more often sum up what was said.
    if noun.sort == Sort.ABSTRACT:
        return any(set(noun.synonyms) & set(each.hypernyms) for each in members)
    return any(each.sort & noun.sort and each.sort != Sort.ANY for each in members)


def _is_new_thing(phrase: Phrase) -> bool:
    is_one = phrase.definiteness == Definiteness.INDEFINITE and phrase.number == Number.SINGULAR
    is_thing = phrase.animacy & Animacy.INANIMATE and phrase.sort not in (Sort.TIME, Sort.QUANTITY)
    return bool(is_one and is_thing and phrase.role & _PLAIN_ARGUMENTS)
