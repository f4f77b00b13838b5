"""Fitting stored entries to a Doc whose tokens have been merged, for `Doc.to_json`."""

from collections.abc import Mapping

from spacy.tokens import Doc

from .index import Row, read_index
from .quotes import move_quotes, read_quotes
from .storage import Entry, read_entries, write_chains


def fit_entries_to_tokens(prefix: str, doc: Doc) -> None:
    """Store each mention under the characters of its present tokens, since `from_json` takes no others.

    It is the getter of a Doc extension with the entries' name, which `to_json` reads before it copies them.
    """
    index = read_index(doc, prefix, len(doc))
    if all(
        doc.char_span(entry[0], entry[1]) for entry in (*read_entries(doc, prefix), *read_quotes(doc, prefix))
    ):
        return

    def opening(start: int) -> int:
        return doc[index.token_at(start)].idx

    def closing(end: int) -> int:
        token = doc[index.token_at(end - 1)]
        return token.idx + len(token)

    # A mention that a merge has swallowed is in no group, and so it is not stored again.
    groups = index.groups + index.lone_mentions
    places = [(row.start_char, row.end_char) for rows in groups for row in rows]
    moved = {(start, end): (opening(start), closing(end)) for start, end in places}
    move_quotes(doc, doc, prefix, opening, closing)
    write_chains(doc, prefix, [_moved(row, rows[0], moved) for rows in groups for row in rows])


def _moved(row: Row, first: Row, moved: Mapping[tuple[int, int], tuple[int, int]]) -> Entry:
    record, (start, end) = row.record, moved[row.start_char, row.end_char]
    shift = row.start_char - start

    def place(begin: int, stop: int) -> tuple[int, int]:
        """Another phrase's new offsets, from its old ones."""
        old = row.start_char + begin, row.start_char + stop
        new = moved.get(old, old)
        return new[0] - start, new[1] - start

    chain = place(first.start_char - row.start_char, first.end_char - row.start_char)
    link = place(record.antecedent_start, record.antecedent_end) if row.antecedent else (0, 0)
    record = record._replace(
        first_start=chain[0],
        first_end=chain[1],
        root=record.root + shift,
        short_start=record.short_start + shift,
        short_end=record.short_end + shift,
        antecedent_start=link[0],
        antecedent_end=link[1],
        members=tuple((*place(a, b), root + shift) for a, b, root in record.members),
    )
    return start, end, record
