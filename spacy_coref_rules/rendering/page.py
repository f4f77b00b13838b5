"""Chains as one self-contained HTML page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from importlib.resources import files

from spacy.tokens import Doc, Span

from ..annotations.index import Index, Row, read_index
from ..annotations.storage import DEFAULT_PREFIX
from ..errors import CorefError

# Successive multiples of the golden angle are far apart, so neighbouring chains differ in colour.
_HUE_STEP = 137.5
_FIRST_HUE = 210
_NAME_WIDTH = 40
_MOST_LEVELS = 3


class Page(str):
    """An HTML page, which a notebook shows inline."""

    def _repr_html_(self) -> str:
        return self[self.index("<body>") + len("<body>") : self.rindex("</body>")]


def render(
    docs: Doc | Span | Iterable[Doc | Span], *, title: str | None = None, prefix: str = DEFAULT_PREFIX
) -> Page:
    """A picture of the chains. As in displaCy, a Doc's `user_data["title"]` is its heading.

    title: The page's title.
    prefix: The component's `extension_prefix`.
    """
    parts = list(docs) if isinstance(docs, Iterable) and not isinstance(docs, Doc | Span | str) else [docs]
    for part in parts:
        if not isinstance(part, Doc | Span):
            raise CorefError(
                f"Expected a Doc or a Span, not {type(part).__name__}. Run the pipeline on it first."
            )
    style, script = ((files(__package__) / name).read_text("utf-8") for name in ("page.css", "page.js"))
    sections = "\n".join(_Picture(part[:], read_index(part[:].doc, prefix)).section() for part in parts)
    return Page(
        '<!DOCTYPE html>\n<html>\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{_as_text(title or 'Coreference chains')}</title>\n</head>\n"
        f"<body>\n<style>\n{style}</style>\n"
        # The last two classes stop a notebook from typesetting text between dollar signs.
        f'<div class="coref-rules tex2jax_ignore mathjax_ignore">\n{sections}\n</div>\n'
        f"<script>\n{script}</script>\n</body>\n</html>\n"
    )


def _as_text(text: str) -> str:
    return escape(text).replace("\0", "\ufffd")


@dataclass
class _Picture:
    span: Span
    index: Index

    def section(self) -> str:
        span, doc = self.span, self.span.doc
        shown = [
            (n, row) for n, row in self.index.in_order if span.start <= row.start and row.end <= span.end
        ]
        heading = f"<h2>{_as_text(str(doc.user_data['title']))}</h2>" if doc.user_data.get("title") else ""
        chains = sorted({number for number, _ in shown if number < len(self.index.chains)})
        legend = " ".join(map(self._legend_entry, chains)) or "No chains."
        return (
            f'<section lang="{_as_text(doc.lang_)}">{heading}<div class="legend">{legend}</div>'
            f'<div class="text" dir="auto">{"".join(self._marked_text(shown))}</div></section>'
        )

    def _legend_entry(self, number: int) -> str:
        size = len(self.index.chains[number])
        tag = self._opening_tag(number, self.index.mains[number], f"{size} mention{'s' * (size > 1)}", 0)
        return f"{tag}{_as_text(self._name(self.index.mains[number]))}</mark>"

    def _marked_text(self, shown: list[tuple[int, Row]]) -> Iterator[str]:
        doc, done = self.span.doc, self.span.start_char
        text, offset = self.span.text, done
        edges = [(doc[row.start].idx, doc[row.end - 1].idx + len(doc[row.end - 1])) for _, row in shown]
        open_ends: list[int] = []
        for (number, row), (start, end), levels in zip(shown, edges, _levels_inside(edges)):
            while open_ends and open_ends[-1] <= start:
                yield _as_text(text[done - offset : open_ends[-1] - offset]) + "</mark>"
                done = open_ends.pop()
            yield _as_text(text[done - offset : start - offset])
            yield self._opening_tag(number, row, self._reason(row), levels)
            done = start
            # HTML cannot show phrases that cross, so the later one ends with the earlier.
            open_ends.append(min(end, open_ends[-1]) if open_ends else end)
        for end in reversed(open_ends):
            yield _as_text(text[done - offset : end - offset]) + "</mark>"
            done = end
        yield _as_text(text[done - offset :])

    def _opening_tag(self, number: int, row: Row, remark: str, levels: int) -> str:
        chained, known = number < len(self.index.chains), self.index.by_characters
        members = self.index.members(self.span.doc, row) if row.is_split else ()
        lights = [number, *(known[member[:2]][0] for member in members if member[:2] in known)]
        tip = f"Chain {number}: {self._name(self.index.mains[number])}\n{remark}" if chained else remark
        style = f"--hue:{(_FIRST_HUE + number * _HUE_STEP) % 360:.0f};--levels:{min(levels, _MOST_LEVELS)}"
        return (
            f'<mark class="mention{"" if chained else " plural"}" tabindex="0" style="{style}" '
            f'data-chain="{number}" data-lights="{" ".join(map(str, lights))}" '
            f'data-label="{number if chained else "+"}" title="{_as_text(tip)}">'
        )

    def _reason(self, row: Row) -> str:
        record = row.record
        if row.is_split:
            members = self.index.members(self.span.doc, row)
            return "stands for " + " + ".join(self._excerpt(start, end) for start, end, _ in members)
        if record.rule is None:
            return "no antecedent"
        _, antecedent = self.index.by_characters.get(row.antecedent or (0, 0), (-1, None))
        target = f" → {self._name(antecedent)}" if antecedent else ""
        return f"{record.rule}{target}" + ("" if record.score is None else f", score {record.score:.2f}")

    def _name(self, row: Row) -> str:
        return self._excerpt(row.start_char + row.record.short_start, row.start_char + row.record.short_end)

    def _excerpt(self, start: int, end: int) -> str:
        first, last = self.index.token_at(start), self.index.token_at(end - 1)
        text = " ".join(self.span.doc[first : min(last, first + _NAME_WIDTH) + 1].text.split())
        return text if len(text) <= _NAME_WIDTH else text[: _NAME_WIDTH - 1] + "…"


def _levels_inside(edges: list[tuple[int, int]]) -> list[int]:
    """How deep other mentions are nested in each; its box is that much taller."""
    levels = [0] * len(edges)
    later: list[int] = []
    for number in reversed(range(len(edges))):
        while later and edges[later[-1]][0] < edges[number][1]:
            levels[number] = max(levels[number], levels[later.pop()] + 1)
        later.append(number)
    return levels
