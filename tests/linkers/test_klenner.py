import numpy as np

from spacy_coref_rules.api import Scores
from spacy_coref_rules.linkers.best_first import best_first
from spacy_coref_rules.linkers.klenner import klenner
from tests.selectors.classics import component


def linked(linker, links, scores):
    chosen = linker(links, Scores(np.array(scores), np.full(len(links.mentions), 0.5))).link
    made = links.select(chosen[chosen >= 0])
    return [tuple(map(links.mentions.text, pair)) for pair in zip(made.anaphor, made.antecedent)]


def test_a_sure_link_goes_before_a_doubtful_one_that_would_block_it(parser):
    links = component(parser).license([parser("The doctor came. He waved. She smiled.")])
    assert linked(best_first, links, [0.6, 0.9]) == [("He", "The doctor")]
    assert linked(klenner, links, [0.6, 0.9]) == [("She", "The doctor")]


def test_it_keeps_the_accepted_pairs_that_save_most_and_no_others(parser):
    links = component(parser).license([parser("Tom phoned Bill. Tom waited. He was late.")])
    assert linked(klenner, links, [0.7, 0.8, 0.7]) == [("He", "Tom")]
    assert linked(klenner, links, [0.7, 0.8, 0.4]) == [("He", "Bill")]
    assert linked(klenner, links, [0.4, 0.4, 0.4]) == []
