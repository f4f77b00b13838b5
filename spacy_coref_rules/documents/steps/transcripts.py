"""Transcripts: each turn becomes its speaker's name and what is said, without times and remarks."""

import re
from collections.abc import Iterator, Sequence

from ...core.cleaned import Piece
from ...core.parse.turns import Label, is_time, possible_labels, speaker_labels
from ..reading import HARD_BREAK, PARAGRAPH, SPACE, Line, Reading

_SOUND = re.compile(r"\[[^\[\]\n]{1,60}\]|\([A-Z][A-Z ]{5,40}\)|[♪♫]+")
_SENTENCE_END = re.compile(r"[.!?…:–—-][\"'”’“»«)\]]*$")


def read_turns(reading: Reading) -> bool:
    """Whether the prose is plainly a transcript. The component decides in doubt, once there is a parse."""
    lines = [_stripped(line) for line in reading.lines() if line.text.strip()]
    possible = possible_labels([line.text for line in lines])

    def asks(label: Label) -> bool:
        return any("?" in line.text for line in lines[label.line : label.line + 2])

    labels = speaker_labels(possible, len(lines), len(reading.prose.text), asks)
    if labels:
        reading.turns.clear()
        reading.replace(list(_tidy_turns(reading, lines, labels)))
    elif len(possible) > 1:
        # A line break before what may be a label must not be taken for wrapping.
        pairs = ((lines[each.line - 1], lines[each.line]) for each in possible if each.is_firm and each.line)
        gaps = ((line.end, following.start) for line, following in pairs if _may_end(line, following))
        text = reading.prose.text
        reading.replace((start, end, HARD_BREAK) for start, end in gaps if text[start:end].strip(" ") == "\n")
    return bool(labels)


def drop_sounds(reading: Reading) -> None:
    """Such as [laughs] and (APPLAUSE)."""
    reading.replace((*match.span(), "") for match in _SOUND.finditer(reading.prose.text))


def _may_end(line: Line, following: Line) -> bool:
    return bool(_SENTENCE_END.search(line.text[-8:])) or following.text[0].isupper()


def _stripped(line: Line) -> Line:
    text = line.text.strip()
    end = line.start + len(line.text.rstrip())
    return Line(end - len(text), end, text)


def _tidy_turns(reading: Reading, lines: Sequence[Line], labels: Sequence[Label]) -> Iterator[Piece]:
    """The changes that leave a name, perhaps a colon, and the speech. Turns are noted on the way."""
    by_line = {label.line: label for label in labels}
    speaker, turn_start = "", -1
    done, gap, ended = 0, "", True  # the end of what was last kept, and what is to follow it
    for number, (start, end, text) in enumerate(lines):
        label = by_line.get(number)
        if label and (label.speaker != speaker or ended):
            if turn_start >= 0:
                reading.turn(turn_start, done, speaker)
            yield done, start + label.name[0], PARAGRAPH
            speaker, turn_start, done, gap = label.speaker, -1, start + label.name[1], PARAGRAPH
            if label.colon is not None and label.end < len(text):
                yield done, start + label.colon, ""
                done, gap = start + label.colon + 1, SPACE
        elif label or is_time(text):
            gap = gap or SPACE
        start += label.end if label else len(text) * is_time(text)
        if start < end:
            if gap:
                yield done, start, gap
            if speaker and turn_start < 0:
                turn_start = start
            # Only a sentence that breaks off goes on under the same name.
            done, gap, ended = end, "", bool(_SENTENCE_END.search(text[-8:]))
    if turn_start >= 0:
        reading.turn(turn_start, done, speaker)
    yield done, len(reading.prose.text), ""
