"""`coref-rules benchmark`: the component's cost beside its base pipeline, on this machine."""

import json
from importlib import import_module
from typing import Annotated, Any

import typer

from ..errors import CorefError
from .app import app
from .options import Config, Encoder, Pipeline, read_config

_SIZES = [1_000, 10_000, 100_000]
_ROW = "{:<22}{:>7}{:>14}{:>15}{:>11}"


@app.command()
def benchmark(
    files: Annotated[
        list[str] | None, typer.Argument(help="Texts as for 'resolve'. Default: a short sample, repeated.")
    ] = None,
    size: Annotated[
        list[int] | None,
        typer.Option(min=1, help="Words in a text; may be repeated. Default: 1000, 10000 and 100000."),
    ] = None,
    words: Annotated[int, typer.Option(min=1, help="The fewest words to time for each row.")] = 20_000,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    pipeline: Pipeline = None,
    config: Config = None,
    encoder: Encoder = False,
) -> None:
    """Measure the component's time and memory on long and short texts, and its load time."""
    from ..pipeline.loading import default_pipeline, load_pipeline
    from .running import timing

    settings = read_config(config, encoder)
    nlp = load_pipeline(pipeline, settings)
    text = _read(files, nlp.lang or "") if files else _sample(nlp.lang or "")
    opening = timing.texts_of_length(text, 100, 100)[0]
    nlp(opening)
    figures: dict[str, Any] = timing.first_use(pipeline or default_pipeline(), settings, opening)
    workloads = {f"{each:,} words": timing.texts_of_length(text, each, words) for each in size or _SIZES}
    workloads["one sentence"] = timing.sentences(nlp, text, words)
    figures["rows"] = [_row(name, timing.measure(nlp, texts)) for name, texts in workloads.items()]
    typer.echo(json.dumps(figures, indent=2) if as_json else _table(figures))


def _read(files: list[str], language: str) -> str:
    from ..documents.prose import prepare, read_prose
    from .files.inputs import find_sources, read_texts

    texts = [text for source in find_sources(files) for text in read_texts(source)]
    if failed := next((text for text in texts if text.error), None):
        raise CorefError(f"{failed.place}: {failed.error}")
    documents = (prepare(read_prose(each.text, each.markup, language)) for each in texts)
    if whole := "\n\n".join(each.cleaned.text for each in documents).strip():
        return whole
    raise CorefError("The files have no words. Name files with some text.")


def _sample(language: str) -> str:
    from ..documents.cleaning import clean_text

    try:
        return clean_text(import_module(f"..lang.{language}.sample", __package__).SAMPLE).text
    except ModuleNotFoundError as error:
        raise CorefError(f"There is no sample text in '{language}'. Name a file to measure on.") from error


def _row(name: str, cost: Any) -> dict[str, Any]:
    return {
        "name": name,
        "texts": cost.texts,
        "words": cost.words,
        "cost": round(cost.seconds / cost.base_seconds, 3),
        "words_per_second": round(cost.words / cost.seconds),
        "base_words_per_second": round(cost.words / cost.base_seconds),
        "memory_mb": round(cost.memory_mb, 1),
    }


def _table(figures: dict[str, Any]) -> str:
    lines = [_ROW.format("Texts", "Cost", "Words/s", "Base words/s", "Added MB")]
    for row in figures["rows"]:
        speeds = f"{row['words_per_second']:,}", f"{row['base_words_per_second']:,}"
        label = f"{row['texts']:,} x {row['name']}"
        lines.append(_ROW.format(label, f"{row['cost']:.3f}", *speeds, row["memory_mb"]))
    lines.append("\nCost is the component's CPU time over the base pipeline's.")
    if figures["load_seconds"] is not None:
        lines.append(f"add_pipe and the first document: {figures['load_seconds']:.2f} s")
    lines.append(f"Added to each spaCy start-up: {1000 * figures['start_up_seconds']:.0f} ms")
    return "\n".join(lines)
