"""A quotation while it is being found, and the punctuation around it."""

from dataclasses import dataclass
from typing import NamedTuple

DASHES = frozenset({"—", "–", "―", "--"})
STOPS = frozenset({".", "!", "?"})
PAUSES = DASHES | {",", ":", ";"}
ENDINGS = STOPS | PAUSES | {"...", "…"}


class Tag(NamedTuple):
    """The words of a speech tag; -1 is none."""

    cue: int
    speaker: int
    listener: int = -1


@dataclass(slots=True)
class Quotation:
    """Words from `start` up to `end`, with their marks."""

    start: int
    end: int
    closed: bool = True
    marked: bool = True  # whether quotation marks enclose it
    tag: Tag | None = None
    inner: tuple["Quotation", ...] = ()
    is_speech: bool = True  # rather than a title or a term
    runs_on: bool = False  # its paragraph is no guide to who speaks
    turn: int = 0
