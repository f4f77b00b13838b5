"""`coref-rules resolve`: chains or resolved text for documents."""

import os
import sys
from dataclasses import replace
from enum import Enum
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any

import typer

from ..core.textfiles import protect_inputs
from ..errors import CorefError
from . import options as shared
from .app import app
from .options import InputFormat, Markup


class Style(str, Enum):
    REPLACE = "replace"
    ANNOTATE = "annotate"


def _rewriting(*names: str, help: str, **more: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel="Resolved text", **more)


@app.command()
def resolve(
    files: shared.Files = None,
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
    pipeline: shared.Pipeline = None,
    config: shared.Config = None,
    n_process: shared.Processes = 1,
    input_format: shared.InputFormatOption = InputFormat.auto,
    text_field: shared.TextField = "text",
    markup: shared.MarkupOption = Markup.auto,
    encoder: shared.Encoder = False,
    style: Annotated[
        Style, _rewriting(help="annotate keeps the pronoun, and adds the name.")
    ] = Style.REPLACE,
    min_score: Annotated[
        float | None, _rewriting(min=0, max=1, help="Make no edit that is less likely to be right.")
    ] = None,
    names_only: Annotated[
        bool, _rewriting("--names-only", help="Put in names, but no descriptions.")
    ] = False,
    speakers: Annotated[bool, _rewriting("--speakers", help="Also replace 'I' and 'you'.")] = False,
    chain: Annotated[
        list[str] | None, _rewriting(help="Edit only this chain, by name or number; may be repeated.")
    ] = None,
    name: Annotated[
        list[str] | None, _rewriting(help="CHAIN=NAME: what to call it; may be repeated.")
    ] = None,
    descriptions: Annotated[
        bool, _rewriting("--descriptions", help="Also replace descriptions and short names.")
    ] = False,
    first_only: Annotated[
        bool, _rewriting("--first-only", help="Replace only a chain's first mention in a sentence.")
    ] = False,
    keep_quotes: Annotated[bool, _rewriting("--keep-quotes", help="Leave quotations as they are.")] = False,
    keep_suffix: Annotated[
        bool, _rewriting("--keep-suffix", help="In a folder, give each text its input's suffix, not .txt.")
    ] = False,
) -> None:
    """Find the coreference chains in documents of any length, or write their resolved text."""
    from ..lang.rewriting import get_rewriter
    from ..pipeline.loading import load_pipeline, prefix_of
    from ..rewriting.options import Options
    from .files import outputs
    from .files.destinations import find_destinations, open_destination
    from .files.inputs import STANDARD_INPUT, find_sources, read_texts, total_size
    from .running.tally import Tally
    from .running.workers import resolve_stream

    if not files and sys.stdin.isatty():
        raise CorefError("Name a file or a folder to resolve, or pipe a text in.")
    chains = [_chain_key(each) for each in chain] if chain else None
    names = dict(map(_naming, name)) if name else None
    options = Options(
        style.value, min_score, names_only, speakers, chains, names, descriptions, first_only, keep_quotes
    )
    target = Path(output) if output and output != "-" else None
    is_folder = target is not None and (target.is_dir() or str(output).endswith(("/", os.sep)))
    format = outputs.choose_format(format, None if is_folder else target, keep_suffix or options != Options())
    if format == "docbin" and target is None and sys.stdout.isatty():
        raise CorefError("A DocBin is binary. Name a file for it with --output.")
    sources = find_sources(files or [STANDARD_INPUT], target)
    suffix = None if keep_suffix and format == "text" else outputs.suffix_of(format)
    destinations = find_destinations(sources, target, is_folder, suffix)
    protect_inputs(dict.fromkeys(destinations), shared.files_of(pipeline, config))
    nlp = load_pipeline(pipeline, shared.read_config(config, encoder))
    prefix = prefix_of(nlp)
    if format == "text":
        # A language without resolved text is refused once, not for each document.
        get_rewriter(nlp.lang or "")

    texts = (
        (destination, text)
        for source, destination in zip(sources, destinations)
        for text in read_texts(source, input_format.value, text_field, markup.value)
    )
    convert = partial(
        outputs.convert, format, replace(options, prefix=prefix), len(sources) > 1 and not is_folder
    )
    # A bar would get in the way of results on the same terminal.
    tally = Tally(total_size(sources), silent=target is None and sys.stdout.isatty())
    with tally.bar:
        resolved = tally.successes(resolve_stream(nlp, texts, convert, n_process))
        for destination, group in groupby(resolved, itemgetter(0)):
            with open_destination(destination) as stream:
                outputs.write(map(itemgetter(1), group), stream, format, nlp.vocab, prefix, tally.fail)
    tally.conclude()


def _chain_key(value: str) -> int | str:
    return int(value) if value.strip().isdecimal() else value


def _naming(value: str) -> tuple[int | str, str]:
    chain, _, name = value.partition("=")
    if not chain.strip() or not name.strip():
        raise CorefError(f"--name takes a chain and its name, such as 'Voss=Dr. Voss', not {value!r}.")
    return _chain_key(chain), name
