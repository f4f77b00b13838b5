import pytest
import spacy

from spacy_coref_rules.core.terms import describe_term
from spacy_coref_rules.training.adapting.evidence import TermCounts


def learned(nlp, *texts):
    counts = TermCounts()
    docs = {text: nlp(text) for text in set(texts)}
    counts.add(nlp.get_pipe("coref_rules").license([docs[text] for text in texts]).mentions)
    return list(map(describe_term, counts.terms()))


THING = ["Oscar lost its settings.", "Oscar crashed, and it would not start.", "Oscar switched itself off."]
DEFINED = "The Harlow Transport Authority (HTA) closed the bridge."


@pytest.mark.parametrize(
    ("texts", "term"),
    [
        (THING, "Oscar: class object, gender neuter"),
        ([*THING, "Oscar is a charity."], "Oscar: class organization, gender neuter"),
        (
            ["Peter Quill lost her key.", "Peter Quill said that she knew."] * 2,
            "Peter Quill: class person, gender feminine",
        ),
        (["The tenant shall pay its rent."] * 6, "tenant: class organization, gender any"),
        (["The schooner lost her mast."] * 6, "schooner: gender any"),
        (["The bakery changed their hours."] * 6, "bakery: number either"),
        ([DEFINED] * 2, "HTA: same as Harlow Transport Authority"),
    ],
)
def test_easy_cases_teach_a_term(nlp, texts, term):
    assert learned(nlp, *texts) == [term]


@pytest.mark.parametrize(
    "texts",
    [
        THING[:2],
        [*THING, "Oscar said that he knew.", "Oscar lost his key."],
        [*THING, "Mr Oscar came in.", "We met Mr Oscar."],
        ["Anna Berg filed the report. It was late."] * 20,
        ["Anna Berg tested Oscar. It crashed."] * 20,
        ["Anna Berg smiled. It is clear that the plan works."] * 20,
        ["The nurse said that she knew.", "The nurse lost her key."] * 10,
        [DEFINED],
        [DEFINED, "The Hull Tenants Association (HTA) met."] * 2,
        ["We flew to Paris (France) in May."] * 3,
    ],
    ids="too-few mixed titled rival-noun rival-name empty-it occupation once two-meanings place".split(),
)
def test_doubtful_evidence_teaches_nothing(nlp, texts):
    assert learned(nlp, *texts) == []


def test_a_german_pronoun_tells_the_gender_of_a_person_but_makes_no_thing_a_person():
    nlp = spacy.load("de_core_news_sm")
    nlp.add_pipe("coref_rules")
    texts = ["Andrea Rossi sagte, dass er müde sei.", "Der Rhein ist lang. Er fließt schnell."] * 4
    assert learned(nlp, *texts) == ["Andrea Rossi: class person, gender masculine"]
