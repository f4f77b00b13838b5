"""Every measure for one document, and their sums over a corpus."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..core.document import Gaps
from ..core.gold import PARTIAL, SPARSE
from ..corpus.document import Markable
from . import corefud, metrics
from .ace import ace_value, has_types
from .counts import Counts
from .keys import Key
from .matching import Chains, flatten, judged_chains, match, moved_onto, only, places, tidy
from .pronouns import GAP_MEASURES, gap_counts, pronoun_counts

Tally = dict[str, Counts]
_CONLL = {"muc": metrics.muc, "bcub": metrics.b_cubed, "ceafe": metrics.ceaf_e}
_PARTITION_METRICS = {
    **_CONLL,
    "ceafm": metrics.ceaf_m,
    "lea": metrics.lea,
    "mentions": metrics.mentions,
    "coreferent_pairs": metrics.coreferent_pairs,
    "separate_pairs": metrics.separate_pairs,
}
# The separate pairs under another name, by which the sums know whose BLANC is wanted.
_COREFUD_PAIRS = "corefud_separate_pairs"
_REPORTED = ("muc", "bcub", "ceafm", "ceafe", "blanc", "lea", "conll", "conll_head", "mentions", "pronoun")


@dataclass(frozen=True)
class Counting:
    """How mentions are matched and which chains count."""

    by_head: bool = False
    singletons: bool = False
    partial: bool = False  # a mention matches one of the key that holds it, if it has that one's head
    corefud: bool = False  # head match and BLANC are those of CorefUD's scorer

    @property
    def needs_words(self) -> bool:
        """Whether a key must have its tokens."""
        return self.partial or self.corefud

    def tally(
        self, key: Key, response: Chains, found: list[Markable] | None = None, gaps: Gaps | None = None
    ) -> Tally:
        """The counts of one document. With `found`, the key's mentions that match none are left out.

        `gaps` are those of the response's discontinuous mentions.
        """
        if key.coverage == SPARSE:
            return gap_counts(_matched(key.chains, found, by_head=True), response, key.pronouns or {})
        given = tidy(response, self.singletons)
        if key.coverage == PARTIAL:
            given = judged_chains(key.chains, given)
        exact, loose = (tidy(_matched(key.chains, found, head), self.singletons) for head in (False, True))
        by_head = loose, moved_onto(loose, given)

        def sides_under(match: str) -> tuple[Chains, Chains]:
            wanted = exact if match == corefud.EXACT else loose
            if self.corefud or match == corefud.PARTIAL:
                return wanted, corefud.aligned(wanted, given, match, key.tokens, (key.gaps or {}, gaps or {}))
            return by_head if match == corefud.HEAD else (wanted, given)

        sides = sides_under(
            corefud.PARTIAL if self.partial else corefud.HEAD if self.by_head else corefud.EXACT
        )
        tally = _measure(_PARTITION_METRICS, *sides)
        if self.corefud:
            tally[_COREFUD_PAIRS] = tally.pop("separate_pairs")
        if _has_heads(loose) and _has_heads(given):
            measured = _measure(_CONLL, *sides_under(corefud.HEAD))
            tally.update({f"{name}_head": counts for name, counts in measured.items()})
        if key.pronouns is not None:
            tally["pronoun"] = pronoun_counts(*by_head, key.pronouns)
        if has_types(key.chains):
            tally["ace"] = ace_value(*sides)
        return tally


def _matched(key: Chains, found: list[Markable] | None, by_head: bool) -> Chains:
    return key if found is None else only(key, set(match(flatten(key), found, by_head).values()))


def _measure(measures: Mapping[str, Any], key: Chains, response: Chains) -> Tally:
    overlap = metrics.Overlap.of(places(key), places(response))
    return {name: measure(overlap) for name, measure in measures.items()}


def _has_heads(chains: Chains) -> bool:
    return all(mention.head is not None for mention in flatten(chains))


@dataclass
class Scorecard:
    """The counts of each document, kept apart so that documents can be resampled."""

    tallies: list[Tally] = field(default_factory=list)

    def scores(self) -> dict[str, dict[str, float]]:
        """Each measure's recall, precision and F1 as fractions; the ACE value has a "value"."""
        names, table = self._table()
        return _scores(names, table.sum(axis=0))

    def intervals(self, samples: int = 1000, seed: int = 0) -> dict[str, tuple[float, float]]:
        """The 95% interval of each measure's F1 or value, by a percentile bootstrap over documents."""
        names, table = self._table()
        generator, size = np.random.default_rng(seed), len(table)
        drawn: dict[str, list[float]] = {}
        for _ in range(samples if size > 1 else 0):
            weights = np.bincount(generator.integers(size, size=size), minlength=size)
            for name, scores in _scores(names, np.tensordot(weights, table, 1)).items():
                drawn.setdefault(name, []).append(scores["value" if name == "ace" else "f1"])
        return {name: tuple(np.percentile(values, (2.5, 97.5)).tolist()) for name, values in drawn.items()}

    def _table(self) -> tuple[list[str], np.ndarray]:
        """Documents by measures by the four counts."""
        names = sorted({name for tally in self.tallies for name in tally})
        # Head match is reported only if every document allows it.
        if any("muc" in tally and "muc_head" not in tally for tally in self.tallies):
            names = [name for name in names if not name.endswith("_head")]
        rows = [[tally.get(name, (0, 0, 0, 0)) for name in names] for tally in self.tallies]
        return names, np.array(rows, dtype=float).reshape(len(rows), len(names), 4)


def _scores(names: list[str], sums: np.ndarray) -> dict[str, dict[str, float]]:
    totals = dict(zip(names, map(Counts._make, sums.tolist())))
    scores = {name: counts.scores() for name, counts in totals.items()}
    if "muc" in totals:
        separate = totals.get(_COREFUD_PAIRS) or totals["separate_pairs"]
        scores["blanc"] = metrics.blanc(totals["coreferent_pairs"], separate, _COREFUD_PAIRS in totals)
    for suffix in ("", "_head"):
        if f"muc{suffix}" in totals:
            parts = [scores[name + suffix] for name in _CONLL]
            scores[f"conll{suffix}"] = {each: sum(part[each] for part in parts) / 3 for each in parts[0]}
    reported = {name: scores[name] for name in (*_REPORTED, *GAP_MEASURES) if name in scores}
    if "ace" in scores:
        reported["ace"] = {"value": scores["ace"]["recall"]}
    return reported
