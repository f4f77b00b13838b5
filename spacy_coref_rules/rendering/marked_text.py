"""The picture's text, with a box round each mention and a speaker before each quotation."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..annotations.index import Row
from ..annotations.quotes import Quote
from .cast import NAME_WIDTH, Cast, Shown, as_text, hue, shortened

_MOST_LEVELS = 3
# A long text is cut into blocks, and a browser lays out only those in view. Cuts go after a line break,
# where they do not show, or else after a sentence.
_BLOCK = re.compile(r".{3000}(?:.{0,6000}?\n|.{0,1000}?[.!?] |.{0,1000}?\s)", re.DOTALL)
_LINE_CHARACTERS = 70


class _Box(NamedTuple):
    """Characters of the shown text, and their HTML."""

    start: int
    end: int
    html: str


def marked_text(cast: Cast, shown: Shown) -> str:
    """Mentions nest, so the outermost become boxes. Quotations and blocks change only between those."""
    text, offset = shown.span.text, shown.span.start_char
    boxes = list(_outermost(cast, shown, text))
    box_at = {box.start: box for box in boxes}
    starts, ends = [box.start for box in boxes], [box.end for box in boxes]

    def outside(place: int, edges: list[int]) -> int:
        """The place, or that edge of the box that it is in."""
        place = min(max(place, 0), len(text))
        at = bisect_left(starts, place) - 1
        return edges[at] if at >= 0 and place < ends[at] else place

    opening, closing = defaultdict(list), Counter[int]()
    for quote in shown.quotes:
        opening[outside(quote["start"] - offset, starts)].append(quote)
        closing[outside(quote["end"] - offset, ends)] += 1
    cuts = {outside(found.end(), ends) for found in _BLOCK.finditer(text)} - {len(text)}

    blocks: list[tuple[int, list[str]]] = [(0, [])]
    speaking: list[str] = []  # the tags of the quotations that are open
    for start, end in pairwise(sorted({0, len(text), *starts, *ends, *opening, *closing, *cuts})):
        pieces = blocks[-1][1]
        for _ in range(closing[start]):
            speaking.pop()
            pieces.append("</q>")
        if start in cuts:
            pieces.append("</q>" * len(speaking))
            blocks.append((start, pieces := speaking.copy()))
        for quote in sorted(opening.get(start, ()), key=lambda each: -each["end"]):
            speaking.append("<q>" if quote.speaker is None else f'<q style="{hue(quote["speaker"])}">')
            pieces += _speaker(cast, quote), speaking[-1]
        pieces.append(box_at[start].html if start in box_at else as_text(text[start:end]))
    blocks[-1][1].append("</q>" * len(speaking))
    if len(blocks) == 1:
        return "".join(blocks[0][1])
    stops = [start for start, _ in blocks[1:]] + [len(text)]
    return "".join(_block(text[start:stop], pieces) for (start, pieces), stop in zip(blocks, stops))


def _block(text: str, pieces: list[str]) -> str:
    """Its height is guessed until it has been in view, which keeps the scroll bar about right."""
    lines = sum(1 + len(line) // _LINE_CHARACTERS for line in text.splitlines())
    return f'<span class="block" style="--lines:{lines}">{"".join(pieces)}</span>'


def _speaker(cast: Cast, quote: Quote) -> str:
    number = quote["speaker"]
    if number not in cast.chains:
        return ""
    to = f" to {shortened(quote.addressee.name)}" if quote.addressee else ""
    why = ", ".join(filter(None, (quote.rule, None if quote.score is None else f"score {quote.score:.2f}")))
    tip = f"Said by {cast.name(number)}{to}\n{why}".strip()
    return (
        f'<span class="speaker" tabindex="0" style="{hue(number)}" data-chain="{number}" '
        f'data-name="{as_text(cast.name(number))}" title="{as_text(tip)}"></span>'
    )


def _outermost(cast: Cast, shown: Shown, text: str) -> Iterator[_Box]:
    doc, offset = cast.doc, shown.span.start_char
    lasts = (doc[row.end - 1] for _, row in shown.mentions)
    edges = [
        (doc[row.start].idx - offset, last.idx + len(last) - offset)
        for (_, row), last in zip(shown.mentions, lasts)
    ]
    tags = [_opening_tag(cast, *each, levels) for each, levels in zip(shown.mentions, _levels_inside(edges))]
    pieces: list[str] = []
    open_ends: list[int] = []
    first = done = 0
    # The last pair closes what is still open.
    for (start, end), tag in zip([*edges, (len(text), len(text))], [*tags, ""]):
        while open_ends and open_ends[-1] <= start:
            pieces += as_text(text[done : open_ends[-1]]), "</mark>"
            done = open_ends.pop()
            if not open_ends:
                yield _Box(first, done, "".join(pieces))
        if not open_ends:
            first, done, pieces = start, start, []
        pieces += as_text(text[done:start]), tag
        done = start
        # HTML cannot show phrases that cross, so the later one ends with the earlier.
        open_ends.append(min(end, open_ends[-1]) if open_ends else end)


def _opening_tag(cast: Cast, number: int, row: Row, levels: int) -> str:
    chained, known, remark = number in cast.chains, cast.index.by_characters, _reason(cast, row)
    members = cast.index.members(cast.doc, row) if row.is_split else ()
    lights = " ".join(str(known[member[:2]][0]) for member in members if member[:2] in known)
    tip = f"Chain {number}: {cast.name(number)}\n{remark}" if chained else remark
    style = hue(number) + f";--levels:{min(levels, _MOST_LEVELS)}" * bool(levels)
    return (
        f'<mark class="mention{"" if chained else " plural"}" tabindex="0" style="{style}" '
        f'data-chain="{number}" data-label="{number if chained else "+"}" '
        + f'data-members="{lights}" ' * bool(lights)
        + f'title="{as_text(tip)}">'
    )


def _reason(cast: Cast, row: Row) -> str:
    record = row.record
    if row.is_split:
        members = cast.index.members(cast.doc, row)
        return "stands for " + " + ".join(_excerpt(cast, start, end) for start, end, _ in members)
    if record.rule is None:
        return "no antecedent"
    _, earlier = cast.index.by_characters.get(row.antecedent or (0, 0), (-1, None))
    target = ""
    if earlier:
        at = earlier.start_char
        target = f" → {_excerpt(cast, at + earlier.record.short_start, at + earlier.record.short_end)}"
    return f"{record.rule}{target}" + ("" if record.score is None else f", score {record.score:.2f}")


def _excerpt(cast: Cast, start: int, end: int) -> str:
    first, last = cast.index.token_at(start), cast.index.token_at(end - 1)
    return shortened(cast.doc[first : min(last, first + NAME_WIDTH) + 1].text)


def _levels_inside(edges: list[tuple[int, int]]) -> list[int]:
    """How deep other mentions are nested in each; its box is that much taller."""
    levels = [0] * len(edges)
    later: list[int] = []
    for number in reversed(range(len(edges))):
        while later and edges[later[-1]][0] < edges[number][1]:
            levels[number] = max(levels[number], levels[later.pop()] + 1)
        later.append(number)
    return levels
