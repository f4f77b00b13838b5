"""For explanations: the rule that licenses a pair, or the constraint that best tells why none does."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..constraints.premises import Constraint
from ..constraints.rules import Rule
from ..core.arrays import Ints
from ..core.mentions import Mentions

Verdict = tuple[str | None, str | None]  # a rule's name, and the text of a constraint of it that fails


def judge_pairs(
    rules: Sequence[Rule], mentions: Mentions, anaphors: Ints, antecedents: Ints
) -> dict[tuple[int, int], Verdict]:
    """A verdict for each (anaphor, antecedent)."""
    if not rules or not len(anaphors):
        return dict.fromkeys(zip(anaphors.tolist(), antecedents.tolist()), (None, None))
    constraints = {constraint.text: constraint for rule in rules for constraint in rule.premise}
    fails = np.column_stack([~each.holds(mentions, anaphors, antecedents) for each in constraints.values()])
    # Many pairs fail in just the same way.
    patterns = [row.tobytes() for row in np.packbits(fails, axis=1)]
    verdicts = {
        pattern: _verdict(rules, {text for text, failed in zip(constraints, fails[row].tolist()) if failed})
        for pattern, row in {pattern: row for row, pattern in enumerate(patterns)}.items()
    }
    return dict(zip(zip(anaphors.tolist(), antecedents.tolist()), map(verdicts.__getitem__, patterns)))


def _verdict(rules: Sequence[Rule], failing: set[str]) -> Verdict:
    unmet = {rule.name: [each for each in rule.premise if each.text in failing] for rule in rules}
    if licensing := next((name for name, failed in unmet.items() if not failed), None):
        return licensing, None
    # A rule for another kind of anaphor explains nothing.
    unmet = {name: failed for name, failed in unmet.items() if all(each.side != 0 for each in failed)}
    if not unmet:
        return None, None
    blocked = Counter(each.text for failed in unmet.values() for each in failed)

    def weight(constraint: Constraint) -> tuple[bool, int]:
        """One about both mentions says more than one about either, and more the more rules it stops."""
        return constraint.side is None, blocked[constraint.text]

    telling = {name: max(failed, key=weight) for name, failed in unmet.items()}
    # Wide rules come last, and win a tie.
    closest = max(reversed(unmet), key=lambda name: (-len(unmet[name]), weight(telling[name])))
    return closest, telling[closest].text
