"""The steps of project.yml."""

from enum import Enum
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from ..core.textfiles import protect_inputs
from .app import app


class _Step(TyperCommand):
    """On Windows, `spacy project run` splits a command at its spaces but leaves the quotes on the values."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        values = [arg[1:-1] if len(arg) > 1 and arg[0] == arg[-1] == '"' else arg for arg in args]
        return super().parse_args(ctx, values)


class Start(str, Enum):
    bundled = "bundled"
    nothing = "nothing"


StartOption = Annotated[
    Start, typer.Option(help="For your own corpus: improve on the bundled model, or learn from nothing.")
]


@app.command(cls=_Step)
def fetch(
    corpora: Annotated[Path, typer.Argument(help="The folder for the corpora. It must exist.")],
    lang: Annotated[str, typer.Option(help="The language's code.")],
) -> None:
    """Download and verify a language's public corpora. A folder with train/ and dev/ is left as it is."""
    from ..training.corpora import is_own_corpus, public_corpora

    if is_own_corpus(corpora):
        typer.echo(f"{corpora} has its own train/ and dev/, so there is nothing to download.")
        return
    for corpus in public_corpora(lang):
        typer.echo(f"{corpus.name}: ", nl=False)
        typer.echo(corpus.fetch(corpora))


@app.command(cls=_Step)
def prepare(
    corpora: Annotated[Path, typer.Argument(help="A folder with train/ and dev/, or the public corpora.")],
    output: Annotated[Path, typer.Argument(help="The folder for train.spacy, dev.spacy and corpus.json.")],
    lang: Annotated[str, typer.Option(help="The language's code.")],
    base: Annotated[str, typer.Option(help="The pipeline that parses, if not the language's usual.")] = "",
) -> None:
    """Convert and parse a corpus once, for 'spacy train'."""
    from ..training import corpora as known
    from ..training import preparation

    protect_inputs(
        [output / f"{split}.spacy" for split in known.SPLITS], [corpora / split for split in known.SPLITS]
    )
    description = preparation.prepare(corpora, output, lang, base)
    for split in known.SPLITS:
        typer.echo("{}: {documents:,} documents, {words:,} words".format(split, **description[split]))


@app.command(cls=_Step)
def configure(
    template: Annotated[Path, typer.Argument(help="A training config.", exists=True, dir_okay=False)],
    corpus: Annotated[Path, typer.Argument(help="The folder that 'prepare' wrote.")],
    output: Annotated[Path, typer.Argument(help="The config to write.", dir_okay=False)],
    selector: Annotated[str, typer.Option(help="A selector's short name, such as corudis.")] = "ranker",
    start: StartOption = Start.bundled,
) -> None:
    """Fill in a config for 'spacy train' with a corpus's paths and language, and a selector."""
    from ..training import configuration

    protect_inputs([output], [template])
    config = configuration.configure(template, corpus, selector, start == Start.nothing)
    output.parent.mkdir(parents=True, exist_ok=True)
    config.to_disk(output, interpolate=False)
    typer.echo(f"Wrote {output}")


@app.command(cls=_Step)
def assemble(
    trained: Annotated[Path, typer.Argument(help="The model-last folder that 'spacy train' wrote.")],
    corpus: Annotated[Path, typer.Argument(help="The folder that 'prepare' wrote.")],
    output: Annotated[Path, typer.Argument(help="The folder for the whole pipeline.")],
    start: StartOption = Start.bundled,
) -> None:
    """Add a trained component to its base pipeline, with licences, sources and scores."""
    from ..training import assembly

    protect_inputs([output], [trained, corpus])
    assembly.assemble(trained, corpus, output, start == Start.nothing, typer.echo)
    typer.echo(f"Saved the pipeline to {output}")


@app.command(cls=_Step)
def bundle(
    config: Annotated[Path, typer.Argument(help="The training config.", exists=True, dir_okay=False)],
    corpus: Annotated[Path, typer.Argument(help="The folder that 'prepare' wrote.")],
    output: Annotated[Path, typer.Argument(help="The language's model folder.")],
) -> None:
    """Refit every selector that learns, to ship with the package."""
    from ..training import bundling

    for path in bundling.bundle(config, corpus, output):
        typer.echo(f"Wrote {path}")


@app.command(cls=_Step)
def lexicon(
    sources: Annotated[Path, typer.Argument(help="The folder of public tables.")],
    output: Annotated[Path, typer.Argument(help="The file to write.", dir_okay=False)],
    lang: Annotated[str, typer.Option(help="The language's code.")],
    wordnet: Annotated[Path, typer.Option(help="WordNet's database folder.")] = Path("/usr/share/wordnet"),
) -> None:
    """Compile a language's lexicon from public tables."""
    from ..lang import get_grammar

    # No source is a .bin file, so an earlier lexicon may lie among them.
    protect_inputs([] if output.suffix == ".bin" else [output], [sources, wordnet])
    data = get_grammar(lang).compile_lexicon(sources, wordnet).to_bytes()
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(data)
    typer.echo(f"Wrote {output}")
