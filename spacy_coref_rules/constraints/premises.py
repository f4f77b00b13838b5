"""One line of a rule's premise: parsed into data, and evaluated as a mask over pairs."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, partial
from inspect import signature
from typing import Any, NamedTuple
from warnings import warn

import numpy as np

from ..core.arrays import Ints, Mask, key_of
from ..core.mentions import Mentions
from ..core.stages import predicates
from ..errors import RuleError
from .predicates import NUMBER_FEATURES, PREDICATES, TYPED_FEATURES, WORD_FEATURES, Predicate
from .values import spellings, split_values, why_unmatchable

SIDES = ("anaphor", "antecedent")
LABEL = "entity_label"
_FEATURES = (*TYPED_FEATURES, *WORD_FEATURES, LABEL, *NUMBER_FEATURES)
_CALL = re.compile(r"([\w.-]+)\s*\((.*)\)")
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")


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
    feature: str = ""  # the one that is compared with `values`
    values: tuple[str, ...] = ()  # the words or labels, as they were written
    flaws: tuple[str, ...] = ()  # what in it can never match

    @cached_property
    def side(self) -> int | None:
        """The one mention that the constraint is about, or None if it is about both."""
        sides = {term.side for term in self.terms} - {None}
        return sides.pop() if len(sides) == 1 else None

    def holds(self, mentions: Mentions, anaphors: Ints, antecedents: Ints, unparsed: bool = True) -> Mask:
        """Which pairs meet it. `unparsed` is the answer where it needs a clause and the parser found none."""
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
            mask[same_sentence & mentions.parse.in_fragment[mentions.head[anaphors]]] = unparsed
        return mask


def parse_constraint(text: str) -> Constraint:
    text = " ".join(text.split())
    body = text.removeprefix("not ")
    if call := _CALL.fullmatch(body):
        parsed = _parse_call(call[1].replace("-", "_"), [a.strip() for a in call[2].split(",")])
        return Constraint(text, body != text, *parsed)
    left, equals, right = (part.strip() for part in body.partition("="))
    if not equals or left.endswith("!") or "=" in _QUOTED.sub("", right):
        raise RuleError(
            "expected 'anaphor.FEATURE = VALUE', 'PREDICATE(anaphor, antecedent)' or the name of a "
            "definition, with an optional 'not' before the first two"
        )
    return _parse_equation(partial(Constraint, text, body != text), _parse_term("feature", left), right)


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


def _parse_equation(make: Callable[..., Constraint], subject: Term, right: str) -> Constraint:
    feature, types = subject.feature, TYPED_FEATURES.get(subject.feature)
    comparison = Predicate(_unify if types else _equal, ("feature", "feature"))
    if right.partition(".")[0] in SIDES:
        other = _parse_term("feature", right)
        mismatch = f"'{feature}' and '{other.feature}' have different values"
        if TYPED_FEATURES.get(other.feature) != types:
            raise RuleError(mismatch)
        alike = all((feature in kind) == (other.feature in kind) for kind in (NUMBER_FEATURES, (LABEL,)))
        return make(comparison, (subject, other), flaws=() if alike else (mismatch,))
    values = tuple(split_values(right, phrases=feature == "wording"))
    if feature in NUMBER_FEATURES or not right or "|" in right and not all(values):
        raise RuleError(f"'{feature}' cannot be compared with '{right}'")
    if types:
        for name in values:
            require_known(f"value of {feature}", name, types)
        bits = int(np.bitwise_or.reduce([types[name] for name in values]))
        return make(comparison, (subject, Term(None, constant=bits)))
    values = tuple(filter(None, values)) or (right,)
    reasons = {value: why_unmatchable(feature, value) for value in values}
    flaws = tuple(f"'{value}' can never match: {reason}" for value, reason in reasons.items() if reason)
    forms = tuple(form for value in values for form in spellings(feature, value))
    if feature == LABEL:
        test, terms = (
            Predicate(_has_label, ("mention", "labels")),
            (Term(subject.side), Term(None, "", forms)),
        )
    else:
        keys = tuple({key_of(form) for form in forms if form})
        test, terms = comparison._replace(test=_one_of), (subject, Term(None, constant=keys))
    return make(test, terms, feature, values, flaws)


def _unify(values: Ints, others: Ints) -> Mask:
    return (values & others) != 0


def _equal(values: Ints, others: Ints) -> Mask:
    return values == others


def _one_of(values: Ints, keys: tuple[int, ...]) -> Mask:
    return np.isin(values, keys)


def _has_label(mentions: Mentions, mention: Ints, labels: tuple[str, ...]) -> Mask:
    # Only now is the whole pipeline known. Its recognizers have put their labels among the strings.
    strings = mentions.docs[0].vocab.strings
    for written, upper in zip(labels[::2], labels[1::2]):
        if written not in strings and upper not in strings:
            warn(f"A rule tests for the entity label '{written}', which this pipeline lacks.", stacklevel=1)
    return np.isin(mentions.entity_label[mention], [key_of(label) for label in labels])
