"""`coref-rules resolve`: chains or resolved text for files of raw text."""

import os
import sys
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any

import typer

from ..errors import CorefError
from .app import app
from .options import Config, Pipeline, read_config


class InputFormat(str, Enum):
    auto = "auto"
    text = "text"
    jsonl = "jsonl"


@app.command()
def resolve(
    files: Annotated[
        list[str] | None,
        typer.Argument(help="Text or JSON Lines files, or folders. Default: standard input."),
    ] = None,
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            "-f",
            help="chains, text, json, html, or a corpus format as for 'convert'. "
            "Default: chains, unless the output's suffix says otherwise.",
        ),
    ] = None,
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", help="A file for all results, or FOLDER/ for a file for each input."),
    ] = None,
    pipeline: Pipeline = None,
    config: Config = None,
    n_process: Annotated[
        int, typer.Option("--n-process", "-n", min=1, help="How many processes resolve.")
    ] = 1,
    input_format: Annotated[
        InputFormat, typer.Option(help="auto goes by name and content.")
    ] = InputFormat.auto,
    text_field: Annotated[str, typer.Option(help="The field of a JSON object that holds the text.")] = "text",
) -> None:
    """Find the coreference chains in texts of any length."""
    from ..lang.rewriting import get_rewriter
    from ..pipeline.loading import load_pipeline, prefix_of
    from .files import outputs
    from .files.destinations import find_destinations, open_destination
    from .files.inputs import STANDARD_INPUT, find_sources, read_texts, total_size
    from .running.workers import resolve_stream

    if not files and sys.stdin.isatty():
        raise CorefError("Name a file or a folder to resolve, or pipe a text in.")
    target = Path(output) if output and output != "-" else None
    is_folder = target is not None and (target.is_dir() or str(output).endswith(("/", os.sep)))
    format = outputs.choose_format(format, None if is_folder else target)
    if format == "docbin" and target is None and sys.stdout.isatty():
        raise CorefError("A DocBin is binary. Name a file for it with --output.")
    sources = find_sources(files or [STANDARD_INPUT], target)
    destinations = find_destinations(sources, target, is_folder, outputs.suffix_of(format))
    nlp = load_pipeline(pipeline, read_config(config))
    prefix = prefix_of(nlp)
    if format == "text":
        # A language without resolved text is refused once, not for each document.
        get_rewriter(nlp.lang or "")

    texts = (
        (destination, text)
        for source, destination in zip(sources, destinations)
        for text in read_texts(source, input_format.value, text_field)
    )
    convert = partial(outputs.convert, format, prefix, len(sources) > 1 and not is_folder)
    # A bar would get in the way of results on the same terminal.
    tally = _Tally(total_size(sources), silent=target is None and sys.stdout.isatty())
    with tally.bar:
        resolved = tally.successes(resolve_stream(nlp, texts, convert, n_process))
        for destination, group in groupby(resolved, itemgetter(0)):
            with open_destination(destination) as stream:
                outputs.write(map(itemgetter(1), group), stream, format, nlp.vocab, prefix, tally.fail)
    tally.conclude()


class _Tally:
    """Counts documents, reports those that fail, and shows progress on a terminal."""

    def __init__(self, size: int | None, silent: bool) -> None:
        from tqdm import tqdm

        # Its watching thread would make forking unsafe.
        tqdm.monitor_interval = 0
        self.bar = tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=silent or None)
        self.seen = self.failed = 0

    def successes(self, results: Iterable[tuple[Any, Any, Any]]) -> Iterator[tuple[Any, Any]]:
        from ..documents.batches import Failed

        for destination, text, result in results:
            self.seen += 1
            self.bar.update(text.size)
            if isinstance(result, Failed):
                self.fail(f"{text.place}: {result.reason}")
            else:
                yield destination, result

    def fail(self, problem: object) -> None:
        from .files.outputs import printable

        self.failed += 1
        self.bar.write(f"Error: {printable(str(problem))}", file=sys.stderr)

    def conclude(self) -> None:
        if not self.seen:
            raise CorefError("The input has no documents, so nothing was written.")
        if self.failed:
            typer.echo(f"{self.failed} of {self.seen} document(s) failed.", err=True)
            raise typer.Exit(1)
