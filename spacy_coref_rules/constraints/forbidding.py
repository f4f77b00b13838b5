"""The rules with `forbid: true`, which say that two mentions are not one thing."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from ..core.arrays import Ints, expand
from ..core.mentions import Mentions
from ..core.prohibitions import PERMITTED
from .candidates import Pairs, propose
from .premises import Constraint, parse_constraint

# Beyond the proposed pairs, a mention is kept from this many earlier ones that fit a rule's antecedent.
_FITTING_BEFORE = 32

_parsed = lru_cache(maxsize=1024)(parse_constraint)


class ForbiddingRules:
    """`Prohibitions` made from the lines of premises, which is also how separate components hand them on."""

    def __init__(self, premises: Mapping[str, Sequence[str]]) -> None:
        self.premises = {name: list(lines) for name, lines in premises.items()}
        self._rules = [tuple(map(_parsed, lines)) for lines in premises.values()]

    def judge(self, mentions: Mentions, anaphors: Ints, antecedents: Ints) -> Ints:
        """For each pair, the number of the first rule that forbids it, or PERMITTED."""
        verdict = np.full(len(anaphors), PERMITTED)
        for number, premise in reversed(list(enumerate(self._rules))):
            verdict[_holding(premise, mentions, anaphors, antecedents)] = number
        return verdict

    def pairs(self, mentions: Mentions) -> Pairs:
        """The forbidden ones among the proposed pairs, and among those that fit a rule at any distance."""
        if self.pairs not in mentions.memo:
            tried = [propose(mentions), *(_fitting(premise, mentions) for premise in self._rules)]
            anaphors, antecedents = (np.concatenate(side) for side in zip(*tried))
            forbidden = self.judge(mentions, anaphors, antecedents) != PERMITTED
            mentions.memo[self.pairs] = anaphors[forbidden], antecedents[forbidden]
        return mentions.memo[self.pairs]


def _holding(premise: Sequence[Constraint], mentions: Mentions, anaphors: Ints, antecedents: Ints) -> Ints:
    """The numbers of the pairs that meet a premise. What cannot be told without a parse forbids nothing."""
    pairs = np.arange(len(anaphors))
    for constraint in sorted(premise, key=lambda each: each.side is None):
        if len(pairs):
            pairs = pairs[constraint.holds(mentions, anaphors[pairs], antecedents[pairs], unparsed=False)]
    return pairs


def _fits(premise: Sequence[Constraint], mentions: Mentions, side: int) -> Ints:
    everyone = np.arange(len(mentions))
    return _holding([each for each in premise if each.side == side], mentions, everyone, everyone)


def _fitting(premise: Sequence[Constraint], mentions: Mentions) -> Pairs:
    asking, pool = _fits(premise, mentions, 0), _fits(premise, mentions, 1)
    first, end = np.searchsorted(pool, (mentions.first_in_doc[asking], asking))
    owner, member = expand(np.maximum(first, end - _FITTING_BEFORE), end)
    return asking[owner], pool[member]
