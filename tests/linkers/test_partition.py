import numpy as np
import pytest

from spacy_coref_rules.core.scores import Scores
from spacy_coref_rules.linkers.best_first import best_first
from spacy_coref_rules.linkers.chain_sum import chain_sum
from spacy_coref_rules.linkers.partition import Partition
from spacy_coref_rules.linkers.partitions import PartitionSearch
from tests.helpers import stages


def scored(links, values):
    pairs = zip(links.anaphor.tolist(), links.antecedent.tolist())
    link = np.array([values.get(pair, 0.0) for pair in pairs])
    assert np.count_nonzero(link) == len(values)
    return Scores(link, 1 - np.bincount(links.anaphor, link, len(links.mentions)))


def antecedents(links, choices):
    return [int(links.antecedent[link]) if link >= 0 else None for link in choices.link]


@pytest.mark.parametrize(
    ("first", "second"), [("Mr. Okafor", "Mrs. Okafor"), ("Grace Okafor", "Helen Okafor")]
)
def test_two_people_do_not_merge_through_their_surname(parser, first, second):
    partition = Partition(stages(parser, f"{first} bowed. Okafor smiled. {second} left.")[1])
    assert partition.find(1) == partition.find(0)
    assert not partition.can_join(2, 1)


def test_a_join_can_be_undone_with_what_it_told(parser):
    partition = Partition(stages(parser, "Grace Okafor bowed. The doctor smiled. Helen Reed left.")[1])
    mark = partition.mark()
    partition.join(1, 0)
    assert not partition.can_join(2, 1)
    partition.undo_to(mark)
    assert partition.can_join(2, 1)


def test_a_pronoun_is_free_of_its_subjects_whole_chain(parser):
    partition = Partition(stages(parser, "Olga arrived. She thanked her.")[1])
    assert partition.can_join(2, 0)
    partition.join(1, 0)
    assert not partition.can_join(2, 0)


def test_the_search_gives_up_a_link_for_a_better_partition(parser):
    links = stages(parser, "The doctor came. He sat. She spoke.")[1]
    scores = scored(links, {(1, 0): 0.6, (2, 0): 0.9})
    assert antecedents(links, best_first(links, scores)) == [None, 0, None]
    assert antecedents(links, PartitionSearch()(links, scores)) == [None, None, 0]


def test_a_chain_scores_the_sum_of_its_mentions(parser):
    links = stages(parser, "Olga came. She sat. Nina came. She spoke.")[1]
    scores = scored(links, {(1, 0): 1.0, (3, 0): 0.25, (3, 1): 0.35, (3, 2): 0.4})
    choices = chain_sum(links, scores)
    assert antecedents(links, choices) == [None, 0, None, 1]
    assert choices.score[3] == pytest.approx(0.6)
