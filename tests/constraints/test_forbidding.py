import pickle

import numpy as np
import pytest
import spacy

from spacy_coref_rules import RuleError, explain
from spacy_coref_rules.core.choices import Choices
from spacy_coref_rules.linkers.partition import Partition
from tests.helpers import chain_texts, stages

LETTER = "Maria Lopez opened the letter. She smiled."
NO_PERSON = ["anaphor.lemma = she", "antecedent.entity_label = PERSON"]
NO_SURNAME = ["anaphor.wording = lopez", "antecedent.wording = maria lopez"]


@pytest.fixture
def forbidding(tmp_path):
    def config(*premises, **more):
        rules = "".join(
            f"  - {{name: no_{number}, forbid: true, premise: {premise}}}\n"
            for number, premise in enumerate(premises)
        )
        (tmp_path / "no.yml").write_text(f"rules:\n{rules}")
        return {"constraints": {"files": [str(tmp_path / "no.yml")], **more}}

    return config


def together(doc, *texts):
    return any(set(texts) <= set(chain) for chain in chain_texts(doc))


@pytest.mark.parametrize(
    ("text", "premise", "pair"),
    [
        (LETTER, NO_PERSON, ("Maria Lopez", "She")),
        ("Maria Lopez hurt herself.", ["anaphor.category = reflexive"], ("Maria Lopez", "herself")),
        ('"I am late," said Maria Lopez.', ["anaphor.person = first"], ("I", "Maria Lopez")),
        ("Maria Lopez came in. She sat down. Lopez smiled.", NO_SURNAME, ("Maria Lopez", "Lopez")),
    ],
    ids=["chosen", "bound", "speaker", "by way of a third"],
)
def test_the_pair_is_kept_out_of_one_chain(resolve, forbidding, text, premise, pair):
    assert together(resolve(text), *pair)
    assert not together(resolve(text, **forbidding(premise)), *pair)


def test_a_far_pair_is_not_joined_by_the_mentions_between(resolve, forbidding):
    text = "Maria Lopez came in. " + "She sat on a chair by the door. " * 30 + "Maria hurt herself."
    config = forbidding(["anaphor.category = reflexive", "antecedent.wording = maria lopez"])
    assert together(resolve(text), "Maria Lopez", "herself")
    assert not together(resolve(text, **config), "Maria Lopez", "herself")


def test_the_next_best_antecedent_is_taken(resolve, forbidding):
    doc = resolve("Anna Berg thanked the waitress. She smiled.", **forbidding(NO_PERSON))
    assert chain_texts(doc) == [["the waitress", "She"]]


def test_a_split_antecedent_can_be_forbidden(parser, forbidding):
    text, premise = "Anna met Ben. They left.", ["anaphor.lemma = they", "antecedent.lemma = ben"]
    for settings, split in (({}, True), (forbidding(premise), False)):
        component = parser.create_pipe("coref_rules", config=settings)
        assert bool(component.predict([parser(text)]).resolution.splits) == split


def test_it_beats_a_certain_rule(resolve, forbidding):
    text, hints = "Initech grew. Globex moved.", {"aliases": [["Initech", "Globex"]]}
    assert chain_texts(resolve(text, hints=hints)) == [["Initech", "Globex"]]
    assert chain_texts(resolve(text, hints=hints, **forbidding(["anaphor.lemma = globex"]))) == []


def test_certain_links_do_not_add_up_to_a_forbidden_pair(parser, forbidding):
    config = forbidding(["anaphor.lemma = globex", "antecedent.lemma = initech"])
    text, hints = "Initech grew. Acme hired. Globex moved.", {"aliases": [["Initech", "Acme", "Globex"]]}
    for settings, made in (({}, 2), (config, 1)):
        assert len(stages(parser, text, hints=hints, **settings)[1].certain) == made


def test_it_binds_a_linker_that_heeds_nothing(parser, forbidding):
    def nearest(links, scores):
        first = np.where(np.diff(links.offsets) > 0, links.offsets[:-1], -1)
        return Choices(first, np.ones(len(first)))

    component = parser.create_pipe("coref_rules", config=forbidding(NO_SURNAME))
    component.stages["linker"] = nearest
    doc = component(parser("Maria Lopez came in. She sat down. Lopez smiled."))
    assert chain_texts(doc) and not together(doc, "Maria Lopez", "Lopez")


def test_it_holds_for_links_added_between_renumbered_mentions(parser, forbidding):
    links = stages(parser, f"The door shut. {LETTER}", **forbidding(NO_PERSON))[1].select(np.zeros(0, int))
    links.mentions = links.mentions.select(np.arange(len(links.mentions)) > 0)
    assert links.mentions.text(2) == "She"
    added = links.extended(np.array([2, 2]), np.array([0, 1]), "encoder")
    assert [added.mentions.text(each) for each in added.antecedent] == ["the letter"]


def test_undoing_a_join_lifts_its_barrier(parser, forbidding):
    text = "Maria Lopez came in. She sat down. Lopez smiled."
    partition = Partition(stages(parser, text, **forbidding(NO_SURNAME))[1])
    mark = partition.mark()
    partition.join(1, 0)
    assert not partition.can_join(2, 1)
    partition.undo_to(mark)
    assert partition.can_join(2, 1) and not partition.can_join(2, 0)


def test_explain_names_the_rule(parser, forbidding):
    nlp = spacy.blank("en")
    nlp.add_pipe("coref_rules", config=forbidding(NO_SURNAME, NO_PERSON))
    explanation = explain(nlp, parser(LETTER)[6])
    found = {each.mention.text: (each.status, each.rule) for each in explanation.candidates}
    assert found["Maria Lopez"] == ("forbidden", "no_1")
    assert "forbidden by the rule no_1" in str(explanation)


def test_it_is_saved_pickled_and_handed_on(parser, forbidding, tmp_path):
    nlp = spacy.blank("en")
    for name in ("coref_mentions", "coref_pleonastic", "coref_constraints", "coref_selector"):
        nlp.add_pipe(name, config=forbidding(NO_SURNAME) if name == "coref_constraints" else {})
    nlp.to_disk(tmp_path / "saved")
    (tmp_path / "no.yml").unlink()
    for copy in (spacy.load(tmp_path / "saved"), pickle.loads(pickle.dumps(nlp))):
        doc = copy(parser("Maria Lopez came in. She sat down. Lopez smiled."))
        assert chain_texts(doc) and not together(doc, "Maria Lopez", "Lopez")


def test_it_can_be_disabled_and_so_can_the_encoders_rules(resolve, forbidding):
    doc = resolve(LETTER, **forbidding(NO_PERSON, disable=["no_0", "encoder", "clause"]))
    assert together(doc, "Maria Lopez", "She")


def test_a_value_that_can_never_match_is_an_error_in_any_version(resolve, forbidding):
    with pytest.raises(RuleError, match="can never match"):
        resolve(LETTER, **forbidding(["anaphor.lemma = the tenant"]))
