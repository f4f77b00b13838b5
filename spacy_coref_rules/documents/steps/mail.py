"""E-mail: headers and quote marks go, and each quoted passage becomes a turn of its sender."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.cleaned import Piece
from ...lang import documents as known
from ..reading import PARAGRAPH, SOFT_BREAK, Line, Range, Reading, check_nesting

_QUOTE_MARKS = re.compile(r"(?: {0,3}>)*[ \t]*")
_FIELD = re.compile(r"\**(?P<name>[A-Za-z][\w-]{0,40}):\**(?:[ \t]+|$)")
_SEPARATOR = re.compile(r"-{3,} ?[\w ]{0,40} ?-{3,}$|_{8,}$|-- ?$")
_ADDRESS = re.compile(r"[<\[(][^<>\[\]()]*@|(?<![^\s\"'])[^\s@\"']+@")
_VERB = re.compile(rf"\b(?:{'|'.join(sorted(known.WRITING_VERBS))})\b")
# Up to the last number, and the "AM", "Uhr" or time zone after it.
_DATE = re.compile(r".*\d(?:\s?[AaPp]\.?[Mm]\b\.?| Uhr)?(?: [A-Z]{2,4}\b(?=,))?", re.DOTALL)
_NAME = re.compile(r"[^\W\d_].*\w\.?|[^\W\d_]")
_LONGEST_LINE = 300
_QUOTED_SHARE = 0.1  # of the lines. In a wrapped report, a few open with "greater than"
_OWN = "?"  # the sender of the unquoted text, if no header tells


class _Line(NamedTuple):
    start: int  # after the quote marks
    end: int
    text: str
    depth: int
    is_indented: bool


class _Heading(NamedTuple):
    """The lines that say who wrote what follows."""

    size: int
    depth: int
    name: Range | None
    subject: Range | None = None


def read_mail(reading: Reading, only_named: bool) -> bool:
    """Whether the prose has a sender's name or, unless `only_named`, quoted lines."""
    lines = [_unquoted(reading, line) for line in reading.lines()]
    headings = dict(_find_headings(reading.prose.text, lines))
    depths = [line.depth for line in lines if line.text]
    is_mail = bool(headings) or not only_named and depths.count(1) > _QUOTED_SHARE * len(depths)
    if is_mail:
        reading.replace(list(_tidy(reading, lines, headings)))
    return is_mail


def _unquoted(reading: Reading, line: Line) -> _Line:
    marks = _QUOTE_MARKS.match(line.text)[0]  # type: ignore[index]
    check_nesting(marks.count(">"), reading.prose.text, line.start)
    text, start = line.text[len(marks) :].rstrip(), line.start + len(marks)
    return _Line(start, start + len(text), text, marks.count(">"), marks in ("\t", " ") or "  " in marks)


def _find_headings(text: str, lines: Sequence[_Line]) -> Iterator[tuple[int, _Heading]]:
    at = 0
    while at < len(lines):
        size, heading = _header(text, lines, at)
        if not heading and size <= 1:
            heading = _attribution(text, lines, at, 1) or _attribution(text, lines, at, 2)
        if heading:
            yield at, heading
        at += heading.size if heading else max(size, 1)


def _header(text: str, lines: Sequence[_Line], first: int) -> tuple[int, _Heading | None]:
    """How many lines from here on are fields, and the header if they make one."""
    values: dict[str, Range] = {}
    at = first
    while at < len(lines) and lines[at].text and lines[at].depth == lines[first].depth:
        line = lines[at]
        if field := _FIELD.match(line.text):
            values[field["name"].lower()] = line.start + field.end(), line.end
        elif not values or not (line.is_indented or "@" in line.text):
            break
        at += 1
    sender = next((values[name] for name in sorted(known.SENDER_FIELDS & set(values))), None)
    subject = next((values[name] for name in sorted(known.SUBJECT_FIELDS & set(values))), None)
    # A route is "From:" and "To:" as well.
    if not sender or not (subject or "@" in text[slice(*sender)] and known.OTHER_FIELDS & set(values)):
        return at - first, None
    subject = subject if subject and sender < subject and subject[0] < subject[1] else None
    return at - first, _Heading(at - first, lines[first].depth, _name_in(text, *sender), subject)


