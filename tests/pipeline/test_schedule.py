import random

import pytest

from spacy_coref_rules.pipeline.schedule import EpochBatcher, warmup_then_decay

BATCHER = EpochBatcher(size=2500, min_batches=30)


def test_a_large_corpus_is_gone_through_once_in_full_batches():
    documents = [[number] * 500 for number in range(400)]
    batches = BATCHER(documents)
    assert sorted(document for batch in batches for document in batch) == documents
    assert 65 <= len(batches) <= 80


@pytest.mark.parametrize("lengths", [[1], [90] * 12, [40_000] * 2, [0, 5]])
def test_a_small_corpus_still_gets_enough_steps(lengths):
    assert 30 <= len(BATCHER([range(length) for length in lengths])) < 60


def test_the_estimate_of_the_steps_is_close():
    shuffler = random.Random(1)
    lengths = [shuffler.randint(50, 150) for _ in range(2000)] + [1000] * 130 + [2200] * 80
    steps = sum(len(BATCHER(map(range, shuffler.sample(lengths, len(lengths))))) for _ in range(8))
    assert BATCHER.count_steps(lengths, 8) == pytest.approx(steps, rel=0.02)


@pytest.mark.parametrize(("steps", "warmup"), [(2000, 50), (240, 24), (5, 1)])
def test_the_rate_rises_and_then_falls_to_nearly_nothing(steps, warmup):
    rates = list(warmup_then_decay(0.003, 50, steps))
    top = rates.index(max(rates))
    assert len(rates) == steps
    assert warmup * 0.8 <= top + 1 <= warmup
    assert rates[top:] == sorted(rates[top:], reverse=True)
    assert rates[-1] == pytest.approx(0.003 / (steps + 1))
