import numpy as np
import pytest
from spacy.training import Example
from thinc.api import Adam, fix_random_seed

from spacy_coref_rules.selectors.ranker.network import Batch, build_network
from spacy_coref_rules.selectors.ranker.of_links import LINK_FEATURES, VALUES
from tests.helpers import chain_texts, stages

STORY = (
    'Olga and her brother sold the farm. "We hated it," she told him. The old farm was damp, and Olga knew.'
)


def test_the_networks_gradient_matches_finite_differences():
    fix_random_seed(0)
    model = build_network(8)
    model.set_dim("mention_rows", 5)
    model.set_dim("link_rows", 6)
    model.initialize()
    random = np.random.default_rng(0)
    for name in model.param_names:
        model.set_param(name, random.normal(0, 0.5, model.get_param(name).shape).astype("f"))
    rows = (random.integers(0, 5, (3, 2), dtype=np.int32), random.integers(0, 6, (3, 2), dtype=np.int32))
    batch = Batch(*rows, np.array([1, 2, 2]), np.array([0, 1, 0]), {})
    weights = random.normal(size=(2, 3))
    model.begin_update(batch)[1](tuple(weights))
    for name in model.param_names:
        values = model.get_param(name)
        step = random.normal(0, 1e-3, values.shape).astype("f")
        totals = []
        for sign in (1, -1):
            model.set_param(name, values + sign * step)
            totals.append((np.array(model.predict(batch._replace(memo={}))) * weights).sum())
        model.set_param(name, values)
        assert (totals[0] - totals[1]) / 2 == pytest.approx(
            (model.get_grad(name) * step).sum(), rel=0.05, abs=1e-5
        )


def test_each_mentions_scores_are_a_distribution(parser):
    component, links = stages(parser, STORY)
    scores = component.stages["selector"](links)
    assert np.allclose(np.bincount(links.anaphor, scores.link, len(links.mentions)) + scores.new, 1)


def test_link_features_stay_in_their_rows(parser):
    links = stages(parser, STORY * 5)[1]
    for name, (scope, compute) in LINK_FEATURES.items():
        values = compute(links.select(scope(links)))
        assert 0 <= values.min() <= values.max() < VALUES, name


def test_an_occupation_suggests_no_gender(resolve):
    def outcome(pronoun):
        (chain,) = resolve(f"The nurse phoned the engineer because {pronoun} was late.")._.coref_chains
        return chain[0].span.text, chain[1].score

    assert outcome("he") == outcome("she")


def test_a_threshold_drops_the_doubtful_link_only(resolve):
    text = "Maria Lopez met Helen Clark. She smiled. Oscar cut himself."
    doubtful, sure = (chain[1].score for chain in resolve(text)._.coref_chains)
    assert doubtful < sure
    assert chain_texts(resolve(text, threshold=(doubtful + sure) / 2)) == [["Oscar", "himself"]]


def test_training_teaches_a_preference(parser):
    text = "Olga called Nina. She laughed."
    reference = parser(text)
    reference.spans["coref_clusters_1"] = [reference[2:3], reference[4:5]]
    examples = [Example(parser(text), reference)]
    component, optimizer = parser.create_pipe("coref_rules"), Adam(0.01)
    fix_random_seed(0)
    component.initialize(lambda: examples, fit=True)
    for _ in range(25):
        component.update(examples, sgd=optimizer)
    assert chain_texts(component(parser("Anna called Maria. She laughed."))) == [["Maria", "She"]]


@pytest.mark.parametrize(
    ("text", "chain"),
    [
        ("Anna and Ben bought apples. They were tired.", ["Anna and Ben", "They"]),
        ("The boxes arrived. Tom and Mary carried their bags upstairs.", ["Tom and Mary", "their"]),
    ],
)
def test_a_coordination_of_people_is_a_likely_antecedent(nlp, text, chain):
    assert chain_texts(nlp(text)) == [chain]
