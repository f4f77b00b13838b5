"""Every rule of every language against its own examples, as `coref-rules check` runs them."""

from functools import cache

import pytest

from spacy_coref_rules.constraints.rules import compile_rules, read_rule_file
from spacy_coref_rules.lang import get_grammar, supported_languages
from spacy_coref_rules.pipeline.checking.examples import example_problems
from spacy_coref_rules.pipeline.checking.trial import Trial
from spacy_coref_rules.pipeline.checking.values import value_problems
from spacy_coref_rules.pipeline.loading import load_pipeline

RULES = [
    pytest.param(code, rule, id=f"{code}-{rule.name}")
    for code in supported_languages()
    for rule in compile_rules([read_rule_file(get_grammar(code).folder / "rules.yml")])
]


@cache
def trial(code):
    config = {"hints": {"aliases": [["Initech", "the Hive"]]}}
    return Trial(load_pipeline(get_grammar(code).base_pipeline, config), [])


@pytest.mark.parametrize(("code", "rule"), RULES)
def test_rule_licenses_its_positive_examples_only(code, rule):
    assert rule.description and rule.positive and rule.negative
    assert list(value_problems(trial(code), rule)) == []
    for example in (*rule.positive, *rule.negative):
        assert example_problems(trial(code), rule, example, example in rule.positive) == [], example
