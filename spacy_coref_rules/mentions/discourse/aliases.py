"""Other names that the text gives a thing: "also known as", `(the "Supplier")`, "hereinafter".

They are read from the words, since a parser makes little sense of such brackets.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...core.parse.relations import Relation
from ...core.traits import Category, Definiteness, Ground, Number, Person, Role
from .model import Discourse, take_reading
from .sides import LONGEST_TERM, QUOTES, Term, find_host, read_term
from .things import make_organization

_ASIDE_OPENERS = ("(", "[", ",", "-", "–", "—", "--")


class Declaration(NamedTuple):
    host: int  # a mention
    term: Term


def find_aliases(discourse: Discourse) -> None:
    """Join each declared name or term, wherever the document uses it, to what it stands for."""
    declared = sorted(set(_declarations(discourse)), key=lambda each: each.term)
    by_words: dict[tuple[str, ...], list[Declaration]] = defaultdict(list)
    for declaration in declared:
        by_words[tuple(discourse.parse.lower[slice(*declaration.term[:2])])].append(declaration)
    last_words = {words[-1] for words in by_words}
    hosts = {declaration.host for declaration in declared}
    latest: dict[tuple[str, ...], int] = defaultdict(int)
    for mention in discourse.nominals if declared else ():
        phrase = discourse.phrases[mention]
        if discourse.parse.lower[phrase.root].removesuffix("s") not in last_words and (
            discourse.parse.lower[phrase.root] not in last_words
        ):
            continue
        words = _own_words(discourse, mention)
        words = words if words in by_words else _without_ending(discourse, mention, words)
        if (
            words not in by_words
            or mention in hosts
            and len(by_words[words]) == 1
            and (by_words[words][0].host == mention)
        ):
            continue
        # A term that is defined again means the new thing from there on.
        definitions = by_words[words]
        while (
            latest[words] + 1 < len(definitions) and definitions[latest[words] + 1].term.start <= phrase.root
        ):
            latest[words] += 1
        _use(discourse, mention, definitions[latest[words]], redefined=len(definitions) > 1)


def _own_words(discourse: Discourse, mention: int) -> tuple[str, ...]:
    """The words of a mention up to its head, after the last determiner, title or quotation mark."""
    parse, phrase = discourse.parse, discourse.phrases[mention]
    first = phrase.root
    while first > max(phrase.start, phrase.root - LONGEST_TERM) and not (
        parse.relation[first - 1] in (Relation.DETERMINER, Relation.CASE, Relation.POSSESSOR)
        or parse.lower[first - 1] in QUOTES
        or parse.text[first - 1].islower()
        and not parse.text[first].islower()
        and parse.lower[first - 1] != "-"
    ):
        first -= 1
    return tuple(parse.lower[first : phrase.root + 1])


def _without_ending(discourse: Discourse, mention: int, words: tuple[str, ...]) -> tuple[str, ...]:
    """A German genitive, but no plural."""
    is_singular = discourse.phrases[mention].number == Number.SINGULAR
    return (*words[:-1], words[-1].removesuffix("s")) if is_singular else words


def _use(discourse: Discourse, mention: int, declaration: Declaration, redefined: bool) -> None:
    parse, phrase, (host, term) = discourse.parse, discourse.phrases[mention], declaration
    model = discourse.phrases[host]
    if not term.start <= phrase.root < term.end:
        is_common = parse.text[phrase.root].islower()
        if is_common and not parse.text[term.end - 1].islower() or phrase.role == Role.MODIFIER and is_common:
            return
        if phrase.root == phrase.head and not phrase.definiteness & (
            Definiteness.DEFINITE | Definiteness.BARE
        ):
            return
    if mention == host or phrase.differs_from(model):
        return
    if redefined:
        discourse.add([mention], unique=False)
    discourse.join(mention, host, Ground.ALIAS)
    if model.category == Category.NAME and phrase.number & model.number:
        take_reading(phrase, model)
    elif model.category == Category.COORDINATION:
        phrase.extension = model.extension
    if term.is_quoted and model.category == Category.NAME:
        discourse.entity[mention].unique = True


def _declarations(discourse: Discourse) -> Iterator[Declaration]:
    parse, cues = discourse.parse, discourse.cues
    for word in discourse.cue_words:
        if parse.lower[word] == "(":
            yield from _in_brackets(discourse, word)
        elif end := discourse.match(word, cues.aliases) or discourse.match(word, cues.namings):
            is_naming = not discourse.match(word, cues.aliases)
            yield from _after_cue(discourse, word, end, is_naming)
        elif end := discourse.match(word, cues.definitions):
            yield from _defined(discourse, word, end)


def _in_brackets(discourse: Discourse, bracket: int) -> Iterator[Declaration]:
    """`(the "Supplier")`, and `("Acme", "we" or "us")`."""
    parse, word = discourse.parse, bracket + 1
    while word < discourse.words.stop and parse.lower[word] in discourse.cues.fillers:
        word += 1
    host = -1
    while (term := read_term(discourse, word)) and term.is_quoted:
        following = parse.after(term.end, 2)
        # A quoted gloss in lower case, as in `aqua ("water")`, defines nothing.
        is_term = parse.text[term.end - 1][0].isupper() or term.start > word + 1
        is_pronoun = parse.lower[term.start] in parse.grammar.pronoun_forms and term.end == term.start + 1
        if not following or parse.pos[term.end + 1] not in ("PUNCT", "CCONJ"):
            return
        if host < 0 and (is_term or is_pronoun):
            host = find_host(discourse, bracket, term)
        if host >= 0 and is_pronoun:
            _speak_as(discourse, host, term.start)
        elif host >= 0 and is_term:
            yield Declaration(host, term)
        if following[0] == ")":
            return
        word = term.end + 2 + (len(following) > 1 and parse.pos[term.end + 2] == "CCONJ")


def _speak_as(discourse: Discourse, host: int, word: int) -> None:
    """A company that is defined as "we" is every "we" of the document that is not quoted."""
    pronoun = discourse.parse.grammar.pronoun(discourse.parse, word)
    if pronoun and pronoun.person == Person.FIRST and pronoun.number == Number.PLURAL:
        discourse.writer = host
        make_organization(discourse.phrases[host])


def _after_cue(discourse: Discourse, cue: int, end: int, is_naming: bool) -> Iterator[Declaration]:
    parse, fillers = discourse.parse, discourse.cues.fillers
    first = cue
    while first > max(discourse.words.start, cue - 4) and parse.lower[first - 1] in fillers:
        first -= 1
    while end < min(discourse.words.stop, cue + 7) and (
        parse.lower[end] in fillers or parse.lower[end] in ":,."
    ):
        if parse.lemma[end] in discourse.cues.copulas:
            return
        end += 1
    is_aside = parse.before(first) in _ASIDE_OPENERS
    term = read_term(discourse, end)
    if not term or first == discourse.words.start:
        return
    is_name = term.is_quoted or parse.text[term.end - 1][0].isupper()
    # "Anna called Ben" names nobody, and a name must follow unless the cue is set off.
    if not is_name and (is_naming or not is_aside):
        return
    if is_naming and not is_aside and not _is_participle(discourse, cue, first):
        return
    # "Known as a painter" says what someone is, and gives no name.
    if parse.grammar.determiners.get(parse.lower[end]) == Definiteness.INDEFINITE:
        return
    # In "a party in Texas was called ...", it is the party.
    host = discourse.at.get(parse.child(cue, Relation.SUBJECT), -1)
    host = host if host >= 0 else find_host(discourse, first - is_aside, term)
    if host < 0:
        return
    named = discourse.phrases[discourse.at.get(term.end - 1, host)]
    agrees = named.name or named.number & discourse.phrases[host].number
    if agrees and (is_aside or not is_naming or discourse.phrases[host].category == Category.NAME):
        yield Declaration(host, term)


def _is_participle(discourse: Discourse, cue: int, first: int) -> bool:
    """As in "a firm called Acme" and "is called Acme"."""
    parse = discourse.parse
    is_passive = any(parse.lemma[word] in discourse.cues.copulas for word in range(first, cue))
    return is_passive or parse.relation[cue] in (Relation.NOUN_CLAUSE, Relation.PREPOSITION)


def _defined(discourse: Discourse, verb: int, end: int) -> Iterator[Declaration]:
    """`"Supplier" means Acme Ltd`."""
    parse, closing = discourse.parse, verb - 1
    if parse.before(verb) not in QUOTES:
        return
    reach = range(closing - 2, max(discourse.words.start, closing - LONGEST_TERM) - 1, -1)
    opening = next((word for word in reach if parse.lower[word] in QUOTES), -1)
    heads = (discourse.at.get(word, -1) for word in range(end, end + LONGEST_TERM))
    host = next((each for each in heads if each >= 0 and discourse.phrases[each].role != Role.MODIFIER), -1)
    is_named = host >= 0 and discourse.phrases[host].name and discourse.phrases[host].start <= end + 1
    if is_named and opening >= 0 and parse.text[closing - 1][0].isupper():
        yield Declaration(host, Term(opening + 1, closing, True))
