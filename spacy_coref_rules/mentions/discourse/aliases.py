"""Other names that the text gives a thing: "also known as", `(the "Supplier")`, "hereinafter".

They are read from the words, since a parser makes little sense of such brackets.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...core.parse.relations import Relation
from ...core.traits import Category, Definiteness, Gender, Ground, Number, Person, Role, Sort
from .model import Discourse, take_reading
from .things import make_organization

_QUOTES = frozenset("\"'“”„‚«»‹›") | {"``", "''"}
_ASIDE_OPENERS = ("(", "[", ",", "-", "–", "—", "--")
_LONGEST_TERM = 8
_HOST_REACH = 60
_PARTIES = Sort.PERSON | Sort.ORGANIZATION


class Term(NamedTuple):
    start: int  # without its determiner and its quotation marks
    end: int
    is_quoted: bool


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
    while first > max(phrase.start, phrase.root - _LONGEST_TERM) and not (
        parse.relation[first - 1] in (Relation.DETERMINER, Relation.CASE, Relation.POSSESSOR)
        or parse.lower[first - 1] in _QUOTES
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
    while (term := _read_term(discourse, word)) and term.is_quoted:
        following = parse.after(term.end, 2)
        # A quoted gloss in lower case, as in `aqua ("water")`, defines nothing.
        is_term = parse.text[term.end - 1][0].isupper() or term.start > word + 1
        is_pronoun = parse.lower[term.start] in parse.grammar.pronoun_forms and term.end == term.start + 1
        if not following or parse.pos[term.end + 1] not in ("PUNCT", "CCONJ"):
            return
        if host < 0 and (is_term or is_pronoun):
            host = _host(discourse, bracket, term)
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
    term = _read_term(discourse, end)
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
    host = host if host >= 0 else _host(discourse, first - is_aside, term)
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
    if parse.before(verb) not in _QUOTES:
        return
    reach = range(closing - 2, max(discourse.words.start, closing - _LONGEST_TERM) - 1, -1)
    opening = next((word for word in reach if parse.lower[word] in _QUOTES), -1)
    heads = (discourse.at.get(word, -1) for word in range(end, end + _LONGEST_TERM))
    host = next((each for each in heads if each >= 0 and discourse.phrases[each].role != Role.MODIFIER), -1)
    is_named = host >= 0 and discourse.phrases[host].name and discourse.phrases[host].start <= end + 1
    if is_named and opening >= 0 and parse.text[closing - 1][0].isupper():
        yield Declaration(host, Term(opening + 1, closing, True))


def _read_term(discourse: Discourse, word: int) -> Term | None:
    """The quoted words that begin here, or the capitalized ones, or a short noun phrase."""
    parse, stop = discourse.parse, min(discourse.words.stop, word + _LONGEST_TERM + 3)
    is_quoted = False
    while word < stop and (parse.lower[word] in _QUOTES or parse.lower[word] in parse.grammar.determiners):
        is_quoted, word = is_quoted or parse.lower[word] in _QUOTES, word + 1
    if word >= stop or not parse.text[word][0].isalnum():
        return None
    if is_quoted:
        end = next((each for each in range(word + 1, stop) if parse.lower[each] in _QUOTES), 0)
        end -= end > word + 1 and parse.lower[end - 1] in (",", ".")
        return Term(word, end, True) if end else None
    for last in range(word, stop):
        mention = discourse.at.get(last, -1)
        if mention >= 0 and discourse.phrases[mention].role != Role.MODIFIER:
            owns = parse.after(last) in (["'s"], ["'"], ["of"])
            return None if owns else Term(word, last + 1, False)
        if parse.pos[last] not in ("PROPN", "NOUN", "ADJ", "NUM", "X") and parse.lower[last] != "-":
            break
    return None


def _host(discourse: Discourse, edge: int, term: Term) -> int:
    """The mention that a declaration at some word is about."""
    parse, phrases = discourse.parse, discourse.phrases
    floor = max(edge - _HOST_REACH, discourse.words.start)
    while edge > floor and parse.lower[edge - 1] in _QUOTES | {",", "."}:
        edge -= 1
    found: list[int] = []  # the nearest first
    for word in range(edge - 1, floor - 1, -1):
        if found and parse.sentence[word] != parse.sentence[edge - 1]:
            break
        # Another party's definition ends the search.
        if (
            parse.lower[word] == ";"
            or parse.lower[word] == ")"
            and not _QUOTES.isdisjoint(parse.lower[max(floor, word - 2) : word])
        ):
            break
        mention = discourse.at.get(word, -1)
        if mention >= 0 and (phrases[mention].role != Role.MODIFIER or word == edge - 1):
            found.append(mention)
    if not found:
        return -1
    nearest = phrases[found[0]]
    if not term.is_quoted:
        return found[0] if edge - max(nearest.root, nearest.head) <= 2 else -1
    # `the goods in Annex 1 (the "Goods")`
    if same := [each for each in found if parse.lower[phrases[each].root] == parse.lower[term.end - 1]]:
        return same[0]
    if not _names_party(discourse, term):
        return found[0] if edge - nearest.root <= 3 else -1
    # `Acme Ltd, a company of 3 Mill Lane, Leeds (the "Supplier")`
    names = [each for each in found if phrases[each].category == Category.NAME]
    described = [each for each in names if _is_described(discourse, each, edge)]
    parties = [each for each in names if phrases[each].sort & _PARTIES]
    return (described or parties or names or found)[0]


def _names_party(discourse: Discourse, term: Term) -> bool:
    noun = discourse.parse.grammar.noun(discourse.lexicon, discourse.parse, term.end - 1)
    return not noun or bool(noun.sort & _PARTIES) or noun.natural_gender != Gender.NEUTER


def _is_described(discourse: Discourse, name: int, edge: int) -> bool:
    """Whether it is a company's name, or a party's that a description or an address follows."""
    parse, phrase = discourse.parse, discourse.phrases[name]
    if parse.lower[phrase.root].rstrip(".") in discourse.cues.legal_forms:
        return True
    following = [
        word for word in range(phrase.root + 1, min(edge, phrase.root + 3)) if parse.lower[word] != ","
    ]
    if not following or not phrase.sort & _PARTIES:
        return False
    is_indefinite = parse.grammar.determiners.get(parse.lower[following[0]]) == Definiteness.INDEFINITE
    return is_indefinite or phrase.sort == Sort.PERSON and parse.pos[following[0]] in ("ADP", "VERB", "ADV")
