"""The probability that the words of an edit name the right thing.

It starts from the product of the link scores on the way to the source. A logistic regression, which
scripts/fit_edit_scores.py fits, corrects that by what else the Doc shows.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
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
from .paths import Path

Evidence = dict[str, float]
BASE = "log_odds"  # the one piece of evidence that counts without any weights
_SUREST = 0.998
_NEARBY = 60  # tokens before a pronoun in which others of its class are its rivals


def weights_file(lang: str) -> FilePath:
    return get_grammar(lang).folder / "model" / "edit_scores.json"


@cache
def _weights(lang: str) -> Mapping[str, float]:
    """A language that has none goes by the link scores alone."""
    path = weights_file(lang)
    return srsly.read_json(path) if path.exists() else {BASE: 1.0}  # type: ignore[return-value]


def probability(evidence: Evidence, lang: str) -> float:
    weights = _weights(lang)
    return 1 / (1 + exp(-sum(weights.get(name, 0.0) * value for name, value in evidence.items())))


def _log_odds(doubt: float) -> float:
    chance = min(max(exp(-doubt), 1 - _SUREST), _SUREST)
    return log(chance / (1 - chance))


class Witness:
    """Gathers the evidence for naming a mention after another of its chain."""

    def __init__(self, doc: Doc, index: Index, rewriter: Rewriter) -> None:
        self.doc, self.index, self.rewriter = doc, index, rewriter
        if "witness" not in index.derived:
            index.derived["witness"] = self._survey()
        self._sentence, self._labels, self._class, self._places, self._counts = index.derived["witness"]

    def _survey(self) -> tuple:
        doc, classes, places, counts = self.doc, {}, defaultdict(list), defaultdict(Counter)
        for group, row in self.index.in_order:
            if row.record.kind in ("personal", "possessive"):
                classes[row.root] = kind = self.rewriter.pronoun_class(doc[row.root])
                places[kind].append((row.root, group))
                counts[group][kind] += 1
        sentence = np.cumsum(doc.to_array("SENT_START") == 1).tolist()
        return sentence, get_grammar(doc.lang_).labels, classes, dict(places), dict(counts)

    def same_sentence(self, first: int, second: int) -> bool:
        """Of two tokens."""
        return self._sentence[first] == self._sentence[second]

    def evidence(self, group: int, row: Row, path: Path) -> Evidence:
        rows = self.index.groups[group]
        source, anchor = rows[path.source], rows[path.anchor] if path.anchor >= 0 else row
        root, token = self.doc[source.root], self.doc[row.root]
        kind = self._class.get(row.root, "description")
        coarse = {"he": "person", "she": "person", "I": "participant", "you": "participant"}.get(kind, kind)
        odds = _log_odds(path.pronoun_doubt + path.nominal_doubt)
        counts = self._counts.get(group) or Counter()
        own = -log(max(row.record.score or 1, 0.01))
        places = self._places.get(kind, [])
        near = places[bisect_left(places, (row.root - _NEARBY,)) : bisect_right(places, (row.root,))]
        return {
            BASE: odds,
            f"is_{coarse}": 1,
            f"odds_{coarse}": odds,
            f"name_{coarse}": source.record.kind == "name",
            "own_odds": _log_odds(own),
            "anchor_odds": _log_odds(path.anchor_doubt),
            "pronoun_doubt": log1p(path.pronoun_doubt),
            "nominal_doubt": log1p(path.nominal_doubt),
            "pronoun_links": log(max(path.pronoun_links, 1)),
            "nominal_links": log1p(path.nominal_links),
            "possessive": row.record.kind == "possessive",
            "subject": self._labels.get(token.dep_) == Relation.SUBJECT,
            "source_subject": self._labels.get(root.dep_) == Relation.SUBJECT,
            "source_follows": source.root > row.root,
            "source_members": bool(source.record.members),
            "source_odd": root.pos_ not in ("NOUN", "PROPN"),
            "source_person": root.ent_type_ in ("PERSON", "PER"),
            "source_long": log(source.end - source.start),
            "source_new": path.source == 0,
            "same_sentence": self.same_sentence(source.root, row.root),
            "sentences": log1p(min(abs(self._sentence[source.root] - self._sentence[row.root]), 10)),
            "anchor_distance": log1p(min(abs(anchor.root - source.root), 100)),
            "anchor_possessive": anchor.record.kind == "possessive",
            "anchor_other": self._class.get(anchor.root) != kind and kind != "description",
            "chain_size": log(min(len(rows), 30)),
            "chain_mixed": 1 - counts[kind] / counts.total() if counts[kind] else 0,
            "rivals": any(other != group for _, other in near),
            "friends": any(other == group for _, other in near),
            "talk": min(
                sum(
                    bisect_right(p, (row.root + 30,)) - bisect_left(p, (row.root - 30,))
                    for p in (self._places.get("I", []), self._places.get("you", []))
                ),
                4,
            )
            / 4,
            "clash": coarse == "plural" and "Number=Sing" in root.morph and not source.record.members,
        }
