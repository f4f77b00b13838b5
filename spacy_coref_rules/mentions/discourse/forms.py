"""How a name is written: its title, its words, and what tells it from a namesake."""

from typing import NamedTuple
from unicodedata import combining, normalize

from ...core.grammar import Grammar
from ...core.lexicon import Lexicon
from ...core.parse.tree import Parse
from ...core.phrase import Phrase
from ...core.traits import Gender, Sort

_LONGEST_NAME = 7
_LONGEST_QUALIFIER = 3


class Form(NamedTuple):
    title: str
    words: tuple[str, ...]  # without accents and particles
    generation: str = ""


def plain(word: str, grammar: Grammar) -> str:
    """A lower-case word without its accents."""
    if word.isascii():
        return word
    letters = normalize("NFKD", normalize("NFC", word).casefold().translate(grammar.cues.respellings))
    return "".join(letter for letter in letters if not combining(letter))


def read_person(parse: Parse, lexicon: Lexicon, phrase: Phrase) -> Form:
    """Read the capitalized words themselves, since the parser and the NER often cut a name wrongly."""
    grammar, cues, lower = parse.grammar, parse.grammar.cues, parse.lower
    last = _last_word(parse, phrase)
    generation = cues.generations.get(lower[last].rstrip("."), "")
    while last > phrase.start and (
        lower[last] == "," or lower[last].rstrip(".") in cues.generations or lower[last] in cues.honours
    ):
        last -= 1
    if last > phrase.start and parse.text[last].islower() and parse.text[last - 1].istitle():
        last -= not lower[last - 1].endswith("-")
    words, word = [grammar.name_form(parse, last)], last - 1
    while word >= 0 and last - word < _LONGEST_NAME and parse.doc_of[word] == parse.doc_of[last]:
        form = lower[word].rstrip(".")
        if form in grammar.titles or not form and parse.before(word) in grammar.titles:
            return _form(grammar, _title(parse, word), words, generation)
        if parse.breaks_before.item(word + 1) > 1:
            break
        if form == "-" and _touches(parse, word) and _touches(parse, word + 1):
            word -= 1
            words[0] = lower[word] + words[0]
        elif form.endswith("-") and form[:-1].isalpha():
            words[0] = form[:-1] + words[0]
        elif form in cues.surname_particles:
            pass
        elif _is_name_word(parse, lexicon, word, phrase):
            words.insert(0, form)
        else:
            break
        word -= 1
    return _form(grammar, "", words, generation)


def _last_word(parse: Parse, phrase: Phrase) -> int:
    """The head, or the end of "Henry VIII" and of "Tom Reed, Jr."."""
    last, cues = phrase.root, parse.grammar.cues
    while last + 1 < phrase.short_end and last - phrase.root < 3 and parse.text[last + 1].istitle():
        last += 1
    for ahead, form in enumerate(parse.after(last, 2), 1):
        is_numeral = ahead == 1 and last + 1 < phrase.end and not parse.text[last + 1].strip("IVX.")
        if form.rstrip(".") in cues.generations and parse.text[last + ahead][0] in "JSj" or is_numeral:
            return last + ahead if form != "." else last
        if form != ",":
            break
    return last


def _touches(parse: Parse, word: int) -> bool:
    return word > 0 and parse.end_char.item(word - 1) == parse.start_char.item(word)


def _is_name_word(parse: Parse, lexicon: Lexicon, word: int, phrase: Phrase) -> bool:
    text, form = parse.text[word], parse.lower[word]
    if not text[0].isupper() or word < phrase.start and parse.entity[word] != parse.entity[phrase.root]:
        return False
    if len(form) <= 2 or "." in form:
        return parse.pos[word] == "PROPN" and form.replace(".", "").isalpha()
    if lexicon.name_word(form).given_name > 1:
        return parse.pos[word] in ("PROPN", "NOUN", "ADJ", "X")
    if parse.pos[word] != "PROPN":
        return False
    # "Comrade" and "Poor" are no first names, but "Wood" may be a middle name.
    noun = lexicon.noun(form)
    inner = bool(parse.before(word)) and lexicon.name_word(parse.lower[word - 1]).given_name > 1
    return inner or not (noun and noun.noun_class and noun.sort == Sort.PERSON)


def _title(parse: Parse, word: int) -> str:
    """Of the titles that end at a word, the one that shows a gender, or else the last."""
    titles = parse.grammar.titles
    found = parse.lower[word].rstrip(".") or parse.lower[word - 1]
    if parse.lower[word] == "." and not parse.text[word - 1][0].isupper():
        return ""
    earlier = parse.before(word).rstrip(".")
    is_neutral = titles[found] == Gender.EITHER
    return earlier if is_neutral and titles.get(earlier, Gender.EITHER) != Gender.EITHER else found


def _form(grammar: Grammar, title: str, words: list[str], generation: str) -> Form:
    parts = [part for word in words for part in word.replace("-", "").replace(".", "_").split("_") if part]
    return Form(title, tuple(plain(part, grammar) for part in parts or words), generation)


def read_qualifier(parse: Parse, phrase: Phrase) -> str:
    """The place or the class in brackets after a name, as in "Acme (Canada)" and "Mercury (planet)"."""
    opening = phrase.root + 1
    following = parse.after(phrase.root, _LONGEST_QUALIFIER + 2)
    if following[:1] != ["("] or ")" not in following[2:]:
        return ""
    words = range(opening + 1, opening + following.index(")"))
    if not words or not all(len(parse.text[word]) > 1 and parse.text[word][0].isalpha() for word in words):
        return ""
    is_name = all(parse.text[word][0].isupper() for word in words)
    is_class = len(words) == 1 and parse.pos[words[0]] == "NOUN"
    return " ".join(parse.lower[word] for word in words) if is_name or is_class else ""
