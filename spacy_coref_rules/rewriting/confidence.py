"""The probability that the words of an edit name the right thing.

It starts from the product of the link scores on the way to the source. A logistic regression, which
scripts/fit_edit_scores.py fits, corrects that by what else the Doc shows.
"""

from collections.abc import Mapping
from functools import cache
from math import exp, log, log1p
from pathlib import Path as FilePath

import numpy as np
import srsly
from spacy.tokens import Doc

from ..annotations.index import Index, Row
from ..core.parse.relations import Relation
from ..lang import get_grammar
from ..lang.rewriting import Rewriter
from .paths import Path, doubt_of

Evidence = dict[str, float]
BASE = "log_odds"  # the one piece of evidence that counts without any weights
_SUREST = 0.998
_COMPLEMENTS = (Relation.COMPLEMENT, Relation.OPEN_COMPLEMENT)
_ALIAS_SHARE = 0.15  # of the doubt between two forms of a name, which selectors overstate
_FAR = 10  # sentences; more make no difference


def weights_file(lang: str, scored_by: str | None = None) -> FilePath:
    name = "encoder_edit_scores.json" if scored_by == "encoder" else "edit_scores.json"
    return get_grammar(lang).folder / "model" / name


@cache
def _weights(lang: str, scored_by: str | None = None) -> Mapping[str, float]:
    """A language that has none goes by the link scores alone."""
    path = weights_file(lang, scored_by)
    return srsly.read_json(path) if path.exists() else {BASE: 1.0}  # type: ignore[return-value]


@cache
def _labels(lang: str) -> Mapping[str, int]:
    return get_grammar(lang).labels


def probability(evidence: Evidence, lang: str, scored_by: str | None) -> float:
    weights = _weights(lang, scored_by)
    return 1 / (1 + exp(-sum(weights.get(name, 0.0) * value for name, value in evidence.items())))


def _log_odds(doubt: float) -> float:
    chance = min(max(exp(-doubt), 1 - _SUREST), _SUREST)
    return log(chance / (1 - chance))


class Witness:
    """Gathers the evidence for naming a mention after another of its chain."""

    def __init__(self, doc: Doc, index: Index, rewriter: Rewriter) -> None:
        self.doc, self.index, self.rewriter = doc, index, rewriter
        if "sentences" not in index.derived:
            index.derived["sentences"] = np.cumsum(doc.to_array("SENT_START") == 1).tolist()
        self._sentence = index.derived["sentences"]  # by token

    def sentences_apart(self, first: Row, second: Row) -> int:
        return abs(self._sentence[first.root] - self._sentence[second.root])

    def evidence(self, group: int, row: Row, path: Path) -> Evidence:
        """Values by the names of their weights."""
        rows = self.index.groups[group]
        is_pronoun = row.record.kind in ("personal", "possessive")
        # What is in doubt is mostly whether the pronoun goes back to the first phrase on its way.
        phrase = rows[path.entry if is_pronoun else path.source]
        anchor = rows[path.anchor] if path.anchor >= 0 else row
        head, token = self.doc[phrase.root], self.doc[row.root]
        kind = self.rewriter.pronoun_class(token) if is_pronoun else row.record.kind
        labels, apart = _labels(self.doc.lang_), self.sentences_apart(phrase, row)
        odds = _log_odds(path.pronoun_doubt + path.nominal_doubt + _ALIAS_SHARE * path.alias_doubt)
        from_subject = labels.get(head.dep_) == Relation.SUBJECT
        evidence: Evidence = {
            BASE: odds,
            f"is_{kind}": 1,
            f"log_odds_of_{kind}": odds,
            "log_odds_of_own_link": _log_odds(doubt_of(row.record.score)),
            # A long run of "she" is nearly as sure as the link that ties it to a name.
            "log_odds_of_anchor": _log_odds(path.anchor_doubt) if is_pronoun else 0,
            "anchor_is_possessive": anchor.record.kind == "possessive",
            "log_sentences_apart": log1p(min(apart, _FAR)),
            "log_phrase_length": log(phrase.end - phrase.start),
            "phrase_is_subject": from_subject,
            "phrase_has_members": bool(phrase.record.members),
        }
        if kind == "person":
            evidence["phrase_shows_person"] = phrase.record.label == "person"
            evidence["phrase_shows_gender"] = phrase.record.gender is not None
        elif kind == "thing":
            # "The trouble is that it leaks", and "it helps to know".
            evidence["in_predicate_of_phrase"] = from_subject and not apart and head.head.pos_ == "AUX"
            evidence["may_announce_clause"] = labels.get(token.dep_) == Relation.SUBJECT and any(
                labels.get(word.dep_) in _COMPLEMENTS for word in token.head.rights
            )
        return evidence
