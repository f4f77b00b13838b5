"""`coref-rules check`: whether a rule file does what its examples say, and what it changes in texts."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from warnings import catch_warnings, filterwarnings

import typer

from ..errors import CorefError
from .app import app
from .options import Config, Pipeline, read_config
from .resolve import InputFormat
from .review import InputFormatOption, TextField

if TYPE_CHECKING:
    from ..constraints.rules import Rule
    from ..pipeline.checking.changes import Change, Link
    from ..pipeline.checking.trial import Trial
    from .files.prose import ProseReader

_CONTEXT = 40  # characters on each side of a mention


@app.command()
def check(
    rules: Annotated[list[Path], typer.Argument(help="Rule files, in the order of the config's 'files'.")],
    texts: Annotated[
        list[str] | None,
        typer.Option(help="A file or folder, as for 'resolve', to show the changes in. May be repeated."),
    ] = None,
    show: Annotated[int, typer.Option(min=0, help="How many of the changes to list.")] = 50,
    pipeline: Pipeline = None,
    config: Config = None,
    input_format: InputFormatOption = InputFormat.auto,
    text_field: TextField = "text",
) -> None:
    """Test each rule on its own examples, and show what the rules change in texts."""
    from ..pipeline.checking.trial import Trial
    from ..pipeline.loading import load_pipeline
    from .files.inputs import find_sources
    from .files.prose import ProseReader

    reader = ProseReader(find_sources(texts), input_format.value, text_field) if texts else None
    with catch_warnings():
        filterwarnings("ignore", module=r"spacy_coref_rules\.constraints")  # the report has them as errors
        trial = Trial(load_pipeline(pipeline, read_config(config)), list(dict.fromkeys(rules)))
        failed = sum(not _check_rule(trial, rule) for rule in trial.rules)
        if reader:
            _show_changes(trial, reader, show)
    if failed:
        raise CorefError(f"{failed} of {_count(len(trial.rules), 'rule')} failed.")
    if reader:
        reader.conclude()


def _say(line: str = "", indent: int = 0) -> None:
    from .files.outputs import printable

    typer.echo("  " * indent + printable(line))


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _check_rule(trial: "Trial", rule: "Rule") -> bool:
    from ..pipeline.checking.examples import example_problems
    from ..pipeline.checking.values import value_doubts, value_problems

    report = [(1, problem) for problem in value_problems(trial, rule)]
    examples = [("positive", each) for each in rule.positive] + [("negative", each) for each in rule.negative]
    for kind, example in examples:
        if problems := example_problems(trial, rule, example, kind == "positive"):
            report += [(1, f"{kind} example: {example}"), *((2, problem) for problem in problems)]
    verdict = "FAILED" if report else f"ok, {_count(len(examples), 'example')}" if examples else "no examples"
    _say(f"{rule.name}: {verdict}")
    for indent, line in [*report, *((1, f"warning: {doubt}") for doubt in value_doubts(trial, rule))]:
        _say(line, indent)
    return not report


def _show_changes(trial: "Trial", reader: "ProseReader", most: int) -> None:
    from ..pipeline.checking.changes import Comparison

    comparison, documents = Comparison(trial), 0
    for origins, docs in reader.batches(trial.nlp):
        texts, documents = [doc.text for doc in docs], documents + len(docs)
        for change in comparison.changes(docs):
            if comparison.changed <= most:
                _show_change(change, origins[change.mention[0]], texts[change.mention[0]])
    unlisted = f" The first {most:,} are listed; see --show." if comparison.changed > most else ""
    _say()
    _say(
        f"{comparison.changed:,} of {_count(comparison.mentions, 'mention')} changed, "
        f"in {_count(documents, 'document')} read.{unlisted}"
    )
    for rule in trial.rules:
        verb, counts = ("removed", comparison.removed) if rule.forbid else ("made", comparison.made)
        _say(f"{rule.name}: {verb} {_count(counts[rule.name], 'link')}", 1)


def _show_change(change: "Change", origin: str, text: str) -> None:
    def told(link: "Link | None") -> str:
        if link is None:
            return "no antecedent"
        return " and ".join(f'"{text[start:end]}"' for _, start, end in link.antecedents) + f" ({link.rule})"

    _, start, end = change.mention
    before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
    before, after = "..." * (start > _CONTEXT) + before, after + "..." * (end + _CONTEXT < len(text))
    _say()
    _say(f"{origin}: {before}[{text[start:end]}]{after}")
    forbidden = f", which {change.forbidden_by} forbids" if change.forbidden_by else ""
    _say(f"without: {told(change.before)}{forbidden}", 1)
    _say(f"with: {told(change.after)}", 1)
