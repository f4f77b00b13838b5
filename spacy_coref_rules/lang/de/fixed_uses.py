"""German pronouns that stay: the polite "Sie", those that a quantifier binds, and those of idioms."""

import re

from spacy.tokens import Token

from ..rewriting import Scope, Source
from .inflection import is_plural_verb
from .pronouns import BEFORE_CAPITAL, MAY_BE_POLITE, POLITE_REACH
from .token_tags import tag
from .words import declined, word_set

# "Jeder Pilot prüft sein Flugzeug" is not about the plane of every pilot.
_DISTRIBUTING = frozenset(declined("jed kein welch irgendein niemand jeglich")) | word_set("man wer nichts")
# "Viele Nutzer verlieren ihre Schlüssel". Afterwards "sie" are those users.
_PARTIAL = frozenset(declined("viel manch wenig meist einig mehrer all etlich zahlreich jemand")) | word_set(
    "hälfte mehrheit prozent"
)
_SALUTATION = re.compile(r"^\s*(Sehr geehrte|Liebe[rs]? (Frau|Herr|Kund)|Guten Tag\b)", re.MULTILINE)
_LETTERHEAD = 80  # tokens
# Matched against the words around a pronoun, in lower case, where ES is "es" and SEIN is a possessive.
_IDIOMS = re.compile(
    r"""
    \bES\ (\w+\ )?(eilig|leid|satt|faustdick)\b | \b(mein\w+\ (\w+\ )?ES|ES)\ (gut|ernst)\ (mit|ge)?mein
    | \b(meint|meinte|meinen)\ ES\ (gut|ernst)\b
    | \b(schafft|schaffte|schaffen|schafften|bringt|brachte)\ (\w+\ )?ES\ (nicht\ )?(,|bis|zum|zur|weit)\b
    | \bES\ (\w+\ )?(zu\ tun|sei\ denn)\b | \bES\ mit\ .*\bzu\ tun\b
    | \bSEIN\ (bestes|möglichstes|majestät|hoheit|exzellenz|heiligkeit|durchlaucht|lebtag)\b
    | \bzu\ SEIN\ zeit\b | \bauf\ SEIN\ kosten\ (ge)?komm | \bSEIN\ (erachtens|wissens|zeichens|gott)\b
    """,
    re.VERBOSE,
)
_REACH = 5


def is_polite(pronoun: Token) -> bool:
    """At the start of a sentence the capital shows nothing, so other forms or a salutation decide."""
    if pronoun.text not in MAY_BE_POLITE:
        return False
    if has_capital_by_choice(pronoun):
        return True
    if pronoun.dep_ == "sb" and not is_plural_verb(pronoun.head.lower_):
        return False
    doc = pronoun.doc
    nearby = doc[max(pronoun.i - POLITE_REACH, 0) : pronoun.i + POLITE_REACH]
    in_letter = bool(_SALUTATION.search(doc[: min(pronoun.i, _LETTERHEAD)].text))
    return in_letter or any(word.text in MAY_BE_POLITE and has_capital_by_choice(word) for word in nearby)


def has_capital_by_choice(word: Token) -> bool:
    return not (word.i == 0 or word.is_sent_start or word.nbor(-1).is_space) and (
        word.nbor(-1).text not in BEFORE_CAPITAL
    )


def _opening(source: Source) -> set[str]:
    return {word.lower_ for word in source.words if word == source.root or word.i < source.root.i}


def distributes(source: Source) -> bool:
    """Whether the phrase stands for no one thing, wherever it is said."""
    return bool(_opening(source) & _DISTRIBUTING)


def scope(source: Source, pronoun: Token) -> Scope:
    if distributes(source):
        return Scope.TEXT
    determined = any(tag(word) in ("ART", "PDAT", "PPOSAT", "CARD", "NE") for word in source.root.lefts)
    bare_plural = not source.is_name and not determined and "Number=Plur" in source.root.morph
    binds = _opening(source) & _PARTIAL or bare_plural and tag(pronoun) == "PPOSAT"
    return Scope.SENTENCE if binds else Scope.NONE


def is_fixed(pronoun: Token) -> bool:
    """Whether the construction takes only a pronoun."""
    doc, at = pronoun.doc, pronoun.i
    around = [word for word in doc[max(at - _REACH, 0) : at + _REACH + 1] if not word.is_space]
    place = around.index(pronoun)
    before, after = around[:place][::-1], around[place + 1 :]
    for side in (before, after):
        if len(side) > 1 and side[0].lower_ in ("oder", "bzw.", "/") and tag(side[1]) in ("PPER", "PPOSAT"):
            return True  # "er oder sie"
    if tag(pronoun) == "PPER" and after and after[0].lower_ in ("alle", "allen", "beide", "beiden"):
        return True
    mark = "SEIN" if tag(pronoun) == "PPOSAT" else pronoun.text.upper()
    return bool(_IDIOMS.search(" ".join(mark if word == pronoun else word.lower_ for word in around)))
