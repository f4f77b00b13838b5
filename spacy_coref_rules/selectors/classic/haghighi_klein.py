"""Haghighi and Klein (2007), "Unsupervised coreference resolution in a nonparametric Bayesian model".

Each mention is generated in three steps. Its entity is an old one, in proportion to how often that was
mentioned, or a new one. Its form is drawn given the entity's salience. Then a noun's head is drawn from the
entity's own heads, and a pronoun given the entity's class, gender and number. No label is read: entities are
sampled, and the tables are counted from the samples.

Written from the survey's account and the paper's abstract. Departures: a pass samples each entity given the
earlier mentions only, where Gibbs sampling sees the later ones too, and decoding is greedy; the count of an
entity's mentions fades with each sentence, or the largest would take most pronouns; no entity is shared
between documents; only licensed entities that agree are considered; classes come from the lexicon; the prior
says that an indefinite phrase is always new; and pronouns other than third persons are treated plainly.
"""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from ...api import Gold, Links, Scores
from .shared import pairs
from .shared.basics import Floats, Parameters, best_first, bucket
from .shared.clusters import certain_chains
from .shared.learning import require_candidates
from .shared.plain import agreeing, is_pronoun, plain_rank

_NEW_ENTITY, _OTHER_HEAD, _HEADS = 0.4, 0.01, 10_000
_PASSES = 6
_DECAY, _FAINTEST = 0.25, 0.01
# Salience by the entity's place among those last mentioned: top, high, middle, low; and none for a new one.
_SALIENCE, _LOW, _NONE = (0, 1, 1, 2, 2, 2), 3, 4
_PRONOUNS = (pairs.HE_OR_SHE, pairs.IT, pairs.THEY)
_SORTS = tuple(2**bit for bit in range(1, 9))
_PRONOUN_WORDS = 32  # by gender and number
_CLASSES = (len(_SORTS) + 1) * _PRONOUN_WORDS
_SAME_HEAD = 4  # on the scale of `pairs.likeness`


class HaghighiKlein(Parameters):
    name = "haghighi_klein"
    needs_labels = False
    linker = staticmethod(best_first)

    def __call__(self, links: Links) -> Scores:
        return _Reading(links, self.parameters).run(_prior(), None)

    def fit(self, corpus: Iterable[tuple[Links, Gold]]) -> None:
        batches, counts = [links for links, _ in corpus], _prior()
        require_candidates(self.name, sum(map(len, batches)))
        random = np.random.default_rng(0)
        for _ in range(_PASSES):
            tables, counts = _normalized(counts), _prior()
            for links in batches:
                _Reading(links, tables).run(counts, random)
        self.use(_normalized(counts))


def _prior() -> dict[str, Floats]:
    """Counts before any text: by salience and form, and by an entity's class and the pronoun."""
    forms = np.ones((_NONE + 1, pairs.FORMS))
    forms[:_NONE, pairs.INDEFINITE], forms[_NONE, _PRONOUNS] = 0, 0.01
    return {"forms": forms, "pronouns": np.full((_CLASSES, _PRONOUN_WORDS), 0.1)}


def _normalized(counts: dict[str, Floats]) -> dict[str, Floats]:
    return {name: (table / table.sum(1, keepdims=True)).astype(np.float32) for name, table in counts.items()}


class _Reading:
    """The lists are by mention, or by entity, which has the number of its first mention."""

    def __init__(self, links: Links, tables: dict[str, Floats]) -> None:
        mentions, form, third = links.mentions, pairs.form(links.mentions), is_pronoun(links.mentions)
        self.forms, self.pronouns = tables["forms"].tolist(), tables["pronouns"]
        word, modelled = mentions.gender * 4 + mentions.number, third | (form < pairs.I_OR_YOU)
        self.kind = (bucket(mentions.sort, _SORTS) * _PRONOUN_WORDS + word).tolist()
        self.form, self.word, self.third, self.modelled, self.sentence = (
            column.tolist() for column in (form, word, third, modelled, mentions.sentence)
        )
        plain = (plain_rank(links) == 0) & ~modelled[links.anaphor]
        self.scores = Scores(1.0 * plain, np.zeros(len(mentions)))
        usable = np.where(third[links.anaphor], agreeing(links), modelled[links.anaphor] | plain)
        self.candidates = defaultdict(list)
        for link in np.flatnonzero(usable & (links.antecedent < links.anaphor)).tolist():
            self.candidates[links.anaphor[link]].append((link, links.antecedent[link]))
        self.same_head = (pairs.likeness(links) >= _SAME_HEAD).tolist()
        self.chain, self.entity = certain_chains(links).tolist(), list(range(len(mentions)))
        self.count, self.last, self.recent = [0.0] * len(mentions), [0] * len(mentions), [-1]

    def run(self, counts: dict[str, Floats], random: np.random.Generator | None) -> Scores:
        """Give each mention an entity, sampled or else the likeliest, and count what that shows."""
        for mention, chain in enumerate(self.chain):
            own, options = self.entity[chain], defaultdict(list)
            for link, antecedent in self.candidates[mention]:
                options[self.entity[self.chain[antecedent]]].append(link)
            options.pop(own, None)
            if options and self.modelled[mention]:
                chance = self._posterior(mention, options)
                drawn = chance.cumsum()[:-1].searchsorted(random.random()) if random else chance.argmax()
                own = [own, *options][drawn]
            elif options:
                own = next(iter(options))
            if own == mention or self.form[mention] != pairs.INDEFINITE:
                counts["forms"][self._salience(own), self.form[mention]] += 1
            if self.third[mention] and own != mention:
                counts["pronouns"][self.kind[own], self.word[mention]] += 1
            self.entity[chain] = own
            self.count[own], self.last[own] = 1 + self._faded(own, mention), self.sentence[mention]
            self.recent = [own, *(each for each in self.recent if each != own)][: len(_SALIENCE)]
        return self.scores

    def _posterior(self, mention: int, options: dict[int, list[int]]) -> Floats:
        """Over a new entity and then the options, each of which has its links from the nearest."""
        form, is_third = self.form[mention], self.third[mention]
        odds = [_NEW_ENTITY * self.forms[_NONE][form] / (_PRONOUN_WORDS if is_third else _HEADS)]
        for entity, links in options.items():
            if is_third:
                head = self.pronouns[self.kind[entity], self.word[mention]]
            else:
                alike = sum(self.same_head[link] for link in links)
                head = (alike + _OTHER_HEAD / _HEADS) / (len(links) + _OTHER_HEAD)
            often = max(self._faded(entity, mention), _FAINTEST)
            odds.append(often * self.forms[self._salience(entity)][form] * head)
        chance = np.array(odds, dtype=float) / sum(odds)
        self.scores.new[mention] = chance[0]
        self.scores.link[[links[0] for links in options.values()]] = chance[1:]
        return chance

    def _salience(self, entity: int) -> int:
        if not self.count[entity]:
            return _NONE
        return _SALIENCE[self.recent.index(entity)] if entity in self.recent else _LOW

    def _faded(self, entity: int, now: int) -> float:
        return self.count[entity] * _DECAY ** (self.sentence[now] - self.last[entity])
