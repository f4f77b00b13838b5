import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

from spacy_coref_rules.core.arrays import among, any_found, key_of, keys_of

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=50)
SETS = st.lists(st.integers(0, 4), min_size=3, max_size=3)


@SEEDED
@given(st.lists(st.text(max_size=4)))
@example(["", "Straße"])
def test_keys_in_bulk_equal_keys_one_by_one(texts):
    keys = keys_of(texts)
    assert keys.dtype == np.int64
    assert keys.tolist() == [key_of(text) for text in texts]


def test_among_marks_members_and_takes_no_items():
    assert among(["nk", "sb", "nk", ""], {"nk"}).tolist() == [True, False, True, False]
    assert among([], {"nk"}).tolist() == []


@SEEDED
@given(st.lists(st.tuples(SETS, SETS)))
def test_sets_share_a_member_but_not_their_padding(pairs):
    rows = np.array(pairs, dtype=np.int64).reshape(-1, 2, 3)
    shared = [bool(set(ours[:2]) & set(theirs) - {0}) for ours, theirs in pairs]
    assert any_found(rows[:, 0, :2], rows[:, 1]).tolist() == shared
