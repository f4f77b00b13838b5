import pytest
import spacy

from spacy_coref_rules.core.parse.relations import Relation
from spacy_coref_rules.core.parse.tree import Parse
from spacy_coref_rules.lang import get_grammar
from tests.helpers import hand_parse

VOCAB = spacy.blank("de").vocab
PASSIVE = "Er/PPER/sb/1 soll/VMFIN/ROOT/1 gesehen/VVPP/oc/3 worden/VAPP/oc/4 sein/VAINF/oc/1"
LIST = "Eva/NE/ROOT/0 und/KON/cd/0 ihr/PPOSAT/nk/4 alter/ADJA/nk/4 Hund/NN/cj/1"
TITLE = "mit/APPR/ROOT/0 dem/ART/nk/2 Trainer/NN/nk/0 Uwe/NE/pnc/4 Berg/NE/nk/2"
FEAR = "Er/PPER/sb/1 hat/VAFIN/ROOT/1 Angst/NN/oa/1 zu/PTKZU/pm/4 fallen/VVINF/oc/1"
REPORT = "Sie/PPER/sb/1 sagt/VVFIN/ROOT/1 er/PPER/sb/3 habe/VAFIN/oc/1 gelogen/VVPP/oc/3"
SHORTENED = "das/ART/nk/1 Bau-/TRUNC/ROOT/1 und/KON/cd/1 Umweltamt/NN/cj/2"


@pytest.mark.parametrize(
    ("tokens", "word", "head", "relation"),
    [
        (PASSIVE, "gesehen", "gesehen", Relation.ROOT),
        (PASSIVE, "Er", "gesehen", Relation.SUBJECT),
        (PASSIVE, "soll", "gesehen", Relation.AUXILIARY),
        (PASSIVE, "worden", "gesehen", Relation.AUXILIARY),
        (LIST, "Hund", "Eva", Relation.CONJUNCT),
        (LIST, "ihr", "Hund", Relation.POSSESSOR),
        (LIST, "alter", "Hund", Relation.MODIFIER),
        (TITLE, "Berg", "mit", Relation.PREPOSITION_OBJECT),
        (TITLE, "Trainer", "Berg", Relation.COMPOUND),
        (TITLE, "dem", "Berg", Relation.DETERMINER),
        (FEAR, "fallen", "hat", Relation.OPEN_COMPLEMENT),
        (REPORT, "gelogen", "sagt", Relation.COMPLEMENT),
        (SHORTENED, "das", "Umweltamt", Relation.DETERMINER),
    ],
)
def test_a_tiger_tree_takes_the_common_shape(tokens, word, head, relation):
    parse = Parse([hand_parse(VOCAB, tokens)], get_grammar("de"))
    number = parse.text.index(word)
    assert (parse.text[parse.head[number]], parse.relation[number]) == (head, relation)


def test_a_shortened_word_does_not_reach_into_the_next_doc():
    texts = ("Bau-/TRUNC/ROOT/0", "Und/KON/cd/1 Eva/NE/ROOT/1")
    parse = Parse([hand_parse(VOCAB, tokens) for tokens in texts], get_grammar("de"))
    assert parse.relation[1] == Relation.COORDINATOR


def test_every_label_of_the_parser_is_known(german):
    assert set(german.pipe_labels["parser"]) <= get_grammar("de").labels.keys()
