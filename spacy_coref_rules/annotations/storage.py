"""How chains are kept on a Doc. No other module writes them.

Each mention is one entry of plain values under a Span extension's key, with every offset relative to its own
start. That is the one layout that spaCy carries through serialization, `from_docs`, `as_doc` and merges.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span
from spacy.tokens.underscore import Underscore

from ..errors import CorefError

DEFAULT_PREFIX = "coref"
STORAGE_VERSION = 1
_MENTION_KEY = re.compile(r"(\w+)_mention_v\d+")


class Record(NamedTuple):
    """A stored mention. Later versions may add fields at the end."""

    first_start: int  # the first mention of its chain, which identifies the chain
    first_end: int
    root: int
    short_start: int  # the phrase without appositions, brackets and clauses
    short_end: int
    kind: str  # a Category's name
    specificity: int  # the chain's main mention is the first with the highest value
    antecedent_start: int  # equal to antecedent_end if there is none
    antecedent_end: int
    rule: str | None
    score: float | None
    singleton: bool  # whether it is a chain by itself
    members: Sequence[Sequence[int]]  # (start, end, root) of each conjunct or split antecedent
    word: str = ""  # the head's text, by which a reader knows that the entry is about this Doc
    label: str | None = None  # the Sort and the Gender that this mention by itself shows
    gender: str | None = None
    scored_by: str | None = None  # a selector whose edits have weights of their own


Entry = tuple[int, int, Record]  # with its start and end characters
PlainEntry = tuple[int, int, tuple[Any, ...]]  # the same with the fields of a Record, in their order


# What readers derive from the entries. It must not refer to the Doc, which would then never be freed.
caches: WeakKeyDictionary[Doc, dict[str, Any]] = WeakKeyDictionary()


def mention_key(prefix: str) -> str:
    return f"{prefix}_mention_v{STORAGE_VERSION}"


def write_chains(doc: Doc, prefix: str, entries: Iterable[PlainEntry]) -> None:
    name = mention_key(prefix)
    _erase(doc, name)
    _data(doc).update({("._.", name, start, end): tuple(record) for start, end, record in entries})
    caches.pop(doc, None)


def write_pleonastic(doc: Doc, prefix: str, characters: Iterable[int]) -> None:
    name = f"{prefix}_pleonastic"
    _erase(doc, name)
    _data(doc).update({("._.", name, start, None): True for start in characters})


def _data(doc: Doc) -> dict[Any, Any]:
    """spaCy types the keys as strings, though its own extensions use tuples."""
    return doc.user_data


def _keys(doc: Doc, name: str) -> list[tuple[Any, ...]]:
    return [key for key in _data(doc) if type(key) is tuple and len(key) == 4 and key[1] == name]


def _erase(doc: Doc, name: str) -> None:
    for key in _keys(doc, name):
        del _data(doc)[key]


def read_entries(doc: Doc, prefix: str) -> list[Entry]:
    """The stored mentions that lie inside the Doc, in text order with outer phrases first."""
    data, keys = _data(doc), _keys(doc, mention_key(prefix))
    if not keys:
        _refuse_other_names(doc, prefix)
    if not keys or not len(doc):
        return []
    length, fields = text_length(doc), len(Record._fields)
    # Reading the Span extension leaves its default, None, under the span's key.
    entries = [
        (key[2], key[3], Record(*data[key][:fields]))
        for key in keys
        if key[2] >= 0 and key[3] <= length and data[key] is not None
    ]
    return sorted(entries, key=lambda entry: (entry[0], -entry[1]))


def _refuse_other_names(doc: Doc, prefix: str) -> None:
    """A Doc with no entries has no chains, unless they are in a later format or the prefix is mistaken."""
    stored = {key[1] for key in _data(doc) if type(key) is tuple and len(key) == 4}
    matches = [found for name in stored if (found := _MENTION_KEY.fullmatch(str(name)))]
    if later := [found[0] for found in matches if found[1] == prefix]:
        raise CorefError(
            f"The Doc's chains are stored as '{later[0]}', and this release reads '{mention_key(prefix)}'. "
            "Upgrade spacy-coref-rules, or run the component on the Doc again."
        )
    if not Span.has_extension(mention_key(prefix)):
        # What the Doc holds says most. A process that only reads stored Docs may have registered nothing.
        registered = filter(None, map(_MENTION_KEY.fullmatch, Underscore.span_extensions))
        known = sorted({found[1] for found in matches or registered})
        if known and (matches or prefix != DEFAULT_PREFIX):
            raise CorefError(
                f"No component writes chains with the prefix {prefix!r}. Give the component's "
                f"'extension_prefix' as the prefix: {' or '.join(map(repr, known))}."
            )


def erase_outside(doc: Doc, prefix: str) -> None:
    """Drop the entries about other text, which `Span.as_doc` copies from the whole Doc."""
    data, length = _data(doc), text_length(doc)
    names = (mention_key(prefix), f"{prefix}_quote_v1", f"{prefix}_pleonastic")
    for key in [key for key in data if type(key) is tuple and len(key) == 4 and key[1] in names]:
        if key[2] is not None and (key[2] < 0 or (key[3] or key[2] + 1) > length):
            data.pop(key, None)


def text_length(doc: Doc) -> int:
    """Where the last token ends. Unlike `len(doc.text)`, it takes no pass over the Doc."""
    return doc[-1].idx + len(doc[-1]) if len(doc) else 0


def write_span_groups(doc: Doc, prefix: str, chains: Iterable[Iterable[Span]]) -> None:
    """Put the chains in `doc.spans`, numbered from 1, as spaCy's experimental resolver does."""
    stem = f"{prefix}_clusters_"
    for key in [key for key in doc.spans if key.startswith(stem) and key.removeprefix(stem).isdigit()]:
        del doc.spans[key]
    for number, spans in enumerate(chains, 1):
        doc.spans[f"{stem}{number}"] = list(spans)
