"""The default selector: a small network that ranks each mention's licensed links against having none."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

import numpy as np
from thinc.api import Model, set_dropout_rate

from ...core.arrays import Mask, bits, rank_in_group
from ...core.gold import Gold
from ...core.links import Links
from ...core.scores import Scores, softmax
from ...linkers.chain_sum import chain_sum
from ...linkers.partition import chain_numbers
from ..parameters import Parameters
from . import long_texts
from .encoding import Encoding
from .lessons import Lesson
from .loss import ranking_loss, right_answers
from .network import Batch

# Links that the first pass finds less likely than this keep their score.
_WORTH_A_SECOND_LOOK = 0.003
_WORTH_A_LESSON = 0.002


class Ranker(Parameters):
    """Scores the links, drafts chains from the scores, and scores again knowing each candidate's chain."""

    name = "ranker"

    def __init__(self, model: Model, without: Iterable[str] = ()) -> None:
        self.model, self._without = model, list(without)
        self.linker = chain_sum

    def __call__(self, links: Links) -> Scores:
        if not len(links):
            return Scores(np.zeros(0), np.ones(len(links.mentions)))
        if len(links) > long_texts.MANY_LINKS:
            return long_texts.score_in_parts(self.model, self.encoding, links, _WORTH_A_SECOND_LOOK)
        batch = self._batch(links)
        link_logits, new_logits = self.model.predict(batch)
        draft = softmax(links, link_logits, new_logits)
        likely = draft.link > _WORTH_A_SECOND_LOOK
        if self.encoding.chain_features and likely.any():
            link_logits[likely] = self.model.predict(self._with_chains(batch, links, draft, likely))[0]
        return softmax(links, link_logits, new_logits)

    def _batch(self, links: Links) -> Batch:
        rows = (self.encoding.mention_rows(links.mentions), self.encoding.link_rows(links))
        return Batch(*rows, links.anaphor, links.antecedent, {})

    def _with_chains(self, batch: Batch, links: Links, draft: Scores, wanted: Mask) -> Batch:
        rows = self.encoding.chain_rows(
            links.select(wanted), chain_numbers(links, chain_sum(links, draft).link)
        )
        part = batch.select(wanted)
        return part._replace(link_rows=np.hstack((part.link_rows, rows)))

    def fit(self, corpus: Iterable[tuple[Links, Gold]]) -> None:
        """Collect the features' values and start from random weights; `update` does the learning."""
        self._set_encoding(Encoding.learn((links for links, _ in corpus), self._without))
        self.model.initialize()
        self._clear_gradients()

    def update(self, links: Links, gold: Gold, drop: float) -> float:
        known = gold.known(links)
        if not known.any():
            return 0.0
        batch = self._batch(links)
        passes = [batch.select(known)]
        if self.encoding.chain_features:
            passes.append(self._with_chains(batch, links, softmax(links, *self.model.predict(batch)), known))
        set_dropout_rate(self.model, drop)
        mention_rows = self.encoding.with_corpus_kind(batch.mention_rows, gold.corpus_kind)
        for each in passes:
            logits, backprop = self.model.begin_update(each._replace(mention_rows=mention_rows))
            loss, gradient = ranking_loss(links.select(known), gold, *logits)
            backprop(gradient)
        return loss

    def lesson(self, links: Links, gold: Gold) -> Lesson:
        """What the gold says about these links, with the feature rows that the present weights lead to."""
        known = gold.known(links)
        if not known.any():
            return Lesson.empty()
        batch = self._batch(links)
        draft = softmax(links, *self.model.predict(batch))
        right, is_new = np.zeros(len(links), dtype=bool), np.zeros(len(links.mentions), dtype=bool)
        right[known], is_new[:] = right_answers(links.select(known), gold)
        # Most links are hopeless. Of those, only each mention's best right and best wrong one are kept.
        best = rank_in_group(links.anaphor * 4 + bits(known, right), -draft.link) == 0
        kept = known & (best | (draft.link > _WORTH_A_LESSON))
        first = batch.select(kept)
        second = self._with_chains(batch, links, draft, kept) if self.encoding.chain_features else first
        return Lesson(second, first.link_rows.shape[1], right[kept], is_new).of_links(slice(None))

    def _set_encoding(self, encoding: Encoding) -> None:
        self.encoding = encoding
        # thinc cannot resize a model that has weights.
        for name in self.model.param_names:
            self.model.set_param(name, None)
        for name, size in encoding.sizes.items():
            self.model.set_dim(name, size, force=True)

    def use(self, parameters: dict[str, Any]) -> None:
        self._set_encoding(Encoding(**parameters["encoding"]))
        self.model.set_dim("width", parameters["weights"]["bias"].shape[1], force=True)
        for name, values in parameters["weights"].items():
            self.model.set_param(name, values.astype("f"))
        self._clear_gradients()

    def _clear_gradients(self) -> None:
        """Those left from earlier weights may have another size."""
        for name in self.model.grad_names:
            self.model.set_grad(name, self.model.get_param(name) * 0)

    def to_bytes(self) -> bytes:
        weights = {name: self.model.get_param(name).astype("float16") for name in self.model.param_names}
        self.parameters = {"encoding": asdict(self.encoding), "weights": weights}
        return super().to_bytes()
