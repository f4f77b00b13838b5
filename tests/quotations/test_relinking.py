import numpy as np
import pytest

from spacy_coref_rules.core.choices import Choices, Resolution
from spacy_coref_rules.core.links import Links
from spacy_coref_rules.core.scores import Scores
from spacy_coref_rules.quotations.relinking import Relinker

FELIX, HUGO, HE, AGAIN = range(4)


@pytest.fixture
def relinker(nlp):
    """The first "he" hangs on Felix, and the second on the first. No other link is licensed."""
    mentions = nlp.get_pipe("coref_rules").license([nlp("Felix met Hugo. He smiled. He left.")]).mentions
    links = Links(mentions, np.array([HE, AGAIN]), np.array([FELIX, HE]), np.array([0, 0]), ("licensed",))
    choices = Choices(np.array([-1, -1, 0, 1]), np.array([0, 0, 0.6, 0.9]))
    scores = Scores(np.array([0.6, 0.9]), np.zeros(4))
    return Relinker(links, scores, Resolution(choices, np.array([0, 1, 0, 0]), {}), threshold=0.5)


def made(relinker):
    links, _, resolution = relinker.finish()
    chosen = links.select(resolution.choices.link[resolution.choices.link >= 0])
    rules = [links.rule_names[rule] for rule in chosen.rule]
    return list(zip(chosen.anaphor.tolist(), chosen.antecedent.tolist(), rules)), resolution.chain.tolist()


def test_what_hangs_on_a_mention_goes_with_it(relinker):
    relinker.link(HE, HUGO, "tag_is_speaker", 0.8)
    assert made(relinker) == ([(HE, HUGO, "tag_is_speaker"), (AGAIN, HE, "licensed")], [0, 1, 1, 1])


def test_a_released_mention_keeps_its_chain(relinker):
    relinker.release(np.arange(4) == HE, relinker.chains(), bridge=True)
    relinker.link(HE, HUGO, "tag_is_speaker", 0.8)
    assert made(relinker) == ([(HE, HUGO, "tag_is_speaker"), (AGAIN, FELIX, "same_chain")], [0, 1, 1, 0])


def test_a_link_below_the_threshold_changes_nothing(relinker):
    relinker.link(HE, HUGO, "tag_is_speaker", 0.4)
    assert made(relinker)[1] == [0, 1, 0, 0]


def test_no_ring_is_left(relinker):
    relinker.link(FELIX, AGAIN, "narrator_name", 0.8)
    assert made(relinker) == ([(HE, FELIX, "licensed"), (AGAIN, HE, "licensed")], [0, 1, 0, 0])
