"""CorefUD's mentions in several parts, whose brackets are numbered as in `(e1[1/2]`."""

import re
from collections.abc import Iterator, Mapping, Sequence

from .brackets import Bracketed
from .conllu_words import Word
from .source import shown
from .tokens import Tokenized, TokenMention

_PART = re.compile(r"(.*)\[(\d{1,9})/(\d{1,9})\]")

Parts = list[Bracketed]  # of one mention


def join_parts(brackets: Mapping[str, list[Bracketed]], words: Sequence[Word]) -> list[list[Parts]]:
    """The mentions of each chain, given the brackets under the names that they have in the file."""
    pieces: dict[str, list[tuple[Bracketed, int, int]]] = {}
    for name, found in brackets.items():
        part = _PART.fullmatch(name)
        chain, number, count = (part[1], int(part[2]), int(part[3])) if part else (name, 1, 1)
        pieces.setdefault(chain, []).extend((each, number, count) for each in found)
    return [_mentions(chain, sorted(found), words) for chain, found in pieces.items()]


def _mentions(chain: str, pieces: list[tuple[Bracketed, int, int]], words: Sequence[Word]) -> list[Parts]:
    mentions: list[Parts] = []
    # By the number and the count of the part that they need next.
    waiting: dict[tuple[int, int], list[Parts]] = {}
    for piece, number, count in pieces:
        if number == 1:
            mentions.append(parts := [])
        elif waiting.get((number, count)):
            parts = waiting[number, count].pop()
        else:
            raise words[piece.first].line.fault(
                f"part {number} of a discontinuous mention of {shown(chain)} follows no part {number - 1}. "
                "Add that part, or correct the numbers."
            )
        parts.append(piece)
        if number != count:
            waiting.setdefault((number + 1, count), []).append(parts)
    for (number, _), unfinished in waiting.items():
        if unfinished:
            raise words[unfinished[0][0].first].line.fault(
                f"a discontinuous mention of {shown(chain)} lacks its part {number}. "
                "Add that part, or correct the numbers."
            )
    return mentions


def split_parts(mention: TokenMention, tokenized: Tokenized) -> Iterator[range]:
    """The runs of tokens that a mention has between its gaps."""
    first = mention.first
    for start, end in tokenized.document.gaps.get(mention.markable[:2], ()):
        inside = (token for token in range(first, mention.last) if start <= tokenized.tokens[token][0] < end)
        if (gap := list(inside)) and gap[0] > first:
            yield range(first, gap[0])
            first = gap[-1] + 1
    yield range(first, mention.last + 1)
