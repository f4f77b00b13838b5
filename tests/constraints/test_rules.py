import pytest
import spacy

from spacy_coref_rules.errors import RuleError
from tests.helpers import chain_texts, stages

OWN_RULE = """\
version: 1
rules:
  - name: undersigned
    description: The signatory is the person last named, as in a café's lease.
    certain: true
    premise:
      - anaphor.lemma = signatory | undersigned
      - antecedent.category = name
      - antecedent.sort = person
      - apart
"""
LEASE = "Maria Lopez rents the shop. The signatory must pay monthly."


def with_file(tmp_path, content, encoding="utf-8"):
    path = tmp_path / "rules.yml"
    path.write_bytes(content.encode(encoding))
    return {"constraints": {"files": [str(path)]}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_adds_rules_however_it_is_saved(resolve, tmp_path, encoding, newline):
    doc = resolve(LEASE, **with_file(tmp_path, OWN_RULE.replace("\n", newline), encoding))
    assert chain_texts(doc) == [["Maria Lopez", "The signatory"]]
    assert doc._.coref_chains[0][1].rule == "undersigned"


def test_a_saved_pipeline_needs_its_rule_file_no_more(parser, tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("coref_rules", config=with_file(tmp_path, OWN_RULE))
    nlp.to_disk(tmp_path / "saved")
    (tmp_path / "rules.yml").unlink()
    doc = spacy.load(tmp_path / "saved").get_pipe("coref_rules")(parser(LEASE))
    assert doc._.coref_chains[0][1].rule == "undersigned"


def test_a_disabled_rule_licenses_nothing(resolve):
    text = "The European Space Agency built it. ESA was proud."
    assert ["The European Space Agency", "ESA"] in chain_texts(resolve(text))
    assert chain_texts(resolve(text, constraints={"disable": ["acronym"]})) == []


def test_disabling_an_unknown_rule_suggests_a_name(resolve):
    with pytest.raises(RuleError, match="did you mean 'acronym'"):
        resolve(LEASE, constraints={"disable": ["acronyms"]})


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("anaphor.colour = red", "unknown feature 'colour'"),
        ("anaphor.number = dual", "unknown value of number 'dual'"),
        ("c_comand(anaphor, antecedent)", "did you mean 'c_command'"),
        ("c_command(anaphor)", r"takes \(mention, mention\)"),
        ("c_command(first, second)", "unknown mention 'first'"),
        ("anaphor.number = antecedent.role", "different values"),
        ("anaphor.number != plural", "expected"),
        ("difference_above(anaphor.sentence, antecedent.sentence, two)", "not a whole number"),
        ("unheard_of", "unknown definition"),
        ("__import__('os').getcwd()", "unknown predicate"),
    ],
)
def test_a_mistake_names_the_file_the_rule_and_the_cause(resolve, tmp_path, line, cause):
    with pytest.raises(RuleError, match=f"rules.yml: rule 'undersigned'.*{cause}"):
        resolve(LEASE, **with_file(tmp_path, OWN_RULE.replace("apart", line)))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "list under 'rules'"),
        ("rules: [", "rules.yml"),
        (OWN_RULE.replace("version: 1", "version: 3"), "version 3"),
        (OWN_RULE.replace("name: undersigned", "name: acronym"), "'acronym': another rule"),
        (OWN_RULE.replace("premise", "premis"), "'undersigned': unknown key 'premis'"),
        ("rules:\n  - premise: [apart]", "number 1 has no name"),
    ],
)
def test_a_malformed_file_is_refused(resolve, tmp_path, content, cause):
    with pytest.raises(RuleError, match=cause):
        resolve(LEASE, **with_file(tmp_path, content))


def test_python_tags_are_not_run(resolve, tmp_path):
    made = tmp_path / "made"
    with pytest.raises(RuleError):
        resolve(LEASE, **with_file(tmp_path, f"rules: !!python/object/apply:os.mkdir ['{made}']"))
    assert not made.exists()


def test_a_missing_file_is_named(resolve, tmp_path):
    with pytest.raises(RuleError, match="absent.yml"):
        resolve(LEASE, constraints={"files": [str(tmp_path / "absent.yml")]})


def test_the_predicates_of_the_papers_table_2_can_be_written(parser, tmp_path):
    premise = [
        "anaphor.number = antecedent.number",
        "not c-command(anaphor, antecedent)",
        "compatible-gend-n-gend(anaphor.gender, antecedent.natural_gender)",
        "compatible-possdet(anaphor, antecedent)",
        "not copula-related(anaphor, antecedent)",
        "not depend(anaphor, antecedent)",
        "difference_above(anaphor.sentence, antecedent.sentence, 0)",
        "not matching-names(anaphor, antecedent)",
        "maximal(antecedent.sort)",
        "not similar-nouns(anaphor, antecedent)",
    ]
    content = "rules:\n  - name: table_2\n    premise:\n" + "".join(f"      - {line}\n" for line in premise)
    links = stages(parser, "The queen fed a horse. Her hat fell.", **with_file(tmp_path, content))[1]
    own = links.antecedent[links.rule == links.rule_names.index("table_2")]
    assert [links.mentions.text(mention) for mention in own] == ["a horse", "The queen"]


def test_the_version_may_be_in_quotes(tmp_path, resolve):
    config = with_file(tmp_path, OWN_RULE.replace("version: 1", "version: '1'"))
    assert chain_texts(resolve(LEASE, **config)) == [["Maria Lopez", "The signatory"]]
