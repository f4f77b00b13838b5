"""The constraints stage: try the rules on the proposed pairs."""

from collections.abc import Iterator, Sequence
from copy import copy
from pathlib import Path
from typing import Any

import numpy as np

from ..core.arrays import Ints, run_starts
from ..core.grammar import Grammar
from ..core.links import ENCODER_RULES, SPLIT_RULE, Links
from ..core.mentions import Mentions
from ..core.packing import pack, unpack
from ..core.speech import SPEECH_RULES
from ..core.traits import Category, Ground
from ..errors import RuleError
from .candidates import propose
from .forbidding import ForbiddingRules
from .premises import require_known
from .rules import Rule, compile_rules, read_rule_file

UNLICENSED = -1
_RULES_AT_ONCE = 63  # as bits of one integer
_PAIRS_AT_ONCE, _MOST_PARTS = 100_000, 8


class RuleLicenser:
    """The language's rules and the user's. They are saved with the pipeline, which then needs no file."""

    rules: list[Rule]  # those that license
    prohibitions: ForbiddingRules | None = None

    def __init__(self, disable: Sequence[str] = (), files: Sequence[str] = ()) -> None:
        self._disable, self._paths = list(disable), [Path(file) for file in files]

    def __call__(self, mentions: Mentions) -> Links:
        names = tuple(each.name for each in self.rules)
        links = Links(mentions, *self._licensed(mentions), names, disabled=tuple(self._disable))
        links.prohibitions = self.prohibitions
        links = links.permitted()
        is_certain = np.array([each.certain for each in self.rules], dtype=bool)[links.rule]
        # What the document shows needs no choice. For two names, any rule may have licensed it.
        shown_as = np.where(mentions.ground & Ground.CERTAIN, mentions.tie, -1)
        is_shown = shown_as[links.anaphor] == links.antecedent
        is_shown &= is_certain | (mentions.ground == Ground.NAME)[links.anaphor]
        ruled = np.flatnonzero(is_certain)
        nearest = ruled[run_starts(links.anaphor[ruled]) == np.arange(len(ruled))]
        certain = links.select(np.union1d(nearest, np.flatnonzero(is_shown)))
        certain = certain.permitted(together=True)
        # A name may be tied to one mention by a rule and still need its earlier occurrences.
        settled = np.zeros(len(mentions), dtype=bool)
        settled[certain.anaphor] = ~mentions.is_a(Category.NAME)[certain.anaphor]
        settled[links.anaphor[is_shown]] = True
        # An "I" that gives its name still needs the "I" before it.
        settled[links.anaphor[is_shown & (links.antecedent > links.anaphor)]] = False
        # Linking back to a mention that is tied to the anaphor would say nothing new.
        tied_to = np.full(len(mentions), -1)
        tied_to[certain.anaphor] = certain.antecedent
        circular = tied_to[links.antecedent] == links.anaphor
        links.certain = certain
        return links.select(~is_certain & ~is_shown & ~settled[links.anaphor] & ~circular)

    def _licensed(self, mentions: Mentions) -> tuple[Ints, Ints, Ints]:
        """The anaphor, the antecedent and the rule of each proposed pair that a rule licenses."""
        anaphors, antecedents = propose(mentions)
        rule = first_licensing_rule(self.rules, mentions, anaphors, antecedents)
        kept = rule != UNLICENSED
        return anaphors[kept], antecedents[kept], rule[kept]

    def check(self, grammar: Grammar) -> None:
        """Report mistakes early. A missing file is none yet: a saved pipeline may supply its rules."""
        if (self._paths or self._disable) and all(path.exists() for path in self._paths):
            self.load_bundled(grammar)

    def load_bundled(self, grammar: Grammar) -> None:
        self._use([read_rule_file(path) for path in (grammar.folder / "rules.yml", *self._paths)])

    def to_bytes(self) -> bytes:
        return pack("rules", {"files": self._files})

    def from_bytes(self, data: bytes) -> None:
        self._use(unpack("rules", data)["files"], saved=True)

    @property
    def files(self) -> list[dict[str, Any]]:
        """The content of the rule files, the language's first."""
        return self._files

    def without_and_with(self, files: list[dict[str, Any]]) -> tuple["RuleLicenser", "RuleLicenser"]:
        """Copies that lack and that have some rule files. Each replaces a user's file of its name."""
        bundled, *own = self._files
        names = {file["source"] for file in files}
        at = next((place for place, file in enumerate(own) if file["source"] in names), len(own))
        others = [file for file in own if file["source"] not in names]
        without, with_them = copy(self), copy(self)
        with_them._use([bundled, *others[:at], *files, *others[at:]], saved=True)
        # Their definitions stay, since a later file may use them.
        added = {entry["name"] for file in files for entry in file["content"]["rules"]}
        without._switch_on([each for each in compile_rules(with_them.files, True) if each.name not in added])
        return without, with_them

    def _use(self, files: list[dict[str, Any]], saved: bool = False) -> None:
        rules = compile_rules(files, saved)
        known = [SPLIT_RULE, *ENCODER_RULES, *SPEECH_RULES, *(rule.name for rule in rules)]
        for name in self._disable:
            try:
                require_known("rule", name, known)
            except RuleError as error:
                raise RuleError(f"Cannot disable the {error}") from None
        self._files = files
        self._switch_on(rules)

    def _switch_on(self, rules: list[Rule]) -> None:
        rules = [rule for rule in rules if rule.name not in self._disable]
        self.rules = [rule for rule in rules if not rule.forbid]
        forbidding = {rule.name: [line.text for line in rule.premise] for rule in rules if rule.forbid}
        self.prohibitions = ForbiddingRules(forbidding) if forbidding else None


