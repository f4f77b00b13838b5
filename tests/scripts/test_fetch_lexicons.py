import gzip
import json
import re
import sys
from pathlib import Path

import pytest

from spacy_coref_rules.lang.sources import read_table
from tests.helpers import ROOT, load_script

WORDNET = Path("/usr/share/wordnet")
TABLES = load_script("fetch_lexicons").TABLES


def country(short, long, people=True):
    names = {"conventional short form": {"text": short}, "conventional long form": {"text": long}}
    nationality = {"noun": {"text": "Islander(s)"}, "adjective": {"text": "<em>Island</em>&nbsp;"}}
    return json.dumps(
        {
            "Government": {"Country name": names},
            "People and Society": {"Nationality": nationality} if people else {},
        }
    )


FILES = {
    "resources/gender/gender.aa.gz": gzip.compress(
        b"! o'hara\t9 8 2 1\n! big dog\t50 0 0 0\n# men\t0 0 0 99\n! odd !\t30 0 0 0\ncaf\xe9\t0 0 40 0\n"
    ),
    "resources/gender/gender.ab.gz": gzip.compress(b"rare\t10 9 0 0\nida !\t1 70 2 0\noar\t0 0 25 3\n"),
    "raw-data/yob1880.txt": "Ida,F,100\r\nIda,M,5\r\n",
    "raw-data/yob1881.txt": "Ida,F,20\r\nSam,M,7\r\n",
    "data/cleaned/2012/mitte.csv": "vorname,anzahl,geschlecht\nJördis,1,w\nTypo,1,m\nA.,4,m\nvan,3,m\n",
    "data/cleaned/2017/mitte.csv": "vorname,anzahl,geschlecht,position\nJördis,2,w,1\nJan-Ole,2,m,2\n",
    "data/source/2017/mitte.csv": "anzahl;vorname;geschlecht\n2;Jördis;w\n",
    "africa/aa.json": country("C&ocirc;te Bleue", "none"),
    "africa/bb.json": country("none", "Union of Reefs"),
    "oceans/cc.json": country("Bare Rock", "none", people=False),
}


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("bergsma_lin/gender_number.tsv", ["! o'hara|9|8|2|1", "ida !|1|70|2|0", "oar|0|0|25|3"]),
        ("ssa_names/names.tsv", ["Ida|120|5", "Sam|0|7"]),
        ("berlin_names/names.tsv", ["Jan-Ole|0|2", "Jördis|3|0"]),
        (
            "demonyms/demonyms.tsv",
            ["Côte Bleue|||Islander(s)|Island", "Union of Reefs|Union of Reefs||Islander(s)|Island"],
        ),
    ],
)
def test_a_source_becomes_its_table(name, rows, serving, tmp_path, capsys):
    script = serving("fetch_lexicons", FILES)
    script.write_table(tmp_path / name, script.TABLES[name], WORDNET)
    assert ["|".join(row) for row in read_table(tmp_path / name)] == rows
    assert "DIFFERS" in capsys.readouterr().out


@pytest.mark.skipif(not WORDNET.exists(), reason="needs WordNet's database, as in Debian's wordnet-base")
def test_wordnet_gives_the_table_of_the_bundled_lexicon(tmp_path, capsys):
    load_script("fetch_lexicons").write_table(tmp_path / "a.tsv", TABLES["wordnet/noun_classes.tsv"], WORDNET)
    assert "the same as" in capsys.readouterr().out


def test_a_missing_source_is_named_and_the_other_tables_are_written(serving, tmp_path, monkeypatch, capsys):
    script = serving("fetch_lexicons", FILES)
    script.TABLES = {
        name: script.TABLES[name] for name in ("wordnet/noun_classes.tsv", "ssa_names/names.tsv")
    }
    monkeypatch.setattr(sys, "argv", ["fetch", str(tmp_path / "out"), "--wordnet", str(tmp_path / "nowhere")])
    with pytest.raises(SystemExit) as stop:
        script.main()
    assert stop.value.code
    assert "nowhere has no files" in capsys.readouterr().err
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["ssa_names"]


def test_the_manual_lists_the_tables():
    page = (ROOT / "docs/lexicon.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `(\w+/[\w.]+)`", page, re.M) == list(TABLES)
