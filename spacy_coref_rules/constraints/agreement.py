"""Agreement between two mentions. Like every predicate, these take two arrays of mention numbers."""

from ..core.arrays import Ints, Mask
from ..core.mentions import Mentions
from ..core.traits import Gender, Number, Referent


def can_corefer(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """Natural gender, animacy and extension allow one referent for both."""
    return (mentions.referent[first] & mentions.referent[second]) != 0


def agrees(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """Strict agreement: person, number and both kinds of gender unify, and so does animacy."""
    shared = mentions.referent[first] & mentions.referent[second]
    plural = (mentions.number[first] & mentions.number[second] & Number.PLURAL) != 0
    singular = (mentions.number[first] & mentions.number[second] & Number.SINGULAR) != 0
    singular &= (mentions.gender[first] & mentions.gender[second]) != 0
    one = (shared & (Referent.MALE | Referent.FEMALE | Referent.THING)) != 0
    same_person = mentions.person[first] == mentions.person[second]
    return same_person & ((singular & one) | (plural & ((shared & Referent.MANY) != 0)))


def compatible_gend_n_gend(grammatical: Ints, natural: Ints) -> Mask:
    """The grammatical gender is one that the natural gender can be expressed by."""
    return (grammatical & natural & Gender.EITHER) != 0


def leans_against(mentions: Mentions, first: Ints, second: Ints) -> Mask:
    """The name of one suggests a gender that the other does not have."""
    lean = mentions.gender_lean
    return ((lean[first] != 0) & ((lean[first] & mentions.natural_gender[second]) == 0)) | (
        (lean[second] != 0) & ((lean[second] & mentions.natural_gender[first]) == 0)
    )
