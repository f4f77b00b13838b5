import csv
import io
from pathlib import Path

import pytest

from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.training.adapting.answers import Answer, gold_of_answers
from spacy_coref_rules.training.adapting.questions import Passage, Question, choose_questions
from spacy_coref_rules.training.adapting.sheet import read_answers, write_sheet

TEXT = "Zoë's sister met Anna. Rain fell. Wind blew. Night came. She left."
PASSAGE = Passage(TEXT, (57, 60, 57), [[(0, 12, 6)], [(0, 3, 0)], [(17, 21, 17)]], "story#0.0")
QUESTION = Question("story", 0, PASSAGE, [0, 23, 34, 45, 57], ["", "", ""], 1)


def rows(sheet):
    return list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))


def answered(typed, change=lambda key: key):
    key = rows(write_sheet([QUESTION]))[0]["key"]
    return read_answers(f"answer;key\n{typed};{change(key)}\n".encode(), "sheet.csv")


def test_a_row_shows_the_candidates_in_their_context():
    (row,) = rows(write_sheet([QUESTION]))
    assert row["context"] == "[1 [2 Zoë]'s sister] met [3 Anna]. … Wind blew. Night came. [[She]] left."
    shown = [row[name] for name in ("answer", "mention", "1", "2", "3", "4", "guess", "document")]
    assert shown == ["", "She", "Zoë's sister", "Zoë", "Anna", "", "1", "story"]


@pytest.mark.parametrize(
    ("typed", "chosen"),
    [("3", {2}), (" 3,00", {2}), ("3.0", {2}), ("0", set()), ("1 3", {0, 2}), ("1, 3", {0, 2})],
)
def test_an_answer_reads_back_with_its_passage(typed, chosen):
    assert answered(typed) == [Answer(PASSAGE, chosen)]


@pytest.mark.parametrize("typed", ["", "?"])
def test_a_row_may_stay_unanswered(typed):
    assert answered(typed) == []


@pytest.mark.parametrize("typed", ["4", "Anna", "-1", "0 1", "13", "1/3/2026"])
def test_an_impossible_answer_is_refused_with_its_row(typed):
    with pytest.raises(CorefError, match="sheet.csv: Row 2 has the answer .* from 1 to 3"):
        answered(typed)


@pytest.mark.parametrize("change", [lambda key: key[:-8], str.lower, lambda key: key[:3]])
def test_a_damaged_key_is_refused(change):
    with pytest.raises(CorefError, match="key of row 2 has been changed"):
        answered("1", change)


def test_a_later_format_asks_for_an_upgrade():
    with pytest.raises(CorefError, match="Upgrade"):
        answered("1", lambda key: "v2" + key[2:])


@pytest.mark.parametrize("name", ["format-1.csv", "format-1.xlsx"])
def test_a_stored_sheet_is_read(name):
    if name.endswith("xlsx"):
        pytest.importorskip("python_calamine")
    assert read_answers((Path(__file__).parent / "data" / name).read_bytes(), name) == [Answer(PASSAGE, {2})]


@pytest.mark.parametrize(("chosen", "right"), [({2}, ["Anna"]), (set(), [])])
def test_an_answer_judges_its_one_mention(nlp, chosen, right):
    links = nlp.get_pipe("coref_rules").license([nlp("Tom lost his key."), nlp(TEXT)])
    lost = Passage("Tom lost his key.", (9, 12, 9), [[(4, 8, 4)]], "")
    gold = gold_of_answers(links, [Answer(lost, {0}), Answer(PASSAGE, chosen)])
    text = links.mentions.text
    assert [text(each) for each in gold.judged.nonzero()[0]] == ["She"]
    assert [text(each) for each in links.antecedent[gold.right(links) & gold.known(links)]] == right


def test_doubtful_decisions_come_first_and_boilerplate_once(nlp):
    texts = ["Tom lost his key.", *["Anna met Maria near Clara. Later we saw her."] * 2]
    analysis = nlp.get_pipe("coref_rules").predict(list(nlp.pipe(texts)))
    batches = [(["a", "b", "c"], analysis)]
    asked = [(row["document"], row["mention"]) for row in rows(write_sheet(choose_questions(batches, 9)))]
    assert asked[0] == ("b", "her") and ("a", "his") in asked and ("c", "her") not in asked
    assert len(choose_questions(batches, 1)) == 1


def test_a_passage_of_a_long_text_holds_its_mention_and_candidates(nlp):
    doc = nlp(
        "The mill stood by the river, and nobody came. " * 30 + "Anna met Maria. We saw her. Rain fell."
    )
    questions = choose_questions([(["long"], nlp.get_pipe("coref_rules").predict([doc]))], 9)
    (question,) = (each for each in questions if each.passage.text.endswith("her."))
    text, mention, candidates, _ = question.passage
    assert (
        question.offset > 0 and doc.text[question.offset :].startswith(text) and text.startswith("The mill")
    )
    assert [text[start:end] for start, end, _ in (mention, *(each[0] for each in candidates[-2:]))] == [
        "her",
        "Anna",
        "Maria",
    ]
