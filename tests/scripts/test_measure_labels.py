from spacy_coref_rules.core.document import Document, Markable
from tests.helpers import load_script


def test_chains_are_counted_against_the_corpus_s_types(nlp):
    text = "Helena Voss opened the window. She shut it."
    chains = [[Markable(0, 11, entity_type="person")], [Markable(19, 29, entity_type="place")]]
    right, total = load_script("measure_labels").count_labels(nlp, [Document("a", text, chains)])
    assert right == {"with a name": 1, "labelled person": 1}
    assert (total["with a name"], total["without a name"]) == (1, 1)