def first_licensing_rule(
    rules: Sequence[Rule], mentions: Mentions, anaphors: Ints, antecedents: Ints
) -> Ints:
    """For each pair, the number of the first rule whose premise holds, or UNLICENSED."""
    licensed = np.full(len(anaphors), UNLICENSED)
    # Earlier groups of rules come last, and overwrite what later ones licensed.
    for first in reversed(range(0, len(rules), _RULES_AT_ONCE)):
        group = rules[first : first + _RULES_AT_ONCE]
        for pairs, holding in _holding_rules(group, mentions, anaphors, antecedents):
            lowest_bit = holding & -holding
            licensed[pairs] = first + np.log2(lowest_bit).round().astype(np.int64)
    return licensed


def _holding_rules(
    rules: Sequence[Rule], mentions: Mentions, anaphors: Ints, antecedents: Ints
) -> Iterator[tuple[Ints, Ints]]:
    """Part by part, the numbers of the pairs that some rule licenses, and those rules, a bit a rule.

    A constraint is tested once for all the rules that have it, and only where one of them is still in play.
    """
    constraints = {each.text: each for rule in rules for each in rule.premise}
    needed_by = dict.fromkeys(constraints, 0)
    for number, rule in enumerate(rules):
        for constraint in rule.premise:
            needed_by[constraint.text] |= 1 << number

    # By side and then by mention: the rules whose constraints on that side alone it meets.
    fits = np.full((2, len(mentions)), (1 << len(rules)) - 1, dtype=np.int64)
    everyone = np.arange(len(mentions))
    for text, constraint in constraints.items():
        if constraint.side is not None:
            fails = ~constraint.holds(mentions, everyone, everyone)
            fits[constraint.side] &= ~(needed_by[text] * fails)

    # Constraints that are negated or need the tree rule out least, so they come last.
    ordered = sorted(constraints.values(), key=lambda each: (each.predicate.needs_tree, each.negated))
    on_both = [(each, needed_by[each.text]) for each in ordered if each.side is None]
    # A bounded number of parts, as some predicates do work for every mention.
    step = max(_PAIRS_AT_ONCE, -(-len(anaphors) // _MOST_PARTS))
    for first in range(0, len(anaphors), step):
        ours, theirs = anaphors[first : first + step], antecedents[first : first + step]
        in_play = fits[0][ours] & fits[1][theirs]
        pairs = np.flatnonzero(in_play != 0)
        in_play, ours, theirs = in_play[pairs], ours[pairs], theirs[pairs]
        for constraint, bits in on_both:
            if len(asked := np.flatnonzero((in_play & bits) != 0)):
                in_play[asked] &= ~(bits * ~constraint.holds(mentions, ours[asked], theirs[asked]))
        yield first + pairs[in_play != 0], in_play[in_play != 0]
