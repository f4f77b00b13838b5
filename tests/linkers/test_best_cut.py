from itertools import product

import numpy as np

from spacy_coref_rules.linkers.best_cut import _best_cut, _proposed_cuts, _uncut, best_cut
from spacy_coref_rules.linkers.best_first import best_first
from tests.linkers.graphs import SMITHS, linked


def test_figure_10(nlp):
    scores = {
        ("A. Smith", "Alice Smith"): 0.9,
        ("She", "Alice Smith"): 0.9,
        ("She", "A. Smith"): 0.6,
        ("He", "A. Smith"): 0.6,
        ("He", "Alice Smith"): 0.1,
    }
    assert linked(nlp, best_cut, f"{SMITHS} He stayed.", scores) == [["Alice Smith", "A. Smith", "She"]]


def test_one_accepted_edge_between_two_groups_is_cut_unlike_in_best_first(nlp):
    text = "A ship sank. The ship burned. A boat came. The boat left."
    scores = dict.fromkeys(product(["A boat", "The boat"], ["A ship", "The ship"]), 0.2)
    scores |= {("The ship", "A ship"): 0.9, ("The boat", "A boat"): 0.9, ("A boat", "The ship"): 0.6}
    assert linked(nlp, best_cut, text, scores) == [["A ship", "The ship"], ["A boat", "The boat"]]
    assert len(linked(nlp, best_first, text, scores)) == 1


def test_cutting_stops_if_the_best_cut_is_strong_though_another_is_weak():
    graph = np.array([[0, 0.2, 0.7, 0.9], [0.2, 0, 0.7, 0], [0.7, 0.7, 0, 0.7], [0.9, 0, 0.7, 0]])
    assert _best_cut(graph) is None
    assert _best_cut(graph / 2).tolist() == [False, True, True, False]


def test_the_minimum_cut_is_among_those_proposed():
    sides = [np.array([False, *side]) for side in product([False, True], repeat=5) if any(side)]
    for seed in range(20):
        graph = np.triu(np.random.default_rng(seed).random((6, 6)), 1)
        graph += graph.T
        found, least = (min(graph[s][:, ~s].sum() for s in cuts) for cuts in (_proposed_cuts(graph), sides))
        assert np.isclose(found, least)


def test_a_part_beyond_the_bound_only_loses_its_weak_edges():
    weight = np.tile([0.9, 0.3], 500)
    assert np.array_equal(_uncut(np.arange(1, 1001), np.arange(1000), weight), weight > 0.5)
