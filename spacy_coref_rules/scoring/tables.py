"""Scores as text for a terminal. The tables are also Markdown."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..core.gold import FULL, PARTIAL, SPARSE

_MEASURES = {
    "muc": "MUC",
    "bcub": "B-cubed",
    "ceafm": "CEAF-m",
    "ceafe": "CEAF-e",
    "blanc": "BLANC",
    "lea": "LEA",
    "conll": "CoNLL",
    "conll_head": "CoNLL, head match",
    "mentions": "Mentions",
    "pronoun": "Pronouns",
    "gap": "GAP",
    "gap_masculine": "GAP, masculine",
    "gap_feminine": "GAP, feminine",
    "ace": "ACE value",
}
_TASKS = {
    "full_task": "Full task",
    "markable_relative": "Markable-relative",
    "closest_baseline": "Closest baseline",
    "true_mentions": "True mentions",
    "ceiling": "Ceiling",
}
_COVERAGES = {FULL: "Fully annotated", PARTIAL: "Partly annotated", SPARSE: "Sparsely annotated"}
_FIGURES = ("recall", "precision", "f1")
# A column's title, measure and figure. Those whose measure a corpus lacks are left out.
_TASK_COLUMNS = (
    *zip(("MUC R", "MUC P", "MUC F1"), ["muc"] * 3, _FIGURES),
    *zip(("GAP R", "GAP P", "GAP F1"), ["gap"] * 3, _FIGURES),
    ("CoNLL", "conll", "f1"),
    ("CoNLL head", "conll_head", "f1"),
    ("Pronouns", "pronoun", "f1"),
)
_Scores = Mapping[str, Mapping[str, Any]]


def table(header: Sequence[str], rows: Sequence[Sequence[Any]]) -> str:
    """The first column is set to the left and the others to the right. Floats are percentages."""
    cells = [list(header), *([_cell(value) for value in row] for row in rows)]
    widths = [max(4, *map(len, column)) for column in zip(*cells)]
    cells.insert(1, ["-" * widths[0], *(":".rjust(width, "-") for width in widths[1:])])
    lines = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in cells)
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{100 * value:.1f}"
    if isinstance(value, tuple | list):
        return " to ".join(map(_cell, value))
    return "" if value is None else _one_line(str(value)).replace("|", "\\|")


def _one_line(text: str) -> str:
    """A corpus's line breaks and control characters must not reach the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def measures_table(scores: _Scores) -> str:
    rows = [
        [_MEASURES[name], each.get("recall"), each.get("precision"), each.get("f1", each.get("value"))]
        for name, each in scores.items()
    ]
    header = ["Measure", "Recall", "Precision", "F1"]
    if any("interval" in each for each in scores.values()):
        header.append("95% interval")
        rows = [[*row, each["interval"]] for row, each in zip(rows, scores.values())]
    return table(header, rows)


def _tasks_table(tasks: Mapping[str, _Scores]) -> str:
    columns = [column for column in _TASK_COLUMNS if all(column[1] in scores for scores in tasks.values())]
    rows = [
        [title, *(tasks[task][measure][figure] for _, measure, figure in columns)]
        for task, title in _TASKS.items()
        if task in tasks
    ]
    return table(["Task", *(title for title, _, _ in columns)], rows)


def report_blocks(report: Mapping[str, Any]) -> Iterator[str]:
    """The paragraphs and tables of what `evaluate` also writes as JSON."""
    settings = report["settings"]
    how = [f"{settings['match']} match", f"{'with' if settings['singletons'] else 'no'} singletons"]
    how += [f"{settings['folds']} folds"] if settings["folds"] else []
    how += ["as CorefUD's scorer counts"] if settings.get("corefud") else []
    for coverage, title in _COVERAGES.items():
        if result := report["results"].get(coverage):
            yield f"{title}: {result['documents']:,} documents, {', '.join(how)}"
            yield _tasks_table(result["tasks"])
            yield "Full task:"
            yield measures_table(result["tasks"]["full_task"])
    if "errors" in report:
        yield from _error_blocks(report["errors"])


def _error_blocks(errors: Mapping[str, Any]) -> Iterator[str]:
    columns = ("right", "wrong", "missed", "recall", "precision")
    rows = [[rule, *map(counts.get, columns)] for rule, counts in errors["rules"].items()]
    yield table(["Rule", *map(str.capitalize, columns)], rows)
    yield _examples("Wrong links", errors["wrong"])
    for cause, listing in errors["missed"].items():
        yield _examples(f"Missed links, {cause.replace('_', ' ')}", listing)


def _examples(title: str, listing: Mapping[str, Any]) -> str:
    lines = [f"{title}: {listing['count']:,}"]
    for each in listing["worst"]:
        why = f"{each['rule']}, score {each['score']}" if "rule" in each else f"{each['pairs']} pairs apart"
        lines.append(f"  {each['document']}, character {each['anaphor']['start']} ({why})")
        for end in ("antecedent", "anaphor"):
            lines.append("    {:<10}  ...{before}[{text}]{after}...".format(end, **each[end]))
    return "\n".join(map(_one_line, lines))
