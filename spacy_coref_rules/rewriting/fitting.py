"""Making new words sit well among the old: capitals, spaces and apostrophes."""

from spacy.tokens import Doc, Span, Token

from ..annotations.index import Index
from ..lang.rewriting import Replacement


def apostrophe(doc: Doc, index: Index) -> str:
    """Straight or curly, as the text has it."""
    if "apostrophe" not in index.derived:
        text = doc.text
        curly = (text.count("’"), "“" in text) > (text.count("'"), False)
        index.derived["apostrophe"] = "’" if curly else "'"
    return index.derived["apostrophe"]


def with_clitics(span: Span) -> Span:
    """With the short words that are written onto it, as in "she's"."""
    doc, end = span.doc, span.end
    while end < len(doc) and not doc[end - 1].whitespace_ and doc[end].text.lstrip("'’")[:1].isalpha():
        end += 1
    return doc[span.start : end]


def fitted(replacement: Replacement) -> str:
    """With the capitals that the old words had for their position, and clear of its neighbours."""
    text, span = replacement.text, replacement.span
    first, following = span[0], span.doc[span.end : span.end + 1]
    if first.is_upper and first.pos_ == "PRON" and len(first) > 1:
        text = text.upper()
    # "eBay" keeps its spelling even there.
    elif first.text[0].isupper() and _opens_sentence(first) and text.partition(" ")[0].islower():
        text = text[0].upper() + text[1:]
    if following.text == ".":
        text = text.removesuffix(".")
    before = first.nbor(-1) if first.i else None
    return f" {text}" if before is not None and not before.whitespace_ and before.text[-1].isalnum() else text


def _opens_sentence(token: Token) -> bool:
    """The parser's sentences are not enough: one may begin in a quotation, or after a colon or a number."""
    if token.i == 0 or token.is_sent_start:
        return True
    before = token.nbor(-1)
    if before.is_space:
        return before.text.count("\n") > 1 or token.pos_ != "PROPN" or _opens_sentence(before)
    return before.text not in (",", ";") and not before.text[-1].isalpha()
