import json

import numpy as np
import pytest
import spacy

from spacy_coref_rules import CorefError, explain
from spacy_coref_rules.core.scores import Scores

TEXT = "It was raining. David gave Maria a key. Peter thanked him."


def candidates(explanation):
    return {candidate.mention.text: candidate for candidate in explanation.candidates}


@pytest.fixture
def pipeline(parser):
    """Pipelines that hold only the named components, for Docs that are parsed already."""

    def build(*names, **config):
        nlp = spacy.blank("en", vocab=parser.vocab)
        for name in names or ["coref_rules"]:
            nlp.add_pipe(name, config=config)
        return nlp

    return build


def test_each_candidate_has_its_rule_and_score_or_the_constraint_that_ruled_it_out(nlp):
    doc = nlp(TEXT)
    explanation = explain(nlp, doc[-2])
    found = candidates(explanation)
    assert (explanation.outcome, [each.text for each in explanation.antecedents]) == ("linked", ["David"])
    assert (found["David"].status, found["David"].rule) == ("chosen", explanation.rule)
    assert found["David"].score > explanation.no_antecedent_score
    assert found["Peter"].constraint == "not violates_principle_b(anaphor, antecedent)"
    assert found["Maria"].constraint == found["a key"].constraint == "agrees(anaphor, antecedent)"
    assert json.loads(json.dumps(explanation.to_json())) == explanation.to_json()
    lines = str(explanation).splitlines()
    assert lines[0].startswith('"him" 54-57 is linked to "David" 16-21 by the rule ')
    assert any('"Peter" 40-45' in line and "principle_b" in line for line in lines)


def test_a_doc_s_explanations_agree_with_its_chains_and_with_single_ones(nlp):
    doc = nlp(f'{TEXT} "I lost the key," said Maria. She and her brother looked for it, and they gave up.')
    before = dict(doc.user_data)
    by_place = {(each.mention.start, each.mention.end): each for each in explain(nlp, doc)}
    mentions = [mention for chain in doc._.coref_chains for mention in chain]
    assert len(mentions) > 6
    for mention in mentions:
        explanation = by_place[mention["start"], mention["end"]]
        assert (explanation.rule, explanation.score) == (mention.rule, mention.score)
        assert explanation == explain(nlp, mention) == explain(nlp, mention.span)
    assert by_place[0, 2].outcome == "pleonastic"
    assert doc.user_data == before
    assert explain(nlp, nlp("")) == []


def test_a_split_antecedent(nlp):
    text = str(explain(nlp, nlp("Maria phoned David. They argued.")[4]))
    assert text.startswith('"They" 20-24 stands for "Maria" 0-5 and "David" 13-18 together, by the rule')


def test_a_link_below_the_threshold(pipeline, parser):
    nlp, doc = pipeline(threshold=1.0), parser("David phoned Peter. He was late.")
    assert explain(nlp, doc[4]).outcome == "below_threshold"


def test_a_candidate_that_was_too_far_away_can_be_asked_about(nlp):
    doc = nlp("The kettle broke. " + "Cups fell on plates. " * 20 + "It leaked.")
    assert "The kettle" not in candidates(explain(nlp, doc[-3]))
    assert candidates(explain(nlp, doc[-3], doc[1]))["The kettle"].status == "out_of_reach"


def test_a_conflict_with_a_chain(pipeline, parser):
    nlp = pipeline()
    # The doctor is the favourite of both pronouns, and the first takes it.
    nlp.get_pipe("coref_rules").stages["selector"] = lambda links: Scores(
        np.where(links.antecedent == 0, 0.9, 0.0), np.full(len(links.mentions), 0.1)
    )
    explanation = explain(nlp, parser("The doctor said he was late. She was cross.")[7])
    assert (explanation.outcome, candidates(explanation)["The doctor"].status) == ("new", "conflict")


def test_the_four_stage_pipes_explain_alike(pipeline, parser, nlp):
    staged = pipeline("coref_mentions", "coref_pleonastic", "coref_constraints", "coref_selector")
    doc = parser(TEXT)
    assert explain(staged, doc) == explain(nlp, doc)


def test_bad_arguments(nlp, parser):
    doc = nlp(TEXT)
    with pytest.raises(CorefError, match="'gave' at character 22 is not a mention"):
        explain(nlp, doc[5])
    with pytest.raises(CorefError, match="add_pipe"):
        explain(parser, doc[4])
    with pytest.raises(CorefError, match="Expected a Token"):
        explain(nlp, "him")
    with pytest.raises(CorefError, match="one Doc"):
        explain(nlp, doc[-2], nlp(TEXT)[4])
