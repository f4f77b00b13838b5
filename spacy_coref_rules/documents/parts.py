"""Texts that are too long to parse at once."""

import re
from collections.abc import Iterable, Iterator

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..errors import CorefError
from ..pipeline.loading import coref_pipes
from .cleaning import clean_text
from .restoring import restore

PART_SIZE = 50_000
# Places to cut, from the best. A long word before the full stop is unlikely to be an abbreviation.
_CUTS = [
    re.compile(pattern)
    for pattern in (
        r"\n[ \t\r]*\n\s*",
        r"[.!?…][\"'”’“»«)]?[ \r]*\n\s*",
        r"(?<=\w{5})[.!?…][\"'”’“»«)]?\s+",
        r"\s+",
    )
]


def resolve_long(nlp: Language, text: str, *, part_size: int = PART_SIZE, clean: bool = False) -> Doc:
    """Like `nlp(text)` for a text of any length: it is parsed in parts, and resolved as a whole.

    part_size: the most characters that are parsed at once, which bounds the parser's memory.
    clean: parse a copy with straight quotes and without wrapped lines. The Doc still has the text as given.
    """
    if not isinstance(text, str):
        raise CorefError(f"The text must be a string, not {type(text).__name__}.")
    if part_size < 1:
        raise CorefError(f"'part_size' is a number of characters above 0, not {part_size}.")
    on_parts, on_whole = divide_pipeline(nlp)
    if clean:
        cleaned = clean_text(text)
        doc = resolve_long(nlp, cleaned.text, part_size=part_size)
        return restore(doc, cleaned, {pipe.prefix for pipe in coref_pipes(nlp).values()})
    size = min(part_size, nlp.max_length)
    if len(text) <= size:
        return nlp(text)
    return nlp(join_parts(nlp(part, disable=on_whole) for part in cut(text, size)), disable=on_parts)


def divide_pipeline(nlp: Language) -> tuple[list[str], list[str]]:
    """The names of the components before the first that resolves coreference, and those from it on."""
    pipes = coref_pipes(nlp)
    if not pipes:
        raise CorefError("The pipeline resolves no coreference. Call nlp.add_pipe('coref_rules') first.")
    first = nlp.pipe_names.index(next(iter(pipes)))
    return nlp.pipe_names[:first], nlp.pipe_names[first:]


def join_parts(parts: Iterable[Doc]) -> Doc:
    light = [_lighten(part) for part in parts]
    return Doc.from_docs(light, ensure_whitespace=False, exclude=["tensor"])  # type: ignore[call-arg]


def cut(text: str, size: int) -> Iterator[str]:
    """Parts of at most `size` characters that make up the text; all but the last are at least half that."""
    start = 0
    while len(text) - start > size:
        earliest, limit = start + size // 2, start + size
        places = ([match.end() for match in pattern.finditer(text, earliest, limit)] for pattern in _CUTS)
        end = next(filter(None, places), [limit])[-1]
        yield text[start:end]
        start = end
    yield text[start:]


def _lighten(part: Doc) -> Doc:
    """Drop what is large and cannot be joined: the tensor, and Doc extensions such as transformer states."""
    part.tensor = np.zeros((0,), dtype="f")
    for key in [key for key in part.user_data if type(key) is tuple and key[2:] == (None, None)]:
        del part.user_data[key]
    return part
