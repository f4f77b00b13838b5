"""What a chain's mentions together say of their referent."""

from collections import Counter
from collections.abc import Iterable

from .storage import Record

_NOUN_KINDS = ("noun", "coordination")
_GENDERED_LABELS = ("person", "animal")
# Links go wrong, so one stray "he" does not unsay a woman's gender; an even split shows nothing.
_CLEAR_SHARE = 0.75


def label_of(records: Iterable[Record]) -> str | None:
    """The label that most mentions show. "She" speaks for a person, unless nouns say a ship or a mare."""
    nouns, names, pronouns = Counter[str](), Counter[str](), Counter[str]()
    for record in records:
        if record.label:
            votes = nouns if record.kind in _NOUN_KINDS else names if record.kind == "name" else pronouns
            votes[record.label] += 1
    # Of equals the first counts, and a noun is surer than the class guessed for a name.
    total = pronouns + nouns + names if nouns["person"] or not nouns else nouns + names
    return max(total, key=total.__getitem__, default=None)


def gender_of(records: Iterable[Record], label: str | None) -> str | None:
    """The gender of a person or an animal, if its mentions show one clearly."""
    votes = Counter(record.gender for record in records if record.gender)
    best = max(votes, key=votes.__getitem__, default=None)
    return (
        best if best and label in _GENDERED_LABELS and votes[best] >= _CLEAR_SHARE * votes.total() else None
    )
