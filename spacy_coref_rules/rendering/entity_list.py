"""The picture's list of entities, each with a strip that shows where in the text it appears."""

from collections import Counter, defaultdict

from .cast import Cast, Shown, as_text, hue, shortened

_OPEN_ROWS = 40  # a browser lays out the rest only when it is unfolded
_STRIP_CELLS = 100
_MOST_ALIASES = 6


def entity_list(cast: Cast, shown: Shown) -> str:
    """The most mentioned first. Counts are those of the text that is shown."""
    span = shown.span
    cells = defaultdict(list)
    for number, row in shown.mentions:
        if number in cast.chains:
            cells[number].append((row.start - span.start) * _STRIP_CELLS // len(span))
    said = Counter(quote["speaker"] for quote in shown.quotes if quote["speaker"] in cast.chains)
    numbers = sorted({*cells, *said}, key=lambda number: (-len(cells[number]), number))
    rows = [_row(cast, number, cells[number], said[number]) for number in numbers]
    if len(rows) <= _OPEN_ROWS:
        return "".join(rows) or "No chains."
    rest = rows[_OPEN_ROWS:]
    return (
        f"{''.join(rows[:_OPEN_ROWS])}<details><summary>{len(rest)} more</summary>{''.join(rest)}</details>"
    )


def _row(cast: Cast, number: int, cells: list[int], quotations: int) -> str:
    chain, name = cast.chains[number], cast.name(number)
    counts = _count(len(cells), "mention") + (f", {_count(quotations, 'quotation')}" if quotations else "")
    facts = " · ".join(filter(None, (chain.label, chain.gender, counts)))
    aliases = chain.aliases
    also = "; ".join(map(shortened, aliases[:_MOST_ALIASES])) + "; …" * (len(aliases) > _MOST_ALIASES)
    strip = "".join(f"M{cell} 0h1v1h-1z" for cell in dict.fromkeys(cells))
    return (
        f'<div class="entity" data-chain="{number}" data-cells="{" ".join(map(str, cells))}" '
        f'style="{hue(number)}">'
        f'<mark class="mention" tabindex="0" role="button" data-chain="{number}" data-label="{number}" '
        f'title="{as_text(f"Chain {number}: {name}")}\nClick for its next mention">{as_text(name)}</mark>'
        f'<div class="facts">{as_text(facts)}</div>'
        + (f'<div class="facts">also {as_text(also)}</div>' if also else "")
        + f'<svg viewBox="0 0 {_STRIP_CELLS} 1" preserveAspectRatio="none" aria-hidden="true">'
        f'<path d="{strip}"/></svg></div>'
    )


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
