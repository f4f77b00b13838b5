from spacy_coref_rules.selectors.classic import ng_cardie
from tests.helpers import chain_texts
from tests.selectors.classics import component, fitted, sampled


def test_a_phrase_learns_from_a_phrase_where_soon_takes_the_pronoun(parser):
    text = "[A nurse]1 sat down. [She]1 was tired. [The nurse]1 had walked all day."
    positives = {
        method: [
            antecedent
            for anaphor, antecedent, right in sampled(parser, method, text)
            if right and anaphor == "The nurse"
        ]
        for method in ("soon", "ng_cardie")
    }
    assert positives == {"soon": ["She"], "ng_cardie": ["A nurse"]}


def test_it_sees_grammatical_roles_which_soon_cannot(parser):
    training, text = ["[Tom]1 met Peter and Bob. [He]1 was late."], "Anna called Mary. She was ill."
    assert chain_texts(fitted(parser, "ng_cardie", training)(parser(text))) == [["Anna", "She"]]
    assert chain_texts(fitted(parser, "soon", training)(parser(text))) == []


def test_unlicensed_mentions_in_between_are_sampled_unlike_in_soon(parser):
    text = "The rain fell. [Tom]1 slept. Two bells rang. [He]1 woke."
    assert sampled(parser, "soon", text) == [("He", "Tom", True)]
    assert sampled(parser, "ng_cardie", text) == [("He", "Two bells", False), ("He", "Tom", True)]


def test_sampling_is_bounded(parser, monkeypatch):
    monkeypatch.setattr(ng_cardie, "_FARTHEST_SAMPLED", 1)
    text = "[Tom]1 slept. Two bells rang. [Tom]1 woke. [He]1 left."
    assert sampled(parser, "ng_cardie", text) == [("He", "Tom", True)]


def test_the_resolvers_also_see_the_candidates_that_are_not_sampled(parser):
    licensed = component(parser).license([parser("Tom met Peter. He was late.")])
    sample = licensed.select(licensed.antecedent == 1)
    selector = ng_cardie.NgCardie()
    assert selector.features(sample, sample)[-2].tolist() == [True]
    assert selector.features(sample, licensed)[-2].tolist() == [False]
