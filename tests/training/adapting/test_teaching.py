import pytest
from spacy.tokens import Doc

from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.training.adapting import teaching, workflow
from spacy_coref_rules.training.adapting.reading import Labels
from spacy_coref_rules.training.adapting.teaching import Passages

SENTENCE = 100


def numbered(vocab, size):
    """Each word is its own place in the text."""
    heads = [at - at % SENTENCE for at in range(size)]
    deps = ["dep" if at % SENTENCE else "ROOT" for at in range(size)]
    return Doc(vocab, list(map(str, range(size))), heads=heads, deps=deps)


def starts(doc, words, seed=0):
    passages = Passages(words, seed)
    passages.add([doc])
    return [int(passage[0].text) for passage in passages.chosen()]


def test_passages_come_from_all_over_a_text_and_the_seed_decides(parser):
    doc = numbered(parser.vocab, 60_000)
    chosen = starts(doc, 10_000)
    assert len(chosen) == 10 and min(chosen) < 20_000 and max(chosen) > 40_000
    assert chosen == starts(doc, 10_000) != starts(doc, 10_000, seed=1)


@pytest.mark.parametrize(("size", "count"), [(30_000, 0), (60_000, 3), (100_000, 4)])
def test_unasked_the_teacher_gets_a_bounded_twentieth(parser, monkeypatch, size, count):
    monkeypatch.setattr(teaching, "_FEWEST_WORDS", 2_000)
    monkeypatch.setattr(teaching, "_MOST_WORDS", 4_000)
    assert len(starts(numbered(parser.vocab, size), None)) == count


def test_a_passage_keeps_its_parse(parser):
    doc, passages = parser("Anna Lee lost  her key.\nShe found it."), Passages(5, 0)
    passages.add([doc, parser("")])
    assert [passage.to_json() for passage in passages.chosen()] == [doc.to_json()]


def test_a_missing_teacher_is_an_error_only_if_it_was_asked_for(nlp, parser, monkeypatch):
    def missing(name):
        raise CorefError("No encoder.")

    monkeypatch.setattr(workflow, "selector_config", missing)
    monkeypatch.setattr(workflow, "make_component", lambda *_: parser.create_pipe("coref_rules"))
    monkeypatch.setattr(teaching, "_FEWEST_WORDS", 10)
    texts, said = [[parser("The rain went on all day. " * 80)]], []
    workflow.adapt(nlp, texts, Labels(), 0, said.append)
    assert "but there is none. No encoder." in "".join(said)
    monkeypatch.setattr(type(nlp.get_pipe("coref_rules").grammar), "gains_from_teacher", False)
    workflow.adapt(nlp, texts, Labels(), 0, (said := []).append)
    assert "teacher" not in "".join(said)
    with pytest.raises(CorefError, match="No encoder"):
        workflow.adapt(nlp, texts, Labels(), 0, said.append, teacher_words=100)
