"""The options that several commands share."""

import json
from enum import Enum
from pathlib import Path
from typing import Annotated, Any

import typer

from ..core.textfiles import decode
from ..errors import CorefError

Pipeline = Annotated[
    str | None,
    typer.Option(
        "--pipeline",
        "-p",
        help="A spaCy pipeline's name or folder. The component is added unless it is there.",
    ),
]
Config = Annotated[
    str | None,
    typer.Option("--config", "-c", help="The component's config as JSON, or a file that holds it."),
]
Encoder = Annotated[
    bool, typer.Option("--encoder", help="Choose links with the encoder, which is slower and more accurate.")
]
_ENCODER = "coref_rules.encoder.v1"


class InputFormat(str, Enum):
    auto = "auto"
    text = "text"
    jsonl = "jsonl"


class Markup(str, Enum):
    auto = "auto"
    plain = "plain"
    markdown = "markdown"
    html = "html"
    webvtt = "webvtt"
    srt = "srt"


Files = Annotated[
    list[str] | None, typer.Argument(help="Documents, JSON Lines files or folders. Default: standard input.")
]
InputFormatOption = Annotated[InputFormat, typer.Option(help="auto goes by name and content.")]
MarkupOption = Annotated[Markup, typer.Option(help="The texts' markup. auto goes by the file's suffix.")]
TextField = Annotated[str, typer.Option(help="The field of a JSON object that holds the text.")]
Processes = Annotated[int, typer.Option("--n-process", "-n", min=1, help="How many processes resolve.")]


def read_config(value: str | None, encoder: bool = False) -> dict[str, Any] | None:
    config = _parse_config(value)
    if not encoder:
        return config
    selector = (config or {}).get("selector", {})
    if not isinstance(selector, dict) or selector.get("@misc", _ENCODER) != _ENCODER:
        raise CorefError("--encoder and --config name different selectors. Leave one of them out.")
    return {**(config or {}), "selector": {"@misc": _ENCODER, **selector}}


def _parse_config(value: str | None) -> dict[str, Any] | None:
    if value is None:
        return None
    try:
        config = json.loads(value if value.lstrip().startswith("{") else decode(Path(value).read_bytes()))
        if isinstance(config, dict):
            return config
        problem = "it is no object"
    except (OSError, ValueError) as error:
        problem = str(error)
    raise CorefError(
        f"""Cannot read --config ({problem}). Give JSON such as '{{"scheme": "muc"}}', or its file."""
    )


def files_of(pipeline: str | None, config: str | None) -> list[str | Path | None]:
    """The files that --pipeline and --config name, for `protect_inputs`."""
    saved = Path(pipeline or "")
    is_saved = pipeline and (saved / "config.cfg").is_file()
    return [config, *(path for path in (saved.rglob("*") if is_saved else ()) if path.is_file())]


Format = Annotated[str | None, typer.Option(help="The files' format, if their content does not tell.")]
Coverage = Annotated[
    str | None,
    typer.Option(
        help="How much of the text is annotated, if not what the files say: full, partial or sparse."
    ),
]
Bootstrap = Annotated[int, typer.Option(min=0, help="Resamplings of the documents for a 95% interval.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, with fractions for percentages.")]


def warn(message: object) -> None:
    typer.echo(f"Warning: {message}", err=True)
