import pickle

import pytest
import udapi
from spacy.vocab import Vocab

from spacy_coref_rules.core.document import EXPLETIVES_KEY
from spacy_coref_rules.corpus.docs import to_doc
from spacy_coref_rules.corpus.document import Markable
from spacy_coref_rules.corpus.reading import read_corpus
from spacy_coref_rules.corpus.source import CorpusError
from spacy_coref_rules.corpus.writing import write_corpus
from tests.corpus.samples import CONLLU, assert_refused, conllu, mentions, read_one, save


def test_heads_kinds_and_types(tmp_path):
    assert read_one(tmp_path, CONLLU).chains == [
        [Markable(0, 3, 0, "name", "person"), Markable(11, 14, 11, "pronoun", "person")],
        [Markable(11, 19, 15, "nominal", "object"), Markable(21, 23, 21, "pronoun", "object")],
    ]


@pytest.mark.parametrize(("heads", "head"), [((4, 3, 0), 5), (("_", "_", "_"), None)])
def test_an_undeclared_head_comes_from_the_tree(tmp_path, heads, head):
    rows = "1 - PUNCT {} Entity=(1\n2 an DET {} _\n3 oar NOUN {} Entity=1)\n4 ! PUNCT _ _".format(*heads)
    assert read_one(tmp_path, conllu(rows, "GRP")).chains[0][0].head == head


def test_paragraphs_and_speakers_are_set_off(tmp_path):
    comments = [
        "# newpar\n# speaker = A",
        "# speaker = A",
        "# speaker = B",
        "# newpar_block = x",
        "# newpar id = 2",
    ]
    rows = "\n\n".join(f"{comment}\n1 {word} X 0 _" for comment, word in zip(comments, "abcde"))
    assert read_one(tmp_path, conllu(rows)).text == "a b\n\nc d\n\ne"


def test_multiword_tokens_keep_their_spelling(tmp_path):
    rows = """
        1-2 She's _ _ _
        1 She PRON 0 Entity=(e1)
        2 's AUX 1 _
        3-4 im _ _ SpaceAfter=No
        3 in ADP 5 _
        4 dem DET 5 Entity=(e2
        5 Boot NOUN 1 Entity=e2)
    """
    document = read_one(tmp_path, conllu(rows))
    assert (document.text, mentions(document)) == ("She's imBoot", [["She"], ["imBoot"]])
    assert document.tokens == [(0, 3), (3, 5), (6, 8), (8, 12)]


def test_empty_nodes_add_no_text(tmp_path):
    rows = """
        0.1 she PRON _ Entity=(e1)
        1 rows VERB 0 _
        1.1 her PRON _ Entity=(e2--2
        2 boat NOUN 1 Entity=e2)
    """
    with pytest.warns(UserWarning, match="left out 1 zero mention"):
        document = read_one(tmp_path, conllu(rows))
    assert (document.text, document.chains) == ("rows boat", [[Markable(5, 9, 5, "nominal")]])


def test_the_declared_fields_hold_for_later_documents(tmp_path):
    first = conllu("1 Ida X 0 Entity=(person-1)", "etype-GRP")
    second = "# newdoc\n" + conllu("1 Oslo X 0 Entity=(place-1)").split("\n", 2)[2]
    documents = list(read_corpus(save(tmp_path, first + second)))
    assert [(d.id, d.chains[0][0].entity_type) for d in documents] == [
        ("harbour", "person"),
        ("corpus-2", "place"),
    ]


def test_a_treebank_without_coreference_is_refused(tmp_path):
    with pytest.raises(CorpusError, match="has no coreference"):
        read_one(tmp_path, "# sent_id = 1\n1\tRow\t_\t_\t_\t_\t0\t_\t_\t_\n")


@pytest.mark.parametrize(
    ("old", "new", "line", "problem"),
    [
        ("Entity=e2)|", "", 5, "never closed"),
        ("(e2-object-2", "", 6, "never opened"),
        ("Entity=e2)", "Entity=e2", 6, "unbalanced"),
        ("(e2-object-1)", "(e2[1/2]-object-1)", 9, "lacks its part 2"),
        ("(e2-object-1)", "(e2[2/2]-object-1)", 9, "follows no part 1"),
        ("(e2-object-2", "(e2-object-3", 5, "head of a mention of 2"),
        ("NOUN\t_\t_\t2", "NOUN\t_\t_\t9", 6, "dangling"),
        ("moored\t_\t", "moored\t", 4, "9 columns"),
        ("2\tmoored", "two\tmoored", 4, "must be numbers"),
        ("_\n\n1\tIt", "_\n1\tIt", 8, "blank line"),
        ("Entity=e2)|SpaceAfter=No", "SpaceAfter=No;Entity=e2)", 6, "set off by"),
    ],
)
def test_faults_name_their_line(tmp_path, old, new, line, problem):
    assert_refused(tmp_path, CONLLU.replace(old, new), line, problem)


def test_expletives_are_kept_where_the_file_has_labels(tmp_path):
    rows = "# global.Entity = eid\n1 Well _ _ _ _ 3 {} _ _\n2 it _ _ _ _ 3 {} _ _\n3 rains _ _ _ _ 0 {} _ _\n"
    for labels, expected in (("discourse expl:impers root", [5]), ("_ _ _", None)):
        (tmp_path / "a.conllu").write_text(rows.format(*labels.split()))
        (document,) = read_corpus(tmp_path / "a.conllu")
        assert document.expletives == to_doc(document, Vocab()).user_data.get(EXPLETIVES_KEY) == expected


DISCONTINUOUS = conllu("""
    1 Einen DET 2 Entity=(e1[1/2]-animal-2
    2 Hund NOUN 3 Entity=e1[1/2])
    3 sah VERB 0 _
    4 sie PRON 3 Entity=(e2-person-1)
    5 der PRON 6 Entity=(e1[2/2]-animal-2(e1-animal-1)
    6 bellte VERB 2 Entity=e1[2/2])
""")


def test_a_discontinuous_mention_is_read_and_written(tmp_path):
    document = read_one(tmp_path, DISCONTINUOUS)
    assert mentions(document) == [["Einen Hund sah sie der bellte", "der"], ["sie"]]
    assert (document.chains[0][0].head, document.gaps) == (6, {(0, 29): [(10, 19)]})
    write_corpus([document], tmp_path / "out.conllu")
    assert list(read_corpus(tmp_path / "out.conllu")) == [document]
    mention = udapi.Document(str(tmp_path / "out.conllu")).coref_mentions[0]
    assert (mention.span, mention.head.form) == ("1-2,5-6", "Hund")


def test_a_document_that_was_pickled_without_gaps_has_none(tmp_path):
    document = read_one(tmp_path, CONLLU)
    del document.gaps
    assert pickle.loads(pickle.dumps(document)).gaps == {}
