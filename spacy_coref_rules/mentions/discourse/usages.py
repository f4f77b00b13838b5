"""Which of a document's names are people's, and how each of their forms is used."""

from collections import Counter, defaultdict

from ...core.parse.relations import Relation
from ...core.phrase import Phrase
from ...core.traits import Category, Definiteness, Gender, Number, Person, Role, Sort
from .forms import Form, read_person
from .model import Discourse
from .people import HABITUAL, Usage, is_relative

LEAST_SIGNS = 3
GENDERS = (Gender.MASCULINE, Gender.FEMININE)


def pronoun_signs(discourse: Discourse) -> dict[int, int]:
    """For a mention that is the subject of a clause with "her", "himself" or "its", that pronoun's gender."""
    return {
        phrase.binder: phrase.natural_gender
        for phrase in discourse.phrases[discourse.numbers.start : discourse.numbers.stop]
        if phrase.category & (Category.POSSESSIVE | Category.REFLEXIVE)
        and phrase.person == Person.THIRD
        and phrase.natural_gender in (*GENDERS, Gender.NEUTER)
    }


def find_usages(discourse: Discourse, signs: dict[int, int]) -> tuple[list[Usage], list[int]]:
    """The forms of people's names, and the other names."""
    parse, phrases, lexicon = discourse.parse, discourse.phrases, discourse.lexicon
    alike = defaultdict(list)
    for name in discourse.names:
        phrase = phrases[name]
        alike[phrase.name, phrase.title, phrase.sort == Sort.ORGANIZATION].append(name)
    by_form: dict[Form, list[int]] = defaultdict(list)
    doubtful, others = [], []
    for names in alike.values():
        if is_office(discourse, phrases[names[0]]) or not _is_person(discourse, names, signs):
            doubtful.append(names)
            continue
        for name in names:
            if _names_one_person(discourse, phrases[name]):
                by_form[read_person(parse, lexicon, phrases[name])].append(name)
    # The entity recognizer may take "Old Mr. Reed", or one spelling of a name, for a company.
    known = {form.words for form in by_form if len(form.words) > 1 or form.title}
    surnames = {words[-1] for words in known}
    for names in doubtful:
        form = read_person(parse, lexicon, phrases[names[0]]) if known else None
        is_initialled = form and len(form.words[0]) == 1 and form.words[-1] in surnames
        if form and (form.words in known or is_initialled) and (form.title or len(form.words) > 1):
            by_form[form] += (name for name in names if _names_one_person(discourse, phrases[name]))
        else:
            others += names
    usages = []
    for form, names in _without_strays(discourse, by_form).items():
        if form.words[-1] in parse.grammar.titles and len(form.words) == 1 and not form.title:
            others += names
        elif names:
            usages.append(_usage(discourse, form, sorted(names)))
    _add_partners(discourse, usages)
    return usages, sorted(others)


def _without_strays(discourse: Discourse, by_form: dict[Form, list[int]]) -> dict[Form, list[int]]:
    """In "Meanwhile Anna" and "in Bath Anna", a word has strayed into a name that is usually alone."""
    uses = Counter({form.words[0]: 0 for form in by_form if len(form.words) > 1})
    first_names = set(uses)
    for form, names in by_form.items():
        uses[form.words[0]] += len(names)
    tidied: dict[Form, list[int]] = defaultdict(list)
    for form, names in by_form.items():
        is_rare = (
            len(form.words) > 1 and len(names) <= 2 and not form.title and uses[form.words[1]] >= HABITUAL
        )
        if is_rare and not any(is_relative(discourse, discourse.phrases[name]) for name in names):
            stray, first = (discourse.lexicon.name_word(word).given_name for word in form.words[:2])
            is_first_name = first > 1 or form.words[1] in first_names
            if is_first_name and (stray < 3 or len(names) == 1) or not stray and uses[form.words[0]] <= 2:
                form = form._replace(words=form.words[1:])
        tidied[form] += names
    return tidied


def _is_person(discourse: Discourse, names: list[int], signs: dict[int, int]) -> bool:
    """By its class, or because it speaks and is "he" or "she", whatever the entity recognizer made of it."""
    parse, phrases = discourse.parse, [discourse.phrases[name] for name in names]
    if any(parse.lower[phrase.root].rstrip(".") in discourse.cues.legal_forms for phrase in phrases):
        return False
    if 2 * sum(phrase.sort == Sort.PERSON and not _is_date(discourse, phrase) for phrase in phrases) > len(
        names
    ):
        return True
    if len(names) < LEAST_SIGNS:
        return False
    genders = [signs[name] for name in names if name in signs]
    speaks = sum(_speaks(discourse, phrase) for phrase in phrases)
    return speaks + len(genders) - 4 * genders.count(Gender.NEUTER) >= max(LEAST_SIGNS, len(names) / 20)


