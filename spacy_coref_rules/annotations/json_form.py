"""Between stored entries and what `Doc.to_json` and `Doc.from_json` carry."""

from collections.abc import Mapping
from operator import index as as_integer
from typing import Any

from spacy.tokens import Doc

from ..errors import CorefError
from .index import Row, read_index
from .storage import Entry, Record, read_entries, text_length, write_chains


def entries_from_json(doc: Doc, prefix: str, chains: Any) -> list[Entry]:
    """The entries of chains that are given as lists of dicts."""
    try:
        return [_entry(doc, mention, chain) for chain in chains for mention in chain]
    except CorefError:
        raise
    except (KeyError, TypeError, IndexError, ValueError) as error:
        raise CorefError(
            f"Doc._.{prefix}_chains takes only chains of spacy-coref-rules, or their JSON form ({error!r}). "
            "If another package writes to it, give the component a different 'extension_prefix'."
        ) from error


def _entry(doc: Doc, mention: Mapping[str, Any], chain: list[Mapping[str, Any]]) -> Entry:
    start, end, root = (as_integer(mention[key]) for key in ("start", "end", "root"))
    inside = 0 <= start <= root < end <= text_length(doc)
    head = doc.char_span(root, root + 1, alignment_mode="expand") if inside else None
    if not head:
        raise CorefError(
            f"The mention at characters {start}-{end}, with its root at {root}, does not fit this Doc. "
            "Set chains on a Doc of the text that they were found in."
        )
    (short_start, short_end), (linked_start, linked_end) = (
        mention["short"],
        mention["antecedent"] or (start, start),
    )
    fields = (
        *(offset - start for offset in (chain[0]["start"], chain[0]["end"], root, short_start, short_end)),
        mention["kind"],
        as_integer(mention["specificity"]),
        linked_start - start,
        linked_end - start,
        mention["rule"],
        mention["score"],
        len(chain) == 1,
        tuple((a - start, b - start, c - start) for a, b, c in mention["members"]),
        head.text[root - head.start_char : end - head.start_char],
        mention.get("label"),
        mention.get("gender"),
    )
    return start, end, Record._make(fields)


def fit_entries_to_tokens(prefix: str, doc: Doc) -> None:
    """Store each mention under the characters of its present tokens, since `from_json` takes no others.

    It is the getter of a Doc extension with the entries' name, which `to_json` reads before it copies them.
    """
    index = read_index(doc, prefix, len(doc))
    if all(doc.char_span(start, end) for start, end, _ in read_entries(doc, prefix)):
        return
    spans = {old: doc[row.start : row.end] for old, (_, row) in index.by_characters.items()}
    moved = {old: (span.start_char, span.end_char) for old, span in spans.items()}
    write_chains(doc, prefix, [_moved(row, rows[0], moved) for rows in index.groups for row in rows])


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
