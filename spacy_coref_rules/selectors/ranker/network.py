"""The ranker's network: summed embeddings, two hidden layers, and a score for each link and for no link."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from thinc.api import Model, NumpyOps, glorot_uniform_init

from ...core.arrays import Floats, Ints, Mask

_Logits = tuple[Floats, Floats]
# Links are scored in parts of this size when predicting, so that the layers stay in the processor's cache.
_PART = 1024


class Batch(NamedTuple):
    mention_rows: Ints  # for each mention, its features' rows in the mention table
    link_rows: Ints  # the same for each link
    anaphor: Ints
    antecedent: Ints
    memo: dict[str, Floats]  # empty at first; a prediction keeps here what depends on the mentions alone

    def select(self, links: Mask) -> Batch:
        columns = (self.link_rows[links], self.anaphor[links], self.antecedent[links])
        return Batch(self.mention_rows, *columns, self.memo)


def build_network(width: int) -> Model[Batch, _Logits]:
    """The sizes of the two embedding tables are dimensions to be set before `initialize`."""
    return Model(
        "coref_ranker",
        _forward,
        init=_init,
        dims={"width": width, "mention_rows": None, "link_rows": None},
        params=dict.fromkeys(("mentions", "links", "roles", "new", "hidden", "bias", "output")),
        attrs={"dropout_rate": 0.0},
        ops=NumpyOps(),
    )


def _init(model: Model, X: Any = None, Y: Any = None) -> None:
    width, ops = model.get_dim("width"), model.ops
    for table, rows in (("mentions", "mention_rows"), ("links", "link_rows")):
        values: Any = np.random.normal(0, 0.01, (model.get_dim(rows), width))
        model.set_param(table, ops.asarray2f(values))
    model.set_param("roles", glorot_uniform_init(ops, (2 * width, width)))
    model.set_param("hidden", glorot_uniform_init(ops, (width, width)))
    model.set_param("output", glorot_uniform_init(ops, (1, width)))
    model.set_param("new", ops.alloc2f(1, width))
    model.set_param("bias", ops.alloc2f(1, width))


def _forward(model: Model, batch: Batch, is_train: bool) -> tuple[_Logits, Callable[[_Logits], None]]:
    layers = _Layers(model)
    if is_train:
        return _begin_update(model, layers, batch)
    if not batch.memo:
        roles = np.empty((len(batch.mention_rows), 2, model.get_dim("width")), dtype="f")
        for part in _parts(roles):
            roles[part] = layers.roles(batch.mention_rows[part])[0]
        new = [layers.score(roles[part, 0] + layers.weights["new"])[0] for part in _parts(roles)]
        batch.memo.update(roles=roles, new=np.concatenate(new))
    links = [
        layers.score(layers.links(batch, part, batch.memo["roles"]))[0] for part in _parts(batch.anaphor)
    ]
    return (np.concatenate(links), batch.memo["new"]), lambda gradient: None


def _parts(rows: Ints) -> list[slice]:
    return [slice(start, start + _PART) for start in range(0, len(rows), _PART)]


class _Layers:
    def __init__(self, model: Model) -> None:
        self.ops: Any = model.ops
        self.weights: dict[str, Any] = {name: model.get_param(name) for name in model.param_names}

    def roles(self, mention_rows: Ints) -> tuple[Floats, Floats]:
        """Each mention's vectors as an anaphor and as an antecedent, and the layer below them."""
        described = np.maximum(self._embed("mentions", mention_rows), 0)
        roles = self.ops.gemm(described, self.weights["roles"], trans2=True)
        return roles.reshape(len(described), 2, -1), described

    def links(self, batch: Batch, part: slice, roles: Floats) -> Floats:
        summed = self._embed("links", batch.link_rows[part])
        summed += roles[batch.anaphor[part], 0]
        summed += roles[batch.antecedent[part], 1]
        return summed

    def score(self, first: Floats) -> tuple[Floats, Floats]:
        """The logits, and the second hidden layer. The first is rectified in place."""
        second = self.ops.gemm(np.maximum(first, 0, out=first), self.weights["hidden"], trans2=True)
        second += self.weights["bias"]
        return np.einsum("ij,j->i", np.maximum(second, 0, out=second), self.weights["output"][0]), second

    def _embed(self, table: str, rows: Ints) -> Floats:
        """Twice as fast as thinc's `gather_add`, which makes a BLAS call for each row."""
        weights, columns = self.weights[table], rows.T.astype(np.intp, order="C")
        summed = weights.take(columns[0], axis=0)
        for column in columns[1:]:
            summed += weights.take(column, axis=0)
        return summed


def _begin_update(model: Model, layers: _Layers, batch: Batch) -> tuple[_Logits, Callable[[_Logits], None]]:
    ops, weights, links = layers.ops, layers.weights, len(batch.anaphor)
    # Dropping whole features keeps the network from leaning on any one. Row 0 is no value.
    mention_rows = batch.mention_rows * (
        np.random.random(batch.mention_rows.shape) >= model.attrs["dropout_rate"]
    )
    roles, described = layers.roles(mention_rows)
    first = np.concatenate((layers.links(batch, slice(None), roles), roles[:, 0] + weights["new"]))
    logits, second = layers.score(first)

    def backprop(gradient: _Logits) -> None:
        d_logits = np.concatenate(gradient).astype("f")[:, None]
        d_second = d_logits * weights["output"] * (second > 0)
        d_first = ops.gemm(d_second, weights["hidden"]) * (first > 0)
        d_links, d_new = d_first[:links], d_first[links:]
        d_anaphors = _sum_rows(batch.anaphor, d_links, len(roles)) + d_new
        d_roles = np.hstack((d_anaphors, _sum_rows(batch.antecedent, d_links, len(roles))))
        d_described = ops.gemm(d_roles, weights["roles"]) * (described > 0)
        model.inc_grad("output", ops.gemm(d_logits, second, trans1=True))
        model.inc_grad("bias", d_second.sum(axis=0, keepdims=True))
        model.inc_grad("hidden", ops.gemm(d_second, first, trans1=True))
        model.inc_grad("new", d_new.sum(axis=0, keepdims=True))
        model.inc_grad("roles", ops.gemm(d_roles, described, trans1=True))
        model.inc_grad("links", _sum_rows(batch.link_rows, d_links, len(weights["links"])))
        model.inc_grad("mentions", _sum_rows(mention_rows, d_described, len(weights["mentions"])))

    return (logits[:links], logits[links:]), backprop


def _sum_rows(rows: Ints, values: Floats, size: int) -> Any:
    """The gradient of a look-up: each vector of `values` is added to all of its `rows`."""
    from scipy.sparse import csr_array

    rows = rows.reshape(len(values), -1)
    starts = np.arange(0, rows.size + 1, rows.shape[1])
    return (
        csr_array((np.ones(rows.size, dtype="f"), rows.ravel(), starts), shape=(len(values), size)).T @ values
    )
