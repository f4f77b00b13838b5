"""Every rule of every language against its own examples."""

from functools import cache

import numpy as np
import pytest
import spacy

from spacy_coref_rules.constraints.candidates import propose
from spacy_coref_rules.constraints.licensing import UNLICENSED, first_licensing_rule
from spacy_coref_rules.constraints.rules import compile_rules, read_rule_file
from spacy_coref_rules.lang import get_grammar, supported_languages

RULES = [
    pytest.param(code, rule, id=f"{code}-{rule.name}")
    for code in supported_languages()
    for rule in compile_rules([read_rule_file(get_grammar(code).folder / "rules.yml")])
]


@cache
def pipeline(code):
    return spacy.load(get_grammar(code).base_pipeline)


@cache
def component(code, scheme):
    config = {"scheme": scheme, "relative_pronouns": True, "hints": {"aliases": [["Initech", "the Hive"]]}}
    pipe = pipeline(code).create_pipe("coref_rules", config=config)
    pipe.load_stages()
    return pipe


def unmark(example):
    text, at = "", {}
    for character in example:
        if character in "[]{}":
            at[character] = len(text)
        else:
            text += character
    return text, (at["["], at["]"]), (at["{"], at["}"])


def marked_mention(mentions, start, end):
    """The mention whose head is in the marked text and whose edges are nearest to it."""
    first, last = mentions.parse.word_range(0, start, end)
    inside = np.flatnonzero((first <= mentions.head) & (mentions.head < last))
    return min(
        inside, key=lambda m: abs(mentions.start[m] - first) + abs(mentions.end[m] - last), default=None
    )


def licenses(code, rule, example):
    text, *marked = unmark(example)
    scheme = (
        "muc"
        if any(constraint.text == "anaphor.scheme = muc" for constraint in rule.premise)
        else "ontonotes"
    )
    mentions = component(code, scheme).predict([pipeline(code)(text)], choose=False).found
    anaphor, antecedent = (marked_mention(mentions, *characters) for characters in marked)
    assert anaphor is not None and antecedent is not None, f"a marked phrase is no mention: {example}"
    anaphors, antecedents = propose(mentions)
    licensed = first_licensing_rule([rule], mentions, anaphors, antecedents) != UNLICENSED
    return bool((licensed & (anaphors == anaphor) & (antecedents == antecedent)).any())


@pytest.mark.parametrize(("code", "rule"), RULES)
def test_rule_licenses_its_positive_examples_only(code, rule):
    assert rule.description and rule.positive and rule.negative
    assert [example for example in rule.positive if not licenses(code, rule, example)] == []
    assert [example for example in rule.negative if licenses(code, rule, example)] == []
