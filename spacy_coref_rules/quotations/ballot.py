"""Choosing a person: rules cast votes for and against chains, and a log-linear model weighs them."""

from collections.abc import Container, Mapping
from functools import cache
from math import exp
from pathlib import Path

import srsly

WEIGHTS = Path(__file__).parent / "model" / "weights.json"
NOBODY = -1  # the chain that stands for anyone who has no vote
Votes = list[tuple[str, float]]  # features with their values


@cache
def bundled_weights() -> dict[str, dict[str, float]]:
    """The weight of each feature, under "speaker" and "addressee". No feature depends on the language."""
    return srsly.read_json(WEIGHTS)  # type: ignore[return-value]


class Ballot:
    """The candidates for one role in one utterance."""

    def __init__(self, disabled: Container[str], nobody: str) -> None:
        self.votes: dict[int, Votes] = {NOBODY: [(nobody, 1.0)]}
        self._rules: dict[str, str] = {}  # by feature
        self._disabled = disabled

    def propose(self, chain: int, rule: str, feature: str, value: float = 1.0) -> None:
        """License a chain, and vote on it."""
        if chain >= 0 and rule not in self._disabled:
            self.votes.setdefault(chain, []).append((feature, value))
            self._rules[feature] = rule

    def weigh(self, chain: int, feature: str, value: float = 1.0) -> None:
        """Vote on a chain, if it is licensed."""
        if chain >= 0 and chain in self.votes:
            self.votes[chain].append((feature, value))

    def candidates(self) -> list[int]:
        return [chain for chain in self.votes if chain != NOBODY]

    def strike(self, chain: int) -> None:
        if chain != NOBODY:
            self.votes.pop(chain, None)

    def chances(self, weights: Mapping[str, float]) -> dict[int, float]:
        weight = weights.get
        odds = {
            chain: exp(sum([weight(feature, 0.0) * value for feature, value in votes]))
            for chain, votes in self.votes.items()
        }
        total = sum(odds.values())
        return {chain: each / total for chain, each in odds.items()}

    def reason(self, chain: int, weights: Mapping[str, float]) -> str:
        """The rule whose vote for a chain weighs most."""
        licensing = [vote for vote in self.votes[chain] if vote[0] in self._rules]
        return self._rules[max(licensing, key=lambda vote: weights.get(vote[0], 0.0) * vote[1])[0]]
