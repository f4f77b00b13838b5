"""Features of a link that each take one of a few values, for the linear and the generative methods."""

import numpy as np

from ....constraints import agreement, wording
from ....core.arrays import Ints, bucket, rank_in_group
from ....core.links import Links
from ....core.mentions import Mentions, memoized
from ....core.traits import Animacy, Category, Definiteness, Number, Person
from .plain import same_class, same_named

# The forms of a mention.
NAME, DEFINITE, POSSESSED, INDEFINITE, I_OR_YOU, HE_OR_SHE, IT, THEY, OTHER_PRONOUN = range(9)
FORMS = 9


@memoized
def form(mentions: Mentions) -> Ints:
    """Bare and quantified phrases count as indefinite, and demonstrative ones as definite."""
    nominal = mentions.is_a(Category.NOMINAL)
    tests = {
        NAME: mentions.is_a(Category.NAME),
        POSSESSED: nominal & (mentions.definiteness == Definiteness.POSSESSED),
        DEFINITE: nominal & ((mentions.definiteness & Definiteness.DETERMINATE) != 0),
        INDEFINITE: nominal,
        I_OR_YOU: mentions.person != Person.THIRD,
        OTHER_PRONOUN: ~mentions.is_a(Category.PRONOUN),
        THEY: mentions.number == Number.PLURAL,
        HE_OR_SHE: mentions.animacy == Animacy.ANIMATE,
    }
    return np.select(list(tests.values()), list(tests), IT)


def likeness(links: Links) -> Ints:
    """From 0 for unrelated words, through 3 for the same head, to 6 for the same name."""
    pair = (links.mentions, links.anaphor, links.antecedent)
    reverse = (links.mentions, links.antecedent, links.anaphor)
    head = wording.same_head(*pair)
    tests = (
        same_named(*pair),
        wording.same_wording(*pair),
        head & ~wording.adds_modifier(*pair),
        head,
        wording.described_as(*reverse),
        wording.synonyms(*pair) | wording.kind_of(*reverse),
    )
    return np.select(tests, range(6, 0, -1), 0)


def fit(links: Links) -> Ints:
    """Three bits: the two agree, they share a semantic class, and no name suggests another gender."""
    pair = (links.mentions, links.anaphor, links.antecedent)
    return agreement.agrees(*pair) + 2 * same_class(*pair) + 4 * ~agreement.leans_against(*pair)


def sentences_back(links: Links) -> Ints:
    """0 for cataphora, 1 for the same sentence, and so on up to 7."""
    return (1 + bucket(links.distance("sentence"), (1, 2, 3, 5, 9, 20))) * (links.antecedent < links.anaphor)


def nearer_candidates(links: Links) -> Ints:
    """How many candidates that fit as well are nearer, from 0 to 6 on a coarse scale."""
    return bucket(rank_in_group(links.anaphor * 8 + fit(links)), (1, 2, 3, 4, 6, 10))


def role_number(mentions: Mentions) -> Ints:
    """Each `Role` as a small number."""
    return np.log2(mentions.role).astype(np.int64)


def same_speaker(links: Links) -> Ints:
    """Three bits: one labelled speaker, one stretch of speech, and both inside or outside quotations."""
    quoted = links.mentions.quote != 0
    alike = quoted[links.anaphor] == quoted[links.antecedent]
    return (links.distance("voice") == 0) + 2 * (links.distance("turn") == 0) + 4 * alike
