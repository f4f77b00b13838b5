import pytest

from spacy_coref_rules.core.document import Document, Markable
from spacy_coref_rules.core.terms import Term
from spacy_coref_rules.core.traits import Gender, Sort
from spacy_coref_rules.corpus.docs import add_chains
from spacy_coref_rules.scoring.samples import Sample
from spacy_coref_rules.training.adapting.adaptation import Adaptation
from spacy_coref_rules.training.adapting.answers import Answer
from spacy_coref_rules.training.adapting.questions import Passage
from spacy_coref_rules.training.adapting.teaching import taught
from tests.helpers import chain_texts

NAMES = "Anna Maria Julia Laura Emma Alice".split()
PAIRS = [(first, second) for first in NAMES for second in NAMES if first != second]
SUBJECT, OBJECT = 0, 1


def story(pair):
    """The text, and the places of the two names and of the pronoun."""
    text = "{} phoned {}. She was at home.".format(*pair)
    return text, [(at := text.index(word), at + len(word), at) for word in (*pair, "She")]


def samples(parser, pairs, meant):
    for text, places in map(story, pairs):
        chain = [Markable(*places[meant]), Markable(*places[2])]
        yield Sample.of(add_chains(parser(text), Document(text, text, [chain])))


def answers(parser, pairs, meant):
    for text, (first, second, pronoun) in map(story, pairs):
        yield Answer(Passage(text, pronoun, [[first], [second]], text), {meant}), parser(text)


@pytest.fixture
def component(parser):
    return parser.create_pipe("coref_rules")


@pytest.mark.parametrize("labels", [samples, answers])
def test_labels_teach_a_habit_of_the_domain_and_the_rest_stays(component, parser, labels):
    probe = "Sarah phoned Helen. She was at home."
    assert chain_texts(component(parser(probe))) == [["Sarah", "She"]]
    adaptation = Adaptation(component, **{labels.__name__: list(labels(parser, PAIRS, OBJECT))})
    adaptation.learn_from_labels()
    assert adaptation.has_new_weights
    assert chain_texts(component(parser(probe))) == [["Helen", "She"]]
    assert chain_texts(component(parser("Tom bought a lamp. He carried it home."))) == [
        ["Tom", "He"],
        ["a lamp", "it"],
    ]


@pytest.mark.parametrize(
    ("pairs", "meant", "note"),
    [(PAIRS, SUBJECT, "no clear gain"), (PAIRS[:5], OBJECT, "Too few"), (PAIRS[:2] * 15, OBJECT, "Too few")],
    ids=["nothing new", "few decisions", "copies of two texts"],
)
def test_without_a_gain_the_weights_stay_and_it_is_said(component, parser, pairs, meant, note):
    before = component.to_bytes()
    adaptation = Adaptation(component, list(samples(parser, pairs, meant)))
    adaptation.learn_from_labels()
    assert component.to_bytes() == before
    assert note in list(adaptation.report())[-1]


def test_labels_veto_learned_terms_but_not_the_users_own(component, parser):
    wrong = [Term(name, sort=Sort.OBJECT, gender=Gender.NEUTER) for name in NAMES]
    adaptation = Adaptation(component, list(samples(parser, PAIRS, SUBJECT)))
    adaptation.use_terms(wrong[1:], given=wrong[:1])
    assert list(component.finding.terms.by_key.values()) == wrong[:1]
    assert "left out" in adaptation.notes[0]


def test_the_users_rows_overrule_those_that_the_pipeline_had_and_both_the_learned(component):
    Adaptation(component).use_terms([], [Term("Anna", evidence="had"), Term("Emma", evidence="had")])
    learned = [Term(name, evidence="learned") for name in ("Anna", "Emma", "Laura")]
    Adaptation(component).use_terms(learned, [Term("Emma", evidence="given")])
    assert [term.evidence for term in component.finding.terms.by_key.values()] == ["had", "given", "learned"]


@pytest.mark.parametrize(
    ("habit", "read", "labelled", "antecedent", "note"),
    [
        (OBJECT, PAIRS, [], "Helen", "have learned"),
        (OBJECT, PAIRS, PAIRS, "Sarah", "lowers the scores on the labels"),
        (OBJECT, PAIRS[:5], [], "Sarah", "too few"),
        (SUBJECT, PAIRS, [], "Sarah", "no gain beyond chance"),
    ],
    ids=["a gain", "vetoed by labels", "too little", "nothing new"],
)
def test_a_teacher_passes_on_a_new_habit(component, parser, habit, read, labelled, antecedent, note):
    teacher, before = parser.create_pipe("coref_rules"), component.to_bytes()
    Adaptation(teacher, list(samples(parser, PAIRS, habit))).learn_from_labels()
    adaptation = Adaptation(component, list(samples(parser, labelled, SUBJECT)))
    adaptation.learn_from_teacher(list(taught(teacher, component, [parser(story(pair)[0]) for pair in read])))
    assert note in adaptation.notes[-1]
    assert (component.to_bytes() == before) == (antecedent == "Sarah")
    assert chain_texts(component(parser("Sarah phoned Helen. She was at home."))) == [[antecedent, "She"]]
