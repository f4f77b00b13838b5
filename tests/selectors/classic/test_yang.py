import pytest

from spacy_coref_rules import CorefError
from spacy_coref_rules.selectors.classic.shared.structure import ancestries
from spacy_coref_rules.selectors.classic.yang import fragments
from tests.helpers import chain_texts
from tests.selectors.classics import component, fitted


def test_the_kernel_sees_structure_and_no_words(parser):
    def tree(text):
        above = ancestries(component(parser).license([parser(text)]).mentions)
        return fragments(above[0], above[-1])

    def kernel(one, other):
        return sum(amount * other.get(fragment, 0) for fragment, amount in one.items())

    said = tree("Peter said that he slept.")
    assert kernel(said, tree("Mary knew that she won.")) == pytest.approx(1)
    assert (
        0
        < kernel(said, tree("Peter came. He slept."))
        < kernel(said, tree("Peter left because he slept."))
        < 1
    )


def test_it_learns_which_trees_join_a_pronoun_to_its_antecedent(parser):
    texts = ["Peter told [John]1 that [he]1 won.", "[Peter]1 thanked John because [he]1 won."]
    pipe = fitted(parser, "yang", texts)
    assert chain_texts(pipe(parser("Mary warned Susan that she lost."))) == [["Susan", "she"]]
    assert chain_texts(pipe(parser("Mary phoned Susan because she lost."))) == [["Mary", "she"]]


def test_it_needs_wrong_links_too(parser):
    with pytest.raises(CorefError, match="no wrong link"):
        fitted(parser, "yang", ["[Peter]1 said that [he]1 won."])
