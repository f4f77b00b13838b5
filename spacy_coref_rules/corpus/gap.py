"""GAP: a table with a passage, a pronoun and two names in each row."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..core.gold import SPARSE
from .document import Document, Markable
from .source import CorpusError, Line, Unread, read_lines, shown

HEADER = re.compile(r"pronoun[-_ ]offset", re.IGNORECASE)
_COLUMNS = "id text pronoun pronoun-offset a a-offset a-coref b b-offset b-coref".split()
_TRUTH = {"true": True, "1": True, "false": False, "0": False}
# Where spaces have replaced the tabs, the numbers and truth values show where the columns lie.
_SPACED_NAME = r" +(\S.{0,200}?) +(\d+) +(true|false)"
_SPACED_ROW = re.compile(rf"(\S+) +(.*\S) +(\S+) +(\d+){_SPACED_NAME * 2}(?: +\S+)?", re.IGNORECASE)


def read(path: Path) -> Unread:
    lines = (line for line in read_lines(path) if line.text.strip(" \t,;"))
    header = next((line for line in lines if HEADER.search(line.text)), None)
    if header is None:
        raise CorpusError(f"{path}: GAP's header row is missing. Add it: {', '.join(_COLUMNS)}.")
    delimiter = next((mark for mark in "\t,;|" if mark in header.text.strip()), " ")
    cells = header.text.split(delimiter if delimiter != " " else None)
    names = [re.sub("[_ ]", "-", cell.strip(' "').lower()) for cell in cells]
    if missing := [name for name in _COLUMNS if name not in names]:
        raise header.fault(f"the header lacks GAP's column(s) {', '.join(missing)}. Add them.")
    for line in lines:
        if line.text != header.text:
            yield partial(_parse, line, names, delimiter)


def _parse(line: Line, names: list[str], delimiter: str) -> Document:
    """GAP quotes nothing but a spreadsheet does. The offsets tell which reading is right."""
    faults = []
    for row in _readings(line.text, names, delimiter):
        if all(name in row for name in _COLUMNS):
            try:
                return _document(row, line)
            except CorpusError as error:
                faults.append(error)
    if faults:
        raise faults[0]
    raise line.fault(f"this row does not have the header's {len(names)} columns. Put it whole on one line.")


def _readings(text: str, names: list[str], delimiter: str) -> Iterator[dict[str, str]]:
    if delimiter != " ":
        with suppress(csv.Error):
            yield dict(zip(names, next(csv.reader([text], delimiter=delimiter, strict=True))))
        yield dict(zip(names, text.split(delimiter)))
    if "\t" not in text and (spaced := _SPACED_ROW.fullmatch(text.strip())):
        yield dict(zip(_COLUMNS, spaced.groups()))


def _document(row: dict[str, str], line: Line) -> Document:
    chains = [[_markable(row, "pronoun", line)]]
    for column in "ab":
        name, truth = _markable(row, column, line), row[f"{column}-coref"].strip().lower()
        if truth not in _TRUTH:
            raise line.fault(f"{column.upper()}-coref is {shown(truth)}; it must be TRUE or FALSE.")
        if _TRUTH[truth]:
            chains[0].append(name)
        else:
            chains.append([name])
    return Document(row["id"].strip(), row["text"], [sorted(chain) for chain in chains], SPARSE)


def _markable(row: dict[str, str], column: str, line: Line) -> Markable:
    words, offset = row[column].strip(), row[f"{column}-offset"].strip()
    number = re.fullmatch(r"(\d{1,9})(?:\.0+)?", offset)
    if not (words and number and row["text"].startswith(words, int(number[1]))):
        raise line.fault(
            f"the text does not have {shown(words)} at {column.capitalize()}-offset {shown(offset)}. "
            "Correct the offset, which counts characters from 0."
        )
    start = int(number[1])
    return Markable(start, start + len(words), kind="pronoun" if column == "pronoun" else "name")
