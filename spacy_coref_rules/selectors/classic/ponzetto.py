"""Ponzetto and Strube (2006), "Exploiting semantic role labeling, WordNet and Wikipedia for coreference
resolution".

A maximum entropy classifier has Soon's features, the semantic role of each mention, the best and the mean of
some WordNet similarities, and what Wikipedia's articles on the two say of each other.

Written from the survey's account, without the paper. Departures: roles come from the parse; there are two
WordNet measures, over the lexicon's senses; articles come from the user's table, and their relatedness is
the share of common categories; each form of anaphor has weights of its own; it learns from all licensed
pairs, and so takes the best link above a threshold lower than a half; and the table also adds candidates. No
table is bundled, so the weights of its features are set by hand, until the selector is fitted with one.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from ...api import Category, Definiteness, Gold, Links, Number, Scores
from .shared.basics import Floats, Ints, Parameters, best_first, bucket
from .shared.learning import VALUES, acceptance, one_hot, require_right_links, scikit_learn, sigmoid, slots
from .shared.meaning import wordnet_similarities
from .shared.pairs import FORMS, form
from .shared.soon_features import soon_features
from .shared.structure import semantic_role
from .shared.wikipedia import Encyclopedia, read_articles

# Log odds for the columns of `Encyclopedia.evidence`.
_WIKIPEDIA_WEIGHTS = np.array([6.0, 4.5, 0.5, 4.5, 0.5, 0.5])
_NAMES_BACK = 8


class Ponzetto(Parameters):
    name = "ponzetto"
    linker = staticmethod(best_first)

    def __init__(self, wikipedia: str | None = None) -> None:
        self._path, self._encyclopedia = wikipedia, Encyclopedia([])

    def __call__(self, links: Links) -> Scores:
        odds = self.parameters["weights"][_features(links)].sum(axis=1)
        odds = odds + self._encyclopedia.evidence(links) @ self.parameters["wikipedia"]
        return Scores(sigmoid(odds), acceptance(links.mentions))

    def propose_links(self, links: Links) -> tuple[Ints, Ints]:
        """A name to the last name with its article; a definite phrase to recent names that it describes."""
        mentions, proposed = links.mentions, []
        last: dict[str, int] = {}  # by title
        names: list[int] = []
        if self._encyclopedia.articles:
            articles, words = self._encyclopedia.look_up(mentions)
            is_name = mentions.is_a(Category.NAME)
            definite = mentions.is_a(Category.NOUN) & (mentions.definiteness == Definiteness.DEFINITE)
            definite &= mentions.number == Number.SINGULAR
            for mention, article in enumerate(articles):
                if article and is_name[mention]:
                    proposed.append((mention, last.get(article.title, mention)))
                    last[article.title], names = mention, [*names[1 - _NAMES_BACK :], mention]
                elif definite[mention]:
                    proposed += [(mention, name) for name in names if articles[name].says(words[mention])]
        anaphors, antecedents = np.array(proposed, dtype=np.int64).reshape(-1, 2).T
        return anaphors, antecedents

    def fit(self, corpus: Iterable[tuple[Links, Gold]]) -> None:
        from scipy.sparse import hstack

        self._read_table()
        samples = [(links.select(gold.known(links)), gold) for links, gold in corpus]
        require_right_links(self.name, labels := [gold.right(each) for each, gold in samples], and_wrong=True)
        rows = np.concatenate([_features(links) for links, _ in samples])
        evidence = np.concatenate([self._encyclopedia.evidence(links) for links, _ in samples])
        width = FORMS * rows.shape[1] * VALUES
        classifier = scikit_learn("linear_model", "a maximum entropy model").LogisticRegression(
            fit_intercept=False, max_iter=1000
        )
        weights = classifier.fit(hstack((one_hot(rows, width), evidence)), np.concatenate(labels)).coef_[0]
        wikipedia = np.where(evidence.any(axis=0), weights[width:], _WIKIPEDIA_WEIGHTS)
        self.parameters = {"weights": weights[:width].astype(np.float32), "wikipedia": wikipedia}
        self.parameters["articles"] = self._encyclopedia.articles

    def use(self, parameters: dict[str, Any]) -> None:
        super().use(parameters)
        self._encyclopedia = Encyclopedia(parameters["articles"])

    def load_bundled(self, grammar: Any) -> None:
        """A saved pipeline has the articles in its parameters, and needs the table no more."""
        super().load_bundled(grammar)
        self._read_table()
        self.parameters["articles"] = self._encyclopedia.articles

    def _read_table(self) -> None:
        if self._path:
            self._encyclopedia = Encyclopedia(read_articles(Path(self._path)))


def _features(links: Links) -> Ints:
    soon, role = soon_features(links), semantic_role(links.mentions)
    soon["DIST"] = bucket(soon["DIST"], (0, 1, 2, 3, 5, 9, 20))
    similarities: Floats = wordnet_similarities(links)
    wordnet = (bucket(each, (0.01, 0.2, 0.4, 0.7)) for each in (similarities.max(1), similarities.mean(1)))
    return slots(
        [*soon.values(), role[links.antecedent], role[links.anaphor], *wordnet],
        form(links.mentions)[links.anaphor],
    )
