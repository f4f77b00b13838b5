"""From a document to the prose that the parser sees."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..annotations.prose import Layout, name_stand_ins
from ..core.cleaned import Cleaned
from ..errors import CorefError
from .cleaning import straightened, tidy_text, unseen_changes
from .markups.html import read_html
from .markups.markdown import read_markdown
from .markups.plain import drop_marks, read_plain
from .markups.subtitles import read_srt, read_webvtt
from .reading import HARD_BREAK, SOFT_BREAK, SPACE, Labelled, Reading
from .steps.hyphens import join_divided_words
from .steps.mail import read_mail
from .steps.noise import drop_noise
from .steps.transcripts import drop_sounds, read_turns

MAX_CHARACTERS = 10_000_000
READERS: dict[str, Callable[[str], Reading]] = {
    "markdown": read_markdown,
    "html": read_html,
    "webvtt": read_webvtt,
    "srt": read_srt,
}
_SURROGATE = re.compile("[\ud800-\udfff]")
_WRAP = re.compile(rf"(?<![\n{HARD_BREAK}]){SOFT_BREAK}(?![\n{HARD_BREAK}])")


class Prepared(NamedTuple):
    """A document, ready for the parser."""

    cleaned: Cleaned  # the prose, and the way back to the document
    stand_ins: dict[str, str | None]  # the made-up names in it, and the code that each stands for
    turns: list[Labelled]  # on the document's characters
    layout: Layout


def check_markup(markup: str | None) -> None:
    if markup is not None and (not isinstance(markup, str) or markup not in READERS):
        names = ", ".join(map(repr, READERS))
        raise CorefError(f"There is no markup {markup!r}. Use one of {names}, or None for plain text.")


def check_size(size: int) -> None:
    if size > MAX_CHARACTERS:
        raise CorefError(
            f"The document has {size:,} characters, and the limit is {MAX_CHARACTERS:,}. Divide it first."
        )


def check_text(text: str) -> None:
    if text.startswith("%PDF-") or text.count("\x00") > max(1, len(text) // 200):
        raise CorefError("This is not text, but the content of a binary file. Extract its text first.")
    if _SURROGATE.search(text):
        raise CorefError("The text has half of a surrogate pair, as when an emoji is cut in two. Remove it.")


def read_prose(text: str, markup: str | None, language: str, find_turns: bool = True) -> Reading:
    """`find_turns` is off for a text whose speaker is known."""
    check_markup(markup)
    check_text(text)
    reading = READERS[markup](text) if markup else read_plain(text)
    reading.replace(unseen_changes(reading.prose.text))
    is_spoken = markup in ("webvtt", "srt")
    has_voices = any(any(map(str.isalpha, speaker)) for _, _, speaker in reading.turns)
    if find_turns and not has_voices and (markup or not read_mail(reading, only_named=True)):
        is_spoken |= read_turns(reading)
        if not markup and not is_spoken:
            read_mail(reading, only_named=False)
    if is_spoken:
        drop_sounds(reading)
    join_divided_words(reading, language)
    if markup:
        reading.replace((*match.span(), SPACE) for match in _WRAP.finditer(reading.prose.text))
    else:
        reading.prose = reading.prose.then(tidy_text(reading.prose.text))
        drop_marks(reading)
    drop_noise(reading)
    reading.prose = reading.prose.then(tidy_text(reading.prose.text, unwrap=False))
    reading.markups.insert(0, (0, len(text), markup or "plain"))
    return reading


def prepare(reading: Reading) -> Prepared:
    layout = Layout(list(reading.prose.changes()), reading.codes, reading.fixed, reading.markups)
    cleaned, stand_ins = name_stand_ins(reading.prose, {start: code for start, _, code in reading.codes})
    return Prepared(cleaned._replace(text=straightened(cleaned.text)), stand_ins, reading.turns, layout)
