import pytest
import spacy

from tests.quotations.reading import DIALOGUE, addressees, lines, speakers, who


@pytest.mark.parametrize(
    ("text", "cue"),
    [
        ('"The bridge is closed," said Nora.', "said"),
        ('"Is the bridge closed?" Nora asked.', "asked"),
        ('Nora told the driver, "The bridge is closed."', "told"),
        ('Nora looked up and said:\n\n"The bridge is closed."', "said"),
        ('"The bridge is closed," Nora grumbled.', "grumbled"),
        ('"The bridge is closed," according to Nora Quill.', "according"),
        ('The driver was told by Nora, "The bridge is closed."', "told"),
    ],
)
def test_a_speech_tag_gives_the_speaker(nlp, text, cue):
    (quote,) = nlp(text)._.coref_quotes
    assert "Nora" in quote.speaker.main.span.text
    assert (quote.cue.text, quote.rule) == (cue, "speech_tag")
    assert quote.score > 0.8


def test_nobody_is_guessed_where_nobody_is_about(nlp):
    (quote,) = nlp('"The bridge is closed."')._.coref_quotes
    assert (quote.speaker, quote.addressee, quote.cue, quote.score, quote.rule) == (None,) * 5


def test_untagged_lines_take_turns(nlp):
    doc = nlp(DIALOGUE)
    assert speakers(doc) == ["Nora", "Felix", "Nora", "Felix", "Nora"]
    assert addressees(doc) == ["Felix", "Nora", "Felix", "Nora", "Felix"]
    assert (who(doc, "I"), who(doc, "you")) == (["Felix", "Nora"], ["Felix", "Felix"])


def test_whoever_is_called_answers(nlp):
    doc = nlp(lines('"You left the stove on, Hugo," said Edith.', '"I did not. I was out all day."'))
    assert speakers(doc) == ["Edith", "Hugo"]
    assert who(doc, "You") + who(doc, "I") == ["Hugo"] * 3


def test_each_you_is_the_one_called_in_its_sentence(nlp):
    doc = nlp('"Hugo, you take the oars. And you steer, Edith," said Nora.')
    assert who(doc, "you") == ["Hugo", "Edith"]


def test_the_listener_of_a_tag_is_the_addressee(nlp):
    doc = nlp('"I know the way," Nora said to Felix. "You follow me."')
    assert (who(doc, "You"), who(doc, "me")) == (["Felix"], ["Nora"])


@pytest.mark.parametrize("paragraph", ['{} frowned. "I doubt it."', '"I doubt it." {} frowned.'])
def test_whoever_acts_in_the_paragraph_speaks(nlp, paragraph):
    assert speakers(nlp(lines(*map(paragraph.format, ("Nora", "Felix"))))) == ["Nora", "Felix"]


def test_a_speech_goes_on_over_open_paragraphs(nlp):
    doc = nlp(lines('"Why did you go?" asked Nora.', 'Felix said, "I was cold.', '"And I was hungry."'))
    assert speakers(doc) == ["Nora", "Felix", "Felix"]


def test_he_added_is_the_latest_speaker(nlp):
    doc = nlp(
        'Paul Grant opened the talks. "We have a deal," said Tom Reed, his deputy. "It is fair," he added.'
    )
    assert speakers(doc) == ["Reed", "Reed"]
    assert who(doc, "he") == ["Reed"]


def test_the_sources_of_a_report_do_not_talk_to_each_other(nlp):
    doc = nlp(
        lines(
            '"The council has no money left for a second bridge," Dana Pruitt said.',
            '"I have looked at every line of the budget myself."',
            '"The town cannot wait for another ten years," Carl Weber said.',
        )
    )
    assert speakers(doc) == ["Pruitt", "Pruitt", "Weber"]
    assert addressees(doc) == [None] * 3


def test_i_in_an_inner_quotation_is_the_inner_speaker(nlp):
    doc = nlp("\"Felix told me, 'I hate boats,' and I believed him,\" said Nora.")
    assert (speakers(doc), who(doc, "I")) == (["Nora"], ["Felix", "Nora"])


