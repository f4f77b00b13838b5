"""The plain data that the stages pass on a Doc when each is a component of its own."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ..constraints.forbidding import ForbiddingRules
from ..core.links import Links
from ..core.mentions import Mentions
from ..core.phrase import SET_WIDTHS
from ..errors import CorefError
from .flow import Analysis

_STATE = "coref_stages"


def leave(analysis: Analysis, with_links: bool) -> None:
    """Put the mentions, and perhaps the links, on their one Doc."""
    (doc,) = analysis.parse.docs
    columns = {name: column.ravel().tolist() for name, column in analysis.mentions.columns.items()}
    links = {"links": _plain_links(analysis.links)} if with_links else {}
    doc.user_data[_STATE] = {"tokens": len(doc), "mentions": columns, "narrator": analysis.narrator, **links}


def take(analysis: Analysis, with_links: bool) -> None:
    """Fill in what the earlier components left."""
    (doc,) = analysis.parse.docs
    plain = _get(doc, "mentions", "coref_mentions")
    columns = {name: np.array(values, dtype=np.int64) for name, values in plain.items()}
    columns.update({name: columns[name].reshape(-1, width) for name, width in SET_WIDTHS.items()})
    analysis.mentions = Mentions(analysis.parse, columns)
    analysis.narrator = doc.user_data[_STATE].get("narrator", "")
    if with_links:
        analysis.links = _restore_links(analysis.mentions, _get(doc, "links", "coref_constraints"))


def clear(docs: Sequence[Doc]) -> None:
    """The last stage leaves nothing behind."""
    for doc in docs:
        doc.user_data.pop(_STATE, None)


def _get(doc: Doc, key: str, producer: str) -> Any:
    state = doc.user_data.get(_STATE, {})
    if key not in state:
        raise CorefError(
            f"This Doc has no {key} yet. Add the component '{producer}' earlier in the pipeline."
        )
    if state["tokens"] != len(doc):
        raise CorefError(
            "The Doc was retokenized between two coreference stages. Merge before or after all four."
        )
    return state[key]


def _plain_links(links: Links) -> dict[str, Any]:
    return {
        "columns": [column.tolist() for column in (links.anaphor, links.antecedent, links.rule)],
        "rules": list(links.rule_names),
        "certain": None if links.certain is None else _plain_links(links.certain),
        "disabled": list(links.disabled),
        "forbidding": links.prohibitions and links.prohibitions.premises,
    }


def _restore_links(mentions: Mentions, plain: dict[str, Any]) -> Links:
    anaphor, antecedent, rule = (np.array(column, dtype=np.int64) for column in plain["columns"])
    certain = None if plain["certain"] is None else _restore_links(mentions, plain["certain"])
    disabled = tuple(plain.get("disabled", ()))
    forbidding = ForbiddingRules(plain["forbidding"]) if plain.get("forbidding") else None
    names = tuple(plain["rules"])
    return Links(mentions, anaphor, antecedent, rule, names, certain, disabled, prohibitions=forbidding)