def is_office(discourse: Discourse, phrase: Phrase) -> bool:
    """ "The Home Secretary" is written like a name, but its holder has another."""
    parse = discourse.parse
    if (
        phrase.given_name > 1
        or phrase.root != phrase.head
        or parse.child(phrase.head, Relation.DETERMINER) < 0
    ):
        return False
    noun = parse.grammar.noun(discourse.lexicon, parse, phrase.head)
    return bool(noun and noun.noun_class and noun.sort == Sort.PERSON)


def _is_date(discourse: Discourse, phrase: Phrase) -> bool:
    """ "June" and "August" are first names too."""
    parse = discourse.parse
    is_numbered = phrase.root + 1 < phrase.short_end and parse.text[phrase.root + 1][0].isdigit()
    return (
        is_numbered
        or parse.grammar.entity_sorts.get(parse.entity_label[phrase.root]) == Sort.TIME
        and (phrase.role != Role.SUBJECT)
    )


def _speaks(discourse: Discourse, phrase: Phrase) -> bool:
    """As in '"No," said Vell'. Companies "say" things too, but seldom with the verb first."""
    parse, verb = discourse.parse, phrase.start - 1
    if not parse.before(phrase.start) or parse.lemma[verb] not in parse.grammar.speech_verbs:
        return False
    return parse.before(verb) in ('"', "'", "”", "«", "»", "“")


def _names_one_person(discourse: Discourse, phrase: Phrase) -> bool:
    """ "A Reed" and "the Reeds" do not, and "the Reed house" need not."""
    parse = discourse.parse
    if phrase.number == Number.PLURAL and parse.child(phrase.root, Relation.DETERMINER) >= 0:
        return False
    if phrase.root == phrase.head and phrase.definiteness & (
        Definiteness.INDEFINITE | Definiteness.QUANTIFIED
    ):
        return len(phrase.name_parts) > 1 or bool(phrase.title)
    if phrase.role != Role.MODIFIER:
        return True
    is_inside_name = parse.head[phrase.head] == phrase.end and parse.pos[phrase.end] == "PROPN"
    return not is_inside_name and (len(phrase.name_parts) > 1 or bool(phrase.title))


def _usage(discourse: Discourse, form: Form, names: list[int]) -> Usage:
    parse, phrases = discourse.parse, [discourse.phrases[name] for name in names]
    usage = Usage(form, names)
    usage.utterances = {(parse.sentence.item(phrase.root), phrase.quote) for phrase in phrases}
    first = discourse.lexicon.name_word(form.words[0])
    stated = {phrase.stated_gender for phrase in phrases} - {0}
    if (titled := parse.grammar.titles.get(form.title)) in GENDERS:
        usage.gender = titled
    elif len(stated) == 1 and len(names) < HABITUAL:
        usage.gender = stated.pop()
    elif len(form.words) > 1:
        readings = Counter((phrase.natural_gender & Gender.EITHER, phrase.gender_lean) for phrase in phrases)
        gender, usage.lean = readings.most_common(1)[0][0]
        usage.gender = gender or Gender.EITHER
    usage.is_wife = (
        form.title in discourse.cues.married_titles
        and len(form.words) > 1
        and (first.gender_lean == Gender.MASCULINE or not first.gender_lean and first.personhood_last > 0)
    )
    return usage


def _add_partners(discourse: Discourse, usages: list[Usage]) -> None:
    """In "A thanked B" and "A and B", the two differ."""
    usage_of = {name: usage for usage in usages for name in usage.mentions}
    last_in_group: dict[int, int] = {}
    for name in sorted(usage_of):
        phrase = discourse.phrases[name]
        partner = phrase.binder if phrase.binder >= 0 and phrase.role != Role.POSSESSOR else -1
        if phrase.group >= 0:
            partner, last_in_group[phrase.group] = last_in_group.get(phrase.group, -1), name
        elif phrase.role & (Role.PREDICATIVE | Role.APPOSITION | Role.VOCATIVE):
            continue
        if partner in usage_of:
            usage_of[name].partners.add(partner)
            usage_of[partner].partners.add(name)
