"""Accessibility, as in Discourse Representation Theory: a quantified or negated phrase ends with its scope.

In "Nobody came. He was ill" and "Ann has no car. It is red", the pronoun cannot go back to the phrase. The
scope is taken to be the sentence. Two ways round it stay open: a plural may take up the whole set ("Every
guest came. They ate"), and a modal verb carries the scope on ("Each party shall pay. It may not object").
"""

import numpy as np

from ..core.arrays import Ints, Mask, among
from ..core.mentions import Mentions, memoized
from ..core.parse.relations import Relation
from ..core.traits import Category, Definiteness, Number, Role


def out_of_scope(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The first is quantified or negated, and the second is a singular beyond its scope."""
    return (
        _in_a_scope(mentions)[first]
        & _needs_a_referent(mentions)[second]
        & (mentions.sentence[first] != mentions.sentence[second])
    )


@memoized
def _in_a_scope(mentions: Mentions) -> Mask:
    """For each mention, whether it stands for something only within its sentence."""
    parse, grammar = mentions.parse, mentions.parse.grammar
    # These two are indexed by word.
    quantifies = among(parse.lower, grammar.quantifiers)
    negated = parse.has_child(among(parse.lower, grammar.negations))
    determined = parse.has_child(quantifies & (parse.relations == Relation.DETERMINER))
    quantified = mentions.is_a(Category.NOUN) & (quantifies | determined)[mentions.head]
    denied = (mentions.definiteness == Definiteness.INDEFINITE) & (mentions.role == Role.OBJECT)
    denied &= negated[parse.heads[mentions.head]]
    # The reflexive of "nobody blamed himself" is no way out. A possessive there may be someone else's.
    bound = mentions.is_a(Category.REFLEXIVE) & (mentions.binder >= 0) & quantified[mentions.binder]
    return quantified | denied | bound


@memoized
def _needs_a_referent(mentions: Mentions) -> Mask:
    parse = mentions.parse
    has_modal = np.bincount(parse.sentence, among(parse.lower, parse.grammar.modal_verbs)) > 0
    return (mentions.number == Number.SINGULAR) & ~has_modal[mentions.sentence]
