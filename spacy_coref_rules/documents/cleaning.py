"""One spelling for white space and quotation marks, so that how a text was saved cannot change its parse."""

import re
import unicodedata
from collections.abc import Iterator

import numpy as np

from ..core.cleaned import Cleaned, Piece
from .lines import find_wraps

_STRAIGHT = str.maketrans("“”„‟‘’‚‛", "\"\"\"\"''''")
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[mK]")
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_BLANK = f"[\\s{_INVISIBLE}]"
# Every run of blanks but a single space, and every letter with separate accents.
_UNTIDY = re.compile(f"(?P<blank>{_BLANK}{{2,}}|(?! ){_BLANK}|^ | $)|\\w[\u0300-\u036f]+")
_UNSEEN = re.compile(f"(?P<space>[\u00a0\u2000-\u200a\u202f])|{_COLOUR_CODE.pattern}|[{_INVISIBLE[1:]}]")
_ENDS_IN_DASH = re.compile(r"\S[-–—]$")


def straightened(text: str) -> str:
    return text.translate(_STRAIGHT)


def unseen_changes(text: str) -> Iterator[Piece]:
    """Plain spaces and no invisible marks, while every line stays. A soft hyphen may still divide a word."""
    return ((*match.span(), " " * bool(match["space"])) for match in _UNSEEN.finditer(text))


def clean_text(original: str) -> Cleaned:
    """Straight quotes, composed accents, single spaces, no wrapped lines, and one blank line at most."""
    cleaned = tidy_text(original)
    return cleaned._replace(text=straightened(cleaned.text))


def tidy_text(original: str, unwrap: bool = True) -> Cleaned:
    """`clean_text` with the quotation marks as they are."""
    text = _COLOUR_CODE.sub(lambda code: _INVISIBLE[0] * len(code[0]), original)
    text = _CONTROL.sub(" ", text)
    kept = np.ones(len(text), dtype=bool)
    ends = np.arange(1, len(text) + 1, dtype=np.int32)
    pieces: list[str] = []
    done = 0
    for start, end, replacement in _edits(text, unwrap):
        pieces += text[done:start], replacement
        kept[start + len(replacement) : end] = False
        if replacement:
            ends[start + len(replacement) - 1] = end
        done = end
    pieces.append(text[done:])
    return Cleaned("".join(pieces), original, np.flatnonzero(kept).astype(np.int32), ends[kept])


def _edits(text: str, unwrap: bool) -> Iterator[tuple[int, int, str]]:
    """No replacement is longer than what it replaces."""
    visible = straightened(text).translate(dict.fromkeys(map(ord, _INVISIBLE)))
    lines = [line.rstrip() for line in _LINE_END.split(visible)]
    wraps, line = find_wraps(lines) if unwrap else [False] * len(lines), 0
    for match in _UNTIDY.finditer(text):
        start, end = match.span()
        if not match["blank"]:
            if len(composed := unicodedata.normalize("NFC", match[0])) == 1:
                yield start, end, composed
            continue
        blank = "".join(filter(str.isspace, match[0]))
        breaks = len(_LINE_END.findall(blank))
        if start == 0 or end == len(text) or not blank:
            yield start, end, ""
        elif breaks == 1 and wraps[line]:
            yield (
                start,
                end,
                "" if _ENDS_IN_DASH.search(lines[line][-2:]) and lines[line][-3:] != " --" else " ",
            )
        else:
            yield start, end, "\n" * min(breaks, 2) or " "
        line += breaks
