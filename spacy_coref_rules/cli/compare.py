from pathlib import Path
from typing import Annotated

import typer

from .app import app
from .options import Coverage, Format, files_of, warn


@app.command()
def compare(
    corpora: Annotated[list[Path], typer.Argument(help="Annotated files or folders, taken as one corpus.")],
    pipeline: Annotated[
        str | None, typer.Option(help="A pipeline's name or folder; by default as for 'resolve'.")
    ] = None,
    method: Annotated[
        list[str] | None, typer.Option(help="Only this selector or linker, such as hobbs. May be repeated.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Also draw a plot, as .svg, .png or .pdf.")
    ] = None,
    markdown: Annotated[
        Path | None,
        typer.Option(dir_okay=False, help="Also write the tables to this page, or renew them in it."),
    ] = None,
    format: Format = None,
    coverage: Coverage = None,
) -> None:
    """Parse an annotated corpus once, and print the accuracy and cost of every selector and linker."""
    from ..core.textfiles import protect_inputs
    from ..pipeline.loading import load_base
    from ..scoring import comparison
    from ..scoring.comparison_files import Page, Plot
    from ..scoring.parsing import read_samples

    protect_inputs([markdown, plot], [*corpora, *files_of(pipeline, None)])
    methods = comparison.find_methods(method or ())
    files = [kind(path) for kind, path in ((Page, markdown), (Plot, plot)) if path]
    nlp = load_base(pipeline)
    found = comparison.compare(nlp, read_samples(nlp, corpora, format, coverage=coverage), methods, warn)
    # Printed first, so that a file that cannot be written does not lose a long run.
    typer.echo(found.to_markdown())
    for file in files:
        file.write(found)
