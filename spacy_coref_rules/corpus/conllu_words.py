"""The text, words and trees of one CoNLL-U document."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from conllu.exceptions import ParseException
from conllu.parser import parse_id_value, parse_int_value, parse_pair_value

from .source import Line, shown
from .spacing import PARAGRAPH_BREAK, unescape_spaces

_WIDTH = 10
# In MISC: udapi's mark for a row that only holds a sentence's comments, and ours for joined sentences.
EMPTY_SENTENCE, INNER_SENTENCE = "Empty", "SentenceStart"


class _Row(NamedTuple):
    line: Line
    id: int
    last: int | None  # of a multiword token
    empty: bool  # an empty node
    form: str
    tag: str
    head: int | None
    label: str
    misc: dict[str, str]


class Word(NamedTuple):
    """A syntactic word, or an empty node, which has no characters."""

    line: Line
    start: int
    end: int
    tag: str
    parent: int | None  # a place in the document's words, -1 for the root, None without a tree
    label: str  # of its dependency
    misc: dict[str, str]


@dataclass
class Words:
    text: str = ""
    words: list[Word] = field(default_factory=list)
    tokens: list[tuple[int, int]] = field(default_factory=list)
    sentence_starts: list[int] = field(default_factory=list)
    tree_starts: list[int] = field(default_factory=list)  # the first word of each of the file's sentences

    def has_trees(self) -> bool:
        """Whether the file has a parse, and not just a placeholder for one."""
        return any(word.label not in ("_", "root", "dep") for word in self.words)

    def expletives(self) -> list[int] | None:
        if not self.has_trees():
            return None
        return [word.start for word in self.words if word.label.partition(":")[0] == "expl"]

    def top(self, places: Sequence[int]) -> Word | None:
        """The first of some words that depends on none of them, punctuation aside."""
        inside = {None, *places}
        tops = [self.words[place] for place in places if self.words[place].parent not in inside]
        return min(tops, key=lambda word: word.tag == "PUNCT", default=None)


def comment(line: Line) -> tuple[str, str | None]:
    key, value = parse_pair_value(line.text.strip()[1:])
    return " ".join(key.split()), value


def read_words(block: list[Line]) -> Words:
    words, pieces, end = Words(), [], 0
    exact: str | None = None
    space, speaker = "", None
    for comments, rows in _sentences(block):
        if len(rows) == 1 and rows[0].misc == {EMPTY_SENTENCE: "Yes"}:
            continue
        words.tree_starts.append(len(words.words))
        voice = comments.get("speaker", speaker)
        if end and (voice != speaker or "newpar" in comments or "newpar id" in comments):
            space = PARAGRAPH_BREAK
        speaker = voice
        words.sentence_starts.append(len(words.tokens))
        syntactic = [row for row in rows if row.last is None]
        places = {row.id: place for place, row in enumerate(syntactic, len(words.words)) if not row.empty}
        spans: dict[int, tuple[int, int]] = {}
        for token, parts in _surface_tokens(rows):
            if INNER_SENTENCE in token.misc:
                words.sentence_starts.append(len(words.tokens) + len(set(spans.values())))
            before = (space if exact is None else exact) + unescape_spaces(token.misc.get("SpacesBefore", ""))
            pieces += [before, token.form]
            spans.update(zip((part.id for part in parts), _share(token.form, parts, end + len(before))))
            end += len(before) + len(token.form)
            misc = parts[-1].misc | token.misc
            exact = unescape_spaces(misc["SpacesAfter"]) if "SpacesAfter" in misc else None
            space = "" if misc.get("SpaceAfter", "").lower() == "no" else " "
        words.tokens += dict.fromkeys(spans.values())
        for row in syntactic:
            span = (0, 0) if row.empty else spans[row.id]
            words.words.append(Word(row.line, *span, row.tag, _parent(row, places), row.label, row.misc))
    words.text = "".join(pieces) + (exact or "")
    words.sentence_starts = sorted(set(words.sentence_starts) - {len(words.tokens)})
    return words


def _parent(row: _Row, places: dict[int, int]) -> int | None:
    if row.head is None or row.empty:
        return None
    if row.head and row.head not in places:
        raise row.line.fault(
            f"dangling reference: the head is word {row.head}, which the sentence lacks. "
            "Correct it, or restore the missing rows."
        )
    return places.get(row.head, -1)


def _sentences(block: list[Line]) -> Iterator[tuple[dict[str, str | None], list[_Row]]]:
    comments: dict[str, str | None] = {}
    rows: list[_Row] = []
    for line in block:
        text = line.text.strip()
        if rows and text[:1] in ("", "#"):
            yield comments, rows
            comments, rows = {}, []
        if text.startswith("#"):
            comments.update([comment(line)])
        elif text:
            rows.append(_row(line))
    if rows:
        yield comments, rows


def split_columns(line: Line) -> list[str]:
    # Only FORM, LEMMA and MISC may hold a space, so wider gaps are tried before single spaces.
    text = line.text.strip(" \t")
    columns = text.split("\t")
    if len(columns) != _WIDTH:
        columns = re.split(r"[ \t]*\t[ \t]*| {2,}", text)
    if len(columns) < _WIDTH:
        columns = re.split(r"[ \t]+", text, maxsplit=_WIDTH - 1)
    if len(columns) != _WIDTH:
        raise line.fault(f"this row has {len(columns)} columns, and CoNLL-U has {_WIDTH}. Correct the row.")
    return [column.strip(" ") for column in columns]


def _row(line: Line) -> _Row:
    number, form, _, tag, _, _, head, label, _, misc = split_columns(line)
    try:
        id, parent = parse_id_value(number), parse_int_value(head)
    except (ParseException, ValueError):
        id = None
    if id is None or not form:
        raise line.fault(
            f"this row has the ID {shown(number)}, the word {shown(form)} and the head {shown(head)}. "
            "The word must be there and the others must be numbers; check the row's columns."
        )
    first, mark, last = id if isinstance(id, tuple) else (id, "", None)
    last = last if mark == "-" else None
    return _Row(line, first, last, mark == ".", form, tag, parent, label, _misc(misc, line))


def _misc(column: str, line: Line) -> dict[str, str]:
    pairs = [(name.strip(), value) for name, _, value in (item.partition("=") for item in column.split("|"))]
    if column.count("Entity=") > sum(name.endswith("Entity") for name in dict(pairs)):
        raise line.fault("'Entity=' must come once in the last column, set off by '|'. Correct the row.")
    return dict(pairs)


def _surface_tokens(rows: list[_Row]) -> Iterator[tuple[_Row, list[_Row]]]:
    """Each token of the text with its syntactic words."""
    words = [row for row in rows if row.last is None and not row.empty]
    for expected, row in enumerate(words, 1):
        if row.id != expected:
            raise row.line.fault(
                f"this is word {expected} of its sentence but has the ID {row.id}. Restore the missing row, "
                "or the blank line between two sentences."
            )
    multiword = {row.id: row for row in rows if row.last is not None}
    for row in multiword.values():
        if not row.id <= (row.last or 0) <= len(words) or "Entity" in row.misc:
            raise row.line.fault(
                "a multiword token needs a row for each of its words, and 'Entity' belongs on those rows."
            )
    done = 0
    while done < len(words):
        token = multiword.get(done + 1, words[done])
        last = token.last or token.id
        yield token, words[done:last]
        done = last


def _share(form: str, parts: list[_Row], start: int) -> list[tuple[int, int]]:
    """Words that spell the end of a token get their own characters; the others share what is left."""
    spans: list[tuple[int, int]] = []
    length = len(form)
    for part in reversed(parts[1:]):
        if len(part.form) >= length or not form.endswith(part.form, 0, length):
            break
        spans.insert(0, (start + length - len(part.form), start + length))
        length -= len(part.form)
    return [(start, start + length)] * (len(parts) - len(spans)) + spans
