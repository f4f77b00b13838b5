"""Where English takes only a pronoun: idioms, titles, tag questions and the like."""

import re
from collections.abc import Sequence

from spacy.tokens import Token

from ..rewriting import Source, Target
from . import words
from .neighbours import form_of, plain, word_after, word_before

# Each is matched against the words around a pronoun, in lower case. There, IT is "it", OWNER is any
# possessive, YOU is "you", ME is "I" or "me", and THEM is any other.
_IDIOMS = re.compile(
    r"""
    \bOWNER\ own\ (accord|right|sake|way)\b
    | \b(do|does|did|done|doing|try|tries|tried|trying|at)\ OWNER\ (very\ )?(best|utmost|worst)
      \ (\W|(to|and|but|in|for|when|not)\b)
    | \bOWNER\ ways?\ (?!(of|was|is)\b) | \ball\ OWNER\ life\b | \bbeyond\ OWNER\ years\b
    | \bin\ OWNER\ (entirety|turn|stead|infancy|heyday)\b
    | \bfor\ OWNER\ part\b
    | \b(take|takes|took|taken|taking)\ OWNER\ (time|toll|leave)\b
    | \bOWNER\ (majesty|majesties|highness|excellency|holiness|lordship|ladyship|eminence|reverence)\b
    | \b(oh|o)\ OWNER\ (god|goodness|gosh|lord|word)\b
    | \bOWNER\ (dear|god|goodness|gosh|lord|pleasure)\ [,!.]
    | \b(keep|keeps|kept|keeping|hard|be|been|is|was|are|were|'re|'m)\ at\ IT\b
    | \b(damn|darn|dash|hang|confound|blast|worth|go\ for|so\ be|let\ 's\ face)\ IT\b
    | \b(do|done|doing)\ IT\b | (?<=\w\ )(does|did)\ IT\ [.,!] | \b(get|gets|got|getting)\ away\ with\ IT\b
    | \b(rub|rubbed|rubbing)\ IT\ in\b | \b(help|mention)\ IT\ [.,!] | \bto\ the\ best\ of\ OWNER\b
    | \b(that|this)\ ('s|is|was)\ IT\ \W
    | \b(make|makes|made|making)\ IT\ ([.!?,]|(big|home|through|back|in\ time|on\ time)\b)
    | \b(take|takes|took|taking)\ IT\ (easy|that|from\ me|upon|for\ granted\ that)\b
    | \b(call|calls|called|calling)\ IT\ (quits|a\ day|a\ night)\b
    | \b(hit\ IT\ off|get\ IT\ over\ with|see\ to\ IT\ that|(depend|rely)\ (up)?on\ IT\ [,.!])
    | \b(as\ IT\ (were|happens|happened|turns\ out|turned\ out)|when\ IT\ (comes|came)\ to)\b
    | \b(come\ to\ think\ of|believe)\ IT\ (,|or\ not)
    | \b(rumou?r|legend|tradition|luck\ would)\ (has|had|have)\ IT\b
    | \b(as\ \w+\ (put|puts)|to\ put)\ IT\b
    | \bIT\ (all|depends\ [.,])(?!\w)
    | \b(thank|bless|mind)\ YOU\b | \bsee\ YOU\ (soon|later|tomorrow|then)\b
    | \bYOU\ (guys|all|two|both|people|lot|folks)\b
    | (?<!do\ )(?<!did\ )(?<!n't\ )\bYOU\ (know|see)\ [,.?—–-] | \bME\ mean\ [,—–-]
    | \b(excuse|pardon|dear)\ ME\b
    """,
    re.VERBOSE,
)
_REACH = 4


def is_fixed(pronoun: Token, sources: Sequence[Source]) -> bool:
    """Whether the construction takes only a pronoun."""
    before, after = word_before(pronoun), word_after(pronoun)
    for link, beyond in ((before, word_before), (after, word_after)):
        if link is not None and link.text in ("or", "/") and form_of(beyond(link)) in words.PRONOUNS:
            return True  # "he or she"
    if form_of(after) in ("who", "whom") or any(child.dep_ == "amod" for child in pronoun.lefts):
        return True  # "he who waits", "poor him"
    if any(child.lower_ == "of" and child.i == pronoun.i + 1 for child in pronoun.rights):
        return True  # "she of the golden hair"
    if plain(pronoun) in (form_of(before), form_of(after)):
        return True  # a stammer
    if pronoun.text == "IT" and not any(word is not None and word.is_upper for word in (before, after)):
        return True  # the department
    if len(sources) > 1 and form_of(before) == "of" and pronoun.head.head.pos_ in ("NUM", "DET", "PRON"):
        return True  # "the two of them"
    if plain(pronoun) == "them" and form_of(after) in ("all", "both"):
        return True
    return (
        _is_in_idiom(pronoun)
        or _is_before_bare_own(pronoun)
        or _is_cited(pronoun)
        or _stands_beside_its_name(pronoun, sources[0].root.text)
        or _announces_clause(pronoun)
        or _ends_tag_question(pronoun)
        or _is_being_named(pronoun, sources)
        or _is_addressed_by_name(pronoun, sources)
    )


