"""Telling that a text is plainly not in the pipeline's language."""

from functools import cache
from pathlib import Path
from runpy import run_path
from warnings import warn

import spacy

from .tree import Parse

_LANGUAGES = "da de en es fr it nl pl pt sv".split()
_FEWEST_WORDS, _SAMPLE = 6, 200
_LAST_LATIN_LETTER = "\u024f"
_USUAL_SHARE = 0.3  # of stop words; prose has about a half


def warn_if_foreign(parse: Parse) -> bool:
    """Warn of the first such Doc of a batch, and say whether there was one."""
    code, start = parse.grammar.code, 0
    for end in parse.doc_ends:
        words = list(filter(str.isalpha, parse.lower[start : min(end, start + _SAMPLE)]))
        if len(words) >= _FEWEST_WORDS and (other := _other_language(words, code)):
            warn(
                f"The pipeline's language is '{code}', but the text that begins {' '.join(words[:5])!r} "
                f"seems to be in {other}, so its chains will be wrong. Use a pipeline in that language.",
                stacklevel=2,
            )
            return True
        start = end
    return False


def _other_language(words: list[str], code: str) -> str | None:
    """A list or a table has few stop words too, so another language's must be there in their place."""
    own = _stop_words(code)
    if not own or sum(map(own.__contains__, words)) >= _USUAL_SHARE * len(words):
        return None
    if code in _LANGUAGES and sum(word[0] > _LAST_LATIN_LETTER for word in words) > 0.8 * len(words):
        return "another script"
    # A single letter may be an initial or a symbol, and a repeated word a unit.
    distinct = {word for word in words if len(word) > 1}
    other = max(_LANGUAGES, key=lambda each: len(distinct & _stop_words(each) - own))
    foreign = distinct & _stop_words(other) - own
    is_plain = sum(map(foreign.__contains__, words)) >= 0.25 * len(words)
    return (
        f"'{other}'"
        if is_plain and len(foreign) >= max(4, 2 * len(distinct & own - _stop_words(other)))
        else None
    )


@cache
def _stop_words(code: str) -> frozenset[str]:
    # Importing a language would compile its tokenizer's patterns, which takes seconds for French.
    path = Path(spacy.__file__).parent / "lang" / code / "stop_words.py"
    return frozenset(run_path(str(path))["STOP_WORDS"] if path.exists() else ())
