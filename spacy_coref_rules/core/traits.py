"""The values of a mention's features.

Each value is a bit, so a disjunction is a sum and two values unify if they share a bit. They are plain
integers because enum arithmetic would be the slowest part of describing a mention.
"""


class Category:
    NAME = 1
    NOUN = 2
    COORDINATION = 4
    PERSONAL = 8
    POSSESSIVE = 16
    REFLEXIVE = 32
    DEMONSTRATIVE = 64
    RELATIVE = 128
    CLAUSE = 256  # a verb that stands for its clause; only the encoder selector makes such mentions
    NOMINAL = NAME | NOUN | COORDINATION
    PRONOUN = PERSONAL | POSSESSIVE | REFLEXIVE


class Person:
    FIRST = 1
    SECOND = 2
    THIRD = 4


class Number:
    SINGULAR = 1
    PLURAL = 2
    ANY = 3


class Gender:
    MASCULINE = 1
    FEMININE = 2
    NEUTER = 4
    EITHER = MASCULINE | FEMININE
    ANY = 7


class Animacy:
    ANIMATE = 1
    INANIMATE = 2
    ANY = 3


class Sort:
    """Semantic classes."""

    PERSON = 1
    ANIMAL = 2
    ORGANIZATION = 4
    PLACE = 8
    TIME = 16
    OBJECT = 32
    EVENT = 64
    ABSTRACT = 128
    QUANTITY = 256
    ANY = 511


class Extension:
    INDIVIDUAL = 1
    SET = 2
    ANY = 3


class Definiteness:
    DEFINITE = 1
    DEMONSTRATIVE = 2
    POSSESSED = 4
    INDEFINITE = 8
    BARE = 16
    QUANTIFIED = 32
    DETERMINATE = DEFINITE | DEMONSTRATIVE | POSSESSED


class Role:
    SUBJECT = 1
    OBJECT = 2
    INDIRECT_OBJECT = 4
    OBLIQUE = 8
    POSSESSOR = 16
    PREDICATIVE = 32
    APPOSITION = 64
    MODIFIER = 128
    VOCATIVE = 256
    OTHER = 512
    SPEAKER_LABEL = 1024


class Scheme:
    ONTONOTES = 1
    MUC = 2


class Ground:
    """Why the document ties a mention to another."""

    NAME = 1
    ALIAS = 2
    INTRODUCTION = 4
    DEIXIS = 8  # "this Act", "that Act", "this year"
    ORDER = 16  # "the former", "the latter"
    DESCRIPTION = 32
    RELATION = 64
    # The rest are presumptions, which a selector that is sure of another link overrules.
    COMPANY = 128
    LEAD = 256
    SUMMARY = 512
    HEADING = 1024
    CERTAIN = NAME | ALIAS | INTRODUCTION | DEIXIS | ORDER | DESCRIPTION | RELATION


class Referent:
    """What a chain may stand for. All of its mentions must share a bit."""

    MALE = 1
    FEMALE = 2
    UNGENDERED = 4  # the reading of a singular "they"
    THING = 8
    MANY = 16
    GROUP = 32  # one body of many, which is both "it" and "they"
    ANY = 63


def values_of(feature: type) -> dict[str, int]:
    """A feature's values by the names that rule files and hints use."""
    return {name.lower(): value for name, value in vars(feature).items() if name.isupper()}
