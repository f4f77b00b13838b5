"""Rule files: YAML that is read as data and never run."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any
from warnings import warn

import srsly

from ..core.textfiles import decode
from ..errors import RuleError
from .premises import Constraint, parse_constraint, require_known

# Both have one syntax. Files of the first always loaded with values that can never match, so they still do.
_VERSIONS = _LENIENT, _STRICT = "1", "2"
_FILE_KEYS = ("version", "definitions", "rules")
_RULE_KEYS = ("name", "description", "premise", "certain", "forbid", "positive", "negative")
Definitions = Mapping[str, tuple[Constraint, ...]]


@dataclass(frozen=True)
class Rule:
    name: str
    premise: tuple[Constraint, ...]
    description: str = ""
    certain: bool = False  # its links are made without asking the selector
    positive: tuple[str, ...] = ()
    negative: tuple[str, ...] = ()
    forbid: bool = False  # the pairs that meet its premise are never linked

    def flaws(self) -> list[str]:
        """What in the premise can never match, each with its line."""
        found = [f"in '{line.text}': {flaw}" for line in self.premise for flaw in line.flaws]
        return found + [
            f"'{one.text}' and '{other.text}' can never both hold; every line of a premise must"
            for one, other in combinations(self.premise, 2)
            if _exclude_each_other(one, other)
        ]


def _exclude_each_other(one: Constraint, other: Constraint) -> bool:
    if one.negated or other.negated:
        return one.negated != other.negated and one.terms == other.terms and one.predicate == other.predicate
    if not one.values or (one.feature, one.side) != (other.feature, other.side):
        return False
    return not set(one.terms[1].constant) & set(other.terms[1].constant)


def read_rule_file(path: Path) -> dict[str, Any]:
    """A file's content as plain data, with its name under "source"."""
    try:
        content = srsly.yaml_loads(decode(path.read_bytes()))
    except OSError as error:
        raise RuleError(f"Cannot read the rule file {path}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise RuleError(f"{path}: {error}") from error
    return {"source": path.name, "content": content}


def compile_rules(files: list[dict[str, Any]], saved: bool = False) -> list[Rule]:
    """The rules of the files, later files first. A file may use an earlier one's definitions.

    saved: The files come from a saved pipeline, which must load, so what can never match is only warned of.
    """
    definitions: dict[str, tuple[Constraint, ...]] = {}
    rules: list[Rule] = []
    for file in files:
        try:
            added = _compile_file(file["content"], definitions)
            _report_flaws(added, file, saved)
            rules = added + rules
            names = [rule.name for rule in rules]
            if repeated := next((name for name in names if names.count(name) > 1), None):
                raise RuleError(f"rule '{repeated}': another rule has this name")
        except RuleError as error:
            raise RuleError(f"{file['source']}: {error}") from None
    return rules


def _report_flaws(rules: list[Rule], file: dict[str, Any], saved: bool) -> None:
    strict = str(file["content"].get("version")) == _STRICT
    for rule in rules:
        for flaw in rule.flaws():
            if not saved and (strict or rule.forbid):
                raise RuleError(f"rule '{rule.name}': {flaw}")
            warn(f"{file['source']}: rule '{rule.name}': {flaw}", stacklevel=1)


def _compile_file(content: Any, definitions: dict[str, tuple[Constraint, ...]]) -> list[Rule]:
    if not isinstance(content, dict) or not isinstance(content.get("rules"), list):
        raise RuleError("expected a mapping with a list under 'rules'")
    for key in content:
        require_known("key", str(key), _FILE_KEYS)
    if str(content.get("version", _LENIENT)) not in _VERSIONS:
        raise RuleError(
            f"version {content['version']!r} is unknown; this release reads {' and '.join(_VERSIONS)}"
        )
    named = content.get("definitions") or {}
    if not isinstance(named, dict):
        raise RuleError("'definitions' must map names to lists of constraints")
    for name, lines in named.items():
        try:
            definitions[str(name)] = _compile_premise(lines, definitions)
        except RuleError as error:
            raise RuleError(f"definition '{name}': {error}") from None
    return [_compile_rule(entry, number, definitions) for number, entry in enumerate(content["rules"], 1)]


def _compile_rule(entry: Any, number: int, definitions: Definitions) -> Rule:
    if not isinstance(entry, dict) or not isinstance(entry.get("name"), str) or not entry["name"]:
        raise RuleError(f"rule number {number} has no name")
    try:
        for key in entry:
            require_known("key", str(key), _RULE_KEYS)
        for key in ("certain", "forbid"):
            if not isinstance(entry.get(key, False), bool):
                raise RuleError(f"'{key}' must be true or false")
        if entry.get("certain") and entry.get("forbid"):
            raise RuleError("a rule is either 'certain' to make a link or there to 'forbid' it")
        return Rule(
            entry["name"],
            _compile_premise(entry.get("premise"), definitions),
            " ".join(_texts(entry.get("description") or [], "description")),
            entry.get("certain", False),
            _texts(entry.get("positive") or [], "positive"),
            _texts(entry.get("negative") or [], "negative"),
            entry.get("forbid", False),
        )
    except RuleError as error:
        raise RuleError(f"rule '{entry['name']}': {error}") from None


def _texts(value: Any, key: str) -> tuple[str, ...]:
    values = [value] if isinstance(value, str) else value
    if not isinstance(values, list) or not all(isinstance(each, str) for each in values):
        raise RuleError(
            f"'{key}' must be text or a list of texts; put quotes around one with brackets or colons"
        )
    return tuple(values)


def _compile_premise(lines: Any, definitions: Definitions) -> tuple[Constraint, ...]:
    if not lines:
        raise RuleError("the premise is empty")
    constraints: dict[str, Constraint] = {}
    for line in _texts(lines, "premise"):
        try:
            if line.isidentifier():
                require_known("definition", line, definitions)
            for constraint in definitions.get(line) or (parse_constraint(line),):
                constraints[constraint.text] = constraint
        except RuleError as error:
            raise RuleError(f"in '{line}': {error}") from None
    return tuple(constraints.values())
