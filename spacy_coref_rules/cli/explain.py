"""`coref-rules explain`: why the mentions of one text are linked as they are."""

import json
import os
import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from ..errors import CorefError
from .app import app
from .options import Config, Encoder, Markup, MarkupOption, Pipeline, read_config

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

    from ..annotations.explanations import Excerpt, Explanation
    from ..core.cleaned import Cleaned


@app.command()
def explain(
    source: Annotated[
        str | None, typer.Argument(help="A text in quotes, or a file with one. Default: standard input.")
    ] = None,
    mention: Annotated[
        str | None, typer.Option("--mention", "-m", help="Only the mentions with these words.")
    ] = None,
    at: Annotated[int | None, typer.Option(min=0, help="Only the mention at this character offset.")] = None,
    candidate: Annotated[
        int | None,
        typer.Option(min=0, help="With --at, the offset of a mention to include however far it is."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object for each mention.")] = False,
    pipeline: Pipeline = None,
    config: Config = None,
    markup: MarkupOption = Markup.auto,
    encoder: Encoder = False,
) -> None:
    """Show each mention's candidates, with their rules and scores or what ruled them out."""
    from ..documents.prose import prepare, read_prose
    from ..documents.resolving import resolve_prose
    from ..pipeline.explaining import explain as explain_links
    from ..pipeline.loading import load_pipeline, prefix_of

    if at is None and candidate is not None or at is not None and mention is not None:
        raise CorefError("Choose mentions with either --mention or --at. --candidate needs --at.")
    text, found_markup = _read(source, markup.value)
    nlp = load_pipeline(pipeline, read_config(config, encoder))
    document = prepare(read_prose(text, found_markup, nlp.lang or ""))
    (doc,), cleaned, prefix = resolve_prose(nlp, [document]), document.cleaned, prefix_of(nlp)
    if at is None:
        found = _with_words(explain_links(nlp, doc, prefix=prefix), mention)
    else:
        other = None if candidate is None else _span_at(doc, cleaned, candidate, prefix)
        found = [explain_links(nlp, _span_at(doc, cleaned, at, prefix), other, prefix=prefix)]
    for each in found:
        shown = _as_read(each, cleaned, as_json)
        line = json.dumps(shown.to_json()) if as_json else f"{shown}\n"
        typer.echo(line.encode("utf-8"))


def _read(source: str | None, markup: str) -> tuple[str, str | None]:
    from .files.inputs import STANDARD_INPUT, find_sources, read_texts

    if source is None and sys.stdin.isatty():
        raise CorefError("Give a text in quotes or a file to explain, or pipe a text in.")
    if source and " " in source and not os.path.exists(source):
        return source, None if markup in ("auto", "plain") else markup
    texts = (
        text for each in find_sources([source or STANDARD_INPUT]) for text in read_texts(each, markup=markup)
    )
    first = next(texts, None)
    if first and first.error:
        raise CorefError(f"{first.place}: {first.error}")
    if first is None or next(texts, None):
        raise CorefError("'explain' takes exactly one document. Pipe in the file or the line that has it.")
    return first.text, first.markup


def _with_words(explanations: list["Explanation"], words: str | None) -> list["Explanation"]:
    from ..documents.cleaning import clean_text

    if words is None:
        return explanations
    wanted = clean_text(words).text.casefold()
    if found := [each for each in explanations if each.mention.text.casefold() == wanted]:
        return found
    raise CorefError(f"No mention is {words!r}. Give its whole phrase, or leave --mention out to see all.")


def _span_at(doc: "Doc", cleaned: "Cleaned", offset: int, prefix: str) -> "Span":
    """The shortest chained mention that starts at an offset of the text as read, or else the word there."""
    at = int(cleaned.ends.searchsorted(offset, "right"))
    starting = [each.span for chain in doc._.get(f"{prefix}_chains") for each in chain if each["start"] == at]
    span = min(starting, key=len, default=None) or doc.char_span(at, at + 1, alignment_mode="expand")
    if at >= len(cleaned.text) or not span:
        raise CorefError(
            f"There is no word at offset {offset}. The text has {len(cleaned.original)} characters."
        )
    return span


def _as_read(explanation: "Explanation", cleaned: "Cleaned", exact: bool) -> "Explanation":
    """With the offsets and the words of the text as read."""
    from .files.outputs import printable

    def moved(excerpt: "Excerpt") -> "Excerpt":
        start, end = cleaned.original_range(excerpt.start, excerpt.end)
        text = cleaned.original[start:end]
        return replace(excerpt, text=text if exact else printable(text), start=start, end=end)

    return replace(
        explanation,
        mention=moved(explanation.mention),
        antecedents=tuple(map(moved, explanation.antecedents)),
        candidates=tuple(replace(each, mention=moved(each.mention)) for each in explanation.candidates),
    )
