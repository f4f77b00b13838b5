import sys

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from spacy_coref_rules.core.links import Links
from spacy_coref_rules.core.traits import Sort
from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.selectors.classic.shared import pair_tree
from spacy_coref_rules.selectors.classic.soon import Soon, soon_features
from tests.helpers import chain_texts
from tests.selectors.classics import chains, fitted, sampled


def test_the_twelve_features(parser, nlp):
    doc = parser("Frank Newman arrived. We waited. Mr. Newman spoke.")
    links = nlp.get_pipe("coref_rules").license([doc]).certain
    (link,) = (n for n in range(len(links)) if "Newman" in links.mentions.text(links.antecedent[n]))
    assert {name: int(values[link]) for name, values in soon_features(links).items()} == {
        "DIST": 2,
        "I_PRONOUN": 0,
        "J_PRONOUN": 0,
        "STR_MATCH": 0,
        "DEF_NP": 0,
        "DEM_NP": 0,
        "NUMBER": 1,
        "SEMCLASS": 2,
        "GENDER": 2,
        "PROPER_NAME": 1,
        "ALIAS": 1,
        "APPOSITIVE": 0,
    }


def subjects(nlp, first, second):
    """The pair of two phrases, whether or not a rule licenses it."""
    mentions = (
        nlp.get_pipe("coref_rules").predict([nlp(f"{first} arrived. {second} left.")], choose=False).found
    )
    texts = [mentions.text(mention) for mention in range(len(mentions))]
    anaphor, antecedent = np.array([[texts.index(second)], [texts.index(first)]])
    return Links(mentions, anaphor, antecedent, np.zeros(1, dtype=int), ("any",))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [("A car", "That car", True), ("His car", "Her car", False), ("Every car", "The car", False)],
)
def test_string_match_ignores_only_articles_and_demonstratives(nlp, first, second, expected):
    assert soon_features(subjects(nlp, first, second))["STR_MATCH"].tolist() == [expected]


@pytest.mark.parametrize(("second", "expected"), [("The teacher", 2), ("He", 2), ("She", 0)])
def test_male_and_female_are_classes_below_person(nlp, second, expected):
    assert soon_features(subjects(nlp, "Mr. Lim", second))["SEMCLASS"].tolist() == [expected]


@pytest.mark.parametrize(("second", "expected"), [("The car", 2), ("The truck", 1)])
def test_equal_heads_settle_an_unknown_class(nlp, second, expected):
    pair = subjects(nlp, "A car", second)
    pair.mentions.sort[:] = Sort.ANY
    assert soon_features(pair)["SEMCLASS"].tolist() == [expected]


def test_only_the_closest_antecedent_and_those_between_are_sampled(parser):
    pairs = sampled(parser, "soon", "Bob left. [Tom]1 slept. [Tom]1 met Peter. [He]1 was late.")
    assert [pair for pair in pairs if pair[0] == "He"] == [("He", "Peter", False), ("He", "Tom", True)]


def test_a_tree_is_learned_from_the_corpus(parser):
    component = fitted(parser, "soon", ["[Tom]1 sang. Peter left. [He]1 was late."])
    assert chain_texts(component(parser("Anna ran. Mary fell. She was ill."))) == [["Anna", "She"]]


def test_the_stored_tree_decides_like_scikit_learn():
    rows = np.random.default_rng(0).integers(4, size=(600, 5))
    labels = (rows[:, 0] > 1) ^ (rows[:, 3] == 2)
    selector = Soon()
    selector.use(pair_tree._grow(rows, labels))
    selector.from_bytes(selector.to_bytes())
    expected = DecisionTreeClassifier(random_state=0).fit(rows, labels).predict(rows)
    assert np.array_equal(selector._predict(rows) > 0.5, expected)


def test_splits_that_only_fit_noise_are_pruned():
    random = np.random.default_rng(0)
    rows = random.integers(4, size=(2000, 5))
    labels = (rows[:, 0] > 1) ^ (random.random(2000) < 0.05)
    tree = pair_tree._grow(rows, labels)
    assert tree["left"].tolist() == [1, -1, -1]
    assert tree["probability"] == pytest.approx([0.5, 0.05, 0.95], abs=0.03)


def test_a_corpus_without_links_is_refused(parser):
    with pytest.raises(CorefError, match="no right link to learn from"):
        fitted(parser, "soon", ["The rain fell."])


def test_only_fitting_needs_scikit_learn(parser, monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn.tree", None)
    assert chains(parser, "soon", "Oslo is cold. I love Oslo.") == [["Oslo", "Oslo"]]
    with pytest.raises(CorefError, match=r"spacy-coref-rules\[train\]"):
        fitted(parser, "soon", ["[Tom]1 sang. [He]1 was late."])
