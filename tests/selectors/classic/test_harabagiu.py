import srsly

from tests.helpers import chain_texts
from tests.selectors.classics import block, component, fitted

TEXT = "Tom phoned Bill. He was late."


def test_the_mined_rules_follow_the_corpus(parser):
    subjects = fitted(parser, "harabagiu", ["[Peter]1 met John. [He]1 smiled."])
    objects = fitted(parser, "harabagiu", ["Peter met [John]1. [He]1 smiled."])
    assert chain_texts(subjects(parser(TEXT))) == [["Tom", "He"]]
    assert chain_texts(objects(parser(TEXT))) == [["Bill", "He"]]


def test_a_rule_is_as_strong_as_it_was_accurate(parser):
    texts = ["[Peter]1 met John. [He]1 smiled."] * 3 + ["Peter met [John]1. [He]1 smiled."]
    (chain,) = fitted(parser, "harabagiu", texts)(parser(TEXT))._.coref_chains
    assert (chain[0].span.text, round(chain[1].score, 2)) == ("Tom", round(61 / 82, 2))


def test_a_saved_component_has_its_rules_as_a_file_that_loads(parser, tmp_path):
    component(parser, selector=block("harabagiu")).to_disk(tmp_path, exclude=["mentions", "constraints"])
    path = tmp_path / "selector" / "rules.yml"
    assert srsly.read_yaml(path)["rules"][0]["description"].startswith("Right for ")
    pipe = parser.create_pipe("coref_rules", config={"constraints": {"files": [str(path)]}})
    links = pipe.license([parser("The old bank opened. Peter said that he likes the old bank. He left.")])
    assert any(links.rule_names[rule].startswith("mined_") for rule in links.rule)
