"""`coref-rules convert`: a corpus from one format into another."""

import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..core.textfiles import protect_inputs
from ..errors import CorefError
from .app import app

if TYPE_CHECKING:
    from ..corpus.document import Document

_WRITTEN = "conll2012, conllu, muc, corudis, jsonl, docbin"


@app.command()
def convert(
    source: Annotated[Path, typer.Argument(help="A corpus file, or a folder of them.")],
    output: Annotated[Path, typer.Argument(help="The file to write, or - for standard output.")],
    source_format: Annotated[
        str | None, typer.Option("--from", help=f"{_WRITTEN}, gap, ace or winobias. Default: by content.")
    ] = None,
    target_format: Annotated[
        str | None, typer.Option("--to", help=f"{_WRITTEN}. Default: by the output's suffix.")
    ] = None,
    coverage: Annotated[
        str | None,
        typer.Option(help="How much is annotated: full, partial (as LitBank) or sparse (as GAP)."),
    ] = None,
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Report, count and leave out documents with an error.")
    ] = False,
) -> None:
    """Convert an annotated corpus to another format."""
    from ..corpus.reading import files_to_read, read_corpus
    from ..corpus.writing import output_format, write_corpus

    streamed = str(output) == "-"
    format = (
        output_format(sys.stdout, target_format or "jsonl")
        if streamed
        else output_format(output, target_format)
    )
    protect_inputs([output], files_to_read([source], source_format))
    skipped: list[CorefError] = []

    def skip(error: CorefError) -> None:
        skipped.append(error)
        _tell(f"Skipped: {error}")

    on_error = skip if skip_bad else None
    documents = _watched(
        read_corpus(source, source_format, coverage=coverage, on_error=on_error), format, skipped
    )
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: _tell(f"Warning: {message}")
        count = write_corpus(documents, sys.stdout if streamed else output, format, on_error=on_error)
    _tell(f"Wrote {count} document(s) as {format}" + (f"; skipped {len(skipped)}." if skip_bad else "."))


def _watched(documents: Iterator["Document"], format: str, skipped: list[CorefError]) -> Iterator["Document"]:
    """Failing here, before the output is complete, keeps a good file from being replaced by an empty one."""
    coverages, chains, discontinuous = set(), 0, 0
    for document in documents:
        faults = len(skipped)
        yield document
        if len(skipped) == faults:
            coverages.add(document.coverage)
            chains += len(document.chains)
            discontinuous += len(document.gaps)
    if not coverages:
        raise CorefError("The corpus has no document that could be converted, so nothing was written.")
    if not chains:
        _tell("Warning: the corpus has no chains. Check that these are the annotated files.")
    if discontinuous and format != "conllu":
        _tell(
            f"Warning: {discontinuous} discontinuous mention(s) now run from their first word to their last."
        )
    if format == "conll2012" and coverages != {"full"}:
        _tell("Warning: CoNLL-2012 cannot say that a corpus is partly annotated. Declare it when reading.")


def _tell(message: str) -> None:
    typer.echo(message, err=True)