def test_sir_is_whoever_is_addressed(nlp):
    doc = nlp(
        lines(
            '"Good day, sir," Nora said to Felix.', "The hall filled.", '"Sit down, sir," Nora said to Hugo.'
        )
    )
    assert who(doc, "sir") == ["Felix", "Hugo"]


LETTER = ["Dear Felix,", "I have sold my house. You must visit me.", "Yours sincerely,", "Nora"]


@pytest.mark.parametrize(
    "text",
    [lines(*LETTER), "\n".join(LETTER), lines("Hugo picked it up.", *(f'"{line}' for line in LETTER)) + '"'],
)
def test_a_letter_is_its_signers(nlp, text):
    doc = nlp(text)
    assert set(zip(speakers(doc), addressees(doc))) == {("Nora", "Felix")}
    assert (who(doc, "I"), who(doc, "You")) == (["Nora"], ["Felix"])


def test_the_quoted_lines_of_a_mail_are_their_senders(nlp):
    doc = nlp(
        "On Tue, 4 Mar 2025 at 10:12, Ravi Menon <ravi@example.org> wrote:\n"
        "> I cannot come.\n\nI will move the meeting.\n\n> My train is late.\n"
    )
    assert speakers(doc) == ["Menon", "Menon"]
    assert who(doc, "I") == ["Menon", None]


def test_the_turns_of_a_transcript_are_quotations(nlp):
    doc = nlp("Ida: My bike is gone.\nSam: Was your lock broken?\nIda: It was cut.")
    assert [quote.span.text for quote in doc._.coref_quotes][1] == "Was your lock broken?"
    assert (speakers(doc), addressees(doc)) == (["Ida", "Sam", "Ida"], ["Sam", "Ida", "Sam"])
    assert who(doc, "your") == ["Ida"]


def test_given_turns_without_a_label_in_the_text(parser, nlp):
    doc = parser("I cook. Do you clean? I rest.")
    doc.spans["coref_turns"] = [
        doc.char_span(*at, label=by) for *at, by in ((0, 7, "A"), (8, 21, "B"), (22, 29, "A"))
    ]
    first, second, third = nlp.get_pipe("coref_rules")(doc)._.coref_quotes
    assert [mention.span.text for mention in first.speaker] == ["I", "you", "I"]
    assert (second.speaker, second.addressee, third.speaker) == (None, first.speaker, first.speaker)


@pytest.fixture(scope="module")
def german():
    nlp = spacy.load("de_core_news_sm")
    nlp.add_pipe("coref_rules")
    return nlp


@pytest.mark.parametrize(
    "text",
    [
        '„Ich habe Hunger", sagte Heike. „Ich koche gleich", antwortete Jonas.',
        "Da rief Heike laut: »Ich habe Hunger.« Jonas antwortete: «Ich koche gleich.»",
        "„Ich habe Hunger, Jonas“, sagte Heike.\n\n„Ich koche gleich.“",
        "– Ich habe Hunger, sagte Heike.\n– Ich koche gleich, antwortete Jonas.",
    ],
)
def test_german(german, text):
    doc = german(text)
    assert speakers(doc) == who(doc, "Ich") == ["Heike", "Jonas"]
    assert addressees(doc) == ["Jonas", "Heike"]


def test_a_german_letter(german):
    doc = german("Liebe Heike,\n\nich habe mein Haus verkauft. Du musst kommen.\n\nViele Grüße\nJonas")
    assert (who(doc, "ich"), who(doc, "Du")) == (["Jonas"], ["Heike"])


def test_you_in_a_message_without_a_signature_is_whom_it_greets(german):
    doc = german("Sehr geehrter Herr Albers,\n\nwir haben Ihren Brief erhalten und senden Ihnen die Akte.")
    assert who(doc, "Ihren") + who(doc, "Ihnen") == ["Albers"] * 2
    assert doc._.coref_quotes == []
