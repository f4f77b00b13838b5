"""What the picture knows of a Doc. It is read once, however many of the Doc's spans are shown."""

from bisect import bisect_left
from html import escape
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from spacy.tokens import Doc, Span

from ..annotations.chains import Chain, get_doc_chains
from ..annotations.index import Row, read_index
from ..annotations.quotes import Quote, get_doc_quotes

# Successive multiples of the golden angle are far apart, so neighbouring chains differ in colour.
_HUE_STEP = 137.5
_FIRST_HUE = 210
NAME_WIDTH = 40


class Shown(NamedTuple):
    """A span, with the mentions that lie inside it and the quotations that reach into it."""

    span: Span
    mentions: list[tuple[int, Row]]  # each with its chain's number
    quotes: list[Quote]


class Cast:
    """A Doc's chains by number, with those of speakers who are named once, and its quotations."""

    def __init__(self, doc: Doc, prefix: str) -> None:
        self.doc, self.index = doc, read_index(doc, prefix, len(doc))
        self.quotes = get_doc_quotes(prefix, doc)
        self.chains: dict[int, Chain] = dict(enumerate(get_doc_chains(prefix, doc)))
        mentions = dict(self.index.by_characters)
        for speaker in filter(None, (quote.speaker for quote in self.quotes)):
            place = speaker.main["start"], speaker.main["end"]
            if lone := self.index.lone_by_characters.get(place):
                mentions[place], self.chains[lone[0]] = lone, speaker
        self._mentions = sorted(mentions.values(), key=lambda each: (each[1].start, -each[1].end))
        # A quotation inside another does not end it, so these are the furthest ends so far.
        self._reached = list(accumulate((quote["end"] for quote in self.quotes), max))

    def inside(self, span: Span) -> Shown:
        first, last = (
            bisect_left(self._mentions, edge, key=lambda each: each[1].start)
            for edge in (span.start, span.end)
        )
        mentions = [each for each in self._mentions[first:last] if each[1].end <= span.end]
        first = bisect_left(self._reached, span.start_char + 1)
        last = bisect_left(self.quotes, span.end_char, key=itemgetter("start"))
        return Shown(
            span, mentions, [each for each in self.quotes[first:last] if each["end"] > span.start_char]
        )

    def name(self, number: int) -> str:
        return shortened(self.chains[number].name)


def hue(number: int) -> str:
    return f"--hue:{(_FIRST_HUE + number * _HUE_STEP) % 360:.0f}"


def shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= NAME_WIDTH else text[: NAME_WIDTH - 1] + "…"


def as_text(text: str) -> str:
    return escape(text).replace("\0", "\ufffd")
