import csv
import io

import pytest

from spacy_coref_rules.core.spreadsheets import read_table, write_table
from spacy_coref_rules.errors import CorefError

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "a;=1+1", 'a;"=1"', "a\n=1", "＝1"]


@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_opens_as_a_formula_whichever_delimiter_a_program_assumes(delimiter):
    text = write_table(["a", "b"], [["x", each] for each in FORMULAS]).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    assert len(cells) > len(FORMULAS)
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@＝"))]


def test_text_reads_back_as_it_was():
    texts = ["=1+1", "a;-b", "'quoted'", 'Zoë "Z", Ltd']
    rows = read_table(write_table(["a"], [[each] for each in texts]), ["a"])
    assert [row["a"] for _, row in rows] == texts


@pytest.mark.parametrize(
    "data",
    [
        "Same As;b\r\nZoë;2\r\n".encode("cp1252"),
        "same_as\tb\nZoë\t2\n".encode("utf-16"),
        "sep=,\nMy table,\n,\nb,same_as,,\n2, Zoë \n,\nb,same_as,,\n".encode(),
        "same_as,b\rZoë,2".encode(),
    ],
    ids=["semicolons", "Unicode text", "title and repeated header", "old Mac"],
)
def test_a_table_reads_alike_however_it_was_saved(data):
    assert [(row["same_as"], row["b"]) for _, row in read_table(data, ["same_as", "b"])] == [("Zoë", "2")]


def test_another_table_is_none_and_a_doubled_column_is_refused():
    assert read_table(b"a,c\n1,2\n", ["a", "b"]) is None
    with pytest.raises(CorefError, match="Two columns are named 'a'"):
        read_table(b"a,b,a\n1,2,3\n", ["a", "b"])
