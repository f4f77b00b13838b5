"""Other ways to learn from unlabelled text. They bring no gain, so `adapt` uses none of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from spacy_coref_rules.core.arrays import Floats, Ints
from spacy_coref_rules.core.links import Links
from spacy_coref_rules.core.scores import Scores, softmax
from spacy_coref_rules.core.traits import Category
from spacy_coref_rules.pipeline.component import CorefRules
from spacy_coref_rules.selectors.ranker.lessons import Lesson
from spacy_coref_rules.selectors.ranker.of_links import of_pronouns
from spacy_coref_rules.selectors.ranker.of_mentions import LEXICAL_FEATURES
from spacy_coref_rules.selectors.ranker.ranker import Ranker
from spacy_coref_rules.training.adapting.tuning import as_gold, tune

_SURE = 0.9


class ContextualRoles:
    """Bean and Riloff (2004), as a selector that corrects another's odds for pronouns.

    A caseframe is a predicate with a role, such as the object of "arrest". From sure links it counts which
    nouns and which classes fill a caseframe, and which caseframes one referent passes through.
    """

    def __init__(self, component: CorefRules, corpus: Sequence[Links], weight: float = 0.15) -> None:
        self._selector, self._weight = component.stages["selector"], weight
        self.linker = self._selector.linker
        self._sure: Counter[int] = Counter()
        self._seen: Counter[int] = Counter()
        sure_links = links_seen = 0
        for links in corpus:
            chain, choices = (resolution := component.choose(links).resolution).chain, resolution.choices
            links = links.select(of_pronouns(links) & (choices.score > _SURE)[links.anaphor])
            keys, right = _expectations(links), chain[links.anaphor] == chain[links.antecedent]
            self._seen.update(keys.ravel().tolist())
            self._sure.update(keys[:, right].ravel().tolist())
            sure_links, links_seen = sure_links + right.sum(), links_seen + len(links)
        self._rate = sure_links / links_seen

    def __call__(self, links: Links) -> Scores:
        scores, pronouns = self._selector(links), of_pronouns(links)
        keys, key_of = np.unique(_expectations(links.select(pronouns)), return_inverse=True)
        sure, seen = (np.array([counts[key] for key in keys.tolist()]) for counts in (self._sure, self._seen))
        # How much oftener than by chance, with two sure links' worth of smoothing.
        surprise: Floats = np.log((sure + 2) / (seen * self._rate + 2))
        logits = np.log(scores.link + 1e-30)
        logits[pronouns] += self._weight * surprise[key_of.reshape(3, -1)].sum(axis=0)
        return softmax(links, logits, np.log(scores.new + 1e-30))


def _expectations(links: Links) -> Ints:
    """Three keys for each link: the anaphor's caseframe with the other's noun, class, and caseframe."""
    mentions = links.mentions
    frame = mentions.predicate ^ mentions.role
    nouns = np.where(mentions.is_a(Category.NOUN), mentions.lemma, mentions.category)
    fillers = np.stack((nouns, mentions.sort + (1 << 20), frame + 1))
    return frame[links.anaphor] ^ (fillers[:, links.antecedent] << 3)


def use_roles(component: CorefRules, corpus: Sequence[Links], seed: int) -> None:
    component.stages["selector"] = ContextualRoles(component, corpus)


def self_train(component: CorefRules, corpus: Sequence[Links], seed: int) -> None:
    """The ranker learns the decisions that it is sure of."""
    ranker: Ranker = component.stages["selector"]
    everything = np.ones(len(ranker.encoding.mention_features) + 1, dtype=bool)
    tune(ranker.model, [_sure_in_view(component, links, everything) for links in corpus], [], seed, epochs=1)


def co_train(component: CorefRules, corpus: Sequence[Links], seed: int, rounds: int = 2) -> None:
    """Müller, Rapp and Strube (2002): what one view of the features is sure of teaches the other view.

    One view is the words of the two mentions, and the other is their place and form. Both see the link.
    """
    ranker: Ranker = component.stages["selector"]
    is_word = np.array([name in LEXICAL_FEATURES for name in ranker.encoding.mention_features] + [False])
    # The first column is the mention's kind, and the last is the corpus's, which no view can do without.
    shared = np.isin(np.arange(len(is_word)), (0, len(is_word) - 1))
    views = (is_word | shared, ~is_word)
    for number in range(rounds):
        lessons = []
        for links in corpus[number::rounds]:
            for teaching, learning in (views, views[::-1]):
                lesson = _sure_in_view(component, links, teaching)
                hidden = lesson.batch._replace(mention_rows=lesson.batch.mention_rows * learning)
                lessons.append(replace(lesson, batch=hidden))
        tune(ranker.model, lessons, [], seed, epochs=1)


def _sure_in_view(component: CorefRules, links: Links, view: Ints) -> Lesson:
    ranker: Ranker = component.stages["selector"]
    whole = ranker.encoding.mention_rows
    ranker.encoding.mention_rows = lambda mentions: whole(mentions) * view
    try:
        analysis = component.choose(links)
    finally:
        del ranker.encoding.mention_rows
    sure = (analysis.resolution.choices.score > _SURE) | (analysis.scores.new > _SURE)
    return ranker.lesson(links, as_gold(analysis.resolution.chain, sure))
