"""The vocabulary of the rule language: the features and predicates that a premise may name."""

from collections.abc import Callable
from typing import NamedTuple

from ..core import traits
from ..core.arrays import Ints, Mask
from ..core.mentions import Mentions
from . import agreement, binding, identity, scope, wording

# Features whose values are sets of types, which unify.
TYPED_FEATURES = {
    "category": traits.values_of(traits.Category),
    "person": traits.values_of(traits.Person),
    "number": traits.values_of(traits.Number),
    "gender": traits.values_of(traits.Gender),
    "natural_gender": traits.values_of(traits.Gender),
    "animacy": traits.values_of(traits.Animacy),
    "sort": traits.values_of(traits.Sort),
    "extension": traits.values_of(traits.Extension),
    "definiteness": traits.values_of(traits.Definiteness),
    "role": traits.values_of(traits.Role),
    "ground": traits.values_of(traits.Ground),
    "scheme": traits.values_of(traits.Scheme),
}
# Features whose values are lower-case strings or numbers, which must be equal.
WORD_FEATURES = ("lemma", "wording", "descriptor", "title")
NUMBER_FEATURES = ("sentence", "paragraph", "quote", "turn", "voice")


class Predicate(NamedTuple):
    test: Callable[..., Mask]
    arguments: tuple[str, ...] = ("mention", "mention")  # or "feature", or "number"
    needs_tree: bool = False


def precedes(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The first begins before the second."""
    return first < second


def speaks(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The first is who utters the second."""
    return mentions.speaker[second] == first


def addressed(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The first is who the second is said to."""
    return mentions.addressee[second] == first


def hosts(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The second is a relative pronoun, an apposition or a predicative that belongs to the first."""
    return mentions.host[second] == first


def quoted(mentions: Mentions, mention: Ints) -> Mask:
    """The mention is inside quotation marks."""
    return mentions.quote[mention] != 0


def has_voice(mentions: Mentions, mention: Ints) -> Mask:
    """The mention is in a turn whose speaker is labelled."""
    return mentions.voice[mention] != 0


def other_voice(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """Both are first persons singular, and their turns are labelled with different speakers."""
    voice = own_voice(mentions)
    return (voice[first] != voice[second]) & (voice[first] != 0) & (voice[second] != 0)


def own_voice(mentions: Mentions) -> Ints:
    """The labelled speaker whom a mention must refer to, or 0."""
    is_speaker = (mentions.person == traits.Person.FIRST) & (mentions.number == traits.Number.SINGULAR)
    return mentions.voice * (is_speaker & (mentions.quote == 0))


def same_utterance(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """Both are in one sentence, and in one turn of it."""
    return (mentions.sentence[first] == mentions.sentence[second]) & (
        mentions.turn[first] == mentions.turn[second]
    )


def compatible_possdet(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The first is a possessive that agrees with the second, which is not the thing owned."""
    possessive = mentions.is_a(traits.Category.POSSESSIVE)[first]
    owned = mentions.parse.heads[mentions.head[first]] == mentions.head[second]
    return possessive & ~owned & agreement.agrees(mentions, first, second)


def owns(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The first is the possessor of the second, or of the first member of the second."""
    is_possessor = mentions.role[first] == traits.Role.POSSESSOR
    return is_possessor & (mentions.parse.heads[mentions.head[first]] == mentions.head[second])


def maximal(values: Ints) -> Mask:
    """The value is one type, not a disjunction."""
    return (values & (values - 1)) == 0


def difference_above(first: Ints, second: Ints, limit: int) -> Mask:
    """The two numbers differ by more than the third."""
    return abs(first - second) > limit


PREDICATES = {
    **{
        test.__name__: Predicate(test, needs_tree=True)
        for test in (
            binding.c_command,
            binding.depend,
            binding.binds,
            binding.violates_principle_b,
            binding.violates_principle_c,
        )
    },
    **{
        test.__name__: Predicate(test)
        for test in (
            agreement.agrees,
            agreement.can_corefer,
            agreement.leans_against,
            binding.apposition,
            binding.copula_related,
            binding.fronted_before,
            binding.nested,
            scope.out_of_scope,
            identity.distinct,
            identity.tied,
            wording.acronym,
            wording.adds_modifier,
            wording.alias,
            wording.both_names,
            wording.conflicting_names,
            wording.opposed_modifiers,
            wording.described_as,
            wording.hinted,
            wording.kind_of,
            wording.matching_names,
            wording.same_core,
            wording.same_head,
            wording.same_name,
            wording.same_wording,
            wording.similar_nouns,
            wording.synonyms,
            addressed,
            compatible_possdet,
            hosts,
            other_voice,
            owns,
            same_utterance,
            precedes,
            speaks,
        )
    },
    "bound_locally": Predicate(binding.bound_locally, ("mention",)),
    "quoted": Predicate(quoted, ("mention",)),
    "has_voice": Predicate(has_voice, ("mention",)),
    "compatible_gend_n_gend": Predicate(agreement.compatible_gend_n_gend, ("feature", "feature")),
    "maximal": Predicate(maximal, ("feature",)),
    "difference_above": Predicate(difference_above, ("feature", "feature", "number")),
}
