import pytest
import spacy
from spacy.training import Example

from spacy_coref_rules.core.gold import COVERAGE_KEY
from spacy_coref_rules.errors import CorefError

TEXT = "Maria met Anna at noon. She smiled."
STAGES = ("coref_mentions", "coref_pleonastic", "coref_constraints", "coref_selector")


def example(parser, antecedent, coverage="full"):
    """The pronoun refers to the word at `antecedent`."""
    reference = parser(TEXT)
    reference.spans["coref_clusters_1"] = [reference[antecedent : antecedent + 1], reference[6:7]]
    reference.user_data[COVERAGE_KEY] = coverage
    return Example(parser(TEXT), reference)


def component(parser, selector="ranker"):
    return parser.create_pipe("coref_rules", config={"selector": {"@misc": f"coref_rules.{selector}.v1"}})


def antecedent(pipe, parser):
    return pipe(parser(TEXT))[6]._.coref_chains[0][0].span.text


@pytest.mark.parametrize("selector", ["ranker", "corudis"])
def test_one_component_learns_whatever_each_corpus_says(parser, selector):
    pipe = component(parser, selector)
    pipe(parser(TEXT))
    for word, name in ((0, "Maria"), (2, "Anna")):
        examples, optimizer = [example(parser, word)], parser.create_optimizer()
        pipe.initialize(lambda examples=examples: examples, fit=True)
        for _ in range(30):
            pipe.update(examples, sgd=optimizer)
        assert antecedent(pipe, parser) == name


def test_counts_come_from_fully_annotated_documents_if_there_are_any(parser):
    pipe, partial = component(parser, "corudis"), [example(parser, 2, "partial")] * 3
    pipe.initialize(lambda: [*partial, example(parser, 0)], fit=True)
    assert antecedent(pipe, parser) == "Maria"
    pipe.initialize(lambda: partial, fit=True)
    assert antecedent(pipe, parser) == "Anna"


@pytest.mark.parametrize("factories", [("coref_rules",), STAGES])
def test_training_another_component_leaves_the_weights_alone(factories):
    nlp = spacy.blank("en")
    nlp.add_pipe("textcat")
    pipe = [nlp.add_pipe(factory) for factory in factories][-1]
    before = pipe.to_bytes()
    examples = [Example.from_dict(nlp.make_doc(TEXT), {"cats": {"a": 1.0, "b": 0.0}})]
    optimizer = nlp.initialize(lambda: examples)
    assert nlp.update(examples, sgd=optimizer)["textcat"] > 0
    with nlp.use_params(optimizer.averages):
        assert pipe.to_bytes() == before


def test_a_corpus_without_chains_is_refused_and_the_weights_stay(parser):
    pipe = component(parser)
    before = pipe.to_bytes()
    with pytest.raises(CorefError, match="no 'coref_clusters_N'"):
        pipe.initialize(lambda: [Example(parser(TEXT), parser(TEXT))], fit=True)
    assert pipe.to_bytes() == before


@pytest.mark.parametrize(
    "learn",
    [lambda pipe, each: pipe.initialize(lambda: [each], fit=True), lambda pipe, each: pipe.update([each])],
    ids=["initialize", "update"],
)
class TestRefusals:
    def test_the_last_stage_alone_cannot_learn(self, parser, learn):
        with pytest.raises(CorefError, match="cannot be trained. Train 'coref_rules'"):
            learn(parser.create_pipe("coref_selector"), example(parser, 0))

    def test_unparsed_examples_name_the_reader(self, parser, learn):
        unparsed = Example(parser.make_doc(TEXT), example(parser, 0).reference)
        with pytest.raises(CorefError, match="ParsedCorpus.*frozen_components"):
            learn(component(parser), unparsed)


def test_the_last_stage_loads_what_the_whole_component_learned(parser, tmp_path):
    whole, config = component(parser, "corudis"), {"selector": {"@misc": "coref_rules.corudis.v1"}}
    whole.initialize(lambda: [example(parser, 2)], fit=True)
    whole.to_disk(tmp_path)
    last = parser.create_pipe("coref_selector", config=config).from_disk(tmp_path)
    assert last.stages["selector"].to_bytes() == whole.stages["selector"].to_bytes()
