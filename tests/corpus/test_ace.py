import pytest

from spacy_coref_rules.corpus.document import Markable
from spacy_coref_rules.corpus.reading import read_corpus
from spacy_coref_rules.corpus.source import CorpusError
from tests.corpus.samples import mentions, save

SOURCE = "<DOC>\n<TEXT>\nThe firm Rope &amp; Oar sold its yard.\n</TEXT>\n</DOC>\n"
APF = """<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="yard.sgm" TYPE="text">
<document DOCID="yard-1">
<entity ID="E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="E1-1" TYPE="NAM">
    <extent><charseq START="2" END="24">The firm Rope &amp;amp; Oar</charseq></extent>
    <head><charseq START="11" END="24">Rope &amp;amp; Oar</charseq></head>
  </entity_mention>
  <entity_mention ID="E1-2" TYPE="PRO">
    <extent><charseq START="31" END="33">its</charseq></extent>
    <head><charseq START="31" END="33">its</charseq></head>
  </entity_mention>
</entity>
</document>
</source_file>
"""


def read(folder, apf=APF, source=SOURCE):
    save(folder, apf, "yard.apf.xml")
    save(folder, source, "yard.sgm")
    (document,) = read_corpus(folder)
    return document


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_offsets_leave_out_tags_and_count_references(tmp_path, newline):
    document = read(tmp_path, APF.replace("\n", newline), SOURCE.replace("\n", newline))
    assert (document.id, document.text.strip()) == ("yard-1", "The firm Rope & Oar sold its yard.")
    assert document.chains == [
        [Markable(2, 21, 18, "name", "ORG", "specific"), Markable(27, 30, 27, "pronoun", "ORG", "specific")]
    ]


def test_early_releases_have_elements_for_attributes(tmp_path):
    apf = APF.replace('<charseq START="31" END="33">its', "<charseq><start>31</start><end>33</end>")
    apf = apf.replace(' TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">', "><entity_type>GPE</entity_type>")
    document = read(tmp_path, apf)
    assert (mentions(document)[0][1], document.chains[0][1].entity_type) == ("its", "GPE")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('START="31" END="33"', 'START="30" END="32"', "mention 'E1-2': dangling reference"),
        ('START="2"', 'START="two"', "mention 'E1-1': .*must be numbers"),
        ("its</charseq></extent>", "its</charseq><charseq/></extent>", "mention 'E1-2': .*discontinuous"),
        ("</entity>", "", "line 15: unbalanced tag"),
        ("</source_file>", "", "line 3: .*never closed"),
    ],
)
def test_errors_name_their_place(tmp_path, old, new, message):
    with pytest.raises(CorpusError, match=f"yard.apf.xml, {message}"):
        read(tmp_path, APF.replace(old, new))


@pytest.mark.parametrize("first", ['"long"', 'SYSTEM "yard.sgm"'])
def test_entities_that_explode_or_name_a_file_are_not_expanded(tmp_path, first):
    nested = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(9))
    apf = APF.replace('SYSTEM "apf.v5.1.1.dtd"', f"[<!ENTITY a0 {first}>{nested}]")
    with pytest.raises(CorpusError, match="not '&a9;'"):
        read(tmp_path, apf.replace(">its<", ">&a9;<"))


def test_the_source_must_lie_beside_the_annotations(tmp_path):
    save(tmp_path, SOURCE, "yard.sgm")
    path = save(tmp_path, APF.replace("yard.sgm", "../yard.sgm"), "inner/yard.apf.xml")
    with pytest.raises(CorpusError, match="Put that file in this folder"):
        list(read_corpus(path))


def test_the_text_is_no_second_document_whatever_its_name(tmp_path):
    save(tmp_path, APF, "annotation.APF.XML")
    save(tmp_path, SOURCE, "yard.sgm")
    assert [document.id for document in read_corpus(tmp_path)] == ["yard-1"]


@pytest.mark.parametrize(
    "apf", [APF.replace("&amp;amp;", "&"), APF.replace('"31"', "31"), f"<!-- a copy -->\n{APF}\x1a"]
)
def test_apf_need_not_be_well_formed_xml(tmp_path, apf):
    assert read(tmp_path, apf) == read(tmp_path)


def test_joined_files(tmp_path):
    document = read(tmp_path)
    assert list(read_corpus(save(tmp_path, APF * 2, "yard.apf.xml"))) == [document] * 2
