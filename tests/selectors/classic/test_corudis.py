import numpy as np
import pytest
from spacy.training import Example

from spacy_coref_rules.selectors.classic.corudis import NONREFERABLE, backed_off, count_parts
from spacy_coref_rules.selectors.classic.shared.limits import Limits, _best_limits
from tests.helpers import chain_texts, number_of, stages

NEW, A, B, C = (0, NONREFERABLE), (1, "a"), (2, "b"), (3, "c")
CORUDIS = {"@misc": "coref_rules.corudis.v1"}


def test_a_seen_context_gives_relative_frequencies():
    assert backed_off({(NEW, A, B): [1, 6, 3], (NEW, A): [50, 0]}, (NEW, A, B)) == [0.1, 0.6, 0.3]


def test_one_step_of_backing_off_sums_the_parts():
    counts = {(NEW, A, B): [1, 2, 1], (NEW, A, C): [0, 3, 3], (NEW, A): [90, 0]}
    # new: 1 + 0, a: 2 + 3, b: 1, c: 3, of 10 in all. The part with two alternatives is not reached.
    assert backed_off(counts, (NEW, A, B, C)) == [0.1, 0.5, 0.1, 0.3]


def test_two_steps_of_backing_off():
    # new: 1 + 2, a: 3, b: 0, c: 2, of 8 in all.
    assert backed_off({(NEW, A): [1, 3], (NEW, C): [2, 2]}, (NEW, A, B, C)) == [3 / 8, 3 / 8, 0, 2 / 8]


def test_alternatives_are_counted_in_every_context_that_holds_them():
    assert count_parts({(NEW, A): [5, 1], (NEW, A, B): [1, 6, 3]}) == {
        (NEW, A): [5 + 1, 1 + 6],
        (NEW, B): [1, 3],
        (A, B): [6, 3],
        (NEW, A, B): [1, 6, 3],
    }


def test_backing_off_from_the_wins_of_a_corpus():
    counts = count_parts({(NEW, A, B): [1, 2, 1], (NEW, (1, "x"), B, C): [2, 9, 0, 2]})
    # Two parts of three were seen. new: 1 + 2, a: 2, b: 1 + 0, c: 2, of 8 in all; the wins of x do not count.
    assert backed_off(counts, (NEW, A, B, C)) == [3 / 8, 2 / 8, 1 / 8, 2 / 8]


def test_with_no_counts_all_alternatives_are_equal():
    assert backed_off({}, (NEW, A, B, C)) == [0.25] * 4


def annotated(parser, text, *words):
    reference = parser(text)
    reference.spans["coref_clusters_1"] = [reference[word : word + 1] for word in words]
    return Example(parser(text), reference)


@pytest.mark.parametrize(("word", "name"), [(0, "Anna"), (2, "Maria")])
def test_the_corpus_decides_between_candidates(parser, word, name):
    component = parser.create_pipe("coref_rules", config={"selector": CORUDIS})
    component.initialize(lambda: [annotated(parser, "Sarah called Helen. She laughed.", word, 4)], fit=True)
    assert chain_texts(component(parser("Anna visited Maria. She smiled."))) == [[name, "She"]]


def test_at_most_five_alternatives_are_weighed(parser):
    component, links = stages(parser, "She ran. " * 9, selector=CORUDIS)
    selector = component.stages["selector"]
    selector.use({"limits": {}, "counts": []})
    scores = selector(links)
    assert scores.link[links.anaphor == 8].tolist() == [0.2] * 4 + [0] * 4
    assert scores.new[8] == 0.2


def test_limits_cut_a_rule_at_its_learned_distance(parser):
    links = stages(parser, "She ran. Rain fell. She hid. She sang.")[1]
    last = links.anaphor == number_of(links.mentions, "She", 2)
    last &= links.rule == links.rule_names.index("person_continued")
    assert np.array_equal(Limits({"person_continued": [2, 0]}).allow(links)[last], [True, False])


def test_a_rule_that_never_pays_keeps_the_nearest_sentence_if_it_is_sometimes_right():
    def rows(right, wrong):
        return np.array([[1, 1, 0]] * right + [[-0.85, 1, 0]] * wrong + [[-0.85, 4, 2]] * 5)

    assert _best_limits(rows(right=3, wrong=7))[0] == 1
    assert _best_limits(rows(right=1, wrong=9)) == [-1, -1]


def test_the_baseline_takes_the_closest_candidate(resolve):
    doc = resolve("Anna visited Maria. She smiled.", selector={"@misc": "coref_rules.closest.v1"})
    assert chain_texts(doc) == [["Maria", "She"]]
