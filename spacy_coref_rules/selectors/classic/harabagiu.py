"""Harabagiu, Bunescu and Maiorano (2001), "Text and knowledge mining for coreference resolution".

Any two mentions of an annotated chain are a positive pair, and mentions of different chains a negative one.
Rules are mined from these pairs, and each becomes a soft constraint that is as strong as it was accurate.
A saved pipeline has them as a rule file, selector/rules.yml.

Written from the survey's account, without the paper. Departures: rules are grown greedily from lines of the
rule language, each on the pairs that the earlier rules leave; WordNet enters by two of those lines; only
licensed pairs count; and each mention takes its strongest link above a threshold, with no local search.
"""

from collections.abc import Iterable, Iterator
from math import log
from pathlib import Path

import numpy as np

from ...api import Gold, Links, Scores
from .shared.basics import Mask, Parameters, best_first
from .shared.learning import acceptance, require_right_links
from .shared.rule_lines import holds, rule_file

_OF_EITHER = (
    *(f"category = {value}" for value in ("name", "noun", "pronoun", "possessive", "demonstrative")),
    *(f"role = {value}" for value in ("subject", "object", "oblique", "modifier")),
    *(
        f"definiteness = {value}"
        for value in ("definite", "demonstrative", "possessed", "indefinite", "bare")
    ),
    *("person = third", "person = first", "number = plural", "animacy = inanimate", "sort = person"),
)
_OF_BOTH = "agrees same_head same_core same_wording adds_modifier matching_names synonyms c_command".split()
_TESTS = (
    *(f"{side}.{test}" for side in ("anaphor", "antecedent") for test in _OF_EITHER),
    *(f"{predicate}(anaphor, antecedent)" for predicate in _OF_BOTH),
    *(f"{predicate}(antecedent, anaphor)" for predicate in ("kind_of", "described_as", "c_command")),
    *(f"anaphor.{each} = antecedent.{each}" for each in ("sentence", "paragraph", "turn", "voice", "sort")),
    *(f"difference_above(anaphor.sentence, antecedent.sentence, {limit})" for limit in (1, 2, 5)),
)
_LINES = (*_TESTS, *(f"not {test}" for test in _TESTS))
_MOST_RULES, _MOST_LINES, _FEWEST_RIGHT = 100, 6, 15


class Harabagiu(Parameters):
    name = "harabagiu"
    linker = staticmethod(best_first)

    def __call__(self, links: Links) -> Scores:
        rules, accuracy = self.parameters["rules"], np.zeros(len(links))
        met = {line: holds(line, links) for line in {line for rule in rules for line in rule["premise"]}}
        # The first rule that holds counts.
        for rule in reversed(rules):
            covered = np.logical_and.reduce([met[line] for line in rule["premise"]])
            accuracy[covered] = (rule["right"] + 1) / (rule["pairs"] + 2)
        return Scores(accuracy, acceptance(links.mentions))

    def fit(self, corpus: Iterable[tuple[Links, Gold]]) -> None:
        judged = [(links.select(gold.known(links)), gold) for links, gold in corpus]
        require_right_links(self.name, labels := [gold.right(links) for links, gold in judged])
        met = {line: _as_bits([holds(line, links) for links, _ in judged]) for line in _LINES}
        everything = _as_bits([np.ones_like(each) for each in labels])
        self.use({"rules": list(_mine(met, _as_bits(labels), everything))})

    def to_disk(self, folder: Path) -> None:
        (folder / "parameters.bin").write_bytes(self.to_bytes())
        rules = [
            (f"mined_{number}", f"Right for {rule['right']} of {rule['pairs']} pairs.", rule["premise"])
            for number, rule in enumerate(self.parameters["rules"], 1)
            if 2 * rule["right"] > rule["pairs"]
        ]
        comment = "Mined rules, to read or to load as a rule file. The selector itself reads parameters.bin."
        (folder / "rules.yml").write_text(rule_file(comment, rules), encoding="utf-8")

    def from_disk(self, folder: Path) -> None:
        self.from_bytes((folder / "parameters.bin").read_bytes())


def _as_bits(masks: list[Mask]) -> int:
    """A set of pairs as one integer, which is quick to intersect and to count."""
    return int.from_bytes(np.packbits(np.concatenate(masks)).tobytes(), "big")


def _mine(met: dict[str, int], right: int, left: int) -> Iterator[dict]:
    for _ in range(_MOST_RULES):
        premise: list[str] = []
        covered = left
        while len(premise) < _MOST_LINES:
            gains = {line: _gain(covered, covered & pairs, right) for line, pairs in met.items()}
            if gains[best := max(gains, key=gains.__getitem__)] <= 0:
                break
            premise, covered = [*premise, best], covered & met[best]
        if not premise:
            return
        yield {"premise": premise, "right": (covered & right).bit_count(), "pairs": covered.bit_count()}
        left &= ~covered


def _gain(before: int, after: int, right: int) -> float:
    """The information that a line gives about the right pairs that it keeps."""
    if (kept := (after & right).bit_count()) < _FEWEST_RIGHT:
        return 0
    return kept * log(kept / after.bit_count() / ((before & right).bit_count() / before.bit_count()))