def is_misread(target: Target) -> bool:
    """Whether the next word puts in doubt that "her" is an owner, or that it is none."""
    pronoun, following = target.root, word_after(target.root)
    if plain(pronoun) not in ("her", "them") or following is None:
        return False
    if target.kind == "possessive":
        beyond = word_after(following)
        if following.pos_ == "ADV" and (beyond is None or beyond.pos_ not in ("ADJ", "VERB", "ADV", "NOUN")):
            return plain(pronoun) == "her"
        return following.pos_ in ("DET", "ADP", "AUX", "CCONJ", "SCONJ") or following.text in ".,;:!?"
    is_second_object = pronoun.dep_ == "dative" or following.dep_ in ("npadvmod", "oprd")
    return following.pos_ == "NOUN" and not is_second_object


def _is_in_idiom(pronoun: Token) -> bool:
    form = plain(pronoun)
    mark = {"it": "IT", "you": "YOU", "i": "ME", "me": "ME"}.get(form, "THEM")
    mark = "OWNER" if pronoun.tag_ == "PRP$" or form in ("its", "their", "his") else mark
    around = pronoun.doc[max(pronoun.i - _REACH, 0) : pronoun.i + _REACH + 1]
    text = " ".join(mark if word == pronoun else plain(word) for word in around if not word.is_space)
    return bool(_IDIOMS.search(f"{text} ."))


def _is_before_bare_own(pronoun: Token) -> bool:
    """As in "on their own" and "a room of her own", where no noun follows."""
    own = word_after(pronoun)
    if own is None or own.lower_ != "own":
        return False
    following = word_after(own)
    modifies = following is not None and following.pos_ in ("NOUN", "PROPN", "ADJ", "NUM")
    return not modifies and not (own.dep_ == "amod" and own.head.i > own.i and own.head.pos_ == "NOUN")


def _stands_beside_its_name(pronoun: Token, name: str) -> bool:
    """Tom is not the owner in "Tom, his brother" or "his brother Tom", and is said once in "Tom, he left"."""
    if pronoun.dep_ == "poss":
        owned = pronoun.head
        same = [word for word in owned.rights if word.dep_ == "appos"] + [owned.head] * (
            owned.dep_ == "appos"
        )
        return any(word.text == name for word in same)
    if pronoun.is_title:
        return False  # the name before it ends a heading or another sentence
    before = word_before(pronoun)
    if before is not None and before.text == ",":
        before = word_before(before)
    return before is not None and before.text == name and before.dep_ not in ("pobj", "dobj", "attr", "conj")


def _announces_clause(pronoun: Token) -> bool:
    """As in "it is safest to attach them", where the infinitive has an object of its own."""
    verb = pronoun.head
    if plain(pronoun) != "it" or pronoun.dep_ != "nsubj" or verb.pos_ != "AUX":
        return False
    heads = [word for word in verb.rights if word.pos_ == "ADJ"]
    infinitives = [word for head in (*heads, verb) for word in head.rights if word.dep_ == "xcomp"]
    return bool(heads) and any(child.dep_ == "dobj" for word in infinitives for child in word.rights)


def _is_cited(pronoun: Token) -> bool:
    """The word itself is meant, as in 'the pronoun "it"', or it is part of another, as in "she-wolf"."""
    doc, at = pronoun.doc, pronoun.i
    before = doc[at - 1] if at and not doc[at - 1].whitespace_ else None
    after = doc[at + 1] if at + 1 < len(doc) and not pronoun.whitespace_ else None
    if before is not None and after is not None and before.is_quote and after.is_quote:
        return True
    return any(
        mark is not None
        and mark.text in ("-", "/")
        and not mark.whitespace_
        and form_of(beyond(mark)).isalpha()
        for mark, beyond in ((before, word_before), (after, word_after))
    )


def _ends_tag_question(pronoun: Token) -> bool:
    """As in "..., isn't he?" """
    verb, after = word_before(pronoun), word_after(pronoun)
    if verb is not None and plain(verb) in ("n't", "nt"):
        verb = word_before(verb)
    if verb is None or form_of(after) not in ("?", "not", ",") or form_of(word_before(verb)) != ",":
        return False
    return verb.pos_ == "AUX" or verb.lemma_ in ("be", "do", "have")


def _is_addressed_by_name(pronoun: Token, sources: Sequence[Source]) -> bool:
    """As in "what about you, Ida?" """
    comma = word_after(pronoun)
    if plain(pronoun) != "you" or comma is None or comma.text != ",":
        return False
    return any(plain(word) == form_of(word_after(comma)) for source in sources for word in source.words)


def _is_being_named(pronoun: Token, sources: Sequence[Source]) -> bool:
    """With the name in them, "I am Carla", "her name is Carla" and "call her Carla" would say nothing."""
    subject = pronoun.head if pronoun.dep_ == "poss" and pronoun.head.lower_ == "name" else pronoun
    if subject.dep_ not in ("nsubj", "nsubjpass", "dobj"):
        return False
    said = [word for word in subject.head.rights if word.dep_ in ("attr", "oprd")]
    names = {word.text for source in sources if source.is_name for word in source.words if word.is_title}
    names |= {word for source in sources for word in source.given.split()}
    return any(word.text in names or any(word == source.root for source in sources) for word in said)
