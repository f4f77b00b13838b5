"""Coreference for a text column of a Spark DataFrame. It needs the package's `spark` extra."""

from __future__ import annotations

import json
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from .errors import CorefError

if TYPE_CHECKING:
    from pyspark.sql import DataFrame
    from spacy.language import Language
    from spacy.tokens import Doc

    from .rewriting.options import Options

_MENTION = "start: int, end: int, text: string, kind: string, main: boolean, rule: string, score: double"
_COLUMNS = {"chains": f"array<array<struct<{_MENTION}>>>", "resolved": "string", "error": "string"}


def add_coref(
    frame: DataFrame,
    column: str = "text",
    *,
    pipeline: str | None = None,
    config: dict[str, Any] | None = None,
    prefix: str = "coref",
    markup: str | None = None,
    **rewriting: Any,
) -> DataFrame:
    """Add the columns PREFIX_chains, PREFIX_resolved and PREFIX_error. A row has the first two or the last.

    pipeline: a package or a folder that every worker has. The component is added unless it is there.
    config: the component's config, as for `nlp.add_pipe`.
    markup: that of every row, as for `resolve_document`.
    rewriting: the options of `resolve_text`, such as `style` and `min_score`.
    """
    from pyspark.sql.functions import col, pandas_udf

    from .documents.prose import check_markup
    from .rewriting.options import Options

    check_markup(markup)
    options = Options(**rewriting)
    names = {field: f"{prefix}_{field}" for field in _COLUMNS}
    result = f"{prefix}_result"
    _check_columns(frame, column, [*names.values(), result])
    schema = ", ".join(f"{field} {kind}" for field, kind in _COLUMNS.items())
    settings = json.dumps(config or {}, sort_keys=True)
    resolve = pandas_udf(lambda texts: _resolve_series(pipeline, settings, texts, markup, options), schema)  # type: ignore[call-overload]
    # Otherwise the optimizer may run the function once for each column or filter that uses it.
    resolve = resolve.asNondeterministic()
    frame = frame.withColumn(result, resolve(frame[_quoted(column)]))
    return frame.withColumns({name: col(_quoted(result))[field] for field, name in names.items()}).drop(
        result
    )


def _quoted(name: str) -> str:
    return f"`{name.replace('`', '``')}`"


def _check_columns(frame: DataFrame, column: str, added: list[str]) -> None:
    kinds = dict(frame.dtypes)
    if column not in kinds:
        raise CorefError(f"The DataFrame has no column {column!r}. Name one of {frame.columns}.")
    if not kinds[column].startswith(("string", "varchar", "char")):
        raise CorefError(f"The column {column!r} holds {kinds[column]}. Cast it to string.")
    if taken := [name for name in frame.columns if name.lower() in map(str.lower, added)]:
        raise CorefError(f"The DataFrame already has the columns {taken}. Give another 'prefix'.")


@lru_cache(maxsize=2)
def _pipeline(name: str | None, settings: str) -> Language:
    """Spark keeps a Python worker between tasks, and with it this cache."""
    from .pipeline.loading import load_pipeline

    return load_pipeline(name, json.loads(settings))


def _resolve_series(
    pipeline: str | None, settings: str, texts: Any, markup: str | None, options: Options
) -> Any:
    import pandas

    rows = _rows(_pipeline(pipeline, settings), texts.tolist(), markup, options)
    return pandas.DataFrame(rows, columns=list(_COLUMNS))


def _rows(nlp: Language, texts: list[Any], markup: str | None, options: Options) -> list[tuple[Any, ...]]:
    from .documents.batches import Failed, batched, resolve_batch
    from .pipeline.loading import prefix_of

    convert = partial(_row, replace(options, prefix=prefix_of(nlp)))
    present = [text for text in texts if isinstance(text, str)]
    results = (
        result
        for batch in batched(present, len)
        for result in resolve_batch(nlp, batch, lambda text: (text, markup), convert)
    )
    rows = (next(results) if isinstance(text, str) else Failed("The text is null.") for text in texts)
    return [(None, None, row.reason) if isinstance(row, Failed) else row for row in rows]


def _row(options: Options, text: str, doc: Doc) -> tuple[Any, ...]:
    from .documents.batches import resolved_text

    chains = []
    for chain in doc._.get(f"{options.prefix}_chains"):
        chains.append(
            [
                {key: mention[key] for key in ("start", "end", "kind", "rule", "score")}
                | {"text": text[mention["start"] : mention["end"]], "main": mention is chain.main}
                for mention in chain
            ]
        )
    return chains, resolved_text(doc, options), None
