"""CoNLL-2012: a word a line, with brackets in the last column."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from .brackets import Bracket, BracketReader, brackets_by_token
from .document import Document
from .source import Line, Unread, read_lines, shown
from .spacing import Word, escape_spaces, join_words, unescape_spaces, unexpected_spaces
from .tokens import tokenize

_BEGIN = re.compile(r"\s*#\s*begin\s+document\b\s*(.*?)\s*$", re.IGNORECASE)
_END = re.compile(r"\s*#\s*end\s+document", re.IGNORECASE)
_BRACKET = re.compile(r"(\()(\d+)(\))?|(\d+)(\))")
_EMPTY = ("-", "_", "*")
_WORD, _TAG, _SPACING, _SPEAKER, _STANDARD_WIDTH = 3, 4, 7, 9, 12


def read(path: Path) -> Unread:
    for block in split_documents(read_lines(path)):
        yield partial(_parse, block)


def split_documents(lines: Iterable[Line]) -> Iterator[list[Line]]:
    block: list[Line] = []
    for line in lines:
        if _BEGIN.match(line.text):
            if _has_content(block):
                yield block
            block = []
        block.append(line)
        if _END.match(line.text):
            yield block
            block = []
    if _has_content(block):
        yield block


def _has_content(block: list[Line]) -> bool:
    return any(_BEGIN.match(line.text) or _is_row(line) for line in block)


def _is_row(line: Line) -> bool:
    return line.text.strip()[:1] not in ("", "#") or bool(re.fullmatch(r"#\t[-_()|\d]+\s*", line.text))


def _parse(block: list[Line]) -> Document:
    return parse_rows(block)[0]


def parse_rows(block: list[Line]) -> tuple[Document, list[tuple[Line, list[str]]]]:
    """The document, and the line and the columns of each of its tokens."""
    heading = _heading(block)
    sentences = [[(line, _columns(line)) for line in sentence] for sentence in _sentences(block)]
    width = max((len(columns) for sentence in sentences for _, columns in sentence), default=0)
    brackets, speaker, notes = BracketReader(), None, {}
    words: list[Word] = []
    for sentence in sentences:
        _check_rows(sentence, width)
        for position, (line, columns) in enumerate(sentence):
            _read_brackets(columns[-1], len(words), line, brackets)
            standard = len(columns) >= _STANDARD_WIDTH
            notes = dict(re.findall(r"Spaces(Before|After)=([^|]*)", columns[_SPACING])) if standard else {}
            voice = columns[_SPEAKER] if standard and columns[_SPEAKER] not in _EMPTY else speaker
            words.append(
                Word(
                    columns[min(_WORD, len(columns) - 2)],
                    starts_sentence=not position,
                    starts_paragraph=not position and voice != speaker,
                    joins=standard and columns[_TAG] == "HYPH",
                    before=unescape_spaces(notes["Before"]) if "Before" in notes else None,
                )
            )
            speaker = voice
    chains = [[mention[:2] for mention in chain] for chain in brackets.finish().values()]
    document = join_words(_id(heading) or block[0].path.stem, words, chains)
    document.text += unescape_spaces(notes.get("After", ""))
    document._heading = heading
    return document, [row for sentence in sentences for row in sentence]


def _heading(block: list[Line]) -> str:
    begin, ended = _BEGIN.match(block[0].text), _END.match(block[-1].text)
    if not begin:
        if ended:
            raise block[-1].fault("'#end document' has no '#begin document' before it. Add that line.")
        return ""
    if not ended:
        raise block[0].fault(
            "this document has no '#end document' line, so it may have been cut short. Add the line."
        )
    return begin[1]


def _id(heading: str) -> str:
    header = re.fullmatch(r"\((.*)\)\s*;?\s*(?:part\s+(\d{1,9}))?", heading)
    if not header:
        return heading
    part = int(header[2] or 0)
    return f"{header[1]}_part{part}" if part else header[1]


def _sentences(block: list[Line]) -> Iterator[list[Line]]:
    rows: list[Line] = []
    for line in block:
        if _is_row(line):
            rows.append(line)
        elif rows and not line.text.strip():
            yield rows
            rows = []
    if rows:
        yield rows


def _columns(line: Line) -> list[str]:
    text = line.text.strip(" \t")
    columns = [column.strip(" ") for column in text.split("\t")]
    # Between tabs a word may hold a space, and a column may be empty.
    if len(columns) <= _WORD + 1 or any(" " in column for column in (*columns[:_WORD], columns[-1])):
        columns = re.split(r"[ \t]+", text)
    return columns


def _check_rows(sentence: list[tuple[Line, list[str]]], document_width: int) -> None:
    """Fill in an empty last column. OntoNotes' width varies by sentence, but never within one."""
    width = max(min(document_width, _WORD + 2), 2, *(len(columns) for _, columns in sentence))
    for line, columns in sentence:
        if len(columns) == width - 1 and not _BRACKET.search(columns[-1]):
            columns.append("-")
        if len(columns) < width - 1 or len(columns) < 2:
            raise line.fault(
                f"this row has {len(columns)} of the {width} columns that its sentence has. Complete it, "
                "or remove it if it is no word."
            )


def _read_brackets(cell: str, word: int, line: Line, brackets: BracketReader) -> None:
    if cell in _EMPTY:
        return
    if re.search(r"\d\[\d+/\d+\]", cell):
        raise line.fault(
            f"{shown(cell)} is part of a discontinuous mention, which CoNLL-2012 cannot hold. "
            "Keep one part, or skip the document."
        )
    if _BRACKET.sub("", cell).strip("|"):
        raise line.fault(
            f"the last column holds {shown(cell)}. It must be '-' or brackets such as '(1', '1)' or '(1)|(2'."
        )
    for match in _BRACKET.finditer(cell):
        chain = match[2] or match[4]
        if match[1]:
            brackets.open(chain, word, line)
        if match[3] or match[5]:
            brackets.close(chain, word, line)


def render(document: Document, number: int) -> str:
    tokenized = tokenize(document)
    brackets, spaces = brackets_by_token(tokenized), unexpected_spaces(tokenized)
    notes = {token: [f"SpacesBefore={escape_spaces(space)}"] for token, space in spaces.items()}
    if trailing := tokenized.space_before(len(brackets)):
        notes.setdefault(len(brackets) - 1, []).append(f"SpacesAfter={escape_spaces(trailing)}")
    name, part = " ".join(document.id.split()), 0
    if parted := re.fullmatch(r"(.*)_part([1-9]\d{0,8})", name):
        name, part = parted[1], int(parted[2])
    label = name.replace(" ", "_").lstrip("#") or "-"
    heading = document._heading if _id(document._heading) == document.id else ""
    lines = [f"#begin document {heading or f'({name}); part {part:03}'}"]
    for sentence in tokenized.sentences:
        for position, token in enumerate(sentence):
            note = "|".join(notes.get(token, "-"))
            cell = render_cell(brackets[token])
            lines.append(
                f"{label}\t{part}\t{position}\t{tokenized.word(token)}\t-\t*\t-\t{note}\t-\t-\t*\t{cell}"
            )
        lines.append("")
    return "\n".join([*lines, "#end document", ""])


def render_cell(brackets: list[Bracket]) -> str:
    return "|".join(f"{'(' * each.opens}{each.mention.chain}{')' * each.closes}" for each in brackets) or "-"
