import json
from pathlib import Path
from typing import Annotated

import typer

from ..errors import CorefError
from .app import app
from .counting import CorefUD, MatchOption, counting_of
from .options import AsJson, Bootstrap, Coverage, Format, warn


@app.command()
def score(
    key: Annotated[Path, typer.Argument(help="The gold annotation: a file or a folder.")],
    response: Annotated[Path, typer.Argument(help="A system's annotation of the same documents.")],
    match: MatchOption = None,
    singletons: Annotated[
        bool | None,
        typer.Option(
            "--singletons/--no-singletons",
            help="Count chains of one mention. Default: yes, but not with --corefud.",
        ),
    ] = None,
    corefud: CorefUD = False,
    pipeline: Annotated[
        str | None, typer.Option(help="A pipeline that finds pronouns, and heads that the files lack.")
    ] = None,
    format: Format = None,
    coverage: Coverage = None,
    bootstrap: Bootstrap = 0,
    as_json: AsJson = False,
) -> None:
    """Score a response against a key, by default as the CoNLL reference scorer does."""
    from ..corpus.reading import read_corpus
    from ..pipeline.loading import load_base
    from ..scoring import report, responses, tables

    keys = list(read_corpus(key, format, coverage=coverage))
    answers = list(read_corpus(response, format, predicted=True))
    if not keys:
        raise CorefError(f"{key} has no documents to score against. Give the gold annotation first.")
    counting = counting_of(match, not corefud if singletons is None else singletons, corefud)
    card = responses.score_documents(keys, answers, counting, load_base(pipeline) if pipeline else None, warn)
    scores = report.with_intervals(card, bootstrap, seed=0)
    typer.echo(json.dumps(scores, indent=2) if as_json else tables.measures_table(scores))
