"""Second names that the texts introduce in brackets: the Harlow Transport Authority (HTA)."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from ...core.arrays import key_of
from ...core.mentions import Mentions
from ...core.terms import Term, term_key
from ...core.traits import Category

_LEAST_DEFINITIONS = 2
_AGREEMENT = 0.9
_SHORTEST = 3  # letters: shorter names stand for too many things


class Aliases:
    def __init__(self) -> None:
        self._meanings: dict[int, Counter[int]] = defaultdict(Counter)  # by the keys of names
        self._phrases: dict[int, str] = {}

    def add(self, mentions: Mentions) -> None:
        parse = mentions.parse
        names = np.flatnonzero(mentions.is_a(Category.NAME))
        # Outer mentions come first, so the longest name that ends at a word is the one that stays.
        ending_at = {_extent(mentions, name)[1]: name for name in names[::-1].tolist()}
        for alias in names.tolist():
            first, end = _extent(mentions, alias)
            before = [parse.before(word) for word in range(max(first - 2, 0), first + 1)]
            if "(" not in before or ")" not in parse.after(end - 1, 2):
                continue
            bracket = first - 1 - before[::-1].index("(")
            between = parse.lower[bracket + 1 : first]
            quoted = any(word in parse.grammar.quotation_marks for word in between)
            name = ending_at.get(bracket)
            if name is None or mentions.name[name] == mentions.name[alias]:
                continue
            short, full = phrase_of(mentions, alias), phrase_of(mentions, name)
            if full and len(short) >= _SHORTEST and (quoted or not between and _abbreviates(short, full)):
                self._meanings[mentions.name.item(alias)][mentions.name.item(name)] += 1
                self._phrases.update({mentions.name.item(alias): short, mentions.name.item(name): full})

    def terms(self) -> Iterator[tuple[tuple[int, int], Term]]:
        """Only an alias that always means one thing, unlike "the Supplier" in a folder of contracts."""
        for alias, meanings in self._meanings.items():
            name, count = meanings.most_common(1)[0]
            if count >= max(_LEAST_DEFINITIONS, _AGREEMENT * meanings.total()):
                term = Term(self._phrases[alias], same_as=self._phrases[name], evidence=f"defined {count}")
                yield (Category.NAME, alias), term


def phrase_of(mentions: Mentions, mention: int) -> str:
    """The name itself or the noun's lemma, for the table; empty if the table could not find it again."""
    parse, category = mentions.parse, mentions.category.item(mention)
    if category == Category.NOUN:
        forms, key = [parse.lemma[mentions.head[mention]]], mentions.lemma[mention]
    else:
        first, end = _extent(mentions, mention)
        text = mentions.docs[mentions.doc[mention]][parse.token[first] : parse.token[end - 1] + 1].text
        plain = " ".join(parse.grammar.name_form(parse, word).title() for word in range(first, end))
        forms, key = [" ".join(text.split()), plain], mentions.name[mention]
    fitting = (form for form in forms if term_key(form, category, parse.grammar) == (category, key))
    return next(
        (form for form in fitting if form[:1].isalnum() and (category != Category.NOUN or " " not in form)),
        "",
    )


def _extent(mentions: Mentions, name: int) -> tuple[int, int]:
    """From the first word of the name proper to its last."""
    parse, root, parts = mentions.parse, mentions.root.item(name), mentions.name_parts[name].tolist()
    near = range(max(mentions.start[name], root - 8), min(mentions.end[name], root + 8))
    words = {
        key_of(parse.grammar.name_form(parse, word)): word
        for word in sorted(near, key=lambda w: -abs(w - root))
    }
    found = [words[part] for part in parts if part and part in words] or [root]
    return min(found), max(found) + 1


def _abbreviates(short: str, full: str) -> bool:
    """Its letters come in the full name in order, from the first. "Paris (France)" is no alias."""
    letters = iter(full.lower())
    return short[0].lower() == full[0].lower() and all(
        each in letters for each in short.lower() if each.isalnum()
    )
