"""Resolved text in a document with markup: edits are found in its prose, and carried back."""

import re
from bisect import bisect_right
from dataclasses import replace
from html import unescape
from itertools import pairwise
from typing import Any

from spacy.tokens import Doc, Span

from ..annotations.index import Index
from ..annotations.prose import Prose
from .escaping import Surroundings, escaped, link_label
from .options import PROTECTED_KEY, Options

_DEFINITION = re.compile(r"\[([^\[\]]{1,999})\]:")
_BLANKS = re.compile(r"[\s\u00ad\u200b\u2060\ufeff]")
_WORD = re.compile(r"\S+")
_FEW_SPANS = 32


class MarkedUp:
    """One Doc's markup, for editing. It holds no reference to that Doc, so its index can keep it."""

    def __init__(self, source: Doc, index: Index, prose: Prose) -> None:
        self.prose, self.doc = prose, prose.doc(source, index)
        self._text = prose.cleaned.original
        self._markups = sorted(map(tuple, prose.layout.markups), key=lambda each: (each[0], -each[1]))
        self._outer = [each for each in self._markups if each[2] != "html"]
        self._link_labels = {link_label(label) for label in _DEFINITION.findall(self._text)}
        self._by_code = {code.casefold(): name for name, code in prose.stand_ins.items() if code}
        self._protected: Any = None

    def span(self, source: Span) -> Span:
        """A span's prose, in a Doc whose protected spans are up to date."""
        given = source.doc.spans.get(PROTECTED_KEY, ())
        # As in a Doc without markup, a large group is read again only if it is another or has grown.
        state = (
            [(s.start_char, s.end_char) for s in given]
            if len(given) < _FEW_SPANS
            else (id(given), len(given))
        )
        if state != self._protected:
            ranges = [*self.prose.layout.fixed, *((span.start_char, span.end_char) for span in given)]
            self.doc.spans[PROTECTED_KEY] = [self._span(start, end) for start, end in ranges]
            self._protected = state
        return self._span(source.start_char, source.end_char) if len(source) else self.doc[0:0]

    def _span(self, start: int, end: int) -> Span:
        def tokens_before(offset: int) -> int:
            place, tokens = self.prose.place_of(offset), range(len(self.doc))
            return bisect_right(tokens, place - 1, key=lambda token: self.doc[token].idx)

        return self.doc[tokens_before(start) : tokens_before(end)]

    def options(self, options: Options) -> Options:
        """A chain that is asked for by its code has a stand-in's name in the prose."""

        def key(chain: Any) -> Any:
            return self._by_code.get(chain.strip("`").casefold(), chain) if isinstance(chain, str) else chain

        chains = options.chains and [key(chain) for chain in options.chains]
        names = options.names and {key(chain): name for chain, name in options.names.items()}
        return replace(options, chains=chains, names=names)

    def carried(self, start: int, end: int, text: str) -> tuple[int, int, str] | None:
        """An edit of the prose as one of the document; None if it would take markup with it."""
        return self._whole(start, end, text) or self._word_by_word(start, end, text)

    def _word_by_word(self, start: int, end: int, text: str) -> tuple[int, int, str] | None:
        """Keeps the markup between the words, as when "I" ends a cue and its verb opens the next."""
        old = [word.span() for word in _WORD.finditer(self.prose.cleaned.text, start, end)]
        new = text.rsplit(" ", len(old) - 1)
        edits = [edit for place, word in zip(old, new) if (edit := self._whole(*place, word))]
        if not edits or len(edits) < len(old):
            return None
        rest = (self._text[before[1] : after[0]] + after[2] for before, after in pairwise(edits))
        return edits[0][0], edits[-1][1], edits[0][2] + "".join(rest)

    def _whole(self, start: int, end: int, text: str) -> tuple[int, int, str] | None:
        first, last = self.prose.cleaned.original_range(start, end)
        read, written = self.prose.cleaned.text[start:end], self._text[first:last]
        if _BLANKS.sub("", read) not in (_BLANKS.sub("", written), _BLANKS.sub("", unescape(written))):
            return None
        parts = self.prose.parts(text)
        words = [(part, is_code) for part, is_code in parts if part is not None]
        place = Surroundings(self._markup_at(first), self._text[last : last + 1], self._link_labels)
        spelled = escaped(words, place) if len(words) == len(parts) else None
        return (first, last, spelled) if spelled else None

    def _markup_at(self, offset: int) -> str:
        """HTML may lie inside Markdown, but nothing inside HTML."""
        for markups in (self._markups, self._outer):
            before = bisect_right(markups, offset, key=lambda each: each[0])
            if before and offset < markups[before - 1][1]:
                return markups[before - 1][2]
        return "plain"
