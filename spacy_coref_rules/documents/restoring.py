"""Carrying the parse and the chains of a cleaned text back to the text as it was read."""

from collections.abc import Iterable

from spacy.tokens import Doc

from ..annotations.moving import move_doc
from ..core.cleaned import Cleaned


def restore(doc: Doc, cleaned: Cleaned, prefixes: Iterable[str]) -> Doc:
    """A Doc of the original text, with the tokens' annotations and the results of the cleaned one."""
    if cleaned.text == cleaned.original:
        return doc
    starts, ends = cleaned.starts.item, cleaned.ends.item
    return move_doc(doc, cleaned.original, starts, lambda end: ends(end - 1), prefixes)
