"""`coref-rules speakers`: refit the weights of the quotation step."""

from pathlib import Path
from typing import Annotated

import typer

from .app import app


@app.command()
def speakers(
    corpora: Annotated[Path, typer.Argument(help="The public corpora, with litbank/quotations.")],
    output: Annotated[Path, typer.Argument(help="The JSON file to write.", dir_okay=False)],
) -> None:
    """Refit the weights that choose speakers and addressees, to ship with the package."""
    import srsly

    from ..core.textfiles import protect_inputs
    from ..training.speakers import fit_on_litbank

    protect_inputs([output], [corpora])
    weights = fit_on_litbank(corpora)
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, weights)
    typer.echo(f"Wrote {output}")
