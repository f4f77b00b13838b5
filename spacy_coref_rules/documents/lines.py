"""Which line breaks were typed, and which only wrap a paragraph."""

import re
from collections.abc import Sequence

from ..core.parse.turns import find_label

# Text that is wrapped at all is wrapped between these widths.
_NARROWEST, _WIDEST = 30, 160
# Wrapping by hand, or in a proportional font, leaves lines a little shorter than they could be.
_FULL = 0.85
_TRANSCRIPT_SHARE = 0.2
_LIST_ITEM = re.compile(r"(?:[-*•#>|]+|\d{1,2}[.)])\s")
_SENTENCE_END = re.compile(r"[.!?…:][\"'”’“»«)\]]*$")


def find_wraps(lines: Sequence[str]) -> list[bool]:
    """For each line, whether the next one merely continues it. Lines come without trailing white space."""
    turns = [bool(find_label(line.lstrip())) for line in lines]
    is_transcript = sum(turns) >= max(2, _TRANSCRIPT_SHARE * sum(map(bool, lines)))
    wraps = []
    for line, following, is_turn, is_full in zip(lines, lines[1:], turns[1:], _find_full_lines(lines)):
        following = following.lstrip()
        if not line or not following or is_turn and is_transcript:
            wraps.append(False)
        elif _LIST_ITEM.match(following):
            wraps.append(is_full and not _ends_sentence(line) and not _LIST_ITEM.match(line.lstrip()))
        else:
            wraps.append(is_full or not is_turn and following[0].islower() and not _ends_sentence(line))
    return [*wraps, False]


def _find_full_lines(lines: Sequence[str]) -> list[bool]:
    """Which lines leave no room for the next word, in a text that is wrapped."""
    lengths = sorted(len(line) for line in lines if line)
    # Not the very longest, which may be an address that could not be broken.
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    full = [
        bool(following) and len(line) + 1 + len(following.split(None, 1)[0]) > _FULL * width
        for line, following in zip(lines, lines[1:])
    ]
    breaks_sentence = any(is_full and not _ends_sentence(line) for line, is_full in zip(lines, full))
    return full if _NARROWEST <= width <= _WIDEST and breaks_sentence else [False] * len(full)


def _ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-8:]))
