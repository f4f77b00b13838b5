"""Training pairs, and linear models over features that each take one of a few values."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

import numpy as np

from ....core.arrays import Floats, Ints, Mask, count_before
from ....core.gold import Gold
from ....core.links import Links
from ....core.mentions import Mentions
from ....errors import CorefError
from .plain import is_pronoun

# Every feature has room for this many values, so that its place does not depend on the corpus.
VALUES = 64
# Chosen on held-out documents.
_ENOUGH, _ENOUGH_FOR_PRONOUN = 0.4, 0.1


def up_to_closest(links: Links, gold: Gold, may_be_positive: Mask | bool = True) -> Links:
    """Each anaphor's closest right link, and the wrong links to the mentions in between (Soon et al.)."""
    right, usable = gold.right(links), gold.known(links) & (links.antecedent < links.anaphor)
    positive = usable & right & may_be_positive
    has_positive = np.bincount(links.anaphor, positive, len(links.mentions))[links.anaphor] > 0
    up_to_it = has_positive & (count_before(positive, links.anaphor) == 0)
    return links.select(up_to_it & usable & (positive | ~right))


def acceptance(mentions: Mentions) -> Floats:
    """For each mention, the probability from which a pair is accepted, if all pairs were learned from.

    A pronoun nearly always has an antecedent, although seldom one candidate is likelier than not.
    """
    return np.where(is_pronoun(mentions), _ENOUGH_FOR_PRONOUN, _ENOUGH)


def require_right_links(name: str, labels: Sequence[Mask], and_wrong: bool = False) -> None:
    """Refuse training pairs of which none corefers, or with `and_wrong` also those of which all do."""
    if not any(each.any() for each in labels):
        raise CorefError(f"'{name}' found no right link to learn from. Fit it on a corpus with more chains.")
    if and_wrong and all(each.all() for each in labels):
        raise CorefError(f"'{name}' found no wrong link to learn from. Fit it on a larger corpus.")


def require_candidates(name: str, count: int) -> None:
    """Refuse unlabelled texts that leave nothing to choose."""
    if not count:
        raise CorefError(f"'{name}' found no candidate link to learn from. Fit it on more text.")


def scikit_learn(module: str, model: str) -> Any:
    """One of its modules. Only fitting needs them."""
    try:
        return import_module(f"sklearn.{module}")
    except ImportError as error:
        raise CorefError(
            f"Fitting {model} needs scikit-learn: pip install 'spacy-coref-rules[train]'."
        ) from error


def slots(columns: Sequence[Ints], kind: Ints) -> Ints:
    """By link and feature, the number of the weight that applies. Each kind of link has its own weights."""
    places = np.arange(len(columns)) + len(columns) * kind[:, None]
    return places * VALUES + np.column_stack(columns).astype(np.int64)


def one_hot(rows: Ints, width: int) -> Any:
    """The sparse matrix that has a 1 in each of a row's slots."""
    from scipy.sparse import csr_matrix

    starts = np.arange(len(rows) + 1) * rows.shape[1]
    return csr_matrix((np.ones(rows.size), rows.ravel(), starts), (len(rows), width))


def sigmoid(values: Floats) -> Floats:
    return 1 / (1 + np.exp(-np.clip(values, -30, 30), dtype=np.float64))
