"""Changing the links that the linker chose, so that links, scores and chains still agree."""

import numpy as np

from ..core.arrays import Ints, Mask
from ..core.choices import Choices, Resolution
from ..core.links import Links
from ..core.scores import Scores
from ..linkers.partition import chain_numbers

_NEGLIGIBLE = 0.002


class Relinker:
    """Every array is indexed by mention. A mention has one chosen link at most, so chains are trees."""

    def __init__(self, links: Links, scores: Scores, resolution: Resolution, threshold: float) -> None:
        self.links, self.scores, self.threshold = links, scores, threshold
        self._splits = resolution.splits
        self._link, self.score = resolution.choices.link.copy(), resolution.choices.score.copy()
        self._new: dict[int, tuple[int, str]] = {}  # the antecedent and the rule of each link made here
        self.antecedent: Ints = np.append(links.antecedent, -1)[self._link]
        self._released = np.zeros(len(links.mentions), dtype=bool)
        self.certain: Ints = np.full(len(links.mentions), -1)
        if links.certain is not None:
            self.certain[links.certain.anaphor] = links.certain.antecedent

    def allows(self, rule: str, score: float = 1.0) -> bool:
        return rule not in self.links.disabled and score >= self.threshold

    def link(self, anaphor: int, antecedent: int, rule: str, score: float) -> None:
        """Replace a mention's link, unless that one is certain. What hangs on the mention goes with it."""
        if self.allows(rule, score) and self.certain[anaphor] < 0 and anaphor != antecedent:
            self._new[anaphor] = antecedent, rule
            self.antecedent[anaphor], self.score[anaphor] = antecedent, score

    def choose(self, anaphor: int, link: int) -> None:
        """Give a mention another of its licensed links, or with -1 none."""
        self._new.pop(anaphor, None)
        self._link[anaphor] = link
        self.antecedent[anaphor] = self.links.antecedent[link] if link >= 0 else -1
        if link < 0:
            self.score[anaphor] = 0

    def candidates(self, anaphor: int) -> list[tuple[float, int, int]]:
        """The score, number and antecedent of a mention's links to earlier ones, the likeliest first."""
        first, end = self.links.offsets[anaphor : anaphor + 2].tolist()
        rows = zip(
            self.scores.link[first:end].tolist(), range(first, end), self.links.antecedent[first:end].tolist()
        )
        return sorted((row for row in rows if row[2] < anaphor), reverse=True)

    def release(self, leaving: Mask, chain: Ints, bridge: bool) -> None:
        """Link the mentions that hang on those which are `leaving` to the rest of their `chain`.

        With `bridge`, one that has no licensed link to the rest is given a link all the same.
        """
        hanging = np.flatnonzero(np.append(leaving, False)[self.antecedent] & ~leaving)
        self._released |= leaving
        previous = _previous_in_chain(chain, ~self._released) if bridge and len(hanging) else None
        for anaphor in hanging.tolist():
            usable = (
                link
                for score, link, other in self.candidates(anaphor)
                if chain[other] == chain[anaphor]
                and not self._released[other]
                and (bridge or score > _NEGLIGIBLE)
            )
            score, link = float(self.score[anaphor]), next(usable, -1)
            self.choose(anaphor, link)
            if link < 0 and previous is not None and previous[anaphor] >= 0:
                self.link(anaphor, int(previous[anaphor]), "same_chain", score)

    def chains(self, without: Mask | None = None) -> Ints:
        """Each mention's chain as it is now, or as it would be without the chosen links of some."""
        anaphors = np.flatnonzero((self.antecedent >= 0) & (True if without is None else ~without))
        links = self.links
        made = Links(links.mentions, anaphors, self.antecedent[anaphors], anaphors * 0, (), links.certain)
        return chain_numbers(made, np.arange(len(made)))

    def finish(self) -> tuple[Links, Scores, Resolution]:
        """The candidates and their scores with the new links among them, and the choices that follow."""
        self._break_cycles()
        links, size, scores = self.links, len(self._link), self.scores.link.copy()
        names = tuple(dict.fromkeys((*links.rule_names, *(rule for _, rule in self._new.values()))))
        rule_of, new = np.full(size, -1), list(self._new)
        rule_of[new] = [names.index(rule) for _, rule in self._new.values()]

        # A new link that was a candidate already takes that one's place.
        licensed = np.flatnonzero(
            (rule_of[links.anaphor] >= 0) & (self.antecedent[links.anaphor] == links.antecedent)
        )
        rules, anaphors = links.rule.copy(), links.anaphor[licensed]
        rules[licensed], scores[licensed] = rule_of[anaphors], self.score[anaphors]
        added = np.setdiff1d(np.array(new, dtype=np.int64), anaphors)
        at = links.offsets[added + 1]
        columns = (links.anaphor, added), (links.antecedent, self.antecedent[added]), (rules, rule_of[added])
        anaphor, antecedent, rule = (np.insert(column, at, values) for column, values in columns)
        links = links.with_columns(anaphor, antecedent, rule, names)

        chosen, made = np.full(size, -1), np.flatnonzero(self.antecedent[anaphor] == antecedent)
        chosen[anaphor[made]] = made
        chain = chain_numbers(links, chosen)
        splits = {plural: pair for plural, pair in self._splits.items() if chain[pair[0]] != chain[pair[1]]}
        all_scores = Scores(np.insert(scores, at, self.score[added]), self.scores.new)
        return links, all_scores, Resolution(Choices(chosen, self.score), chain, splits)

    def _break_cycles(self) -> None:
        """Links also point forward, so a new one can close a ring. Dropping it leaves the chain whole."""
        size = len(self.antecedent)
        step = np.where(self.antecedent >= 0, self.antecedent, self.certain)
        far = np.append(step, -1)
        for _ in range(size.bit_length()):
            far = far[far]
        seen = set()
        for start in np.unique(far[far >= 0]).tolist():
            ring = []
            while start not in seen:
                seen.add(start)
                ring.append(start)
                start = int(step[start])
            if chosen := [mention for mention in ring if self.antecedent[mention] >= 0]:
                self.choose(min(chosen), -1)


def _previous_in_chain(chain: Ints, among: Mask) -> Ints:
    """For each mention in the mask, the one before it in the mask that has its chain, or -1."""
    members = np.flatnonzero(among)
    members = members[np.argsort(chain[members], kind="stable")]
    previous, same = np.full(len(chain), -1), chain[members[1:]] == chain[members[:-1]]
    previous[members[1:][same]] = members[:-1][same]
    return previous
