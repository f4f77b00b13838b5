"""The two sides of a declaration: the words of the new term, and the mention that it stands for."""

from typing import NamedTuple

from ...core.traits import Category, Definiteness, Gender, Role, Sort
from .model import Discourse

QUOTES = frozenset("\"'“”„‚«»‹›") | {"``", "''"}
LONGEST_TERM = 8
_HOST_REACH = 60
_PARTIES = Sort.PERSON | Sort.ORGANIZATION


class Term(NamedTuple):
    start: int  # without its determiner and its quotation marks
    end: int
    is_quoted: bool


def read_term(discourse: Discourse, word: int) -> Term | None:
    """The quoted words that begin here, or the capitalized ones, or a short noun phrase."""
    parse, stop = discourse.parse, min(discourse.words.stop, word + LONGEST_TERM + 3)
    is_quoted = False
    while word < stop and (parse.lower[word] in QUOTES or parse.lower[word] in parse.grammar.determiners):
        is_quoted, word = is_quoted or parse.lower[word] in QUOTES, word + 1
    if word >= stop or not parse.text[word][0].isalnum():
        return None
    if is_quoted:
        end = next((each for each in range(word + 1, stop) if parse.lower[each] in QUOTES), 0)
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


def find_host(discourse: Discourse, edge: int, term: Term) -> int:
    """The mention that a declaration at some word is about."""
    parse, phrases = discourse.parse, discourse.phrases
    floor = max(edge - _HOST_REACH, discourse.words.start)
    while edge > floor and parse.lower[edge - 1] in QUOTES | {",", "."}:
        edge -= 1
    found: list[int] = []  # the nearest first
    for word in range(edge - 1, floor - 1, -1):
        if found and parse.sentence[word] != parse.sentence[edge - 1]:
            break
        # Another party's definition ends the search.
        if (
            parse.lower[word] == ";"
            or parse.lower[word] == ")"
            and not QUOTES.isdisjoint(parse.lower[max(floor, word - 2) : word])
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
