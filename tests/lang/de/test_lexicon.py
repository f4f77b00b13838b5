from pathlib import Path

from spacy_coref_rules.core.lexicon import Lexicon
from spacy_coref_rules.core.traits import Gender, Sort
from spacy_coref_rules.lang import get_grammar
from tests.helpers import DATA, needs_data


@needs_data("lexicons", "berlin_names")
def test_the_bundled_lexicon_is_what_its_sources_give():
    grammar = get_grammar("de")
    compiled = grammar.compile_lexicon(DATA / "lexicons", Path())
    assert compiled.to_bytes() == grammar.model_file("lexicon").read_bytes()


def test_the_lexicon_knows_more_than_the_lists():
    lexicon = Lexicon.from_bytes(get_grammar("de").model_file("lexicon").read_bytes())
    assert lexicon.noun("diakon").sort == Sort.PERSON
    assert lexicon.noun("rotterdam").sort == Sort.PLACE
    genders = [lexicon.name_word(name).gender for name in ("horst", "ute", "kim")]
    assert genders == [Gender.MASCULINE, Gender.FEMININE, Gender.EITHER]
