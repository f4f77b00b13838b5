import numpy as np

from spacy_coref_rules.api import Scores
from spacy_coref_rules.selectors.classic.shared.clusters import correlation_clustering
from tests.helpers import chain_texts
from tests.selectors.classics import component, fitted


def test_the_similarity_follows_the_clusterings_that_it_was_shown(parser):
    text = "Tom phoned Bill. He was late."
    subjects = fitted(parser, "finley_joachims", ["[Peter]1 met John. [He]1 smiled."])
    objects = fitted(parser, "finley_joachims", ["Peter met [John]1. [He]1 smiled."])
    assert chain_texts(subjects(parser(text))) == [["Tom", "He"]]
    assert chain_texts(objects(parser(text))) == [["Bill", "He"]]


def test_a_chain_is_judged_by_all_of_its_pairs(parser):
    links = component(parser).license([parser("Tom phoned Bill. Tom waited. He was late.")])
    assert [links.mentions.text(each) for each in links.antecedent] == ["Tom", "Bill", "Tom"]

    def chosen(*similarities):
        scores = Scores(np.array(similarities), np.full(len(links.mentions), 0.5))
        return links.mentions.text(links.antecedent[correlation_clustering(links, scores).link[-1]])

    assert chosen(0.9, 0.7, 0.5) == "Tom"
    assert chosen(0.9, 0.7, 0.05) == "Bill"
