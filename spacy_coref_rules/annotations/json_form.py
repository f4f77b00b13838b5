"""From chains in their JSON form, as `Doc.from_json` sets them, to stored entries."""

from collections.abc import Mapping
from operator import index as as_integer
from typing import Any

from spacy.tokens import Doc

from ..errors import CorefError
from .storage import Entry, Record, text_length


def entries_from_json(doc: Doc, prefix: str, chains: Any) -> list[Entry]:
    """The entries of chains that are given as lists of dicts."""
    try:
        return [to_entry(doc, mention, chain) for chain in chains for mention in chain]
    except CorefError:
        raise
    except (KeyError, TypeError, IndexError, ValueError) as error:
        raise CorefError(
            f"Doc._.{prefix}_chains takes only chains of spacy-coref-rules, or their JSON form ({error!r}). "
            "If another package writes to it, give the component a different 'extension_prefix'."
        ) from error


def to_entry(doc: Doc, mention: Mapping[str, Any], chain: list[Mapping[str, Any]]) -> Entry:
    """The entry of a mention in its JSON form."""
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
        mention.get("scored_by"),
    )
    return start, end, Record._make(fields)
