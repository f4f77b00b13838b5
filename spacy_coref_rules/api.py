"""What a stage of your own is written against. docs/api.md lists the attributes that are public."""

# ruff: noqa: F401
from .core.arrays import key_of
from .core.choices import Choices
from .core.gold import Gold
from .core.links import Links
from .core.mentions import Mentions
from .core.scores import Scores
from .core.stages import (
    ConstraintStage,
    Fitted,
    Linker,
    LinkProposer,
    MentionProposer,
    PleonasticStage,
    Selector,
    Stored,
    StoredInFolder,
    predicates,
)
from .core.traits import Animacy, Category, Definiteness, Gender, Number, Person, Role, Sort
