import pytest

from spacy_coref_rules import CorefError, resolve_chunks
from spacy_coref_rules.documents.pieces import find_places, rejoined

PIECES = ["Nora Quinn moved to Cork.", "She sang, and she danced.", "She left."]
TEXT = " ".join(PIECES)


def texts(nlp, *arguments, **options):
    return [chunk.text for chunk in resolve_chunks(nlp, *arguments, **options)]


def test_each_chunk_gets_a_name_once(nlp):
    chunks = resolve_chunks(nlp, TEXT, PIECES)
    assert [chunk.text for chunk in chunks] == [
        PIECES[0],
        "Nora Quinn sang, and she danced.",
        "Nora Quinn left.",
    ]
    assert [chunk.names for chunk in chunks] == [["Nora Quinn", "Cork"], ["Nora Quinn"], ["Nora Quinn"]]
    assert [TEXT[chunk.start : chunk.end] for chunk in chunks] == PIECES
    assert [TEXT[edit.start : edit.end] for chunk in chunks for edit in chunk.edits] == ["She", "She"]
    assert resolve_chunks(nlp, TEXT, [(chunk.start, chunk.end) for chunk in chunks]) == chunks


def test_overlapping_chunks_are_each_resolved_for_themselves(nlp):
    first, second = " ".join(PIECES[:2]), " ".join(PIECES[1:])
    assert texts(nlp, TEXT, [first, second]) == [first, second.replace("She", "Nora Quinn", 1)]


def test_a_description_is_not_repeated_either(nlp):
    text = "The old bridge fell. It was rotten."
    assert texts(nlp, text, [text, "It was rotten."], min_score=0.0) == [text, "The old bridge was rotten."]


def test_options(nlp):
    assert texts(nlp, TEXT, [TEXT], first_only=False)[0].count("Nora Quinn") == 4
    assert texts(nlp, TEXT, PIECES[2:], style="annotate") == ["She [Nora Quinn] left."]
    chat = "Ida: I am tired. I am going.\nSam: I see.\nIda: Yes."
    assert texts(nlp, chat, ["I am tired. I am going."], speakers=True) == ["Ida is tired. I am going."]


def test_a_word_that_is_cut_stays(nlp):
    cut = TEXT.index("She") + 2
    assert texts(nlp, TEXT, [(20, cut), range(cut, 999), (3, 3)]) == [
        "Cork. Sh",
        "e sang, and Nora Quinn danced. She left.",
        "",
    ]


def test_pieces_keep_their_own_white_space_and_markup(nlp):
    text = "# News\n\n**Nora Quinn** sang.\n\n- She\n  left `it`.\n"
    assert texts(nlp, text, ["- She  \nleft `it`."], markup="markdown") == ["- Nora Quinn  \nleft `it`."]
    page = "<p>Berg &amp; Sons Inc. is thriving.</p><p><b>It</b> is rich &amp; old.</p>"
    assert texts(
        nlp,
        page,
        [(page.index("<p><b>"), page.index(" is rich")), "It is rich & old."],
        markup="html",
        names={0: "R&L"},
        min_score=0.0,
    ) == [
        "<p><b>R&amp;L</b>",
        "R&L is rich & old.",
    ]


@pytest.mark.parametrize(
    ("pieces", "starts"),
    [
        (["a b.", "c.", "a b.", "c."], [0, 5, 8, 13]),
        (["a b. c.", "c. a b.", "a b. c."], [0, 5, 8]),
        (["b. c. a", "", " a b"], [2, 9, 7]),
    ],
)
def test_repeated_pieces_are_found_in_order(pieces, starts):
    assert [place.start for place in find_places("a b. c. a b. c.", pieces, False)] == starts


def test_pieces_are_put_together_again():
    assert (
        rejoined([(0, "One two"), (4, "two three."), (15, "Four."), (22, "Five")])
        == "One two three. Four.\n\nFive"
    )
    assert rejoined([(0, "One two"), (4, "six")]) is None


@pytest.mark.parametrize(
    ("chunks", "message"),
    [
        (["Nobody came."], "Chunk 0 .* not in the text"),
        ([(5, 2)], "does not fit"),
        ([3], "neither"),
        (TEXT, "list"),
    ],
)
def test_mistakes_are_named(nlp, chunks, message):
    with pytest.raises(CorefError, match=message):
        resolve_chunks(nlp, TEXT, chunks)
