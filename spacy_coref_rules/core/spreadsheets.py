"""Tables that a user edits in a spreadsheet program and saves again."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from ..errors import CorefError
from .textfiles import decode

SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DELIMITERS = ",;\t|"
# Where semicolons separate cells, a program splits our rows at them, even between quotes.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])')
_DEFUSED = re.compile(r"""(^|;)'(?=[\s"]*[=+\-@＝＋－＠])""")
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f]+")

Row = dict[str, str]


def write_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """CSV that Excel reads as UTF-8. Each cell is one line, and none can be taken for a formula."""
    stream = io.StringIO()
    cells = ([_FORMULA.sub(r"\1'", _one_line(cell)) for cell in row] for row in (header, *rows))
    csv.writer(stream).writerows(cells)
    return stream.getvalue().encode("utf-8-sig")


def read_table(data: bytes, required: Sequence[str]) -> list[tuple[int, Row]] | None:
    """The rows below the header that has the required columns, with their numbers. None without that header.

    Columns are named in lower case, with "_" for a space. Empty rows and repeated headers are left out.
    """
    for rows in _readings(data):
        names = ([re.sub(r"[ -]", "_", cell.lower()) for cell in row] for row in rows)
        for top, header in enumerate(names):
            if set(required) <= set(header):
                if twice := [name for name in header if name and header.count(name) > 1]:
                    raise CorefError(f"Two columns are named '{twice[0]}'. Delete or rename one.")
                return [
                    (number, dict.fromkeys(header, "") | dict(zip(header, row)))
                    for number, row in enumerate(rows[top + 1 :], top + 2)
                    if any(row) and row != rows[top]
                ]
    return None


def _readings(data: bytes) -> Iterator[list[list[str]]]:
    """Each sheet of a workbook, or the text as each delimiter splits it."""
    for rows in _sheets(data) if data.startswith(_WORKBOOKS) else _splits(decode(data)):
        yield [[_DEFUSED.sub(r"\1", _one_line(cell)) for cell in row] for row in rows]


def _splits(text: str) -> Iterator[Iterable[Sequence[object]]]:
    for delimiter in _DELIMITERS:
        try:
            yield list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            # With the wrong delimiter, a quote can seem to stay open to the end of the file.
            continue


def _sheets(data: bytes) -> list[list[list[object]]]:
    try:
        from python_calamine import CalamineError, CalamineWorkbook
    except ImportError as error:
        raise CorefError(
            "This is a workbook. Save it as CSV, or: pip install 'spacy-coref-rules[workbooks]'."
        ) from error
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = map(book.get_sheet_by_name, book.sheet_names)
        return [[list(row) for row in sheet.to_python(skip_empty_area=False)] for sheet in sheets]
    except CalamineError as error:
        raise CorefError(f"Cannot read this workbook ({error}). Save it as CSV.") from error


def _one_line(cell: object) -> str:
    return _UNPRINTABLE.sub(" ", str(cell)).strip()
