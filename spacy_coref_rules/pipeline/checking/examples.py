"""A rule against its own examples, in which [brackets] mark the anaphor and {braces} the antecedent."""

import re
from copy import copy
from dataclasses import replace

import numpy as np

from ...constraints.candidates import propose
from ...constraints.predicates import NUMBER_FEATURES, TYPED_FEATURES
from ...constraints.premises import LABEL, SIDES, Constraint
from ...constraints.rules import Rule
from ...core.arrays import Ints, key_of
from ...core.mentions import Mentions
from ...core.prohibitions import PERMITTED
from ...core.traits import Category, Scheme
from ...errors import RuleError
from ..base import StagedPipe
from ..flow import Analysis
from .trial import Trial

Pair = tuple[Ints, Ints]  # one anaphor and one antecedent


def example_problems(trial: Trial, rule: Rule, example: str, positive: bool) -> list[str]:
    """Why an example does not come out as the rule says. It does if the list is empty."""
    try:
        text, marked = _unmark(example)
        analysis = _component_for(rule, trial.with_files).predict([trial.parse(text)], choose=False)
        found = [_marked_mention(analysis.found, text, *characters) for characters in marked]
    except RuleError as error:
        return [str(error)]
    if found[0] == found[1]:
        return ["both marks are on one mention"]
    if empty := [side for side, mention in zip(SIDES, found) if analysis.empty[mention]]:
        return [f"the {empty[0]} is taken for a pronoun that refers to nothing"] * positive
    anaphor, antecedent = (np.array([np.count_nonzero(~analysis.empty[:each])]) for each in found)
    obstacles = _obstacles(rule, analysis, (anaphor, antecedent))
    return obstacles if positive else ["every line of the premise holds"] * (not obstacles)


def _unmark(example: str) -> tuple[str, list[tuple[int, int]]]:
    """The text, and the characters of the two mentions in it. A backslash makes a bracket plain text."""
    text, at = "", []
    for place, piece in enumerate(re.split(r"((?<!\\)[][{}])", example)):
        if place % 2:
            at.append((piece, len(text)))
        else:
            text += re.sub(r"\\([][{}])", r"\1", piece)
    marks = dict(at)
    if not len(at) == len(marks) == 4 or marks["["] >= marks["]"] or marks["{"] >= marks["}"]:
        raise RuleError("mark one [anaphor] and one {antecedent}, and put a backslash before other brackets")
    return text, [(marks["["], marks["]"]), (marks["{"], marks["}"])]


def _component_for(rule: Rule, component: StagedPipe) -> StagedPipe:
    """With the setting that a rule for MUC's scheme or for relative pronouns asks for."""
    wanted = {(line.terms[0].feature, line.terms[-1].constant) for line in rule.premise if not line.negated}
    component = copy(component)
    if ("scheme", Scheme.MUC) in wanted:
        component.finding = replace(component.finding, scheme=Scheme.MUC)
    if ("category", Category.RELATIVE) in wanted:
        component.finding = replace(component.finding, relative_pronouns=True)
    return component


def _marked_mention(mentions: Mentions, text: str, start: int, end: int) -> int:
    """The mention whose head is in the marked text and whose edges are nearest to it."""
    first, last = mentions.parse.word_range(0, start, end)
    inside = np.flatnonzero((first <= mentions.head) & (mentions.head < last)).tolist()
    if not inside:
        raise RuleError(f"'{text[start:end]}' is not found as a mention")
    return min(inside, key=lambda each: abs(mentions.start[each] - first) + abs(mentions.end[each] - last))


def _obstacles(rule: Rule, analysis: Analysis, pair: Pair) -> list[str]:
    """What keeps the rule from applying to a pair."""
    mentions = analysis.mentions
    failed = [line for line in rule.premise if not line.holds(mentions, *pair, unparsed=not rule.forbid)[0]]
    if failed or rule.forbid:
        return [f"'{line.text}' fails{_found(line, mentions, pair)}" for line in failed]
    anaphors, antecedents = propose(mentions)
    if not ((anaphors == pair[0]) & (antecedents == pair[1])).any():
        return ["the premise holds, but rules are not tried on this pair of mentions"]
    forbidding = analysis.links.prohibitions
    if forbidding and (number := forbidding.judge(mentions, *pair)[0]) != PERMITTED:
        return [f"the premise holds, but the rule '{list(forbidding.premises)[number]}' forbids the link"]
    return []


def _found(line: Constraint, mentions: Mentions, pair: Pair) -> str:
    """The values of the features that a line tests."""
    tested = [(line.side, line.feature)] if line.feature else [term[:2] for term in line.terms]
    facts = [
        f"{SIDES[side]}.{feature} is {_value(mentions, int(pair[side][0]), feature)}"
        for side, feature in tested
        if side is not None and feature
    ]
    return f": {', '.join(facts)}" if facts else ""


def _value(mentions: Mentions, mention: int, feature: str) -> str:
    value, parse = int(getattr(mentions, feature)[mention]), mentions.parse
    if feature in NUMBER_FEATURES:
        return str(value)
    if types := TYPED_FEATURES.get(feature):
        return (
            " | ".join(name for name, bit in types.items() if bit & value and bit.bit_count() == 1) or "none"
        )
    # Columns hold keys, so the text is looked for among those that the example could have given.
    words = parse.lower[mentions.start[mention] : mentions.end[mention]]
    texts = [*parse.lemma, *parse.lower, *(word.rstrip(".") for word in parse.lower)]
    texts += [" ".join(words), " ".join(words[:-1])]
    if feature == LABEL:
        texts = [*parse.entity_label, *parse.grammar.entity_sorts]
    return next((text for text in texts if key_of(text) == value), "another word") if value else "none"
