import pytest

from spacy_coref_rules.scoring.counts import Counts
from spacy_coref_rules.training.gains import ANSWERS, Gain


def marks(*right):
    """A group of ten answers for each number, of which so many are right."""
    return {
        at: [{ANSWERS: Counts.shared(n < count, 1, 1)} for n in range(10)] for at, count in enumerate(right)
    }


@pytest.mark.parametrize(
    ("after", "is_clear"),
    [((7, 8, 7, 7), True), ((5, 5, 5, 5), False), ((10, 4, 5, 4), False), ((3, 2, 3, 3), False)],
    ids=["in every group", "none", "in one group only", "a loss"],
)
def test_a_gain_must_be_more_than_chance(after, is_clear):
    assert Gain(marks(5, 5, 5, 5), marks(*after)).is_clear == is_clear
    assert Gain(marks(*after), marks(5, 5, 5, 5)).is_clear_loss == is_clear


def test_a_gain_in_one_measure_does_not_excuse_doubt_about_another():
    def with_pronouns(answers, *right):
        return {
            at: [*answers[at], {"pronoun": Counts.shared(count, 100, 100)}] for at, count in enumerate(right)
        }

    gain = Gain(with_pronouns(marks(2, 2, 2), 50, 50, 50), with_pronouns(marks(9, 9, 9), 56, 45, 51))
    assert gain.is_likely and not gain.is_clear


def test_two_groups_show_nothing():
    assert not Gain(marks(0, 0), marks(10, 10)).is_clear


def test_a_gain_in_one_measure_does_not_excuse_a_fall_in_another():
    def with_pronouns(answers, right):
        return {at: [*group, {"pronoun": Counts.shared(right, 100, 100)}] for at, group in answers.items()}

    before = with_pronouns(marks(2, 2, 2), 50)
    assert Gain(before, with_pronouns(marks(9, 9, 9), 50)).is_clear
    assert not Gain(before, with_pronouns(marks(9, 9, 9), 49)).is_clear
