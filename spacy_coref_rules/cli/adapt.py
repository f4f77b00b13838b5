"""`coref-rules adapt`: from a user's texts and labels to a pipeline that suits them."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import CorefError
from .app import app
from .options import (
    Config,
    Coverage,
    InputFormat,
    InputFormatOption,
    Markup,
    MarkupOption,
    Pipeline,
    TextField,
    read_config,
)


@app.command()
def adapt(
    output: Annotated[Path, typer.Option("--output", "-o", help="A new folder for the pipeline.")],
    texts: Annotated[
        list[str] | None, typer.Option(help="A file or folder of texts, as for 'resolve'. May be repeated.")
    ] = None,
    labels: Annotated[
        list[Path] | None,
        typer.Option(exists=True, help="A corpus, an answered sheet or a table of terms. May be repeated."),
    ] = None,
    pipeline: Pipeline = None,
    config: Config = None,
    coverage: Coverage = None,
    teacher_words: Annotated[
        int | None,
        typer.Option(
            min=0,
            help="Learn the encoder's answers on so many words; 0 for none.",
            show_default="a twentieth of long texts, where that helps",
        ),
    ] = None,
    seed: Annotated[
        int, typer.Option(min=0, max=2**32 - 1, help="For the folds and the order of learning.")
    ] = 0,
    input_format: InputFormatOption = InputFormat.auto,
    text_field: TextField = "text",
    markup: MarkupOption = Markup.auto,
) -> None:
    """Learn a domain from its texts, from a few labels, or from both, and save the whole pipeline."""
    from ..pipeline.loading import load_pipeline
    from ..training.adapting import reading, workflow
    from .files.inputs import find_sources
    from .files.prose import ProseReader

    if not (texts or labels):
        raise CorefError("There is nothing to learn from. Give --texts, --labels or both.")
    if teacher_words and not texts:
        raise CorefError("The teacher needs something to read. Give --texts too.")
    workflow.check_new_folder(output)
    reader = ProseReader(find_sources(texts or []), input_format.value, text_field, markup.value)
    nlp = load_pipeline(pipeline, read_config(config))
    given = reading.read_labels(nlp, labels or [], coverage)
    batches = (docs for _, docs in reader.batches(nlp)) if texts else None
    workflow.adapt(nlp, batches, given, seed, typer.echo, teacher_words)
    workflow.save(nlp, [Path(name).resolve().name for name in (*(texts or ()), *(labels or ()))], output)
    typer.echo(f"Saved the pipeline to {output}")
    reader.conclude()
