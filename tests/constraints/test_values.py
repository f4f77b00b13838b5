import numpy as np
import pytest
import spacy

from spacy_coref_rules import RuleError
from spacy_coref_rules.constraints.premises import parse_constraint
from spacy_coref_rules.core.packing import pack, unpack
from tests.helpers import stages

TEXT = (
    "The tenant paid the landlord. Dr. Lopez met the owner's agent. We flew to London. He or she must sign."
)


@pytest.fixture(scope="module")
def matching(parser):
    mentions = stages(parser, TEXT)[1].mentions
    everyone = np.arange(len(mentions))
    return lambda line: [
        mentions.text(each) for each in everyone[parse_constraint(line).holds(mentions, everyone, everyone)]
    ]


def config(tmp_path, *premise, version=2):
    lines = "".join(f"      - {line}\n" for line in premise)
    (tmp_path / "own.yml").write_text(f"version: {version}\nrules:\n  - name: own\n    premise:\n{lines}")
    return {"constraints": {"files": [str(tmp_path / "own.yml")]}}


@pytest.mark.parametrize(
    "values",
    [
        "tenant | landlord",
        "tenant, landlord",
        "tenant,landlord,",
        "Tenant or Landlord",
        "lessee, tenant, or landlord",
        "\"tenant\" | 'landlord'",
        "“tenant” or ‘landlord’",
        '["tenant", "landlord", "a=b"]',
        "(tenant|landlord)",
    ],
)
def test_a_list_however_it_is_written(matching, values):
    assert matching(f"anaphor.lemma = {values}") == ["The tenant", "the landlord"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("wording = the tenant, the landlord", ["The tenant", "the landlord"]),
        ("wording = the tenant or the landlord", ["The tenant", "the landlord"]),
        ('wording = "the owner’s agent"', ["the owner's agent"]),
        ("wording = the owner 's agent", ["the owner's agent"]),
        ('wording = "he or she"', ["He or she"]),
        ("wording = he or she | the tenant", ["The tenant", "He or she"]),
        ("title = Dr.", ["Dr. Lopez"]),
        ("entity_label = PERSON, gpe", ["Dr. Lopez", "London"]),
        ('category = "name" or coordination', ["Dr. Lopez", "London", "He or she"]),
    ],
)
def test_values_of_each_feature(matching, line, expected):
    assert matching(f"anaphor.{line}") == expected


def test_an_unquoted_phrase_with_or_still_matches_whole(matching):
    assert "He or she" in matching("anaphor.wording = he or she")


def test_a_label_that_the_pipeline_lacks_is_warned_of(matching):
    with pytest.warns(UserWarning, match="PERSN"):
        assert matching("anaphor.entity_label = PERSN") == []


@pytest.mark.parametrize(
    ("premise", "cause"),
    [
        (["anaphor.lemma = the tenant"], "one word"),
        (["anaphor.lemma = tenant and landlord"], "one word"),
        (['anaphor.lemma = "tenant'], "not closed"),
        (["anaphor.wording = the ten*"], "patterns"),
        (["anaphor.lemma = antecedant.lemma"], "read as a word"),
        (["anaphor.lemma = antecedent.sentence"], "different values"),
        (["anaphor.lemma = tenant", "anaphor.lemma = lessee"], "never both hold"),
        (["nested(anaphor, antecedent)", "apart"], "never both hold"),
    ],
)
def test_what_can_never_match_is_an_error_and_in_version_1_a_warning(tmp_path, premise, cause):
    with pytest.raises(RuleError, match=f"own.yml: rule 'own'.*{cause}"):
        spacy.blank("en").add_pipe("coref_rules", config=config(tmp_path, *premise))
    with pytest.warns(UserWarning, match=f"own.yml: rule 'own'.*{cause}"):
        spacy.blank("en").add_pipe("coref_rules", config=config(tmp_path, *premise, version=1))


def test_saved_rules_load_whatever_their_values(tmp_path):
    component = spacy.blank("en").add_pipe("coref_rules", config=config(tmp_path, "anaphor.lemma = tenant"))
    licenser = component.stages["constraints"]
    saved = unpack("rules", licenser.to_bytes())
    saved["files"][1]["content"]["rules"][0]["premise"] = ["anaphor.lemma = the tenant"]
    with pytest.warns(UserWarning, match="can never match"):
        licenser.from_bytes(pack("rules", {"files": saved["files"]}))
    assert licenser.rules[0].name == "own"
