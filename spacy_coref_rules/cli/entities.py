"""`coref-rules entities`: who and what occurs in files of raw text."""

import sys
from dataclasses import replace
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from ..core.textfiles import protect_inputs
from ..core.traits import Sort, values_of
from ..errors import CorefError
from . import options as shared
from .app import app
from .options import InputFormat, Markup

_LABELS = [name for name, value in values_of(Sort).items() if value.bit_count() == 1]


class TableFormat(str, Enum):
    table = "table"
    json = "json"
    csv = "csv"


@app.command()
def entities(
    files: shared.Files = None,
    format: Annotated[
        TableFormat | None,
        typer.Option("--format", "-f", help="Default: table, unless the output ends in .json or .csv."),
    ] = None,
    output: Annotated[str | None, typer.Option("--output", "-o", help="A file for the table.")] = None,
    named: Annotated[bool, typer.Option("--named", help="List only entities that have a name.")] = False,
    label: Annotated[
        list[str] | None, typer.Option(help=f"List only these; may be repeated: {', '.join(_LABELS)}.")
    ] = None,
    pipeline: shared.Pipeline = None,
    config: shared.Config = None,
    n_process: shared.Processes = 1,
    input_format: shared.InputFormatOption = InputFormat.auto,
    text_field: shared.TextField = "text",
    markup: shared.MarkupOption = Markup.auto,
    encoder: shared.Encoder = False,
) -> None:
    """List the people, organizations, places and things in documents, joined over all of them."""
    from ..annotations.joining import join_entities
    from ..lang import get_grammar
    from ..pipeline.loading import coref_pipes, load_pipeline, prefix_of
    from .files.destinations import open_destination
    from .files.entity_tables import entity_table
    from .files.inputs import STANDARD_INPUT, find_sources, read_texts, total_size
    from .running.tally import Tally
    from .running.workers import resolve_stream

    if not files and sys.stdin.isatty():
        raise CorefError("Name a file or a folder to read, or pipe a text in.")
    if unknown := [each for each in label or () if each not in _LABELS]:
        raise CorefError(f"There is no label {unknown[0]!r}. Use one of: {', '.join(_LABELS)}.")
    target = Path(output) if output and output != "-" else None
    chosen = format.value if format else _format_of(target)
    if target and (target.is_dir() or str(output).endswith(("/", "\\"))):
        raise CorefError(f"{output} is a folder. All documents make one table, so name a file.")
    sources = find_sources(files or [STANDARD_INPUT])
    protect_inputs([target], [*(source.path for source in sources), *shared.files_of(pipeline, config)])
    nlp = load_pipeline(pipeline, shared.read_config(config, encoder))
    for pipe in coref_pipes(nlp).values():
        # A name that a document has only once is an entity too, and may be another document's main one.
        pipe.output = replace(pipe.output, singletons=True)

    texts = (
        (None, text)
        for source in sources
        for text in read_texts(source, input_format.value, text_field, markup.value)
    )
    tally = Tally(total_size(sources), silent=False)
    with tally.bar:
        results = resolve_stream(nlp, texts, partial(_list, prefix_of(nlp)), n_process)
        documents = [found for _, found in tally.successes(results)]
    if documents:
        listed = [
            entity
            for entity in join_entities(documents, get_grammar(nlp.lang or ""))
            if (not label or entity.label in label) and (not named or entity.occurrences[0][1].is_named)
        ]
        with open_destination(target) as stream:
            stream.write(entity_table(listed, chosen, several=tally.seen > 1))
            stream.flush()
    tally.conclude()


def _format_of(target: Path | None) -> str:
    suffix = target.suffix.lower() if target else ""
    if suffix in (".xlsx", ".xls", ".ods", ".tsv", ".jsonl"):
        raise CorefError(f"The table cannot be written as {suffix}. Name a .csv, .json or .txt file.")
    return suffix[1:] if suffix in (".json", ".csv") else "table"


def _list(prefix: str, text: Any, doc: Any) -> Any:
    from ..annotations.register import list_entities

    return list_entities(doc, prefix, text.id)
