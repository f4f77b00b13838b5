"""What stands in prose but is none: addresses, citation marks, times and template tags."""

import re
from collections.abc import Iterator

from ...annotations.prose import STAND_IN
from ...core.cleaned import Piece
from ..reading import Reading

_AUTHORS = r"(?:[A-ZÄÖÜ][\w'’-]{1,30},? (?:et al\.,? |& |[au]nd )?){1,4}\d{4}[a-z]?(?:[,:] [pS.\d –-]{1,14})?"
_MARKS = (
    r"\[\^?(?:\w+ )?\d[\d ,;:.–-]{0,30}\]",  # [1], [^2], [note 3], [4–6], [00:01:02]
    r"(?<=\S)\[[^\[\]\n]{1,30}\](?!\w)",  # word[a], word.[citation needed]
    rf"\({_AUTHORS}(?:; {_AUTHORS}){{0,9}}\)",
    r"\(\d{1,2}:\d\d(?::\d\d)?\)",
    r"(?<=[^\W\d_]{3}|\w\w[.,])[¹²³⁰⁴-⁹†‡]+|¶$",
    r"\{\{[<%][^{}\n]{0,200}\}\}|\{%[^{}\n]{0,200}%\}|\{[#:.][^{}\n]{1,200}\}",
    rf"\{{[\w:-]{{1,30}}\}}(?={STAND_IN})",  # a role before code
)
_DROPPED = re.compile(rf" ?(?:{'|'.join(_MARKS)})", re.MULTILINE)
_VARIABLE = re.compile(r"\{\{[^{}\n]{1,200}\}\}|\$\{[^{}\n]{1,200}\}")
# A run of characters with a sign of an address in it, or too long to be a word.
_SUSPECT = re.compile(r"(?<!\S)(?=[^\s/@\\]*[/@\\]|\W?www\.|\S{100})\S+")
_ADDRESS = re.compile(
    r"[a-zA-Z][a-zA-Z+]{1,10}://|\bwww\.|(?<![\w.+-])(?:mailto:)?[\w.+-]+@[\w-]+\.\w|(?<![\w.-])[\w.-]+\.[a-z]{2,}/"
    r"|(?<![\w/])(?:~|\.{0,2})/[\w.-]+/|\b[A-Z]:\\|(?<![\w./-])[\w./-]+/[\w-]+\.[a-z]{1,4}\b"
)
_LONGEST_WORD = 100
_AFTER_ADDRESS = ".,;:!?)]>\"'”’»"


def drop_noise(reading: Reading) -> None:
    text = reading.prose.text
    # A mark may be all that parts two words.
    reading.replace((*m.span(), " " * text[m.end() : m.end() + 1].isalnum()) for m in _DROPPED.finditer(text))
    reading.replace((*match.span(), STAND_IN) for match in _VARIABLE.finditer(reading.prose.text))
    reading.replace(_addresses(reading.prose.text))


def _addresses(text: str) -> Iterator[Piece]:
    for match in _SUSPECT.finditer(text):
        word = match[0].rstrip(_AFTER_ADDRESS)
        if address := _ADDRESS.search(word[:_LONGEST_WORD]):
            yield match.start() + address.start(), match.start() + len(word), STAND_IN
        elif len(match[0]) >= _LONGEST_WORD:
            yield *match.span(), STAND_IN
