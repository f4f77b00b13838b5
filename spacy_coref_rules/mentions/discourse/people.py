"""Which forms of names are one person's: the fullest go first, and each shorter one finds its bearers."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

from ...core.phrase import Phrase
from ...core.traits import Definiteness, Gender
from .forms import Form
from .model import Discourse

# A form that is used this often is what somebody is called, and no passing variant.
HABITUAL = 8
# Two forms are two people's if they meet in a sentence in this share of the rarer one's uses.
_MEETING_SHARE = 0.04
_SETTLED_TITLE = 3
_LONGEST_NICKNAME, _SHORTEST_CLIPPING = 6, 3
_MOST_BEARERS = 32  # of one word, so that a list of Smiths stays linear
_NO, _WEAK, _STRONG = range(3)


@dataclass(slots=True, eq=False)
class Usage:
    """A form with its mentions."""

    form: Form
    mentions: list[int]
    gender: int = Gender.EITHER
    lean: int = 0
    is_wife: bool = False  # "Mrs. John Reed"
    utterances: set[tuple[int, int]] = field(default_factory=set)
    partners: set[int] = field(default_factory=set)  # mentions that the syntax sets against one of these


Person = list[Usage]  # the fullest form first


class People:
    """`bearers` has the people whom an ambiguous form fits. A habitual one also has its usual bearer."""

    def __init__(self, discourse: Discourse, usages: list[Usage]) -> None:
        self._discourse, self._cues, self._lexicon = discourse, discourse.cues, discourse.lexicon
        self._by_word: dict[str, list[Person]] = defaultdict(list)
        self._titles: dict[str, set[str]] = defaultdict(set)  # by surname
        self.people: list[Person] = []
        self.bearers: dict[Usage, list[Person]] = {}
        for usage in usages:
            self._titles[usage.form.words[-1]].add(usage.form.title)
        first_names = {usage.form.words[0] for usage in usages if len(usage.form.words) > 1}
        for usage in sorted(usages, key=lambda each: self._turn(each, first_names)):
            self._place(usage)

    def _turn(self, usage: Usage, first_names: set[str]) -> tuple[int, ...]:
        """Full names, first names, titled surnames, then the other words with nicknames after their names."""
        title, words, generation = usage.form
        count = len(usage.mentions)
        if len(words) > 1:
            return 0, -sum(len(word) > 1 for word in words), -len(words), not generation, not title, -count
        if words[0] in first_names and (not title or title in self._cues.familiar_titles):
            return 1, not title, -count
        if title:
            return 2, title in self._cues.married_titles, -count
        return 3, -len(words[0]), -count

    def _place(self, usage: Usage) -> None:
        found = self._fitting(usage)
        if len(found) > 1:
            self.bearers[usage] = found
            if len(usage.mentions) < HABITUAL:
                return
            found = [max(found, key=lambda person: len(uses_with(usage, person)))]
        if found:
            person = found[0]
        else:
            self.people.append(person := [])
        person.append(usage)
        first = usage.form.words[0]
        for word in {*usage.form.words, *self._formal(first), first[:_SHORTEST_CLIPPING]}:
            known = self._by_word[word]
            if not any(person is other for other in known[-_MOST_BEARERS:]):
                known.append(person)

    def _fitting(self, usage: Usage) -> list[Person]:
        title, words, _ = usage.form
        keys = (words[0], words[-1], words[0][:_SHORTEST_CLIPPING], *self._formal(words[0]))
        near = {id(person): person for key in keys for person in self._by_word.get(key, ())[-_MOST_BEARERS:]}
        fits = [(fit, person) for person in near.values() if (fit := self._fit(usage, person))]
        best = max((fit for fit, _ in fits), default=_NO)
        found = [person for fit, person in fits if fit == best]
        if len(found) > 1 and not title and len(words) == 1:
            # Where women go by "Mrs." and "Miss", the bare surname is the man's.
            found = [person for person in found if not self._goes_by_title(person, words[0])] or found
        # "Tom Reed said that Reed ..." is usual, so meetings count against a bare word only in a choice.
        if title or best == _WEAK or len(found) > 1:
            apart = [person for person in found if not _meet(usage, person)]
            found = apart if apart or title or best == _WEAK or len(usage.mentions) >= HABITUAL else found
        return found

    def _goes_by_title(self, person: Person, word: str) -> bool:
        return any(
            each.form.words[-1] == word and each.form.title in self._cues.standings for each in person
        ) and any(each.gender == Gender.FEMININE for each in person)

    def _fit(self, usage: Usage, person: Person) -> int:
        if any(self._conflict(usage, other) for other in person):
            return _NO
        single = len(usage.form.words) == 1
        fit = self._fit_word(usage, person) if single else self._fit_words(usage, person[0])
        leans = {other.lean for other in person} - {0}
        if fit and leans and not any(lean & usage.gender for lean in leans):
            return _WEAK if len(usage.mentions) < _SETTLED_TITLE else _NO
        return fit

    def _conflict(self, usage: Usage, other: Usage) -> bool:
        ours, theirs = usage.form, other.form
        if not usage.gender & other.gender or "" != ours.generation != theirs.generation != "":
            return True
        if self._discourse.phrases[usage.mentions[0]].differs_from(
            self._discourse.phrases[other.mentions[0]]
        ):
            return True
        standing, others = self._cues.standings.get(ours.title), self._cues.standings.get(theirs.title)
        if not standing or not others or standing & others:
            return False
        # A captain may be "Mr." once, but "Sir" is never "Mr.", nor "Miss" "Mrs." or "Captain".
        genders = {self._discourse.parse.grammar.titles[form.title] for form in (ours, theirs)}
        is_settled = min(len(usage.mentions), len(other.mentions)) >= _SETTLED_TITLE
        return is_settled or genders != {Gender.MASCULINE, Gender.EITHER}

    def _is_womans(self, title: str) -> bool:
        return (
            title in self._cues.standings and self._discourse.parse.grammar.titles[title] == Gender.FEMININE
        )

    def _fit_words(self, usage: Usage, fullest: Usage) -> int:
        ours, theirs = usage.form.words, fullest.form.words
        if usage.is_wife != fullest.is_wife or len(theirs) == 1:
            return _NO
        if ours == theirs[: len(ours)] or "".join(ours) == "".join(theirs):
            return _STRONG
        if ours[-1] != theirs[-1]:
            return _NO
        middles_fit = len(ours) == 2 or len(theirs) == 2 or _same_or_initial(ours[1], theirs[1])
        if middles_fit and _same_or_initial(ours[0], theirs[0]):
            return _STRONG
        if middles_fit and self._is_nickname(ours[0], theirs[0]):
            return _WEAK
        # "García Márquez" is Gabriel, but "Henry James" is not William Henry James.
        both_given = all(self._lexicon.name_word(words[0]).given_name > 1 for words in (ours, theirs))
        is_end = ours == theirs[-len(ours) :]
        return _WEAK if is_end and not (both_given and len(theirs[0]) > 1) else _NO

    def _fit_word(self, usage: Usage, person: Person) -> int:
        title, (word,), _ = usage.form
        full = [other for other in person if len(other.form.words) > 1]
        if full and full[0].form.words[0] != word and self._is_kin(usage, person):
            return _NO
        if not full:
            if any(other.form.words == (word,) for other in person):
                return _NO if self._is_husband(usage, person) else _STRONG
        elif any(other.form.words[-1] == word for other in full):
            return _NO if self._is_mother(usage, person) else _STRONG
        if title and title not in self._cues.familiar_titles:
            # Servants say "Mr. Tom".
            is_first = title not in self._cues.married_titles and self._lexicon.name_word(word).given_name > 1
            is_own = any(other.form.words[0] == word and not other.is_wife for other in full)
            return _WEAK if is_first and is_own else _NO
        own = [
            other.form.words
            for other in person
            if not other.is_wife and (len(other.form.words) > 1 or self._is_first_name(other))
        ]
        if any(words[0] == word for words in own):
            return _STRONG
        if any(word in words[1:-1] for words in own):
            return _WEAK
        # "Aunt Polly" is not the niece Mary.
        if len(usage.mentions) >= _SETTLED_TITLE and all(
            bool(title) != bool(each.form.title) for each in person
        ):
            return _NO
        genders = self._lexicon.name_word(word).gender
        agrees = all(other.gender & genders for other in person)
        is_nickname = (
            own and self._is_nickname(word, own[0][0]) or self._pet_stem(word) == person[0].form.words[-1]
        )
        return _WEAK if agrees and is_nickname else _NO

    def _is_first_name(self, usage: Usage) -> bool:
        return not usage.form.title or usage.form.title in self._cues.familiar_titles

    def _is_husband(self, usage: Usage, person: Person) -> bool:
        """Whether it is "Charles" or a frequent "Reed", and the person "Mrs. Charles" or "Mrs. Reed"."""
        if usage.form.title or not any(other.form.title in self._cues.married_titles for other in person):
            return False
        name = self._lexicon.name_word(usage.form.words[0])
        is_mans = name.given_name > 2 and name.gender == Gender.MASCULINE
        return is_mans or min(len(usage.mentions), len(person[0].mentions)) >= _SETTLED_TITLE

    def _is_kin(self, usage: Usage, person: Person) -> bool:
        """Whether a text about "Reed" only later brings in the person, as "his daughter Anna Reed"."""
        first = min(other.mentions[0] for other in person)
        is_known = not usage.form.title and usage.mentions[0] < first
        return is_known and is_relative(self._discourse, self._discourse.phrases[first])

    def _is_mother(self, usage: Usage, person: Person) -> bool:
        """Whether "Mrs. Reed" is more likely the mother of Anna Reed than she herself."""
        married, standings = self._cues.married_titles, self._cues.standings
        title, (surname,), _ = usage.form
        if not self._is_womans(title) or any(other.form.title in married for other in person):
            return False
        if not any(standings[title] & standings[other] for other in married):
            return False
        women = filter(self._is_womans, self._titles[surname])
        if any(not standings[title] & standings[other] for other in women):
            return True
        # With many uses of both, `_meet` can tell. With few, she must come first and have no sisters.
        if min(len(usage.mentions), sum(len(other.mentions) for other in person)) >= HABITUAL:
            return False
        family = self._by_word[surname][-_MOST_BEARERS:]
        sisters = sum(each[0].gender != Gender.MASCULINE and len(each[0].form.words) > 1 for each in family)
        return sisters > 1 or usage.mentions[0] < min(other.mentions[0] for other in person)

    def _formal(self, word: str) -> list[str]:
        """The table also pairs names such as Mary and Marion, which `_meet` then has to keep apart."""
        is_short = len(word) <= _LONGEST_NICKNAME or word.endswith(self._cues.pet_endings)
        formal = self._lexicon.nicknames.get(word, []) if is_short else []
        return [*formal, stem] if (stem := self._pet_stem(word)) else formal

    def _pet_stem(self, word: str) -> str:
        """ "Kitty" is Kit, and "Jonesy" is Jones."""
        stem = next((word.removesuffix(end) for end in self._cues.pet_endings if word.endswith(end)), "")
        return "" if len(stem) < 3 else stem[:-1] if stem[-1] == stem[-2] and stem[-1] != "l" else stem

    def _is_nickname(self, word: str, other: str) -> bool:
        if other in self._formal(word) or word in self._formal(other):
            return True
        # "Huck" is Huckleberry, but "Ann" is a name of its own.
        short, long = sorted((word, other), key=len)
        stem = self._pet_stem(short) or short
        is_clipped = _SHORTEST_CLIPPING <= len(stem) < len(long) - 2 and long.startswith(stem)
        return is_clipped and self._lexicon.name_word(short).given_name < 3


def is_relative(discourse: Discourse, name: Phrase) -> bool:
    """As in "her father Tom Reed"."""
    return name.definiteness == Definiteness.POSSESSED and name.descriptor in discourse.cues.converse_keys


def uses_with(usage: Usage, person: Person) -> list[int]:
    """Where a person goes by a longer form of this one. Whoever is always "Tom" is seldom "Reed"."""
    word = usage.form.words[-1]
    return sorted(
        m for other in person if other is not usage and word in other.form.words for m in other.mentions
    )


def _same_or_initial(word: str, other: str) -> bool:
    return word == other or word[0] == other[0] and 1 in (len(word), len(other))


def _meet(usage: Usage, person: Person) -> bool:
    """Whether the text names both in one breath, as it does with two people."""
    others = sum(len(other.mentions) for other in person)
    rarer = min(len(usage.mentions), others)
    meetings = sum(len(usage.utterances & other.utterances) for other in person)
    if rarer < HABITUAL and any(not usage.partners.isdisjoint(other.mentions) for other in person):
        return True
    return meetings >= max(1 + (rarer >= _SETTLED_TITLE), _MEETING_SHARE * rarer)
