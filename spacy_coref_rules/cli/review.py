"""`coref-rules review`: a sheet of the decisions that a user's answers would teach most about."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import CorefError
from .app import app
from .options import (
    Config,
    InputFormat,
    InputFormatOption,
    Markup,
    MarkupOption,
    Pipeline,
    TextField,
    files_of,
    read_config,
)


@app.command()
def review(
    texts: Annotated[
        list[str], typer.Argument(help="Files or folders, as for 'resolve'; - is standard input.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", dir_okay=False, help="The CSV file to write.")],
    rows: Annotated[int, typer.Option(min=1, help="How many decisions to list.")] = 300,
    pipeline: Pipeline = None,
    config: Config = None,
    input_format: InputFormatOption = InputFormat.auto,
    text_field: TextField = "text",
    markup: MarkupOption = Markup.auto,
) -> None:
    """List the most doubtful and consequential decisions in a sheet, to be answered for 'adapt --labels'."""
    from ..core.textfiles import protect_inputs, replacing
    from ..pipeline.loading import load_pipeline
    from ..scoring.components import make_component
    from ..training.adapting.questions import choose_questions
    from ..training.adapting.sheet import check_replaceable, write_sheet
    from .files.inputs import find_sources
    from .files.prose import ProseReader

    protect_inputs([output], [*texts, *files_of(pipeline, config)])
    check_replaceable(output)
    reader = ProseReader(find_sources(texts), input_format.value, text_field, markup.value)
    nlp = load_pipeline(pipeline, read_config(config))
    component = make_component(nlp, {})
    batches = ((names, component.predict(docs)) for names, docs in reader.batches(nlp))
    if not (questions := choose_questions(batches, rows)):
        raise CorefError("The texts have no decision to ask about, so nothing was written. Give more text.")
    with replacing(output) as draft:
        draft.write_bytes(write_sheet(questions))
    typer.echo(f"Wrote {len(questions):,} rows to {output}, the most useful first.")
    typer.echo("In the column 'answer', type the number of the right candidate, or 0 for none.")
    reader.conclude()
