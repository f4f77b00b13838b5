"""Counting what easy cases say about each name and noun, and deciding what goes into the table of terms."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

import numpy as np

from ...core.mentions import Mentions
from ...core.terms import Term
from ...core.traits import Animacy, Category, Gender, Number, Referent, Role, Sort
from .aliases import Aliases, phrase_of
from .easy_cases import find_easy_cases

_HE, _SHE, _IT, _THEY, _TITLED = "masculine", "feminine", "neuter", "plural", "titled"
_GENDERS = {_HE: Gender.MASCULINE, _SHE: Gender.FEMININE}
_BEINGS = Referent.MALE | Referent.FEMALE
_CONCRETE = (Sort.OBJECT, Sort.ORGANIZATION, Sort.PLACE, Sort.ANIMAL)
_CONTESTED = 0.25  # the weight of a case that has a rival
_MAJORITY = 0.85
# The weight and the number of sure cases that decide. The lexicon knows nouns far better than names.
_ENOUGH = {Category.NAME: (3, 2), Category.NOUN: (6, 5)}
# A row is written only if the pipeline reads the term otherwise in at least this share of the cases.
_OFTEN = 0.2


@dataclass
class _Evidence:
    phrase: str
    weights: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    sure: Counter[str] = field(default_factory=Counter)
    # How the pipeline read it: its Sort and its Referent.
    readings: Counter[tuple[int, int]] = field(default_factory=Counter)
    said_to_be: Counter[int] = field(default_factory=Counter)  # the Sorts of its predicatives

    def shows(
        self, category: int, kinds: tuple[str, ...], against: tuple[str, ...], share: float = _MAJORITY
    ) -> bool:
        weight, other = (sum(self.weights.get(kind, 0) for kind in side) for side in (kinds, against))
        least, least_sure = _ENOUGH[category]
        sure = sum(self.sure[kind] for kind in kinds)
        return weight >= least and sure >= least_sure and weight >= share * (weight + other)

    def share(self, referents: int) -> float:
        """How often the pipeline let it be one of these."""
        return (
            sum(n for (_, referent), n in self.readings.items() if referent & referents)
            / self.readings.total()
        )

    def thing_sort(self) -> int:
        """The class that the texts give it, or else the pipeline; 0 if that is a person's or unknown."""
        read: Counter[int] = Counter()
        for (sort, _), count in self.readings.items():
            read[sort] += count
        sort = (self.said_to_be or read).most_common(1)[0][0]
        return sort if sort != Sort.PERSON and sort.bit_count() == 1 else 0


class TermCounts:
    """Its memory grows with the number of distinct terms, not with the text."""

    def __init__(self) -> None:
        self._evidence: dict[tuple[int, int], _Evidence] = {}
        self._titled: Counter[int] = Counter()
        self._aliases = Aliases()
        self.cases = 0

    def add(self, mentions: Mentions) -> None:
        self._titled.update(mentions.name[mentions.title != 0].tolist())
        self._aliases.add(mentions)
        for host, pronoun, is_sure in find_easy_cases(mentions):
            kind = _kind(mentions, host, pronoun)
            if kind and (evidence := self._of(mentions, host)):
                self.cases += 1
                evidence.weights[kind] += 1 if is_sure else _CONTESTED
                evidence.sure[kind] += is_sure
                evidence.readings[mentions.sort.item(host), mentions.referent.item(host)] += 1
        said = np.where(mentions.role == Role.SUBJECT, mentions.predicate_sort & ~Sort.PERSON, 0)
        for name in np.flatnonzero(mentions.is_a(Category.NAME) & np.isin(said, _CONCRETE)).tolist():
            if evidence := self._of(mentions, name):
                evidence.said_to_be[said.item(name)] += 1

    def _of(self, mentions: Mentions, host: int) -> _Evidence | None:
        category = mentions.category.item(host)
        if mentions.title[host] or category == Category.NOUN and mentions.number[host] != Number.SINGULAR:
            return None
        key = category, (mentions.name if category == Category.NAME else mentions.lemma).item(host)
        if key not in self._evidence and (phrase := phrase_of(mentions, host)):
            self._evidence[key] = _Evidence(phrase)
        return self._evidence.get(key)

    def terms(self) -> list[Term]:
        """What the texts have taught, the best attested first."""
        rows = {}
        for key, evidence in sorted(self._evidence.items(), key=lambda item: -item[1].readings.total()):
            if evidence.readings:
                evidence.weights[_TITLED] = self._titled[key[1]] * (key[0] == Category.NAME)
                if term := _decide(key[0], evidence):
                    rows[key] = term
        for key, alias in self._aliases.terms():
            rows[key] = rows[key]._replace(same_as=alias.same_as) if key in rows else alias
        return list(rows.values())