def _attribution(text: str, lines: Sequence[_Line], first: int, size: int) -> _Heading | None:
    """Such as "On 3 May 2024, Ida Lund <ida@example.org> wrote:", which may be wrapped once."""
    own = lines[first : first + size]
    start, end = own[0].start, own[-1].end
    if not own[-1].text.endswith(":") or end - start > _LONGEST_LINE:
        return None
    is_dated = own[0].text.partition(" ")[0].lower() in known.DATE_PREPOSITIONS
    before = lines[first - 1].text if first else ""
    is_rest = size == 1 and not is_dated and before.partition(" ")[0].lower() in known.DATE_PREPOSITIONS
    verb = _VERB.search(text, start, end)
    if not verb or size > 1 and not is_dated or is_rest and not before.endswith((".", "?", "!", ":")):
        return None
    following = next((line for line in lines[first + size : first + size + 4] if line.text), own[0])
    is_quoted = following.depth > own[0].depth or is_dated and own[0].depth > lines[first - 1].depth
    if not is_quoted and "@" not in text[start:end]:
        return None
    after = text[verb.end() : end - 1].split()
    if after and after[0].lower() not in known.DATE_PREPOSITIONS:
        start, end = verb.end(), end - 1
    else:
        address = _ADDRESS.search(text, start, verb.start())
        end = address.start() if address else verb.start()
        start = date.end() if (date := _DATE.match(text, start, end)) else start
    return _Heading(size, max(following.depth, own[0].depth), _name_in(text, start, end))


def _name_in(text: str, start: int, end: int) -> Range | None:
    end = min(end, start + _LONGEST_LINE)
    address = _ADDRESS.search(text, start, end)
    name = _NAME.search(text, start, address.start() if address else end)
    return name.span() if name and len(name[0].split()) <= 5 else None


def _tidy(reading: Reading, lines: Sequence[_Line], headings: dict[int, _Heading]) -> Iterator[Piece]:
    """The changes that leave names, subjects and bodies. Turns are noted on the way."""
    text, senders = reading.prose.text, {0: _OWN}
    speaker, turn_start, done, gap = "", 0, 0, PARAGRAPH
    for part, depth, kind in _parts(lines, headings):
        if kind == "name":
            # Senders without a name are told apart by a label without letters.
            senders = {key: name for key, name in senders.items() if key < depth}
            senders[depth] = text[slice(*part)] if part else f"{_OWN}{done}"
        if part is None:
            gap = PARAGRAPH
            continue
        now = "" if kind == "name" else senders.get(depth, ">" * depth)
        if now != speaker or not now:
            if speaker:
                reading.turn(turn_start, done, speaker)
            speaker, turn_start, gap = now, part[0], PARAGRAPH
        yield done, part[0], gap
        done, gap = part[1], SOFT_BREAK if kind == "body" else PARAGRAPH
    if speaker:
        reading.turn(turn_start, done, speaker)
    yield done, len(text), ""


def _parts(lines: Sequence[_Line], headings: dict[int, _Heading]) -> Iterator[tuple[Range | None, int, str]]:
    """What is kept, with its depth of quoting and its kind. A blank line has no range."""
    at = 0
    while at < len(lines):
        line = lines[at]
        if heading := headings.get(at):
            yield heading.name, heading.depth, "name"
            yield heading.subject, heading.depth, "subject"
        else:
            is_text = line.text and not _SEPARATOR.match(line.text[:_LONGEST_LINE])
            yield (line.start, line.end) if is_text else None, line.depth, "body"
        at += heading.size if heading else 1
