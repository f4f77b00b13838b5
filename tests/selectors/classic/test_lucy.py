import numpy as np

from spacy_coref_rules.selectors.classic.lucy import Vote, average
from tests.selectors.classics import chains, referent


def test_the_example_of_the_paper(parser):
    assert chains(parser, "lucy", "Dave created a file. He printed it.") == [["Dave", "He"], ["a file", "it"]]


def test_votes_are_weighted_by_their_confidence():
    votes = [Vote(np.array([4.0, 4.0]), 0.5), Vote(-5, np.array([0.0, 1.0]))]
    assert average(votes).tolist() == [4, -2]


def test_agreement_can_be_outvoted_unlike_in_rap(parser):
    text = "The jury returned. [They] looked tired."
    assert (referent(parser, "lucy", text), referent(parser, "rap", text)) == ("The jury", None)


def test_a_negative_average_leaves_the_pronoun_unresolved(parser):
    assert referent(parser, "lucy", "We met a sailor. " + 5 * "The rain fell. " + "[He] woke.") is None
