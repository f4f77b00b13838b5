import re

import pytest

from spacy_coref_rules import CorefError, resolve_text
from spacy_coref_rules.rewriting.edits import resolve_range
from spacy_coref_rules.rewriting.options import Options

STORY = "Nora Quinn#1 adopted a dog#2. It#2 chewed her#1 shoes, but she#1's forgiven it#2."


@pytest.fixture
def doc(marked):
    return marked(STORY)


def ending(doc, **options):
    return resolve_text(doc, **options).text.partition(". ")[2]


def test_annotate_loses_nothing(doc):
    text = resolve_text(doc, style="annotate").text
    assert text.endswith(
        "It [the dog] chewed her [Nora Quinn] shoes, but she's [Nora Quinn] forgiven it [the dog]."
    )
    assert re.sub(r" \[.*?\]", "", text) == doc.text


def test_annotate_needs_no_agreement_but_leaves_a_bound_pronoun(marked):
    doc = marked("The committee#1 met. They#1 want more time. Every member#2 read his#2 notes.")
    assert (
        ending(doc, style="annotate") == "They [the committee] want more time. Every member read his notes."
    )


def test_names_only(doc, marked):
    assert ending(doc, names_only=True) == "It chewed Nora Quinn's shoes, but Nora Quinn has forgiven it."
    far = marked("Acme#1 grew. The firm#1@0.6 hired. It#1 moved.")
    assert resolve_text(far, names_only=True, min_score=0.0).text.endswith("Acme moved.")


def test_chains_are_chosen_as_objects_by_index_or_by_their_words(doc):
    dog = doc._.coref_chains[1]
    for chains in ([dog], dog, [1], 1, ["A Dog"], "a dog", iter([1, "Zebedee"])):
        assert ending(doc, chains=chains) == "The dog chewed her shoes, but she's forgiven the dog."
    assert not resolve_text(doc, chains=[]).edits


def test_names_say_what_a_chain_is_called(doc):
    assert ending(doc, names={"nora quinn": "Ms Quinn", 1: "Rex"}) == (
        "Rex chewed Ms Quinn's shoes, but Ms Quinn has forgiven Rex."
    )


def test_a_chain_of_pronouns_can_be_given_a_name(marked):
    text, edits = resolve_text(marked("They#1 sang. They#1 are tired."), names={0: "the Smiths"})
    assert text == "The Smiths sang. The Smiths are tired."
    assert [edit.source for edit in edits] == [None, None]


def test_protected_spans_are_never_edited_but_may_be_sources(doc):
    assert len(resolve_text(doc).edits) == 4
    doc.spans["coref_protected"] = [doc[:2], doc[6:9]]
    assert ending(doc) == "It chewed her shoes, but Nora Quinn has forgiven the dog."
    doc.spans["coref_protected"][0] = doc[13:14]  # the "'s"
    assert doc._.coref_resolved.endswith("but she's forgiven the dog.")


@pytest.mark.parametrize(
    ("said", "resolved"),
    [
        ("I#1 am late.", "Ida is late."),
        ("I#1'm late.", "Ida is late."),
        ("I#1've lost my#1 hat.", "Ida has lost Ida's hat."),
        ("I#1 don't know.", "Ida doesn't know."),
        ("I#1 really try hard.", "Ida really tries hard."),
        ("I#1 watch birds and feed ducks.", "Ida watches birds and feeds ducks."),
        ("I#1 can sing and dance.", "Ida can sing and dance."),
        ("I#1 went home, so call me#1.", "Ida went home, so call Ida."),
        ("Tom and I#1 are late.", "Tom and Ida are late."),
        ("Do you#1 sing?", "Does Ida sing?"),
        ("Were you#1 there?", "Was Ida there?"),
        ("I#1 hurt myself.", "I hurt myself."),
        ("What about you#1, Ida?", "What about you, Ida?"),
        ("I#1 am Ida.", "I am Ida."),
        ("Thank you#1 for that.", "Thank you for that."),
        ("It rains, you#1 know, all day.", "It rains, you know, all day."),
    ],
)
def test_speakers_become_names_and_their_verbs_agree(marked, said, resolved):
    doc = marked(f"Ida#1 arrived late. {said}")
    assert ending(doc, speakers=True) == resolved
    assert doc._.coref_resolved == doc.text


def test_a_pronoun_and_its_verb_change_together_or_not_at_all(marked):
    doc = marked("Ida#1 arrived late. I#1 really like tea.")
    assert [edit.text for edit in resolve_text(doc, speakers=True).edits] == ["Ida", "likes"]
    doc.spans["coref_protected"] = [doc[6:7]]
    assert not resolve_text(doc, speakers=True).edits


def test_a_range_of_characters_may_cut_tokens_and_edits(doc):
    start = doc.text.index("og. It")
    assert resolve_range(doc, start, doc.text.index("er shoes"), Options()).text == "og. The dog chewed h"
    assert resolve_range(doc, 0, len(doc.text), Options()) == resolve_text(doc)
    assert resolve_range(doc, start, start, Options()) == ("", [])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"style": "brackets"}, "'replace' or 'annotate'"),
        ({"min_score": "0.8"}, "probability"),
        ({"min_score": float("nan")}, "probability"),
        ({"chains": [2]}, "no chain 2: the Doc has 2"),
        ({"chains": [-1]}, "their indexes"),
        ({"chains": True}, "their indexes"),
        ({"names": ["Nora"]}, "dict"),
        ({"names": {0: " "}}, "has words"),
    ],
)
def test_bad_options_are_refused(doc, options, message):
    with pytest.raises(CorefError, match=message):
        resolve_text(doc, **options)
