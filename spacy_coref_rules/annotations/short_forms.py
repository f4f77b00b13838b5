"""The words of a mention that are worth repeating: no appositions, brackets, clauses or stray marks."""

from collections.abc import Mapping, Sequence
from functools import cache

from spacy.tokens import Doc, Token

from ..core.parse.relations import CLAUSES, Relation
from ..lang import get_grammar
from .index import Index, Row

_ASIDES = CLAUSES | {Relation.APPOSITION, Relation.COORDINATOR, Relation.CONJUNCT}
_BRACKETS = {"(": ")", "[": "]"}
_LOOSE = ("PUNCT", "ADP", "CCONJ", "DET", "SYM")
_BORDERS = "|│║"  # of a box or a table in plain text
_REACH = 16  # tokens on each side of the head, which bounds the work whatever the parse is like


def short_form(doc: Doc, index: Index, row: Row) -> list[Token]:
    """The words of a stored mention."""
    start, end = (row.start_char + offset for offset in (row.record.short_start, row.record.short_end))
    return short_form_between(doc, index, start, end, doc[row.root])


def short_form_between(doc: Doc, index: Index, start: int, end: int, root: Token) -> list[Token]:
    """The words of the phrase that lies between two characters. They always hold its head."""
    first = max(min(index.token_at(start), root.i), root.i - _REACH, 0)
    last = min(max(index.token_at(end - 1), root.i), root.i + _REACH)
    if first == last:
        return [root]
    words = _without_brackets(_in_paragraph(list(doc[first : last + 1]), root), root)
    for word in words:
        if word.i > root.i and _is_aside(word, root):
            edge = max(word.left_edge.i, root.i + 1)
            words = [each for each in words if each.i < edge]
            break
    # A cut in "with the long, red hair" leaves modifiers whose head has gone.
    while words[-1] != root and words[-1].head.i > words[-1].i:
        words.pop()
    return _trimmed(words, root)


def _in_paragraph(tokens: Sequence[Token], root: Token) -> list[Token]:
    """Without white space and borders, and without a heading that the parser has joined to the phrase."""
    breaks = [token.i for token in tokens if token.is_space and token.text.count("\n") > 1]
    before = max((at for at in breaks if at < root.i), default=-1)
    after = min((at for at in breaks if at > root.i), default=len(root.doc))
    return [token for token in tokens if token == root or before < token.i < after and _is_text(token)]


def _is_text(token: Token) -> bool:
    return bool(token.text.strip().strip(_BORDERS))


@cache
def _labels(code: str) -> Mapping[str, int]:
    return get_grammar(code).labels


def _is_aside(word: Token, root: Token) -> bool:
    doc = root.doc
    if root.ent_type and all(each.ent_iob_ == "I" for each in doc[root.i + 1 : word.i + 1]):
        return False
    relation = _labels(doc.lang_).get(word.dep_)
    if relation in (Relation.COORDINATOR, Relation.CONJUNCT) and word.head != root:
        return False
    return relation in _ASIDES or word.text in (",", ";", ":", "—", "–", "--", *_BRACKETS)


def _without_brackets(words: list[Token], root: Token) -> list[Token]:
    """Drop what is bracketed before the head; after it, a bracket ends the short form."""
    kept: list[Token] = []
    closed: set[int] = set()  # the opening brackets that stay
    for word in words:
        kept.append(word)
        if word.i < root.i and word.text in _BRACKETS.values():
            opening = next((n for n, each in enumerate(kept) if _BRACKETS.get(each.text) == word.text), 0)
            if _is_inside_name(kept[opening], word):
                closed.add(kept[opening].i)
            else:
                del kept[opening:]
    unclosed = max(
        (
            n
            for n, word in enumerate(kept)
            if word.i < root.i and word.text in _BRACKETS and word.i not in closed
        ),
        default=-1,
    )
    return kept[unclosed + 1 :]


def _is_inside_name(opening: Token, closing: Token) -> bool:
    """As in "Acme (UK) Ltd", where it tells one firm from another."""
    around = opening.doc[max(opening.i - 1, 0) : closing.i + 2]
    is_short = opening.text == "(" and len(around) in (5, 6)
    return is_short and all(word.text[0].isupper() or word in (opening, closing) for word in around)


def _trimmed(words: list[Token], root: Token) -> list[Token]:
    """Without a quotation mark that has lost its partner, and without loose words at the edges."""
    marks = [word for word in words if word.is_quote and word.pos_ != "PART" and word != root]
    if len(marks) % 2:
        words = [word for word in words if word not in marks]
    while words[-1] != root and words[-1].pos_ in _LOOSE and words[-1] not in marks:
        words.pop()
    while words[0] != root and words[0].pos_ == "PUNCT" and words[0] not in marks:
        del words[0]
    return words
