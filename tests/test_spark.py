import os
import shutil
import sys

import pytest
import spacy

from spacy_coref_rules import spark as coref_spark
from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.pipeline import loading
from spacy_coref_rules.rewriting.options import Options
from spacy_coref_rules.spark import add_coref
from tests.documents.samples import PARAGRAPHS, STORY
from tests.helpers import ROOT, code_blocks

TEXTS = [*PARAGRAPHS, None, "", "Zoë 😀 met Tom. He thanked her.", STORY, "Rain fell."]


@pytest.fixture(scope="module")
def session():
    sql = pytest.importorskip("pyspark.sql", reason="needs the spark extra")
    if not shutil.which("java") and "JAVA_HOME" not in os.environ:
        pytest.skip("Spark needs Java")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        patch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
        settings = {
            "spark.driver.host": "127.0.0.1",
            "spark.driver.bindAddress": "127.0.0.1",
            "spark.ui.enabled": "false",
            "spark.sql.execution.arrow.maxRecordsPerBatch": "3",
        }
        session = sql.SparkSession.builder.master("local[1]").config(map=settings).getOrCreate()
        yield session
        session.stop()


def test_spark_gives_the_single_process_result(session, nlp):
    frame = session.createDataFrame(list(enumerate(TEXTS)), "n int, `the.text` string").repartition(2)
    rows = sorted(add_coref(frame, "the.text").collect())
    assert rows[0].__fields__ == ["n", "the.text", "coref_chains", "coref_resolved", "coref_error"]
    for text, row in zip(TEXTS, rows, strict=True):
        if text is None:
            assert row[2:] == (None, None, "The text is null.")
            continue
        doc = nlp(text)
        assert (row.coref_resolved, row.coref_error) == (doc._.coref_resolved, None)
        assert [[(m.start, m.end, m.text, m.main, m.rule) for m in chain] for chain in row.coref_chains] == [
            [(m["start"], m["end"], m.span.text, m == chain.main, m.rule) for m in chain]
            for chain in doc._.coref_chains
        ]
    assert rows[0].coref_chains


def test_the_example_in_the_manual(session, capsys):
    (example,) = code_blocks(ROOT / "docs/scale.md", "py")
    exec(example, {"frame": session.createDataFrame([("Ida sang. She left.",), (None,)], "text string")})
    assert "Ida sang. Ida left." in capsys.readouterr().out


def test_the_encoder_selector_runs_in_the_workers(session):
    pytest.importorskip("torch", reason="needs the extra 'encoder'")
    frame = session.createDataFrame(
        [("The council raised the rent. That angered the tenants.",)], "text string"
    )
    config = {"selector": {"@misc": "coref_rules.encoder.v1"}}
    (row,) = add_coref(frame, config=config).collect()
    assert [[mention.text for mention in chain] for chain in row.coref_chains] == [["raised", "That"]]


def test_a_failing_row_does_not_fail_the_job(session, tmp_path):
    spacy.blank("en").to_disk(tmp_path)
    frame = session.createDataFrame([("This pipeline has no parser.",), ("",)], "text string")
    failed, empty = add_coref(frame, pipeline=str(tmp_path), prefix="c").collect()
    assert failed.c_chains is None and "needs a dependency parse" in failed.c_error
    assert empty[1:] == ([], "", None)


def test_wrong_columns_are_refused_at_once(session):
    frame = session.createDataFrame([], "n int, text string, COREF_error string")
    for column, message in (("body", "no column 'body'"), ("n", "holds int"), ("text", "already has")):
        with pytest.raises(CorefError, match=message):
            add_coref(frame, column)


def test_a_worker_loads_the_pipeline_once(nlp, monkeypatch):
    pandas, loaded = pytest.importorskip("pandas", reason="needs the spark extra"), []
    monkeypatch.setattr(loading, "load_base", lambda name: loaded.append(name) or nlp)
    for _ in range(3):
        coref_spark._resolve_series("counted", "{}", pandas.Series(["Rain fell."]), None, Options())
    assert loaded == ["counted"]


def test_markup_and_options_for_the_resolved_text(session):
    frame = session.createDataFrame([("<p>Ida sang.<p>She left.<pre>She",)], "text string")
    (row,) = add_coref(frame, markup="html", style="annotate").collect()
    assert row.coref_resolved == "<p>Ida sang.<p>She [Ida] left.<pre>She"
    with pytest.raises(CorefError, match="'style' is"):
        add_coref(frame, style="loud")
