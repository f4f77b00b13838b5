"""The options by which `score` and `evaluate` count."""

from enum import Enum
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from ..scoring.scorecard import Counting


class Match(str, Enum):
    exact = "exact"
    head = "head"
    partial = "partial"


MatchOption = Annotated[
    Match | None,
    typer.Option(
        help="Whether mentions match by all their words, by their head, or by a part with the key's head. "
        "Default: exact, but head with --corefud."
    ),
]
CorefUD = Annotated[
    bool, typer.Option("--corefud", help="Count as the scorer of the CorefUD shared tasks does.")
]


def match_of(match: Match | None, corefud: bool) -> Match:
    return match or (Match.head if corefud else Match.exact)


def counting_of(match: Match | None, singletons: bool, corefud: bool) -> "Counting":
    from ..scoring.scorecard import Counting

    match = match_of(match, corefud)
    return Counting(match == Match.head, singletons, match == Match.partial, corefud)
