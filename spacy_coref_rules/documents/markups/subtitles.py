"""WebVTT and SubRip. Both are read line by line, as no library for them tells where a cue's text lies."""

import re
from html import unescape

from ...errors import CorefError
from ..reading import PARAGRAPH, SOFT_BREAK, Reading, Writer
from .html import write_text

_LINE = re.compile(r"([^\r\n]*)(?:\r{0,2}\n|\r|\Z)")
_TIMING = re.compile(r"\s*\d[\d:.,]*\s*--?>\s*\d+:\d")
_TAG = re.compile(r"<v(?:\.[^\s<>]*)?\s+(?P<voice>[^<>]*)>|</?[\w.:][^<>]*>|\{\\[^{}]*\}")
# Captioners open a new speaker's line with a dash or with chevrons.
_NEW_SPEAKER = re.compile(r"(?:<[^<>]*>|\{[^{}]*\})*\s*(?P<mark>[-–—](?![-\d])|>>+|(?:&gt;){2,})\s*")
_UNNAMED = ("?", "??")


def read_webvtt(text: str) -> Reading:
    return _Reader(text, is_webvtt=True).read()


def read_srt(text: str) -> Reading:
    return _Reader(text, is_webvtt=False).read()


class _Reader:
    def __init__(self, text: str, is_webvtt: bool) -> None:
        self.text, self.is_webvtt, self.writer = text, is_webvtt, Writer(text)
        self.speaker, self.turn_start, self.done = "", 0, 0

    def read(self) -> Reading:
        previous = ""
        for start, end, opens_cue in self._spoken_lines():
            words = _TAG.sub("", self.text[start:end]).strip()
            # Captions that roll show the last line again at the top of the next cue.
            if not (opens_cue and words == previous and "<v" not in self.text[start:end]):
                self._write_line(start, end)
            previous = words
        self._hand_over("", len(self.text))
        return self.writer.finish()

    def _spoken_lines(self) -> list[tuple[int, int, bool]]:
        lines = [(match.start(), match[1]) for match in _LINE.finditer(self.text)]
        timings = [bool(_TIMING.match(line.lstrip("\ufeff"))) for _, line in lines]
        if not any(timings) and self.text.strip() and not self.text.lstrip("\ufeff").startswith("WEBVTT"):
            raise CorefError(
                "These are no subtitles: no line has times such as '00:00:01.000 --> 00:00:02.000'. "
                "Name the right markup."
            )
        spoken, in_cue, opens_cue = [], False, False
        for n, (start, line) in enumerate(lines):
            if timings[n]:
                in_cue = opens_cue = True
            elif not line:
                # Players show all of a SubRip cue, up to the next one's number.
                in_cue = in_cue and not self.is_webvtt
            elif in_cue and line.strip():
                is_next = any(timings[n + 1 : n + 3]) and line.strip("\ufeff \t").isdigit()
                # A line of spaces does not end a WebVTT cue, but the name of the next one may follow it.
                is_next |= any(timings[n + 1 : n + 2]) and not opens_cue and not lines[n - 1][1].strip()
                if not is_next:
                    spoken.append((start, start + len(line), opens_cue))
                    opens_cue = False
        return spoken

    def _write_line(self, start: int, end: int) -> None:
        self.writer.gap(SOFT_BREAK)
        if (change := _NEW_SPEAKER.match(self.text, start, end)) and "<v" not in self.text[start:end]:
            start = change.end()
            self._hand_over(_UNNAMED[self.speaker == _UNNAMED[0]], start)
        for tag in _TAG.finditer(self.text, start, end):
            self._write(start, tag.start())
            start = tag.end()
            name = " ".join(unescape(tag["voice"] or "").split())
            # A sentence that goes on in the next cue is not broken by its speaker's name.
            if name and name != self.speaker:
                self._hand_over(name, start)
                write_text(self.writer, *tag.span("voice"))
                self.writer.fixed.append(tag.span("voice"))
                self.writer.gap(PARAGRAPH)
        self._write(start, end)

    def _write(self, start: int, end: int) -> None:
        if self.is_webvtt:
            write_text(self.writer, start, end)
        else:
            self.writer.write(start, end)
        self.done = end if start < end else self.done

    def _hand_over(self, speaker: str, start: int) -> None:
        if (self.speaker or speaker) and self.turn_start < self.done:
            self.writer.turns.append((self.turn_start, self.done, self.speaker or _UNNAMED[1]))
        self.writer.gap(PARAGRAPH)
        self.speaker, self.turn_start = speaker, start
