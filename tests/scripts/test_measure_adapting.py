import json
import re

import pytest

from tests.helpers import ROOT, load_script


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return load_script("measure_adapting")


def test_the_sample_reports_are_those_of_the_templates(script):
    lines = (ROOT / "assets/reports/texts.jsonl").read_text(encoding="utf-8").splitlines()
    assert [json.loads(line)["text"] for line in lines] == script.experiments.reports.write_reports(0)


def test_each_method_is_measured_from_the_same_start(script, capsys):
    methods = ["co-training", "self-training", "roles", "terms"]
    script.main(
        [
            "texts",
            str(ROOT / "assets/reports/texts.jsonl"),
            str(ROOT / "assets/sample/dev"),
            "--seeds",
            "1",
            "--methods",
            *methods,
        ]
    )
    printed = capsys.readouterr().out
    assert re.findall(r"^([\w-]+): CoNLL [+-]", printed, re.M) == methods
    assert "4 terms\nterms: CoNLL +0.0, pronouns +0.0" in printed


def test_the_simulated_user_gives_a_curve_for_each_order_of_rows(script, tmp_path, capsys):
    pytest.importorskip("matplotlib")
    plot, dev = tmp_path / "plot.svg", str(ROOT / "assets/sample/dev")
    script.main(["answers", dev, dev, "--seeds", "1", "--sizes", "4", "--plot", str(plot)])
    assert len(re.findall(r"; 4 (?:doubtful|random) rows: CoNLL \+0.0", capsys.readouterr().out)) == 4
    assert "doubtful rows" in plot.read_text(encoding="utf-8")
