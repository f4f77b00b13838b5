"""Whether one model is clearly better than another on the same held-out documents."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf, sqrt
from statistics import fmean, pvariance

from ..scoring.scorecard import Scorecard, Tally

ANSWERS = "answers"  # in a Tally: the counts of a review sheet's row
LEAST_GROUPS = 3
_TITLES = {"conll": "CoNLL F1", "pronoun": "Pronoun F1", "gap": "GAP F1", ANSWERS: "Answers right"}
_LEAST_GAIN = 0.005
_CONFIDENCE = 0.9
_MOST_BLOCKS = 20

# The counts of each document or answer, by group. What may share words or referents is in one group.
Marks = Mapping[object, Sequence[Tally]]


@dataclass(frozen=True)
class Gain:
    before: Marks
    after: Marks

    @property
    def is_clear(self) -> bool:
        """No measure falls, and their mean rises by half a point and by more than chance explains."""
        changes = self._changes(list(self.before))
        return min(changes, default=-1) >= 0 and fmean(changes) >= max(_LEAST_GAIN, self._margin())

    @property
    def is_clear_loss(self) -> bool:
        """The mean of the measures falls by half a point, and by more than chance explains."""
        return -fmean(self._changes(list(self.before)) or [0]) >= max(_LEAST_GAIN, self._margin())

    def _changes(self, groups: Sequence[object]) -> list[float]:
        before, after = (
            measures({group: side[group] for group in groups}) for side in (self.before, self.after)
        )
        return [after[name] - before[name] for name in before]

    def _margin(self) -> float:
        """The one-sided confidence margin of the mean change, by a jackknife over blocks of groups."""
        from scipy.special import stdtrit

        groups = list(self.before)
        blocks = min(len(groups), _MOST_BLOCKS)
        if blocks < LEAST_GROUPS:
            return inf
        without_one = [
            fmean(self._changes([each for at, each in enumerate(groups) if at % blocks != block]) or [0])
            for block in range(blocks)
        ]
        return float(stdtrit(blocks - 1, _CONFIDENCE)) * sqrt((blocks - 1) * pvariance(without_one))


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
