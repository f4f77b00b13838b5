"""One line of a rule's premise: parsed into data, and evaluated as a mask over pairs."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from inspect import signature
from typing import Any, NamedTuple

import numpy as np

from ..core.arrays import Ints, Mask, key_of
from ..core.mentions import Mentions
from ..core.stages import predicates
from ..errors import RuleError
from .predicates import NUMBER_FEATURES, PREDICATES, TYPED_FEATURES, WORD_FEATURES, Predicate

SIDES = ("anaphor", "antecedent")
_FEATURES = (*TYPED_FEATURES, *WORD_FEATURES, *NUMBER_FEATURES)
_CALL = re.compile(r"([\w.-]+)\s*\((.*)\)")


class Term(NamedTuple):
    """A mention, one of its features, or (with no side) a constant."""

    side: int | None
    feature: str = ""
    constant: Any = None


@dataclass(frozen=True)
class Constraint:
    text: str
    negated: bool
    predicate: Predicate
    terms: tuple[Term, ...]

    @cached_property
    def side(self) -> int | None:
        """The one mention that the constraint is about, or None if it is about both."""
        sides = {term.side for term in self.terms} - {None}
        return sides.pop() if len(sides) == 1 else None

    def holds(self, mentions: Mentions, anaphors: Ints, antecedents: Ints) -> Mask:
        pair = (anaphors, antecedents)
        values = [
            constant if side is None else getattr(mentions, feature)[pair[side]] if feature else pair[side]
            for side, feature, constant in self.terms
        ]
        if self.predicate.arguments[0] == "mention":
            values.insert(0, mentions)
        mask = self.predicate.test(*values) != self.negated
        if self.predicate.needs_tree:
            # As in the paper, what needs a full parse is ignored where there is none.
            same_sentence = mentions.sentence[anaphors] == mentions.sentence[antecedents]
            mask |= same_sentence & mentions.parse.in_fragment[mentions.head[anaphors]]
        return mask


def parse_constraint(text: str) -> Constraint:
    text = " ".join(text.split())
    body = text.removeprefix("not ")
    if call := _CALL.fullmatch(body):
        predicate, terms = _parse_call(call[1].replace("-", "_"), [a.strip() for a in call[2].split(",")])
    elif body.count("=") == 1 and "!=" not in body:
        predicate, terms = _parse_equation(*(side.strip() for side in body.split("=")))
    else:
        raise RuleError(
            "expected 'anaphor.FEATURE = VALUE', 'PREDICATE(anaphor, antecedent)' or the name of a "
            "definition, with an optional 'not' before the first two"
        )
    return Constraint(text, body != text, predicate, terms)


def require_known(kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        close = get_close_matches(name, known, 1)
        advice = f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(sorted(known))}"
        raise RuleError(f"unknown {kind} '{name}'; {advice}")


def _parse_call(name: str, arguments: list[str]) -> tuple[Predicate, tuple[Term, ...]]:
    if name not in PREDICATES:
        require_known("predicate", name, [*PREDICATES, *predicates.get_all()])
    predicate = PREDICATES.get(name) or _users_predicate(predicates.get(name))
    if len(arguments) != len(predicate.arguments):
        raise RuleError(f"{name} takes ({', '.join(predicate.arguments)})")
    return predicate, tuple(map(_parse_term, predicate.arguments, arguments))


def _users_predicate(test: Callable[..., Mask]) -> Predicate:
    return Predicate(test, ("mention",) * (len(signature(test).parameters) - 1))


def _parse_term(kind: str, text: str) -> Term:
    if kind == "number":
        if not re.fullmatch(r"[0-9]{1,9}", text):
            raise RuleError(f"'{text}' is not a whole number")
        return Term(None, constant=int(text))
    side, _, feature = text.partition(".") if kind == "feature" else (text, "", "")
    require_known("mention", side, SIDES)
    if kind == "feature":
        require_known("feature", feature, _FEATURES)
    return Term(SIDES.index(side), feature)


def _parse_equation(left: str, right: str) -> tuple[Predicate, tuple[Term, ...]]:
    subject = _parse_term("feature", left)
    types = TYPED_FEATURES.get(subject.feature)
    test: Any = _unify if types else _equal
    if right.partition(".")[0] in SIDES:
        other = _parse_term("feature", right)
        if TYPED_FEATURES.get(other.feature) != types:
            raise RuleError(f"'{subject.feature}' and '{other.feature}' have different values")
    elif types:
        names = {name.strip() for name in right.split("|")}
        for name in sorted(names):
            require_known(f"value of {subject.feature}", name, types)
        other = Term(None, constant=int(np.bitwise_or.reduce([types[name] for name in names])))
    elif subject.feature in WORD_FEATURES and all(words := [w.strip().lower() for w in right.split("|")]):
        test, other = _one_of, Term(None, constant=tuple(map(key_of, words)))
    else:
        raise RuleError(f"'{subject.feature}' cannot be compared with '{right}'")
    return Predicate(test, ("feature", "feature")), (subject, other)


def _unify(values: Ints, others: Ints) -> Mask:
    return (values & others) != 0


def _equal(values: Ints, others: Ints) -> Mask:
    return values == others


def _one_of(values: Ints, keys: tuple[int, ...]) -> Mask:
    return np.isin(values, keys)
