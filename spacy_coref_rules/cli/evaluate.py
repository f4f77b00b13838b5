import json
from pathlib import Path
from typing import Annotated, Any

import typer

from ..core.textfiles import protect_inputs, replacing
from .app import app
from .counting import CorefUD, MatchOption, counting_of, match_of
from .options import AsJson, Bootstrap, Config, Coverage, Format, files_of, read_config, warn


@app.command()
def evaluate(
    pipeline: Annotated[
        str, typer.Argument(help="A pipeline's name or folder; it need not have coref_rules.")
    ],
    corpora: Annotated[list[Path], typer.Argument(help="Annotated files or folders, taken as one corpus.")],
    config: Config = None,
    selector: Annotated[str | None, typer.Option(help="A selector's short name, such as corudis.")] = None,
    match: MatchOption = None,
    corefud: CorefUD = False,
    singletons: Annotated[bool, typer.Option(help="Count chains of one mention.")] = False,
    baseline: Annotated[bool, typer.Option("--baseline", help="Also score the closest candidate.")] = False,
    folds: Annotated[int | None, typer.Option(min=2, help="Cross-validate, refitting for each fold.")] = None,
    epochs: Annotated[int, typer.Option(min=1, help="The ranker's passes over each fold's training.")] = 6,
    bootstrap: Bootstrap = 1000,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="For folds, fitting and bootstrap.")] = 0,
    errors: Annotated[bool, typer.Option("--errors", help="Analyse rules, wrong and missed links.")] = False,
    worst: Annotated[int, typer.Option(min=0, help="How many examples of each error to show.")] = 5,
    format: Format = None,
    coverage: Coverage = None,
    skip_bad: Annotated[bool, typer.Option("--skip-bad", help="Skip documents with an error.")] = False,
    reparse: Annotated[bool, typer.Option("--reparse", help="Ignore the parse in a DocBin.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", dir_okay=False, help="Also write the JSON to this file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Run a pipeline on an annotated corpus and score it."""
    from ..corpus.reading import files_to_read
    from ..pipeline.loading import load_base
    from ..scoring import components, evaluation, parsing, report, tables

    protect_inputs([output], [*files_to_read(corpora, format), *files_of(pipeline, config)])
    settings, nlp = components.with_selector(read_config(config) or {}, selector), load_base(pipeline)
    component = components.make_component(nlp, settings)
    faults: list[Exception] = []
    on_error = faults.append if skip_bad else None
    samples = parsing.read_samples(
        nlp, corpora, format, coverage=coverage, on_error=on_error, reparse=reparse
    )
    for fault in faults:
        warn(f"skipped: {fault}")

    how: dict[str, Any] = {
        "counting": counting_of(match, singletons, corefud),
        "folds": evaluation.Folds(folds, epochs, seed) if folds else None,
        "on_fold": lambda number: typer.echo(f"Fold {number} of {folds} done", err=True),
    }
    own = evaluation.evaluate(component, samples, tasks=evaluation.TASKS, mistakes=errors, **how)
    closest = None
    if baseline:
        settings = {**settings, **components.selector_config("closest"), "threshold": 0.0}
        closest = evaluation.evaluate(components.make_component(nlp, settings), samples, **how)
    found = {
        "settings": {
            "match": match_of(match, corefud).value,
            "singletons": singletons,
            "folds": folds,
            "seed": seed,
        }
        | ({"corefud": True} if corefud else {}),
        "skipped": len(faults),
        "results": report.results(own, closest, bootstrap, seed),
        **({"errors": own.mistakes.to_json(worst)} if own.mistakes else {}),
    }
    # Neither a console that cannot show the report nor a file that cannot be written loses a long run.
    try:
        typer.echo(json.dumps(found, indent=2) if as_json else "\n\n".join(tables.report_blocks(found)))
    finally:
        if output:
            with replacing(output) as draft:
                draft.write_text(json.dumps(found, indent=2) + "\n", encoding="utf-8")
