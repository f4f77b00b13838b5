"""Whether one model is clearly better than another on the same held-out documents."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from statistics import fmean

import numpy as np

from ..core.arrays import Floats
from ..scoring.scorecard import Scorecard, Tally

ANSWERS = "answers"  # in a Tally: the counts of a review sheet's row
LEAST_GROUPS = 3
_TITLES = {"conll": "CoNLL F1", "pronoun": "Pronoun F1", "gap": "GAP F1", ANSWERS: "Answers right"}
_NOTABLE = 0.005  # half a point
_CONFIDENCE, _SAFETY = 0.9, 0.975  # one-sided: that the mean has risen, and that no measure has fallen
_MOST_BLOCKS = 20

# The counts of each document or answer, by group. What may share words or referents is in one group.
Marks = Mapping[object, Sequence[Tally]]


@dataclass(frozen=True)
class Gain:
    before: Marks
    after: Marks

    @property
    def is_likely(self) -> bool:
        """The mean of the measures rises by more than chance explains, and none falls."""
        if (estimate := self._estimate) is None:
            return False
        changes, errors, quantile = estimate
        return bool((changes >= 0).all() and changes[-1] >= max(_NOTABLE, quantile(_CONFIDENCE) * errors[-1]))

    @property
    def is_clear(self) -> bool:
        """It is likely, and no measure may have fallen notably."""
        if not self.is_likely or (estimate := self._estimate) is None:
            return False
        changes, errors, quantile = estimate
        is_alone = len(changes) == 2  # one measure, which is its own mean
        return bool(is_alone or (changes - quantile(_SAFETY) * errors > -_NOTABLE).all())

    @property
    def is_clear_loss(self) -> bool:
        """The mean of the measures falls notably, and by more than chance explains."""
        if (estimate := self._estimate) is None:
            return False
        changes, errors, quantile = estimate
        return bool(-changes[-1] >= max(_NOTABLE, quantile(_CONFIDENCE) * errors[-1]))

    @cached_property
    def _estimate(self) -> tuple[Floats, Floats, Callable[[float], float]] | None:
        """For each measure and last for their mean, the change and its jackknife error; and Student's t."""
        from scipy.special import stdtrit

        groups, names = list(self.before), list(measures(self.before))
        blocks = min(len(groups), _MOST_BLOCKS)
        if blocks < LEAST_GROUPS or not names:
            return None

        def changes(groups: Sequence[object]) -> list[float]:
            before, after = (
                measures({each: side[each] for each in groups}) for side in (self.before, self.after)
            )
            each = [after.get(name, 0) - before.get(name, 0) for name in names]
            return [*each, fmean(each)]

        without_one = [
            changes([each for at, each in enumerate(groups) if at % blocks != block])
            for block in range(blocks)
        ]
        errors = np.sqrt((blocks - 1) * np.var(without_one, axis=0))
        return np.array(changes(groups)), errors, partial(stdtrit, blocks - 1)


def measures(marks: Marks) -> dict[str, float]:
    """The headline measures that the labels allow, as fractions."""
    tallies = [tally for group in marks.values() for tally in group]
    documents = [tally for tally in tallies if ANSWERS not in tally]
    scores = Scorecard(documents).scores() if documents else {}
    values = {name: scores[name]["f1"] for name in _TITLES if name in scores}
    if answers := [tally[ANSWERS].right for tally in tallies if ANSWERS in tally]:
        values[ANSWERS] = fmean(answers)
    return values


def score_table(columns: Mapping[str, Marks]) -> Iterator[str]:
    """The lines of a table with a row for each measure."""
    values = {title: measures(marks) for title, marks in columns.items()}
    yield " " * 15 + "".join(f"  {title}" for title in values)
    for name in next(iter(values.values())):
        cells = (f"  {100 * column[name]:{len(title)}.1f}" for title, column in values.items())
        yield f"  {_TITLES[name]:13}" + "".join(cells)
