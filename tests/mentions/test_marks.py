"""Which stretches of text are quotations, and what reports each."""

import pytest


def quotations(doc):
    return [quote.span.text for quote in doc._.coref_quotes]


@pytest.mark.parametrize("marks", ['""', "“”", "‘’", "''", "«»"])
def test_an_interrupted_speech_is_two_quotations_with_one_cue(nlp, marks):
    first, second = (text.join(marks) for text in ("Come in,", "and shut the door."))
    doc = nlp(f"{first} said Nora, {second}")
    assert quotations(doc) == [first, second]
    assert [quote.cue.text for quote in doc._.coref_quotes] == ["said", "said"]


@pytest.mark.parametrize(
    "speech", ["‘I don’t like the boys’ games,’", "'We were goin' home,'", "‘’Tis late,’", "'Give 'em back,'"]
)
def test_an_apostrophe_is_no_quotation_mark(nlp, speech):
    assert quotations(nlp(f"{speech} said Nora.")) == [speech]


def test_a_mark_that_the_tokenizer_leaves_inside_a_word(nlp):
    doc = nlp('He turned to her--"Sit down." She sat. "Thank you," she said.')
    assert quotations(doc) == ['her--"Sit down."', '"Thank you,"']


@pytest.mark.parametrize(
    "text",
    [
        'She read "Moby Dick" and joined the so-called "whale club".',
        'The ship was called "Hope".',
        'Marlin Freight Ltd. (the "Carrier") shall deliver the goods.',
        "The rock 'n' roll of the '50s was loud.",
        'The board is 5" wide and 8" long.',
        "Things to pack:\n— a tent.\n— two lamps.",
        "> A line that nobody is said to have written.",
    ],
)
def test_titles_terms_and_lists_are_no_quotations(nlp, text):
    assert quotations(nlp(text)) == []


def test_a_reported_phrase_is_a_quotation(nlp):
    (quote,) = nlp('The minister called the plan "a waste of money".')._.coref_quotes
    assert (quote.cue.text, quote.speaker.main.span.text) == ("called", "The minister")


def test_a_stray_mark_does_not_swallow_a_long_text(nlp):
    doc = nlp('Nora said: "It is late. ' + "The rain went on and on. " * 50)
    assert quotations(doc) == ['"It is late.']


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("—I am cold, said Nora.", ["—I am cold,"]),
        ("—I am cold, Nora said. Shut the door.", ["—I am cold,", "Shut the door."]),
        ("— I am cold, — said Nora. — Shut the door.", ["— I am cold,", "Shut the door."]),
    ],
)
def test_speech_after_a_dash_leaves_its_tag_out(nlp, line, parts):
    reply = "—Well, Felix said he would bring wood."
    assert quotations(nlp(f"{line}\n\n{reply}")) == [*parts, reply]


def test_a_sentence_that_reports_other_words_is_no_tag(nlp):
    (quote,) = nlp('"Have you heard the news?" Felix replied that he had not.')._.coref_quotes
    assert quote.cue is None
