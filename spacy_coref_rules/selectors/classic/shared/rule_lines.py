"""Lines of the rule language as tests of links, and rules as a file."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import srsly

from ....constraints.premises import parse_constraint
from ....core.arrays import Mask
from ....core.links import Links

_parsed = cache(parse_constraint)
# A file's rules are tried on all nearby pairs, and not just on those that other rules have licensed.
_POSSIBLE = [
    "precedes(antecedent, anaphor)",
    "can_corefer(anaphor, antecedent)",
    "not nested(anaphor, antecedent)",
    "not violates_principle_b(anaphor, antecedent)",
    "not violates_principle_c(anaphor, antecedent)",
    "not copula_related(anaphor, antecedent)",
]


def holds(line: str, links: Links) -> Mask:
    """The links that meet one line of a premise."""
    return _parsed(line).holds(links.mentions, links.anaphor, links.antecedent)


def rule_file(comment: str, rules: Iterable[tuple[str, str, list[str]]]) -> str:
    """The text of a rule file, given each rule's name, description and premise."""
    content: dict[str, Any] = {
        "version": 2,
        "definitions": {"possible_pair": _POSSIBLE},
        "rules": [
            {"name": name, "description": description, "premise": [*premise, "possible_pair"]}
            for name, description, premise in rules
        ],
    }
    return f"# {comment}\n{srsly.yaml_dumps(content)}"
