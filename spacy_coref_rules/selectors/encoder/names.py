"""Names that the rules keep from a pronoun: mistagged, of a wrongly guessed gender, or still to come."""

from collections.abc import Iterator

import numpy as np
from spacy.tokens import Span

from ...constraints import agreement, binding
from ...core.arrays import Mask, expand
from ...core.links import Links
from ...core.mentions import Mentions
from ...core.parse.tree import Parse
from ...core.traits import Animacy, Category, Extension, Gender, Person, Referent
from .widening import SIMILAR_RULE, is_detected, widened

_NAMES_BACK, _NAMES_AHEAD = 10, 3
_SENTENCES_AHEAD = 2


def missed_names(mentions: Mentions) -> Iterator[Span]:
    """Words that are a whole name elsewhere in their Doc, but that the tagger has mistaken here."""
    parse = mentions.parse
    whole = mentions.is_a(Category.NAME) & (mentions.end - mentions.start == 1)
    names = {(parse.doc_of[word], parse.text[word]) for word in mentions.head[whole].tolist()}
    detected = is_detected(mentions)
    free = np.isin(parse.key, parse.key[mentions.head[whole]])
    free[mentions.head] = free[mentions.root] = False
    for word in np.flatnonzero(free).tolist():
        doc, text = parse.doc_of[word], parse.text[word]
        if (
            detected[doc]
            and (doc, text) in names
            and parse.pos[word] != "PROPN"
            and _has_own_capital(parse, word)
        ):
            yield parse.docs[doc][int(parse.token[word]) : int(parse.token[word]) + 1]


def _has_own_capital(parse: Parse, word: int) -> bool:
    """Whether it has a capital that its place in the sentence does not explain."""
    letters = parse.text[word][int(parse.sentence_start[word] == word) :]
    return letters != letters.lower()


def _is_guessed(mentions: Mentions) -> Mask:
    """The names of which neither the text, a hint nor a term says what they are."""
    return mentions.is_a(Category.NAME) & (mentions.stated_gender == 0) & (mentions.is_declared == 0)


def with_open_names(mentions: Mentions) -> Mentions:
    """For linking: a guess about a name must not overrule the network and cost a chain its pronouns."""
    referent = np.where(_is_guessed(mentions), Referent.ANY, mentions.referent)
    return Mentions(mentions.parse, mentions.columns | {"referent": referent})


def _with_either_gender(mentions: Mentions) -> Mentions:
    """A name of one word may be a surname, so it fits "he" and "she"."""
    guessed = _is_guessed(mentions) & (mentions.name_parts[:, 1] == 0)
    guessed &= (mentions.animacy & Animacy.ANIMATE) != 0
    opened = {
        "natural_gender": mentions.natural_gender | Gender.EITHER * guessed,
        "extension": mentions.extension | Extension.INDIVIDUAL * guessed,
    }
    return Mentions(mentions.parse, mentions.columns | opened)


def with_more_names(links: Links) -> Links:
    """Links from "he" and "she" to the names around them, wherever binding and what is stated allow."""
    mentions = _with_either_gender(links.mentions)
    animate = (mentions.person == Person.THIRD) & ((mentions.animacy & Animacy.ANIMATE) != 0)
    names = np.flatnonzero(animate & mentions.is_a(Category.NAME))
    gendered = np.isin(mentions.natural_gender & Gender.EITHER, (Gender.MASCULINE, Gender.FEMININE))
    asking = np.flatnonzero(animate & gendered & mentions.is_a(Category.PERSONAL | Category.POSSESSIVE))
    passed = np.searchsorted(names, asking)
    owner, member = expand((passed - _NAMES_BACK).clip(0), (passed + _NAMES_AHEAD).clip(max=len(names)))
    ours, theirs = asking[owner], names[member]
    pair = (mentions, ours, theirs)
    allowed = agreement.can_corefer(*pair) & ~binding.violates_principle_b(*pair)
    allowed &= ~binding.violates_principle_c(*pair) & ~binding.copula_related(*pair)
    allowed &= mentions.owner[theirs] != ours
    allowed &= mentions.sentence[theirs] - mentions.sentence[ours] <= _SENTENCES_AHEAD
    return widened(links, ours[allowed], theirs[allowed], SIMILAR_RULE)
