"""Mentions and links that the rules do not offer, because only meaning can tell the few right ones."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...constraints import agreement, binding
from ...core.arrays import Floats, Ints, Mask, expand, rank_in_group
from ...core.links import ENCODER_RULES, Links
from ...core.mentions import Mentions
from ...core.phrase import REFERENCES, Phrase
from ...core.traits import Animacy, Category, Definiteness, Extension, Gender, Number, Person, Sort
from ...mentions.supplied import SPANS_KEY

SIMILAR_RULE, CLAUSE_RULE = ENCODER_RULES
_CLAUSES_BACK, _SENTENCES_BACK = 5, 2
# Of so many mentions before an anaphor, the few that read most like it become candidates.
_MENTIONS_BACK, _MOST_SIMILAR = 80, 4
_A_CLAUSE: dict[str, Any] = {
    "category": Category.CLAUSE,
    "number": Number.SINGULAR,
    "natural_gender": Gender.NEUTER,
    "animacy": Animacy.INANIMATE,
    "sort": Sort.EVENT,
    "extension": Extension.INDIVIDUAL,
}


def is_detected(mentions: Mentions) -> Mask:
    """For each Doc, whether its mentions are ours to change. The user may have supplied them."""
    return np.array([SPANS_KEY not in doc.spans for doc in mentions.docs])


def is_neuter_singular(mentions: Mentions) -> Mask:
    """Among pronouns, those like "it" and "that"."""
    return (mentions.gender == Gender.NEUTER) & (mentions.number == Number.SINGULAR)


def with_clauses(links: Links) -> Links:
    """A mention for each verb that heads a clause, and links to the last few from "this", "that" and "it"."""
    old, parse = links.mentions, links.mentions.parse
    is_verb = parse.heads_clause & parse.is_verb & is_detected(old)[parse.doc]
    is_verb[old.head] = False
    verbs = np.flatnonzero(is_verb).tolist()
    phrases = [Phrase(v, v + 1, v, v, v, v + 1, lemma=parse.lemma_key[v], **_A_CLAUSE) for v in verbs]
    added = Mentions.from_phrases(parse, phrases).columns
    both = Mentions(
        parse, {name: np.concatenate((column, added[name])) for name, column in old.columns.items()}
    )
    links, _ = renumbered(replace(links, mentions=both), np.argsort(both.start, kind="stable"))

    mentions = links.mentions
    clauses = np.flatnonzero(mentions.is_a(Category.CLAUSE))
    asking = np.flatnonzero(
        is_neuter_singular(mentions) & mentions.is_a(Category.PERSONAL | Category.DEMONSTRATIVE)
    )
    passed = np.searchsorted(clauses, asking)
    owner, member = expand((passed - _CLAUSES_BACK).clip(0), passed)
    ours, theirs = asking[owner], clauses[member]
    fits = mentions.sentence[ours] - mentions.sentence[theirs] <= _SENTENCES_BACK
    fits &= parse.heads[mentions.head[ours]] != mentions.head[theirs]
    return widened(links, ours[fits], theirs[fits], CLAUSE_RULE)


def widened(links: Links, anaphors: Ints, antecedents: Ints, rule: str) -> Links:
    """With more links, unless the config switches their rule off."""
    return links if rule in links.disabled else links.extended(anaphors, antecedents, rule)


def renumbered(links: Links, rows: Ints) -> tuple[Links, Ints]:
    """The links between these rows of the mentions, in their new order, and the numbers that they had."""
    number = np.full(len(links.mentions) + 1, -1)  # the last entry keeps -1 as it is
    number[rows] = np.arange(len(rows))
    columns = {name: column[rows] for name, column in links.mentions.columns.items()}
    mentions = Mentions(links.mentions.parse, columns | {name: number[columns[name]] for name in REFERENCES})

    def moved(each: Links, certain: Links | None) -> tuple[Links, Ints]:
        ours, theirs = number[each.anaphor], number[each.antecedent]
        kept = np.flatnonzero((ours >= 0) & (theirs >= 0))
        kept = kept[np.lexsort(((ours - theirs)[kept] % len(number), ours[kept]))]
        return replace(each, mentions=mentions, anaphor=ours, antecedent=theirs, certain=certain).select(
            kept
        ), kept

    return moved(links, None if links.certain is None else moved(links.certain, None)[0])


def may_ask_widely(mentions: Mentions) -> Mask:
    """Third persons that can have an antecedent with no word in common."""
    determinate = (mentions.definiteness & Definiteness.DETERMINATE) != 0
    plain = ~mentions.is_a(Category.CLAUSE | Category.REFLEXIVE | Category.RELATIVE)
    return (mentions.person == Person.THIRD) & determinate & plain


def may_be_widened(mentions: Mentions) -> Mask:
    """The mentions that `most_similar` may ask about or look at."""
    numbers = np.arange(len(mentions))
    asking = np.flatnonzero(may_ask_widely(mentions) & (mentions.first_in_doc < numbers))
    next_asking = np.append(asking, -1)[np.searchsorted(asking, numbers)]
    return (
        (next_asking >= 0)
        & (next_asking - numbers <= _MENTIONS_BACK)
        & (mentions.doc[next_asking] == mentions.doc)
    )


def most_similar(links: Links, anaphors: Ints, vectors: Floats, first: int) -> tuple[Ints, Ints]:
    """Unlicensed pairs that agreement and binding allow. `vectors` has unit rows, from mention `first` on."""
    mentions = links.mentions
    owner, theirs = expand(np.maximum(anaphors - _MENTIONS_BACK, mentions.first_in_doc[anaphors]), anaphors)
    ours = anaphors[owner]
    known = slice(links.offsets[anaphors[0]], links.offsets[anaphors[-1] + 1])
    licensed = links.anaphor[known] * len(mentions) + links.antecedent[known]
    pair = (mentions, ours, theirs)
    allowed = agreement.can_corefer(*pair) & (mentions.person[theirs] == Person.THIRD)
    allowed &= ~binding.nested(*pair) & ~binding.violates_principle_b(*pair) & ~binding.copula_related(*pair)
    allowed &= ~np.isin(ours * len(mentions) + theirs, licensed)
    similarity = (vectors[anaphors - first] @ vectors.T)[owner, theirs - first][allowed]
    best = rank_in_group(ours[allowed], -similarity) < _MOST_SIMILAR
    return ours[allowed][best], theirs[allowed][best]


def reach(anaphor: int) -> int:
    """The first mention that `most_similar` may look at."""
    return max(anaphor - _MENTIONS_BACK, 0)
