"""A comparison as a plot, and as a part of a Markdown page. Both check their file before a long run."""

from pathlib import Path

from ..errors import CorefError
from .comparison import COST, LINKER, SELECTOR, Comparison

_BEGIN, _END = b"<!-- compare: begin -->", b"<!-- compare: end -->"
_IMAGE_FORMATS = (".svg", ".png", ".pdf")
_MARKERS = {"CoNLL": "o", "Pronoun F1": "D", "GAP F1": "s"}


class Page:
    """Only what stands between the two marks is replaced; the rest stays, byte for byte."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._around()

    def _around(self) -> tuple[bytes, bytes]:
        content = self._path.read_bytes() if self._path.exists() else b""
        if not content.strip():
            return b"", b"\n"
        before, _, rest = content.partition(_BEGIN)
        _, end, after = rest.partition(_END)
        if not end:
            raise CorefError(
                f"{self._path} has no place for the tables. Save it as UTF-8 with the lines "
                f"{_BEGIN.decode()} and {_END.decode()} where they belong, or name a new file."
            )
        return before, after

    def write(self, comparison: Comparison) -> None:
        before, after = self._around()
        newline = b"\r\n" if b"\r\n" in before + after else b"\n"
        tables = newline.join([_BEGIN, *comparison.to_markdown().encode().splitlines(), b"", _END])
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.write_bytes(before + tables + after)


class Plot:
    def __init__(self, path: Path) -> None:
        if path.suffix.lower() not in _IMAGE_FORMATS:
            raise CorefError(
                f"The plot's name must end in one of {', '.join(_IMAGE_FORMATS)}, unlike {path}."
            )
        try:
            from matplotlib.figure import Figure
        except ImportError as error:
            raise CorefError("A plot needs matplotlib: pip install 'spacy-coref-rules[plot]'.") from error
        self._path, self._figure = path, Figure(layout="constrained")

    def write(self, comparison: Comparison) -> None:
        """A row for each method, with its accuracy on the left and its cost on the right."""
        from matplotlib import rc_context

        groups = {kind: results for kind in (SELECTOR, LINKER) if (results := comparison.of_kind(kind))}
        self._figure.set_size_inches(8, 1.5 + 0.25 * len(comparison.results))
        shape = {"height_ratios": [len(results) + 1 for results in groups.values()], "width_ratios": (2, 1)}
        panels = self._figure.subplots(
            len(groups), 2, sharex="col", sharey="row", squeeze=False, gridspec_kw=shape
        )
        for (accuracy, cost), (kind, results) in zip(panels, groups.items()):
            names = [result.method.name for result in results]
            for title in (title for title in _MARKERS if title in results[0].scores):
                accuracy.plot(
                    [100 * result.scores[title] for result in results], names, _MARKERS[title], label=title
                )
            cost.barh(names, [result.cost for result in results], height=0.6, color="gray")
            accuracy.set(ylabel=kind, ylim=(len(names) - 0.4, -0.6))
            accuracy.grid(alpha=0.3)
        panels[0, 0].legend(loc="lower right", bbox_to_anchor=(1, 1), ncol=2, frameon=False)
        panels[-1, 0].set_xlabel("F1 (%)")
        panels[-1, 1].set_xlabel(COST)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with rc_context({"svg.fonttype": "none", "svg.hashsalt": "compare"}):
            self._figure.savefig(self._path)
