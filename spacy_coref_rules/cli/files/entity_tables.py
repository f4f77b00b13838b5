"""Entities as a table for a terminal, as JSON and as CSV."""

import json
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from ...annotations.joining import Entity
from ...core.spreadsheets import write_table
from .outputs import printable

_COLUMNS = ("name", "label", "gender", "aliases", "mentions", "quotations", "documents")
_COUNTS = ("mentions", "quotations")
_WIDEST = 48  # a longer cell pushes the rest of its own row along, and is never cut


def entity_table(entities: Sequence[Entity], format: str, several: bool) -> bytes:
    """`several` tells whether there was more than one document."""
    if format == "json":
        text = json.dumps(list(map(_as_json, entities)), ensure_ascii=False) + "\n"
        return text.encode("utf-8", "backslashreplace")
    if format == "csv":
        return write_table(_COLUMNS, (_cells(entity, " | ") for entity in entities))
    columns = _COLUMNS if several else _COLUMNS[:-1]
    rows = [columns, *([printable(str(cell)) for cell in _cells(entity, "; ")] for entity in entities)]
    return _aligned(columns, rows).encode("utf-8", "backslashreplace")


def _as_json(entity: Entity) -> dict[str, Any]:
    name, *aliases = entity.names
    documents = [
        {"id": id, "mentions": len(places), "quotations": quotations, "offsets": sorted(places)}
        for id, places, quotations in _by_document(entity)
    ]
    values = name, entity.label, entity.gender, aliases, entity.mentions, entity.quotations, documents
    return dict(zip(_COLUMNS, values))


def _cells(entity: Entity, separator: str) -> list[object]:
    name, *aliases = entity.names
    documents = separator.join(f"{id} ({len(places)})" for id, places, _ in _by_document(entity))
    facts = entity.label or "", entity.gender or "", separator.join(aliases)
    return [name, *facts, entity.mentions, entity.quotations, documents]


def _by_document(entity: Entity) -> list[tuple[str, list[tuple[int, int]], int]]:
    """Each document's id, with the places of the mentions and the number of quotations."""
    groups = ([each for _, each in group] for _, group in groupby(entity.occurrences, itemgetter(0)))
    return [
        (own[0].id, [place for each in own for place in each.places], sum(each.quotations for each in own))
        for own in groups
    ]


def _aligned(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [min(max(_width(row[at]) for row in rows), _WIDEST) for at in range(len(columns))]

    def padded(cell: str, column: str, width: int) -> str:
        gap = " " * (width - _width(cell))
        return gap + cell if column in _COUNTS else cell + gap

    return "".join("  ".join(map(padded, row, columns, widths)).rstrip() + "\n" for row in rows)


def _width(text: str) -> int:
    """How many columns of a terminal a text takes."""
    return sum(
        1 + (unicodedata.east_asian_width(each) in "WF") for each in text if not unicodedata.combining(each)
    )
