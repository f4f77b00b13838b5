"""Readers for the public tables that lexicons are compiled from."""

import csv
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ..core.traits import Gender
from ..errors import CorefError

_SURE, _LIKELY, _ENOUGH = 0.98, 0.7, 40


def require(path: Path) -> Path:
    if not path.is_file():
        raise CorefError(f"The lexicon source {path} is missing. docs/lexicon.md lists the files it needs.")
    return path


def read_table(path: Path) -> Iterator[list[str]]:
    """The rows of a CSV or TSV file, without its header."""
    with require(path).open(encoding="utf-8-sig", newline="") as lines:
        rows = csv.reader(lines, delimiter="," if path.suffix == ".csv" else "\t", quoting=csv.QUOTE_NONE)
        next(rows, None)
        yield from filter(None, rows)


def read_first_names(*paths: Path) -> dict[str, list[int]]:
    """The female and male counts of each first name, summed over the tables."""
    counts: dict[str, list[int]] = defaultdict(lambda: [0, 0])
    for path in paths:
        for name, female, male in read_table(path):
            counts[name.lower()][0] += int(female)
            counts[name.lower()][1] += int(male)
    return dict(counts)


def gender_of_name(female: float, male: float) -> tuple[int, int]:
    """The gender that the counts settle, and the one that they suggest."""
    total = female + male
    share = max(female, male) / total if total else 0
    lean = (Gender.FEMININE if female > male else Gender.MASCULINE) if share >= _LIKELY else 0
    return (lean if share >= _SURE and total >= _ENOUGH else Gender.EITHER), lean
