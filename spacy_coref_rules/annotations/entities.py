"""What a chain's mentions together say of their referent."""

from collections import Counter
from collections.abc import Iterable

from .storage import Record

_NOMINAL_KINDS = ("name", "noun", "coordination")
_GENDERED_LABELS = ("person", "animal")
# Links go wrong, so one stray "he" does not unsay a woman's gender; an even split shows nothing.
_CLEAR_SHARE = 0.75


def label_of(records: Iterable[Record]) -> str | None:
    """The label that most mentions show. "She" speaks for a person, unless nouns say a ship or a mare."""
    votes: dict[str, Counter[str]] = {"name": Counter(), "noun": Counter(), "pronoun": Counter()}
    for record in records:
        if record.label:
            kind = record.kind if record.kind in _NOMINAL_KINDS else "pronoun"
            votes.get(kind, votes["noun"])[record.label] += 1
    # Of equals the first counts, and a noun is surer than the class guessed for a name.
    total = votes["noun"] + votes["name"]
    if not votes["noun"] or votes["noun"]["person"]:
        total = votes["pronoun"] + total
    return max(total, key=total.__getitem__, default=None)


def gender_of(records: Iterable[Record], label: str | None) -> str | None:
    """The gender of a person or an animal, if its mentions show one clearly."""
    votes = Counter(record.gender for record in records if record.gender)
    best = max(votes, key=votes.__getitem__, default=None)
    return (
        best if best and label in _GENDERED_LABELS and votes[best] >= _CLEAR_SHARE * votes.total() else None
    )
