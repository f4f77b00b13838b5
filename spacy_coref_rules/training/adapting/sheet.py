"""The review sheet: a row for each question, with a cell for the user's answer."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path
from textwrap import shorten

from ...core.spreadsheets import SUFFIXES, read_table, write_table
from ...errors import CorefError
from .answers import Answer
from .questions import CANDIDATES, Passage, Place, Question

_COLUMNS = ("answer", "mention", "context", *map(str, range(1, CANDIDATES + 1)), "guess", "document", "key")
# The key is the passage as compressed JSON, in letters that no encoding or autocorrection changes.
_KEY_VERSION = "v1"
_LARGEST_KEY = 200_000  # in bytes, when unpacked
_LONGEST_PHRASE = 80
_SENTENCES_BEFORE = 2
_UNANSWERED = ("", "?")
_NUMBERS = re.compile(r"\d(?: ?[ ,;+&.] ?\d)*", re.ASCII)


def check_replaceable(path: Path) -> None:
    """A user's answers may be hours of work."""
    if path.suffix.lower() in SUFFIXES[1:]:
        raise CorefError(f"The sheet is written as CSV. Name it {path.with_suffix('.csv')}.")
    rows = read_table(path.read_bytes(), ("answer", "key")) if path.is_file() else None
    if any(row["answer"] for _, row in rows or ()):
        raise CorefError(f"{path} has answers, which would be lost. Name another file.")


def write_sheet(questions: Iterable[Question]) -> bytes:
    return write_table(_COLUMNS, map(_row, questions))


def _row(question: Question) -> list[object]:
    passage = question.passage
    candidates = [
        _phrase(passage, places[0]) + (f" ({shorten(name, _LONGEST_PHRASE)}?)" if name else "")
        for places, name in zip(passage.candidates, question.names)
    ]
    candidates += [""] * (CANDIDATES - len(candidates))
    key = f"{_KEY_VERSION}:{urlsafe_b64encode(zlib.compress(json.dumps(passage).encode())).decode()}"
    return [
        "",
        _phrase(passage, passage.mention),
        _context(question),
        *candidates,
        question.guess,
        question.document,
        key,
    ]


def _phrase(passage: Passage, place: Place) -> str:
    text = passage.text[place[0] : place[1]]
    return text if len(text) <= _LONGEST_PHRASE else text[:_LONGEST_PHRASE] + "…"


def _context(question: Question) -> str:
    """The mention's sentence with a few before it, and those of the candidates: [1 Anna] lost [[her]] key."""
    passage, starts = question.passage, question.sentences
    brackets = {passage.mention[:2]: ("[[", "]]")}
    brackets |= {places[0][:2]: (f"[{number} ", "]") for number, places in enumerate(passage.candidates, 1)}
    # By character: what closes comes before what opens, and an inner phrase's marks lie inside.
    marks = sorted(
        mark
        for (start, end), (opening, closing) in brackets.items()
        for mark in ((start, 1, -end, opening), (end, 0, -start, closing))
    )
    own = bisect_right(starts, passage.mention[0]) - 1
    shown = set(range(max(0, own - _SENTENCES_BEFORE), own))
    shown |= {
        number
        for start, end in brackets
        for number in range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1))
    }
    pieces: list[str] = []
    for number in sorted(shown):
        done, end = starts[number], [*starts, len(passage.text)][number + 1]
        if pieces and number - 1 not in shown:
            pieces.append(" … ")
        while marks and (marks[0][0], marks[0][1]) <= (end, 0):
            at, _, _, mark = marks.pop(0)
            pieces += passage.text[done:at], mark
            done = at
        pieces.append(passage.text[done:end])
    return "".join(pieces)


def read_answers(data: bytes, source: object) -> list[Answer] | None:
    """The rows that have an answer, or None if the data is another table."""
    try:
        rows = read_table(data, ("answer", "key"))
        if rows is None:
            return None
        # A row without a question, such as a total, is the user's own.
        answered = [(number, row) for number, row in rows if row["answer"] not in _UNANSWERED]
        return [
            _answer(number, row["answer"], row["key"])
            for number, row in answered
            if row["key"] or any(row.get(name) for name in ("mention", "context"))
        ]
    except CorefError as error:
        raise CorefError(f"{source}: {error}") from error


def _answer(row: int, typed: str, key: str) -> Answer:
    passage = _passage(row, key)
    # A spreadsheet may show 2 as 2.0 or as 2,00.
    whole = re.sub(r"^(\d)[.,]0+$", r"\1", typed)
    numbers = set(map(int, re.findall(r"\d", whole))) if _NUMBERS.fullmatch(whole) else set()
    if numbers != {0} and not (numbers and numbers <= set(range(1, len(passage.candidates) + 1))):
        raise CorefError(
            f"Row {row} has the answer {shorten(typed, 40)!r}. Type the number of a candidate, "
            f"from 1 to {len(passage.candidates)}, or 0 for none; or leave the cell empty."
        )
    return Answer(passage, frozenset(number - 1 for number in numbers if number))


def _passage(row: int, key: str) -> Passage:
    version, _, packed = key.partition(":")
    if version != _KEY_VERSION and re.fullmatch(r"v\d+", version):
        raise CorefError(f"Row {row} was written by a later release. Upgrade spacy-coref-rules.")
    try:
        unpacker = zlib.decompressobj()
        text, mention, candidates, origin = json.loads(
            unpacker.decompress(urlsafe_b64decode(packed), _LARGEST_KEY)
        )
        if not (unpacker.eof and isinstance(text, str) and text and all(candidates)):
            raise ValueError("no passage")
        return Passage(
            text, _place(mention), [list(map(_place, places)) for places in candidates], str(origin)
        )
    except (zlib.error, ValueError, TypeError, RecursionError) as error:
        raise CorefError(
            f"The key of row {row} has been changed or cut short. "
            "Copy it from a sheet that 'review' has written, or delete the row."
        ) from error


def _place(values: list[int]) -> Place:
    start, end, head = map(int, values)
    return start, end, head
