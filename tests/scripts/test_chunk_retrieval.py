from tests.helpers import load_script


def test_right_and_wrong_hits_are_counted_before_and_after(nlp):
    doc = nlp("Nora Quinn sang. She left. Tom Quinn stayed.")
    doc.spans["coref_clusters_1"] = [doc[0:2], doc[4:5]]
    lines = load_script("chunk_retrieval").table([doc]).splitlines()
    assert lines[0] == "1 documents, 1 names, 2 sentences about them"
    assert lines[4] == "| As written | 1 (50.0%) | 1 | 1 (50.0%) | 1 |"
    assert lines[5] == "| `resolve_chunks` | 2 (100.0%) | 1 | 2 (100.0%) | 0 |"
