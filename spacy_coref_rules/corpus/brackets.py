"""Mentions as brackets around words, as both CoNLL formats mark them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from .source import Line, shown
from .tokens import Tokenized, TokenMention


class Bracketed(NamedTuple):
    first: int
    last: int
    label: str  # whatever its opening bracket says


class BracketReader:
    """Pairs each closing bracket with the latest open one of its chain."""

    def __init__(self) -> None:
        self._open: dict[str, list[tuple[int, str, Line]]] = defaultdict(list)
        self._chains: dict[str, list[Bracketed]] = {}

    def open(self, chain: str, word: int, line: Line, label: str = "") -> None:
        self._chains.setdefault(chain, [])
        self._open[chain].append((word, label, line))

    def close(self, chain: str, word: int, line: Line) -> None:
        if not self._open[chain]:
            raise line.fault(
                f"unbalanced bracket: a mention of chain {shown(chain)} is closed but was never opened. "
                "Add its opening bracket, or remove this one."
            )
        first, label, _ = self._open[chain].pop()
        self._chains[chain].append(Bracketed(first, word, label))

    def finish(self) -> dict[str, list[Bracketed]]:
        """The chains by their names, in the order of their first brackets."""
        for chain, unclosed in self._open.items():
            if unclosed:
                raise unclosed[0][2].fault(
                    f"unbalanced bracket: a mention of chain {shown(chain)} is opened but never closed. "
                    "Add its closing bracket, or remove this one."
                )
        return {name: sorted(chain) for name, chain in self._chains.items()}


class Bracket(NamedTuple):
    mention: TokenMention
    opens: bool
    closes: bool


def brackets_by_token(tokenized: Tokenized) -> list[list[Bracket]]:
    """Each token's brackets, in an order that pairs them rightly."""
    brackets: list[list[Bracket]] = [[] for _ in tokenized.tokens]
    for chain in tokenized.chains:
        for earlier, later in crossing(chain):
            raise tokenized.fault(
                f"the mentions {tokenized.quote(earlier)} and {tokenized.quote(later)} of one chain overlap "
                "without nesting, which brackets cannot show. Write JSON Lines or DocBin instead."
            )
    mentions = outer_first(tokenized.mentions())
    # Closing brackets go first: in CoNLL-U, nothing would part one from an opening bracket before it.
    for mention in reversed(mentions):
        if mention.first != mention.last:
            brackets[mention.last].append(Bracket(mention, False, True))
    for mention in mentions:
        brackets[mention.first].append(Bracket(mention, True, mention.first == mention.last))
    return brackets


def outer_first(mentions: list[TokenMention]) -> list[TokenMention]:
    return sorted(mentions, key=lambda mention: (mention.first, -mention.last))


def crossing(mentions: list[TokenMention]) -> Iterator[tuple[TokenMention, TokenMention]]:
    """Pairs that overlap while neither holds the other."""
    around: list[TokenMention] = []
    for mention in outer_first(mentions):
        while around and around[-1].last < mention.first:
            around.pop()
        if around and around[-1].last < mention.last:
            yield around[-1], mention
        around.append(mention)
