import json
from pathlib import Path
from typing import Annotated, Any

import typer

from ..core.textfiles import replacing
from ..errors import CorefError
from .app import app
from .options import AsJson, Bootstrap, Config, Coverage, Format, Match, MatchOption, read_config, warn


@app.command()
def evaluate(
    pipeline: Annotated[
        str, typer.Argument(help="A pipeline's name or folder; it need not have coref_rules.")
    ],
    corpora: Annotated[list[Path], typer.Argument(help="Annotated files or folders, taken as one corpus.")],
    config: Config = None,
    selector: Annotated[str | None, typer.Option(help="A selector's short name, such as corudis.")] = None,
    match: MatchOption = Match.exact,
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
    skip_bad: Annotated[bool, typer.Option("--skip-bad", help="Skip faulty documents.")] = False,
    reparse: Annotated[bool, typer.Option("--reparse", help="Ignore the parse in a DocBin.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", dir_okay=False, help="Also write the JSON to this file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Run a pipeline on an annotated corpus and score it."""
    from ..pipeline.loading import load_base
    from ..scoring import components, evaluation, parsing, report, tables

    if output and output.resolve() in [path.resolve() for path in corpora]:
        raise CorefError(f"--output would overwrite the corpus {output}. Give another file.")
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
        "counting": evaluation.Counting(match == Match.head, singletons),
        "folds": evaluation.Folds(folds, epochs, seed) if folds else None,
        "on_fold": lambda number: typer.echo(f"Fold {number} of {folds} done", err=True),
    }
    own = evaluation.evaluate(component, samples, tasks=evaluation.TASKS, mistakes=errors, **how)
    closest = None
    if baseline:
        settings = {**settings, **components.selector_config("closest"), "threshold": 0.0}
        closest = evaluation.evaluate(components.make_component(nlp, settings), samples, **how)
    found = {
        "settings": {"match": match.value, "singletons": singletons, "folds": folds, "seed": seed},
        "skipped": len(faults),
        "results": report.results(own, closest, bootstrap, seed),
        **({"errors": own.mistakes.to_json(worst)} if own.mistakes else {}),
    }
    # Printed first, so that a file that cannot be written does not lose a long run.
    typer.echo(json.dumps(found, indent=2) if as_json else "\n\n".join(tables.report_blocks(found)))
    if output:
        with replacing(output) as draft:
            draft.write_text(json.dumps(found, indent=2) + "\n", encoding="utf-8")
