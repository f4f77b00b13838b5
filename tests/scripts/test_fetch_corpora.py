import shutil

import pytest

from spacy_coref_rules import CorefError
from spacy_coref_rules.corpus.reading import read_corpus

# Word 10 has no entry, as happens in the corpus.
WORDS = """Jördis baut ein Boot , das schwimmt . Sie _ sitzt im Boot .
Ein Mann kam , der winkte . Das freut ihn . Beide lachen darüber .""".split()


def level(*markables):
    rows = (
        f'<markable id="m{id}" span="{span}" phrase_type="{kind}" anaphor_antecedent="{pointer}"/>'
        for id, span, kind, pointer in map(str.split, markables)
    )
    doctype = '<!DOCTYPE markables SYSTEM "markables.dtd">'
    return f'{doctype}<markables xmlns="www.eml.org/x">{"".join(rows)}</markables>'


def words():
    rows = (f'<word id="word_{n}">{form}</word>' for n, form in enumerate(WORDS, 1) if form != "_")
    return f'<?xml version="1.0" encoding="windows-1250"?><words>{"".join(rows)}</words>'.encode("cp1250")


PCC = {
    "coreference/basedata/maz-00001_words.xml": words(),
    "coreference/markables/maz-00001_sentence_level.xml": level(
        "1 word_1..word_8 - -", "2 word_9..word_14 - -", "3 word_15..word_99 - -"
    ),
    "coreference/markables/maz-00001_primmark_level.xml": level(
        "1 word_1 np empty",
        "2 word_9 np m1",
        "3 word_12,word_13 pp secmark:m1",
        "4 word_24 np secmark:m2",
        "5 word_22 np secmark:m3",
        "6 word_28 pp m5",
        "7 word_26 np m1;m4",
    ),
    "coreference/markables/maz-00001_secmark_level.xml": level(
        "1 word_3..word_4,word_6..word_7 np empty",
        "2 word_15..word_16,word_19..word_20 np empty",
        "3 word_9..word_13 other empty",
    ),
    "coreference/basedata/maz-00002_words.xml": "kept back",
}


def test_pcc_becomes_conll_without_clauses_gaps_singletons_and_prepositions(serving, tmp_path, monkeypatch):
    script = serving("fetch_corpora", PCC)
    monkeypatch.setattr(script.pcc, "TEXTS", ["maz-00001"])
    script.fetch(script.SOURCES["pcc"], tmp_path / "pcc")
    (document,) = read_corpus(tmp_path / "pcc/maz-00001.conll")
    assert [[document.text[each.start : each.end] for each in chain] for chain in document.chains] == [
        ["Jördis", "Sie"],
        ["ein Boot, das schwimmt", "Boot"],
        ["Das", "darüber"],
    ]
    assert document.sentence_starts == [0, 8, 13]


def test_only_the_dev_half_of_pcc_is_checked_out(serving, tmp_path):
    script = serving("fetch_corpora", PCC)
    script.fetch(script.SOURCES["pcc"]._replace(convert=script.copy), tmp_path / "pcc")
    assert {path.name[:9] for path in (tmp_path / "pcc").iterdir()} == {"maz-00001"}
    assert len(set(script.pcc.TEXTS)) == 88


def test_the_uses_of_it_count_words_and_not_contractions(serving, tmp_path):
    rows = [
        ("1-2", "It's", "_"),
        ("1", "It", "expl"),
        ("2", "'s", "cop"),
        ("3", "like", "case"),
        ("4", "it", "root"),
    ]
    treebank = "".join(f"{id}\t{form}\t_\t_\t_\t_\t_\t{label}\t_\t_\n" for id, form, label in rows)
    script = serving("fetch_corpora", {"en_ewt-ud-train.conllu": treebank})
    script.fetch(script.SOURCES["ewt"], tmp_path / "ewt")
    table = (tmp_path / "ewt/it.tsv").read_text().splitlines()
    assert table == ["token\texpletive\tsentence", "0\t1\tIt 's like it", "3\t0\tIt 's like it"]


@pytest.mark.skipif(not shutil.which("perl"), reason="needs Perl")
def test_the_scorers_last_line_of_totals_is_recorded(serving, tmp_path):
    printed = "Mentions: Recall: (1 / 1) Precision: (1 / 1) BLANC: Recall: (0.5 / 3) Precision: (0 / 0)"
    files = {
        "test/DataFiles/TC-A.key": "",
        "test/DataFiles/TC-A-1.response": "",
        "scorer.pl": f"print '{printed}';",
    }
    script = serving("fetch_corpora", files)
    script.fetch(script.SOURCES["scorer-cases"], tmp_path / "cases")
    rows = (tmp_path / "cases/expected.tsv").read_text().splitlines()
    assert (len(rows), rows[-1].split()) == (
        6,
        ["TC-A.key", "TC-A-1.response", "blanc", "0.16667", "0.00000"],
    )


def test_files_are_added_to_a_corpus_and_a_failure_adds_nothing(serving, tmp_path):
    script = serving("fetch_corpora", {"data/litbank_tenfold_splits/0/dev.ids": "1_a_brat.tsv\n"})
    (tmp_path / "litbank/coref").mkdir(parents=True)
    script.fetch(script.SOURCES["litbank"], tmp_path / "litbank")
    assert (tmp_path / "litbank/dev.ids").read_text() == "1_a_brat\n"
    assert (tmp_path / "litbank/coref").exists()
    with pytest.raises(CorefError):
        script.fetch(script.SOURCES["winobias"], tmp_path / "winobias")
    assert not (tmp_path / "winobias").exists()
