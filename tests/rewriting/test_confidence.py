import pickle
import runpy

import pytest

from spacy_coref_rules import resolve_text
from spacy_coref_rules.annotations.index import read_index
from spacy_coref_rules.lang.rewriting import get_rewriter
from spacy_coref_rules.rewriting import confidence
from spacy_coref_rules.rewriting.edits import Edit
from spacy_coref_rules.rewriting.sources import SourceFinder
from tests.helpers import ROOT


def edits(doc):
    return resolve_text(doc, min_score=0.0).edits


def test_an_edit_has_a_source_and_a_score_and_is_still_four_values(marked):
    (edit,) = edits(marked("Nora#1 rang. She#1@0.9 left."))
    start, end, text, chain = edit
    assert edit == (start, end, text, chain) == (11, 14, "Nora", 0)
    assert edit.source.span.text == "Nora" and 0.7 < edit.score < 1
    moved = edit._replace(start=0)
    assert (moved.start, moved.source, moved.score) == (0, edit.source, edit.score)


def test_an_edit_is_pickled_without_its_doc(marked):
    (edit,) = edits(marked("Nora#1 rang. She#1 left."))
    data = pickle.dumps(edit)
    loaded = pickle.loads(data)
    assert (loaded, loaded.source, loaded.score) == (edit, dict(edit.source), edit.score)
    assert b"rang" not in data


def test_an_edit_that_was_pickled_as_four_values_opens():
    data = b"\x80\x02cspacy_coref_rules.rewriting.edits\nEdit\n(K\x0bK\x0eX\x04\x00\x00\x00NoraK\x00t\x81."
    edit = pickle.loads(data)
    assert (type(edit), edit, edit.source, edit.score) == (Edit, (11, 14, "Nora", 0), None, None)


def test_the_score_falls_with_every_doubt_on_the_way_to_the_source(marked):
    def last_score(first, second):
        return edits(marked(f"Nora#1 rang. She#1@{first} swore. She#1@{second} left."))[-1].score

    assert last_score(0.99, 0.99) > last_score(0.99, 0.6) > last_score(0.6, 0.6) > last_score(0.1, 0.6)


def test_the_words_come_from_the_mention_that_is_surely_connected(marked):
    story = "Acme#1 grew. The shop#1@{} hired. It#1@0.9 moved."
    (sure,), (doubtful,) = (edits(marked(story.format(score))) for score in (0.99, 0.3))
    assert (sure.text, sure.source.span.text) == ("Acme", "Acme")
    assert (doubtful.text, doubtful.source.span.text) == ("The shop", "The shop")


def test_a_weak_link_between_equal_names_costs_nothing(marked):
    story = "Nora#1 has come. Nora#1@{} is late. She#1@0.9 left."
    assert edits(marked(story.format(0.2)))[0].score == edits(marked(story.format(0.99)))[0].score


def test_the_source_is_the_latest_use_of_the_name(marked):
    doc = marked("Nora#1 has come. She#1 sat down. Nora#1 is late. She#1 left. Nora#1 is back.")
    # The second pronoun goes back to the first, past the name between them.
    chain = [dict(mention) for mention in doc._.coref_chains[0]]
    chain[3]["antecedent"] = [chain[1]["start"], chain[1]["end"]]
    doc._.coref_chains = [chain]
    assert [edit.source["start"] for edit in edits(doc)] == [0, chain[2]["start"]]


def test_a_short_name_leads_to_the_usual_one(marked):
    (edit,) = edits(marked("Ruth Oyama#1 has come. Oyama#1@0.7 sat down. She#1@0.9 smiled."))
    assert edit.text == edit.source.span.text == "Ruth Oyama"


def test_a_doubtful_owner_inside_the_source_is_not_spelled_out(marked):
    assert edits(marked("Paul#1 rang his#1@0.3 sister#2. She#2 was out."))[-1].text == "His sister"


def test_min_score_only_filters(nlp):
    doc = nlp("Nora met Ida at the mill. She showed her a map. It was old. They kept it in their van.")
    everything = edits(doc)
    assert len({edit.score for edit in everything}) > 2
    for least in (None, *(edit.score for edit in everything)):
        kept = [edit for edit in everything if edit.score >= (least or 0.5)]
        assert resolve_text(doc, min_score=least).edits == kept


def test_the_bundled_weights_are_those_of_the_evidence(marked):
    doc = marked(
        "Nora#1 fed the dogs#2 a bone#3. She#1 left them#2 with it#3. I#1 am the cook#1. We like Nora#1."
    )
    index = read_index(doc, "coref")
    finder = SourceFinder(doc, index, get_rewriter("en"))
    found = {name for each in index.in_order for one in finder.candidates(*each) for name in one.evidence}
    assert found == set(confidence._weights("en")) == set(confidence._weights("en", "encoder"))


def test_the_encoders_links_have_weights_of_their_own_also_after_json(marked):
    doc = marked("Nora#1 rang. She#1@0.9 left.")
    (by_default,) = edits(doc)
    doc._.coref_chains = [[{**mention, "scored_by": "encoder"} for mention in doc._.coref_chains[0]]]
    assert edits(doc)[0].score > by_default.score
    assert {mention["scored_by"] for mention in doc._.coref_chains[0]} == {"encoder"}


def test_fitting_recovers_the_rate_of_right_edits():
    script = runpy.run_path(str(ROOT / "scripts" / "fit_edit_scores.py"))
    evidence = {"log_odds": 2.0, "is_thing": 1}
    weights = script["fit"](
        [script["Case"](evidence, n % 4 == 0, 1) for n in range(2000)], {"log_odds": 1}, 1
    )
    assert 2 * weights["log_odds"] + weights["is_thing"] == pytest.approx(-1.1, abs=0.02)  # one in four
