"""`coref-rules predict`: a pipeline's chains on a corpus file's own tokens."""

from pathlib import Path
from typing import Annotated

import typer

from ..core.document import Document, Markable
from ..core.textfiles import protect_inputs, replacing
from ..errors import CorefError
from .app import app
from .options import Config, Format, Pipeline, files_of, read_config


@app.command()
def predict(
    source: Annotated[
        Path,
        typer.Argument(dir_okay=False, help="A CoNLL-U, CoNLL-2012 or JSON Lines file; chains are optional."),
    ],
    output: Annotated[
        Path, typer.Argument(dir_okay=False, help="The copy to write, with the pipeline's chains.")
    ],
    pipeline: Pipeline = None,
    config: Config = None,
    format: Format = None,
) -> None:
    """Write a pipeline's chains on a corpus file's own tokens, as the scorers of shared tasks need them."""
    from ..corpus.docs import from_doc
    from ..corpus.predictions import with_predictions
    from ..corpus.reading import corpus_files
    from ..pipeline.loading import load_pipeline, prefix_of

    protect_inputs([output], [source, *files_of(pipeline, config)])
    ((_, format),) = corpus_files(source, format)
    nlp = load_pipeline(pipeline, read_config(config))

    def resolve(document: Document) -> list[list[Markable]]:
        if len(document.text) > nlp.max_length:
            raise CorefError(f"Document {document.id!r} has over {nlp.max_length:,} characters. Split it.")
        return from_doc(nlp(document.text), prefix=prefix_of(nlp)).chains

    text = with_predictions(source, format, resolve)
    with replacing(output) as draft:
        draft.write_bytes(text.encode("utf-8"))
