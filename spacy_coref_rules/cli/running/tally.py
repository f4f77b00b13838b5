"""Progress and failures of a command that goes through many documents."""

import sys
from collections.abc import Iterable, Iterator
from typing import Any

import typer
from tqdm import tqdm

from ...documents.batches import Failed
from ...errors import CorefError
from ..files.outputs import printable


class Tally:
    """Counts documents, reports those that fail, and shows progress on a terminal."""

    def __init__(self, size: int | None, silent: bool) -> None:
        # Its watching thread would make forking unsafe.
        tqdm.monitor_interval = 0
        self.bar = tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=silent or None)
        self.seen = self.failed = 0

    def successes(self, results: Iterable[tuple[Any, Any, Any]]) -> Iterator[tuple[Any, Any]]:
        for destination, text, result in results:
            self.seen += 1
            self.bar.update(text.size)
            if isinstance(result, Failed):
                self.fail(f"{text.place}: {result.reason}")
            else:
                yield destination, result

    def fail(self, problem: object) -> None:
        self.failed += 1
        self.bar.write(f"Error: {printable(str(problem))}", file=sys.stderr)

    def conclude(self) -> None:
        if not self.seen:
            raise CorefError("The input has no documents, so nothing was written.")
        if self.failed:
            typer.echo(f"{self.failed} of {self.seen} document(s) failed.", err=True)
            raise typer.Exit(1)
