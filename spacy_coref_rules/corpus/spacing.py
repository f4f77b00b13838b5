"""Natural text from tokens, for the formats that keep no spacing."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import srsly

from .. import lang
from .document import Document, Markable
from .tokens import Tokenized

PARAGRAPH_BREAK = "\n\n"
TREEBANK_ESCAPES = {
    **dict(zip("-LRB- -RRB- -LSB- -RSB- -LCB- -RCB- /. /? /-".split(), "()[]{}.?-")),
    "``": '"',
    "''": '"',
}
_STOPS = re.compile(r"[.,;:!?…%]+")
_OPENER_OF = {"“": "„", "‘": "‚", "»": "«", "«": "»", "›": "‹", "‹": "›"}
_ESCAPES = {" ": r"\s", "\t": r"\t", "\n": r"\n", "\r": r"\r", "|": r"\p", "\\": "\\\\"}
_UNESCAPES = {escape: character for character, escape in _ESCAPES.items()}


class Word(NamedTuple):
    form: str
    starts_sentence: bool = False
    starts_paragraph: bool = False
    joins: bool = False  # a hyphen inside a word
    before: str | None = None  # the space before it, where the file says; its form is then no escape either


def join_words(id: str, words: Sequence[Word], chains: Iterable[Iterable[Sequence[int]]]) -> Document:
    """The document whose mentions begin with these numbers of a first and a last word."""
    pieces, tokens, end = [], [], 0
    for word, guess in zip(words, _guess_spaces(words)):
        literal = word.before is not None
        space = word.before or "" if literal else guess
        form = word.form if literal else TREEBANK_ESCAPES.get(word.form, word.form)
        pieces += [space, form]
        start = end + len(space)
        end = start + len(form)
        tokens.append((start, end))
    return Document(
        id,
        "".join(pieces),
        [[Markable(tokens[mention[0]][0], tokens[mention[1]][1]) for mention in chain] for chain in chains],
        tokens=tokens,
        sentence_starts=[number for number, word in enumerate(words) if word.starts_sentence or not number],
    )


def unexpected_spaces(tokenized: Tokenized) -> dict[int, str]:
    """The space before each token that `join_words` would get wrong without being told."""
    words = [
        Word(tokenized.word(token), token == sentence.start)
        for sentence in tokenized.sentences
        for token in sentence
    ]
    return {
        token: tokenized.space_before(token)
        for token, guess in enumerate(_guess_spaces(words))
        if guess != tokenized.space_before(token) or words[token].form in TREEBANK_ESCAPES
    }


def escape_spaces(spaces: str) -> str:
    """As Universal Dependencies writes `SpacesAfter`."""
    return "".join(_ESCAPES.get(character, f"\\u{ord(character):04X}") for character in spaces)


def unescape_spaces(escaped: str) -> str:
    return re.sub(
        r"\\u([0-9A-Fa-f]{4})|\\.",
        lambda match: chr(int(match[1], 16)) if match[1] else _UNESCAPES.get(match[0], match[0]),
        escaped,
    )


def _guess_spaces(words: Sequence[Word]) -> Iterator[str]:
    quoted: set[str] = set()
    held = True
    for number, word in enumerate(words):
        if word.starts_paragraph:
            quoted.clear()
        previous = words[number - 1].form if number and not word.starts_sentence else None
        following = words[number + 1] if number + 1 < len(words) else None
        after = following.form if following and not following.starts_sentence else None
        if word.joins:
            leans_left = leans_right = True
        elif (opens := _opens_quotation(word.form, previous, after, quoted)) is not None:
            leans_left, leans_right = not opens, opens
        else:
            leans_left, leans_right = _leans_left(word.form, previous), _leans_right(word.form)
        if word.starts_paragraph and number:
            yield PARAGRAPH_BREAK
        else:
            yield "" if held or leans_left else " "
        held = leans_right


def _opens_quotation(form: str, previous: str | None, after: str | None, quoted: set[str]) -> bool | None:
    """None for a word that is no quotation mark. `quoted` holds the marks that are open, and is updated."""
    if form in ("``", "`", "''"):
        return form != "''"
    if form in ("„", "‚"):
        opens, opener = True, form
    elif form in _OPENER_OF:
        opens = _OPENER_OF[form] not in quoted
        opener = form if opens else _OPENER_OF[form]
    elif form in ('"', "'"):
        opens, opener = _straight_mark_opens(form, previous, after, form in quoted), form
    else:
        return None
    (quoted.add if opens else quoted.discard)(opener)
    return opens


def _straight_mark_opens(form: str, previous: str | None, after: str | None, inside: bool) -> bool:
    """Its place decides where it can, so that one unpaired mark does not turn all later ones around."""
    if after is None or (_STOPS.fullmatch(after) and len(after) == 1):
        return False
    if previous is None:
        return True
    # A single mark straight after a word is nearly always an apostrophe.
    return not inside and (form == '"' or not previous[-1:].isalnum())


def _leans_left(form: str, previous: str | None) -> bool:
    form = TREEBANK_ESCAPES.get(form, form)
    if _STOPS.fullmatch(form) or _made_of(form, ("Pe", "Pf")):
        return previous is not None or not form.startswith(("..", "…"))
    if previous == "'":
        form = f"'{form}"
    return previous is not None and form.lower().replace("’", "'") in _clitics()


def _leans_right(form: str) -> bool:
    return form in ("$", "£", "¿", "¡") or _made_of(TREEBANK_ESCAPES.get(form, form), ("Ps", "Pi"))


def _made_of(form: str, categories: tuple[str, ...]) -> bool:
    return all(unicodedata.category(character) in categories for character in form)


@cache
def _clitics() -> frozenset[str]:
    """Those of every language, since a corpus file does not name its own."""
    lists = (folder / "clitics.yml" for folder in files(lang).iterdir())
    return frozenset(
        clitic for path in lists if path.is_file() for clitic in srsly.yaml_loads(path.read_text("utf-8"))
    )