def _kind(mentions: Mentions, host: int, pronoun: int) -> str:
    """What the pronoun says of its antecedent. Where things have genders too, it tells only a person's."""
    gender, animacy = mentions.gender[pronoun], mentions.animacy[pronoun]
    if mentions.number[pronoun] == Number.PLURAL:
        return _THEY
    if animacy == Animacy.INANIMATE:
        return _IT
    is_person = mentions.category[host] == Category.NAME and mentions.sort[host] == Sort.PERSON
    if mentions.number[pronoun] == Number.SINGULAR and (animacy == Animacy.ANIMATE or is_person):
        return next((kind for kind, value in _GENDERS.items() if value == gender), "")
    return ""


def _decide(category: int, evidence: _Evidence) -> Term | None:
    sort, gender = (_decide_name if category == Category.NAME else _decide_noun)(evidence)
    number = 0
    is_thing = gender == Gender.NEUTER or evidence.share(_BEINGS) < _OFTEN
    if (
        is_thing
        and evidence.share(Referent.MANY) <= 1 - _OFTEN
        and evidence.shows(category, (_THEY,), (_HE, _SHE, _IT), 0.6)
    ):
        number = Number.ANY
    elif gender == Gender.NEUTER and evidence.share(Referent.THING | _BEINGS) <= 1 - _OFTEN:
        number = Number.SINGULAR
    if not (sort or gender or number):
        return None
    counts = ", ".join(f"{kind} {weight:g}" for kind, weight in sorted(evidence.weights.items()) if weight)
    return Term(evidence.phrase, category, sort, gender, number, evidence=counts)


def _decide_name(evidence: _Evidence) -> tuple[int, int]:
    """The Sort and the Gender, where they are known and differ from the pipeline's."""
    if evidence.shows(Category.NAME, (_IT,), (_HE, _SHE, _TITLED)):
        if evidence.share(_BEINGS) >= _OFTEN or evidence.share(Referent.THING) <= 1 - _OFTEN:
            return evidence.thing_sort() or Sort.OBJECT, Gender.NEUTER
    elif evidence.shows(Category.NAME, (_HE, _SHE), (_IT,), 0.75):
        for kind, other, wrong in ((_HE, _SHE, Referent.FEMALE), (_SHE, _HE, Referent.MALE)):
            if evidence.shows(Category.NAME, (kind,), (other,)):
                differs = evidence.share(wrong | Referent.THING) >= _OFTEN
                return (Sort.PERSON, _GENDERS[kind]) if differs else (0, 0)
        if evidence.share(Referent.THING) >= _OFTEN:
            return Sort.PERSON, 0
    return 0, 0


def _decide_noun(evidence: _Evidence) -> tuple[int, int]:
    """A noun is never narrowed to "he" or to "she", which would learn who usually holds a job."""
    being, thing = evidence.share(_BEINGS) > 0.5, evidence.share(Referent.THING) > 0.5
    if evidence.shows(Category.NOUN, (_IT,), (_HE, _SHE)):
        if being and thing:
            return evidence.thing_sort(), Gender.NEUTER
        if being:
            # In a contract, "the tenant" is a company.
            return Sort.ORGANIZATION, Gender.ANY
    elif evidence.shows(Category.NOUN, (_HE, _SHE), (_IT,)):
        if being and thing:
            return (Sort.PERSON, Gender.EITHER) if evidence.thing_sort() != Sort.ANIMAL else (0, 0)
        if thing:
            return 0, Gender.ANY
    return 0, 0
