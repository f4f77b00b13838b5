import pytest
from spacy.tokens import DocBin

from spacy_coref_rules.annotations.index import read_index
from spacy_coref_rules.annotations.naming import chain_name


def name(doc):
    return chain_name(doc, read_index(doc, "coref"), 0)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ruth Oyama#1 has come. Oyama#1 sat down. We like Oyama#1.", "Ruth Oyama"),
        ("Ruth#1 has come. We like Ruth Oyama#1.", "Ruth Oyama"),
        ('"Dearest Kitty#1, come here," he said. Kitty#1 came.', "Kitty"),
        ("Poor Tom#1 fell. He#1 cried.", "Tom"),
        ("We like Elizabeth#1. Elizabeth#1 sang. We met Miss Eliza Bennet#1.", "Elizabeth"),
        ("We read MARIA LOPEZ#1 on the door. We asked Maria Lopez#1.", "Maria Lopez"),
        ("Nora#1's bag fell. She#1 swore.", "Nora"),
        (
            "The World Health Organization#1 met. We trust the WHO#1. We pay the WHO#1.",
            "the World Health Organization",
        ),
        ("We hired Globex#1. We pay Globex#1. We list the Services Globex#1.", "Globex"),
        ("The old mill#1, a ruin, fell. It#1 burned.", "the old mill"),
        ("We bought Acme (UK) Ltd#1 in May. It#1 grew.", "Acme (UK) Ltd"),
        ("We drank two Tom Collinses#1. Tom#1 has come. We like Tom#1.", "Tom"),
        ("She#1 sang. Her#1 voice broke.", "She"),
    ],
)
def test_a_chain_is_called_by_a_usual_clean_form(marked, text, expected):
    assert name(marked(text)) == expected


def test_a_doc_without_its_parse_has_names_too(nlp, marked):
    stored = DocBin(["ORTH"], store_user_data=True, docs=[marked("Ruth Oyama#1 has come. She#1 sat.")])
    assert name(next(iter(stored.get_docs(nlp.vocab)))) == "Ruth Oyama"
