"""The pleonastic stage: which pronouns refer to nothing."""

import numpy as np

from ..core.arrays import Mask
from ..core.mentions import Mentions
from ..core.traits import Animacy, Category, Person


def find_pleonastic(mentions: Mentions) -> Mask:
    parse = mentions.parse
    could_be = mentions.is_a(Category.PERSONAL) & (mentions.person == Person.THIRD)
    could_be &= (mentions.animacy & Animacy.INANIMATE) != 0
    empty = np.zeros(len(mentions), dtype=bool)
    empty[could_be] = [parse.grammar.is_pleonastic(parse, word) for word in mentions.head[could_be].tolist()]
    return empty
