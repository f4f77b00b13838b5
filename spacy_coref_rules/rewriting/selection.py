"""What the user has picked out in a Doc: chains by index or by name, and spans to leave alone."""

from bisect import bisect_left
from collections import defaultdict
from itertools import accumulate

from spacy.tokens import Doc, Span, SpanGroup

from ..annotations.index import Index
from ..annotations.naming import NOMINAL_KINDS, chain_name, name_forms
from ..errors import CorefError
from .options import PROTECTED_KEY, ChainKey

_LARGE_GROUP = 32


def groups_for(doc: Doc, index: Index, key: ChainKey) -> set[int]:
    """The chains that a key stands for. Words may match none, as one list of names serves many Docs."""
    if isinstance(key, str):
        return _by_wording(doc, index).get(_plain(key), set())
    if key >= len(index.chains):
        raise CorefError(f"There is no chain {key}: the Doc has {len(index.chains)}, counted from 0.")
    return {key}


def _plain(words: str) -> str:
    return " ".join(words.casefold().replace("’", "'").split())


def _by_wording(doc: Doc, index: Index) -> dict[str, set[int]]:
    if "by_wording" not in index.derived:
        groups = defaultdict(set)
        for group, rows in enumerate(index.chains):
            wordings = [doc[row.start : row.end].text for row in rows if row.record.kind in NOMINAL_KINDS]
            for form in name_forms(doc, index, group):
                wordings += " ".join(form.words), form.best_use[1]
            for wording in (*wordings, chain_name(doc, index, group)):
                groups[_plain(wording)].add(group)
        index.derived["by_wording"] = dict(groups)
    return index.derived["by_wording"]


def is_protected(doc: Doc, index: Index, span: Span) -> bool:
    """Whether a span overlaps one of `doc.spans["coref_protected"]`."""
    protected = doc.spans.get(PROTECTED_KEY)
    if not protected:
        return False
    starts, reach = _intervals(protected, index)
    before = bisect_left(starts, span.end)
    return before > 0 and reach[before - 1] > span.start


def _intervals(protected: SpanGroup, index: Index) -> tuple[list[int], list[int]]:
    """Their starts in order, and the farthest end up to each.

    Reading a large group for each edit would take quadratic time, so that is read again only when it has been
    replaced or has another length. A group does not keep its Doc alive.
    """
    known = index.derived.get("protected")
    if not known or known[0] is not protected or known[1] != len(protected) or len(protected) < _LARGE_GROUP:
        spans = sorted((span.start, span.end) for span in protected if len(span))
        starts, reach = [start for start, _ in spans], list(accumulate((end for _, end in spans), max))
        known = index.derived["protected"] = protected, len(protected), starts, reach
    return known[2:]
