"""Words that a typesetter divided at the end of a line."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain

from spacy.util import get_lang_class, load_language_data, registry

from ...core.cleaned import Piece
from ...lang.documents import CONJUNCTIONS
from ..reading import Reading

_DIVIDED = re.compile(
    r"(?<![^\W\d_])(?P<left>[^\W\d_]{1,40})(?P<hyphen>[-‐\u00ad])"
    r"(?P<gap>[ \t]*(?:\r{0,2}\n|\r)\f?[ \t]*)(?=(?P<right>[^\W\d_]{1,40}))"
)
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")
_SHORTEST_WORD = 3


def join_divided_words(reading: Reading, language: str) -> None:
    if _DIVIDED.search(reading.prose.text):
        reading.replace(_joins(reading.prose.text, language))


def _joins(text: str, language: str) -> Iterator[Piece]:
    """The text's own spelling decides whether the hyphen stays; or else a list of the language's words."""
    used = set(_WORD.findall(_DIVIDED.sub(r"\g<left>0", text).lower()))
    for match in _DIVIDED.finditer(text):
        left, right = match["left"].lower(), match["right"]
        joined = left + right.lower()
        if match["hyphen"] == "\u00ad" or joined in used:
            is_one_word = True
        elif f"{left}-{right.lower()}" in used or right[0].isupper() and not match["left"].isupper():
            is_one_word = False
        else:
            words = _dictionary(language)
            is_known = joined in words or joined.capitalize() in words
            if right in CONJUNCTIONS and not is_known:
                yield *match.span("gap"), " "
                continue
            is_first = left in words or match["left"].istitle() and len(right) > _SHORTEST_WORD + 1
            are_words = is_first and right in words and min(len(left), len(right)) >= _SHORTEST_WORD
            is_one_word = is_known or not are_words and not match["left"].isupper()
        yield match.start("hyphen" if is_one_word else "gap"), match.end("gap"), ""


@cache
def _dictionary(language: str) -> frozenset[str]:
    """Inflected forms and lemmas, in their own case, from the tables of spacy-lookups-data."""
    files = registry.lookups.get(language) if language in registry.lookups else {}
    forms, lemmas = (
        load_language_data(files[name]) if name in files else {} for name in ("lemma_lookup", "lemma_index")
    )
    common = get_lang_class(language).Defaults.stop_words
    return frozenset(chain(forms, forms.values(), *lemmas.values(), common))  # type: ignore[union-attr]
