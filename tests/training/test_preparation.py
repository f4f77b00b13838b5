import shutil
from dataclasses import replace

import pytest
import spacy

from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.training import preparation
from spacy_coref_rules.training.corpora import PublicCorpus, Split, public_corpora
from spacy_coref_rules.training.parsed import read_description, read_examples
from tests.helpers import ROOT

SAMPLE = ROOT / "assets" / "sample"


def test_examples_keep_the_parse_and_hide_the_chains(sample):
    first, *others = read_examples(spacy.blank("en"), sample / "dev.spacy")
    assert len(others) == 2
    assert first.predicted.has_annotation("DEP") and first.predicted.ents
    assert not first.predicted.spans and not first.predicted.user_data
    assert [span.text for span in first.reference.spans["coref_clusters_3"]] == ["the lamp", "it"]
    assert read_description(sample)["train"]["documents"] == 12


@pytest.mark.parametrize(("coverage", "full"), [("full", 6), ("partial", 0)])
def test_public_corpora_get_their_declared_coverage_and_credit(tmp_path, monkeypatch, coverage, full):
    (tmp_path / "gum").mkdir()
    for name in ("a", "b", "c"):
        shutil.copy(SAMPLE / "dev" / "stories.sgml", tmp_path / "gum" / f"{name}.sgml")
    (tmp_path / "gum" / "kept_back.sgml").write_text("<DOC><COREF>")
    splits = {"train": Split(only=["a", "b"]), "dev": Split(only=["c"])}
    corpus = PublicCorpus("en", "gum", "Tiny", "Its makers", "CC0", "*.sgml", "its URL", "", splits, coverage)
    monkeypatch.setattr(preparation, "public_corpora", lambda lang: [corpus])
    description = preparation.prepare(tmp_path, tmp_path / "out", "en")
    assert description["sources"] == [{"credit": corpus.credit, "documents": 6, "fully_annotated": full}]
    assert description["public"]


@pytest.mark.parametrize(
    ("base", "message"), [("en_core_web_typo", "Cannot load the base"), ("blank:de", "is for 'de'")]
)
def test_a_wrong_base_pipeline_is_named(tmp_path, base, message):
    with pytest.raises(CorefError, match=message):
        preparation.prepare(SAMPLE, tmp_path / "out", "en", base)
    assert not (tmp_path / "out").exists()


def test_a_borrowed_corpus_is_parsed_and_licensed_in_its_own_language(tmp_path, monkeypatch):
    borrowed, *_, own = public_corpora("de")
    assert (own.lang, borrowed.lang, list(borrowed.splits)) == ("de", "en", ["train"])
    shutil.copytree(ROOT / "assets" / "sample-de" / "dev", tmp_path / own.folder)
    shutil.copytree(SAMPLE / "dev", tmp_path / borrowed.folder)
    corpora = [
        replace(corpus, files="*.sgml", splits=splits)
        for corpus, splits in ((own, {"train": Split(), "dev": Split()}), (borrowed, {"train": Split()}))
    ]
    monkeypatch.setattr(preparation, "public_corpora", lambda lang: corpora)
    preparation.prepare(tmp_path, tmp_path / "out", "de")

    german = spacy.blank("de")
    examples = list(read_examples(german, tmp_path / "out" / "train.spacy"))
    assert [example.predicted.lang_ for example in examples] == ["de"] * 2 + ["en"] * 3
    learned = []
    for pipeline in (german, spacy.blank("en")):
        pipe = pipeline.create_pipe("coref_rules", config={"selector": {"@misc": "coref_rules.corudis.v1"}})
        pipe.initialize(lambda: examples[2:], fit=True)
        learned.append(pipe.stages["selector"].parameters)
    assert learned[0] == learned[1] and learned[0]["counts"]
    assert german.add_pipe("coref_rules").update(examples)["coref_rules"] > 0


def test_a_base_pipeline_must_parse(tmp_path):
    with pytest.raises(CorefError, match="does not parse"):
        preparation.prepare(SAMPLE, tmp_path, "en", "blank:en")


def test_a_split_without_chains_is_named(tmp_path):
    shutil.copytree(SAMPLE, tmp_path / "own")
    (tmp_path / "own/dev/stories.sgml").write_text(
        '<DOC><DOCNO>x</DOCNO><TXT><COREF ID="1">Nothing</COREF> repeats.</TXT></DOC>'
    )
    with pytest.raises(CorefError, match="dev has no coreference chains"):
        preparation.prepare(tmp_path / "own", tmp_path / "out", "en")
