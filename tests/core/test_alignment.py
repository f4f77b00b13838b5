import pytest
from spacy.training import Example

from spacy_coref_rules.core.alignment import align_gold
from spacy_coref_rules.core.gold import CORPUS_KINDS, COVERAGE_KEY, COVERAGES, RANKER_ONLY_KEY
from tests.helpers import stages

TEXT = "Olga Berg fed the cat in the yard. Berg said she liked it."


def aligned(parser, coverage, *chain):
    doc, reference = parser(TEXT), parser.make_doc(TEXT)
    reference.spans["coref_clusters_1"] = [reference[start:end] for start, end in chain]
    reference.user_data[COVERAGE_KEY] = coverage
    mentions = stages(parser, doc)[1].mentions
    gold = align_gold(mentions, [Example(doc, reference)])
    heads = [mentions.parse.text[head] for head in mentions.head]
    return ([head for head, on in zip(heads, mask) if on] for mask in (gold.entity >= 0, gold.judged))


def test_a_mention_with_other_edges_matches_by_its_head(parser):
    in_chain, judged = aligned(parser, "full", (4, 5), (13, 14))
    assert in_chain == ["cat", "it"]
    assert len(judged) == 6


@pytest.mark.parametrize(
    ("coverage", "expected"),
    [("partial", [["Berg", "she"], ["Berg", "she"]]), ("sparse", [["Berg", "Berg", "she"], ["she"]])],
)
def test_what_is_unmarked_in_a_partial_corpus_is_not_judged(parser, coverage, expected):
    assert list(aligned(parser, coverage, (0, 2), (11, 12))) == expected


def test_untypical_text_is_a_kind_of_corpus_apart(parser):
    references = [parser.make_doc("She left.") for _ in range(CORPUS_KINDS)]
    for reference, coverage in zip(references, COVERAGES):
        reference.user_data[COVERAGE_KEY] = coverage
    references[-1].user_data[RANKER_ONLY_KEY] = True
    examples = [Example(parser(reference.text), reference) for reference in references]
    mentions = stages(parser, TEXT)[0].license([example.predicted for example in examples]).mentions
    assert align_gold(mentions, examples).corpus_kind.tolist() == [0, 1, 2, 3]
