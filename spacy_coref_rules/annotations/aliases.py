"""A chain's names, without the wordings that only dress one of them up."""

import re

from spacy.tokens import Doc

from .index import Index, read_index
from .naming import chain_name, name_forms
from .prose import prose_of

# The parser has run a name together with the words round it.
_RUN_ON = re.compile(r"--|[:;—]|[!?].")


def names_of(doc: Doc, index: Index, number: int) -> list[str]:
    """What to call a chain, and then its other names."""
    prose = prose_of(doc)
    plain = prose.doc(doc, index) if prose else doc
    forms = name_forms(plain, read_index(plain, index.prefix) if prose else index, number)
    spellings = [form.best_use[1] for form in forms]
    known = {tuple(spelling.split()) for spelling in spellings}
    aliases = [each for each in spellings[1:] if not _RUN_ON.search(each) and not _is_dressed_up(each, known)]
    names = [chain_name(doc, index, number), *(map(prose.readable, aliases) if prose else aliases)]
    return list(dict.fromkeys(filter(None, names)))


def _is_dressed_up(spelling: str, known: set[tuple[str, ...]]) -> bool:
    """Whether it is another name with words in lower case before it, or with an ending: "poor Tom's"."""
    words = tuple(spelling.split())
    bare = (*words[:-1], re.sub(r"['’]s?$", "", words[-1])) if words else ()
    start = next((at for at, word in enumerate(words) if not word.islower()), 0)
    return any(each != words and each in known for each in (bare, bare[start:], words[start:]))
