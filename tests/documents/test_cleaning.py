import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_coref_rules.documents.cleaning import clean_text
from tests.documents.samples import SPELLINGS, STORY, wrapped

CHAT = (
    "Priya: did the courier ever bring the parcel that you ordered for the office\n"
    "Joel: he left it with the people downstairs and they have gone home for today\n"
    "priya: typical\n"
    "[10:42] Joel Marsh: I will ask them tomorrow"
)


@pytest.mark.parametrize("name", SPELLINGS)
def test_every_spelling_cleans_to_the_same_text(name):
    assert clean_text(SPELLINGS[name]).text == STORY


def test_wrapping_is_undone_at_every_width():
    assert {clean_text(wrapped(STORY, width)).text for width in range(32, 130)} == {STORY}


@pytest.mark.parametrize(
    "text",
    [
        STORY,
        CHAT,
        STORY.replace("\n\n", "\n"),
        "Harbour News\n" + STORY,
        "The ferry was late again on Monday morning.\nIts captain blamed the fog on the water.\nHe resigned.",
        "Bring these things with you on the day of the trip:\n- a coat\n- boots\n1. Meet at nine",
    ],
)
def test_typed_line_breaks_stay(text):
    assert clean_text(text).text == text


def test_a_wrapped_transcript_keeps_only_the_breaks_between_turns():
    assert clean_text(wrapped(CHAT, 50)).text == CHAT


def test_a_colon_early_in_a_wrapped_line_is_no_turn():
    text = (
        "The committee met twice and gave its reasons as\nfollows: the bridge was old and the river was high."
    )
    assert clean_text(text).text == text.replace("\n", " ")


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.text(" \t\r\n\f\x00\x1c\x85\u2029\u200b\u00ad\u0301“'-:.ae😀", max_size=30))
def test_each_character_maps_to_its_own_range_of_the_original(text):
    cleaned = clean_text(text)
    assert len(cleaned.text) == len(cleaned.starts) == len(cleaned.ends)
    assert (cleaned.starts < cleaned.ends).all() and (cleaned.ends[:-1] <= cleaned.starts[1:]).all()
    for character, start in zip(cleaned.text, cleaned.starts):
        assert character not in "ae-:.😀" or text[start] == character
    assert cleaned.text == cleaned.text.strip()
