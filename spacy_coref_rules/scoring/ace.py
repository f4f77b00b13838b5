"""The ACE value, weighted by mentions: 1 for a perfect response, 0 for an empty one, less for a bad one."""

from collections import Counter, defaultdict

from ..corpus.document import Markable
from .counts import Counts
from .matching import Chains, flatten, place
from .metrics import best_pairing

KIND_VALUES = {"name": 1.0, "nominal": 0.5, "pronoun": 0.1}
FALSE_ALARM = 0.75
# A wrong class needs no factor: it means that one side is not specific, and so worth nothing.
WRONG_ENTITY_TYPE, WRONG_KIND = 0.5, 0.9
_SPECIFIC = (None, "specific", "spc")


def has_types(key: Chains) -> bool:
    return any(mention.entity_type for mention in flatten(key))


def ace_value(key: Chains, response: Chains) -> Counts:
    """The value is the recall. What the response leaves unsaid about a type or a kind is not wrong."""
    in_key = {place(mention): (k, mention) for k, chain in enumerate(key) for mention in chain}
    key_labels = list(map(_labels, key))
    # Every response mention starts as a false alarm; pairing its chain with its key chain redeems it.
    cost = 0.0
    gains: dict[tuple[int, int], float] = defaultdict(float)
    for r, chain in enumerate(response):
        labels = _labels(chain)
        for mention in chain:
            k, wanted = in_key.get(place(mention), (-1, mention))
            given = mention._replace(kind=mention.kind or wanted.kind)
            alarm = FALSE_ALARM * _value(given) * _counts(labels)
            if k >= 0:
                alarm *= labels[1] is not None or _counts(key_labels[k])
                earned = min(_value(given), _value(wanted)) * _factor(given.kind, wanted.kind, WRONG_KIND)
                gains[k, r] += alarm + earned * _entity_factor(labels, key_labels[k])
            cost += alarm
    total = sum(sum(map(_value, chain)) for chain, labels in zip(key, key_labels) if _counts(labels))
    return Counts(best_pairing(gains) - cost, total, 0, 0)


_Labels = tuple[str | None, str | None]  # an entity's type and class


def _labels(chain: list[Markable]) -> _Labels:
    return _commonest([m.entity_type for m in chain]), _commonest([m.entity_class for m in chain])


def _commonest(labels: list[str | None]) -> str | None:
    return next((label for label, _ in Counter(x.lower() for x in labels if x).most_common(1)), None)


def _counts(labels: _Labels) -> bool:
    """Generic, negated and underspecified entities are worth nothing."""
    return labels[1] in _SPECIFIC


def _value(mention: Markable) -> float:
    return KIND_VALUES.get(mention.kind or "", KIND_VALUES["nominal"])


def _entity_factor(given: _Labels, wanted: _Labels) -> float:
    return _factor(given[0], wanted[0], WRONG_ENTITY_TYPE) if _counts(given) and _counts(wanted) else 0.0


def _factor(given: str | None, wanted: str | None, if_wrong: float) -> float:
    return if_wrong if given and wanted and given != wanted else 1.0
