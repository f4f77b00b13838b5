"""Where a Doc's quotations and labelled turns lie. Each is found once, when first asked for."""

from bisect import bisect_right

from spacy.tokens import Token

from ..annotations.index import Index
from ..core.parse.tree import Parse
from ..lang import get_grammar
from ..mentions.speech import find_quotations


def quotation(index: Index, token: Token) -> int:
    """A number for the quotation that a token is in, or 0."""
    passed = bisect_right(_voices(index, token)[0], token.idx)
    return passed * (passed % 2)


def same_voice(index: Index, first: Token, second: Token) -> bool:
    """Whether one person utters both tokens, as far as marks and labels show."""
    _, starts, speakers = _voices(index, first)
    one_speaker = len({speakers[bisect_right(starts, token.idx)] for token in (first, second)}) == 1
    return one_speaker and quotation(index, first) == quotation(index, second)


def _voices(index: Index, token: Token) -> tuple[list[int], list[int], list[str]]:
    """The characters where quotations start and end, those where turns start, and who speaks up to each."""
    if "voices" not in index.derived:
        parse = Parse([token.doc], get_grammar(token.doc.lang_))
        starts, ends = parse.start_char.tolist(), parse.end_char.tolist()
        index.derived["voices"] = (
            [edge for each in find_quotations(parse) for edge in (starts[each.start], ends[each.end - 1])],
            [starts[turn.start] for turn in parse.turns],
            ["", *(turn.speaker for turn in parse.turns)],
        )
    return index.derived["voices"]
