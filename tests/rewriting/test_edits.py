import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import DocBin
from spacy.vocab import Vocab

from spacy_coref_rules import CorefError, resolve_text
from spacy_coref_rules.annotations import index

STORY = '  Nora#1 lost  her#1 key.\r\n\r\nShe#1 swore,\tand she#1 left. "We miss her#1," said Paul. '


def replaced(result, doc):
    return [(doc.text[edit.start : edit.end], edit.text) for edit in result.edits]


def test_every_other_character_stays(marked):
    expected = '  Nora lost  Nora\'s key.\r\n\r\nNora swore,\tand Nora left. "We miss Nora," said Paul. '
    assert marked(STORY)._.coref_resolved == expected


def test_a_span_uses_the_chains_of_the_whole_doc_and_its_edits_have_the_doc_s_offsets(marked):
    doc = marked("Nora#1 rang. She#1's late. We wait.")
    assert [sentence._.coref_resolved for sentence in doc.sents] == [
        "Nora rang.",
        "Nora is late.",
        "We wait.",
    ]
    assert resolve_text(doc[3:7]).edits == [(11, 16, "Nora is", 0)]
    assert doc[3:4]._.coref_resolved == "She"  # the edit would reach beyond the span
    assert doc[3:3]._.coref_resolved == ""


def test_first_only_leaves_later_mentions_of_a_sentence(marked):
    doc = marked(STORY)
    assert replaced(resolve_text(doc, first_only=True), doc) == [("She", "Nora"), ("her", "Nora")]


def test_what_hangs_on_a_weak_link_stays_unless_min_score_is_zero(marked):
    doc = marked(STORY.replace("She#1", "She#1@0.1"))
    assert replaced(resolve_text(doc), doc) == [("her", "Nora's")]
    assert len(resolve_text(doc, min_score=0.0).edits) == 4


def test_keep_quotes(marked):
    assert resolve_text(marked(STORY), keep_quotes=True).text.endswith(
        'Nora left. "We miss her," said Paul. '
    )


def test_the_next_best_mention_serves_where_the_main_one_cannot(marked):
    doc = marked("Somebody#1 knocked. He#1 waited. The stranger#1 was wet.")
    assert doc._.coref_resolved == "Somebody knocked. The stranger waited. The stranger was wet."


def test_phrases_that_name_each_other_come_to_an_end(marked):
    doc = marked("Her#1 husband#2 met his#2 wife#1. He#2 waved.")
    assert doc._.coref_resolved.endswith(". His wife's husband waved.")


def test_a_doc_from_a_docbin_resolves_alike(nlp, marked):
    doc = marked(STORY)
    stored = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes())
    (loaded,) = stored.get_docs(type(nlp)().vocab)
    assert resolve_text(loaded, keep_quotes=True) == resolve_text(doc, keep_quotes=True)
    with pytest.raises(CorefError, match="language.*spacy.blank"):
        resolve_text(next(iter(stored.get_docs(Vocab()))))


def test_a_doc_that_was_stored_without_its_parse_is_refused(nlp, marked):
    (loaded,) = DocBin(["ORTH"], store_user_data=True, docs=[marked(STORY)]).get_docs(nlp.vocab)
    assert len(loaded._.coref_chains[0]) == 5
    with pytest.raises(CorefError, match="parse.*DocBin"):
        resolve_text(loaded)


def test_sentences_and_tokens_do_not_read_the_whole_doc_again(marked, monkeypatch):
    doc = marked(STORY)
    reads, read_entries = [], index.read_entries
    monkeypatch.setattr(index, "read_entries", lambda *arguments: reads.append(1) or read_entries(*arguments))
    assert "".join(sentence._.coref_resolved for sentence in doc.sents).count("Nora") == 5
    assert sum(len(token._.coref_chains) for token in doc) == 5
    assert len(reads) == 1


def test_bad_arguments(nlp):
    with pytest.raises(CorefError, match="Doc or a Span, not str"):
        resolve_text("Nora rang.")
    with pytest.raises(CorefError, match="min_score"):
        resolve_text(nlp("Nora rang."), min_score=50)


PIECES = (
    "Nora|Paul's|he's|she|her|they'd|their|it|'em|a dog|the (old) men|and|of|met|said|,|.|\"|(|\n|\xa0|é🙂"
)


@settings(derandomize=True, deadline=None, max_examples=80, database=None)
@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=25), st.booleans())
def test_the_edits_are_apart_and_make_the_text(nlp, pieces, descriptions):
    doc = nlp(" ".join(pieces))
    result, text, limit = resolve_text(doc, descriptions=descriptions), doc.text, len(doc.text)
    for edit in reversed(result.edits):
        assert edit.start < edit.end <= limit
        assert edit.text.strip()
        text, limit = text[: edit.start] + edit.text + text[edit.end :], edit.start
    assert text == result.text
