"""An evaluation as plain data."""

from typing import Any

from ..core.gold import FULL, PARTIAL, SPARSE
from .evaluation import FULL_TASK, Evaluation
from .scorecard import Scorecard

BASELINE = "closest_baseline"


def results(evaluation: Evaluation, baseline: Evaluation | None, samples: int, seed: int) -> dict[str, Any]:
    """By coverage, task and measure. `samples` is the size of the bootstrap."""
    by_coverage = {}
    for coverage in (FULL, PARTIAL, SPARSE):
        if cards := evaluation.cards.get(coverage):
            cards = {**cards, BASELINE: baseline.cards[coverage][FULL_TASK]} if baseline else cards
            by_coverage[coverage] = {
                "documents": len(cards[FULL_TASK].tallies),
                "tasks": {task: with_intervals(card, samples, seed) for task, card in cards.items()},
            }
    return by_coverage


def with_intervals(card: Scorecard, samples: int, seed: int) -> dict[str, dict[str, Any]]:
    scores: dict[str, dict[str, Any]] = dict(card.scores())
    for measure, interval in card.intervals(samples, seed).items():
        scores[measure]["interval"] = list(interval)
    return scores
