"""The verbs that must follow when a name takes a pronoun's place: contractions, number and person."""

import re

from spacy.tokens import Token

from .neighbours import form_of, plain, word_after, word_before

_NUMBERED_VERBS = frozenset("are were have do".split())
_IRREGULAR = {"am": "is", "are": "is", "were": "was", "have": "has", "do": "does", "ai": "is"}
_IRREGULAR |= {"'m": "is", "'re": "is", "'ve": "has"}
_CLAUSE_REACH = 30  # tokens


def shows_plural(subject: Token, clitics: list[Token]) -> bool:
    """Whether words that would stay agree with "they", so that a singular cannot take its place."""
    if form_of(word_after(subject)) in ("all", "both", "each"):
        return True
    if subject.dep_ == "pobj":
        counted = subject.head.lower_ == "of" and subject.head.head.pos_ != "NOUN"
        return counted or subject.head.lower_ in ("among", "between")
    if subject.dep_ not in ("nsubj", "nsubjpass"):
        return False
    clauses = (subject.head, *(c for c in subject.head.conjuncts if c.i > subject.i and not _has_subject(c)))
    verbs = [
        verb for head in clauses for verb in (head, *(c for c in head.children if c.dep_.startswith("aux")))
    ]
    return any(
        verb not in clitics and (verb.tag_ == "VBP" or verb.lower_ in _NUMBERED_VERBS and verb.tag_ != "VB")
        for verb in verbs
    )


def _has_subject(verb: Token) -> bool:
    return any(child.dep_.startswith("nsubj") for child in verb.children)


def clitics_of(pronoun: Token) -> list[Token]:
    """The short verbs that are written onto a pronoun."""
    found = [pronoun]
    for word in pronoun.doc[pronoun.i + 1 : pronoun.i + 3]:
        if found[-1].whitespace_ or plain(word).lstrip("'") not in ("s", "d", "ll", "re", "ve", "m"):
            break
        found.append(word)
    return found[1:]


def spelled_out(clitic: Token, singular: bool) -> str:
    """ "Anna's" would look like a possessive, and "the workers'd" is not written."""
    form = plain(clitic).lstrip("'")
    following = [word for word in clitic.doc[clitic.i + 1 : clitic.i + 6] if not word.is_space]
    verb = next((word for word in following if word.tag_ != "RB" or word.lower_ == "better"), clitic)
    if form == "d":
        return "had" if verb.tag_ in ("VBN", "VBD") or verb.lower_ == "better" else "would"
    if form == "s":
        active = clitic.dep_ == "aux" or any(child.dep_ == "dobj" for child in verb.children)
        active = active or form_of(word_after(clitic)) in ("already", "just", "never", "since")
        perfect = verb.lower_ in ("been", "got", "had") or verb.tag_ in ("VBN", "VBD") and active
        return "has" if perfect else "is"
    singulars, plurals = {"m": "is", "re": "is", "ve": "has"}, {"m": "am", "re": "are", "ve": "have"}
    return (singulars if singular else plurals).get(form, "will")


def agreeing_verbs(subject: Token) -> list[Token]:
    """The verbs that show the person of "I" or "you", in text order."""
    if subject.dep_ not in ("nsubj", "nsubjpass") or subject.conjuncts:
        return []
    head = subject.head
    first = _finite(head)
    # In "I can sing and dance", the second verb shares the auxiliary.
    shares = first != head
    others = [_finite(verb) for verb in head.conjuncts if verb.i > head.i and not _has_subject(verb)]
    is_present = _shows_person(first, is_finite=True)
    found = [first] if is_present else []
    for verb in others:
        parallel = is_present and not shares and verb.is_lower and verb.head.i < verb.i
        if verb != first and _follows_conjunction(verb) and _shows_person(verb, is_finite=parallel):
            found.append(verb)
    return sorted(found, key=lambda verb: verb.i)


def _follows_conjunction(verb: Token) -> bool:
    """In speech the parser also joins verbs that have a subject of their own, or none at all."""
    before = word_before(verb)
    if before is not None and before.pos_ == "ADV":
        before = word_before(before)
    is_listed = form_of(before) == "," and any(child.dep_ == "cc" for child in verb.rights)
    return is_listed or form_of(before) in ("and", "but", "or")


def _finite(head: Token) -> Token:
    return next((word for word in head.lefts if word.dep_ in ("aux", "auxpass")), head)


def _shows_person(verb: Token, is_finite: bool) -> bool:
    """The tagger often takes a present tense for an infinitive or a noun."""
    form = plain(verb)
    if form in ("am", "are", "were", "ai", "'m", "'re"):
        return True
    return (
        verb.tag_ == "VBP"
        or is_finite
        and verb.tag_ in ("VB", "NN")
        and form != "be"
        and not _is_governed(verb)
    )


def _is_governed(verb: Token) -> bool:
    """As in "let me go"."""
    return verb.dep_ == "ccomp" and verb.head.lemma_ in ("let", "make", "help", "see", "hear", "watch")


def third_person(verb: Token) -> str:
    """The singular of a verb in the present tense, or of "were"."""
    form = plain(verb)
    if form in _IRREGULAR:
        new = _IRREGULAR[form]
    elif re.search("[^aeiou]y$", form):
        new = form[:-1] + "ies"
    else:
        new = form + ("es" if re.search("(s|x|z|ch|sh|[^o]o)$", form) else "s")
    return new.upper() if verb.is_upper else new.capitalize() if verb.text[0].isupper() else new


def binds_reflexive(subject: Token) -> bool:
    """ "Ida hurt myself" will not do, and the text need not say whether it is "herself"."""
    if subject.dep_ not in ("nsubj", "nsubjpass"):
        return False
    own = "myself" if plain(subject) in ("i", "me") else "yourself"
    clause = subject.doc[subject.i : min(subject.head.right_edge.i + 1, subject.i + _CLAUSE_REACH)]
    return any(word.lower_ == own for word in clause)
