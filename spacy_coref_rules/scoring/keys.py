"""A document's gold chains, with what a parse of its text adds to them."""

from collections.abc import Sequence
from typing import NamedTuple

from spacy.tokens import Doc

from ..core.document import Gaps
from ..core.gold import FULL
from ..core.parse.tree import Parse
from ..core.parse.words import having
from ..corpus.document import Markable
from ..lang import get_grammar
from .matching import Chains, place
from .pronouns import Pronouns


class Key(NamedTuple):
    chains: Chains
    coverage: str = FULL
    pronouns: Pronouns | None = None  # all of the text's; unknown without a parse
    tokens: Sequence[tuple[int, int]] = ()  # CorefUD's ways to match count in words
    gaps: Gaps | None = None


class Describer:
    """Gives mentions the heads and kinds that a corpus does not state."""

    def __init__(self, doc: Doc) -> None:
        self._doc = doc
        parse = Parse([doc], get_grammar(doc.lang_))
        self.pronouns = {
            (parse.start_char.item(word), parse.end_char.item(word)): pronoun
            for word in having(parse.lower, parse.grammar.pronoun_forms)
            if (pronoun := parse.grammar.pronoun(parse, word))
        }

    def key(self, chains: Chains, coverage: str) -> Key:
        return Key(self.complete(chains), coverage, self.pronouns)

    def complete(self, chains: Chains) -> Chains:
        return [list(map(self._complete, chain)) for chain in chains]

    def _complete(self, mention: Markable) -> Markable:
        span = self._doc.char_span(mention.start, mention.end, alignment_mode="expand")
        if not span:
            return mention
        root = span.root
        kind = "pronoun" if place(mention) in self.pronouns else "name" if root.pos_ == "PROPN" else "nominal"
        return mention._replace(
            head=root.idx if mention.head is None else mention.head, kind=mention.kind or kind
        )
