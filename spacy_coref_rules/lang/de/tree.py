"""Gives a TIGER tree the shape that `parse/relations.py` describes."""

import numpy as np

from ...core.arrays import run_starts
from ...core.parse.relations import NOUNS, VERBS, Relation
from ...core.parse.words import Words, having
from ...core.traits import Sort
from .inflection import is_inclusive
from .noun_lists import POLITIES
from .nouns import listing
from .words import ADDRESS_FORMS

_DETERMINER_TAGS = frozenset({"ART", "PDAT", "PIAT", "PWAT"})
_AMBIGUOUS = frozenset("nk mo oc cc mnr op pd app sb".split())
_POLITIES = tuple(POLITIES.split())


def mend_attachments(words: Words) -> None:
    """Rehang conjuncts and the parts of names, before the labels are read as relations."""
    _hang_conjuncts_on_conjuncts(words)
    _find_inclusive_subjects(words)
    people = having(words.entity_label, {"PER"})
    _split_entities(words, people)
    _join_names(words, [word for word in people if word and words.entity_label[word]])


def reshape(words: Words, relations: list[int]) -> None:
    """Change the relations, `words.head` and `words.dep`, which then names a phrase's function."""
    has_subject = {words.head[word] for word in having(words.dep, {"sb", "ep"})}
    demoted = _function_heads(words, has_subject)
    _promote(words, relations, demoted)
    _free_descriptors(words, demoted)
    has_subject = {words.head[verb] if verb in demoted else verb for verb in has_subject}
    for word in having(words.dep, _AMBIGUOUS):
        if word in demoted:
            continue
        if words.dep[word] == "nk":
            relations[word] = _in_noun_phrase(words, word)
        else:
            relations[word] = _relation(words, word, word in has_subject) or relations[word]


def _hang_conjuncts_on_conjuncts(words: Words) -> None:
    head, dep = words.head, words.dep
    for word in having(dep, {"cj"}):
        if dep[above := head[word]] == "cd":
            head[word] = head[above]


def _find_inclusive_subjects(words: Words) -> None:
    """The colon of "Kund:innen" makes the parser take the noun before a verb for a label."""
    for noun in (word - 2 for word in having(words.lower, {"innen"}) if word >= 2):
        if is_inclusive(words, noun) and words.head[noun] == noun + 3 and words.dep[noun] not in ("oa", "da"):
            words.dep[noun] = "sb"


def _split_entities(words: Words, people: list[int]) -> None:
    """The recognizer makes one person of "Eva und Max", and of "Evas Garten"."""
    for word in people:
        owned = word > 0 and words.dep[word - 1] == "ag" and words.head[word - 1] == word
        if words.dep[word] == "cd" or owned and words.pos[word] == "NOUN":
            words.entity[word], words.entity_label[word] = 0, ""


def _join_names(words: Words, named: list[int]) -> None:
    """The parser often parts a name from the first name or the title before it, even by a sentence's end."""
    head, dep = words.head, words.dep
    parted = [word for word in named if words.pos[word - 1] in NOUNS and words.pos[word] == "PROPN"]
    dependents, joined = np.bincount(head, minlength=len(head)), []
    for word in parted:
        before = word - 1
        last = head[word] if dep[word] == "pnc" and head[word] > word else word
        if head[before] in (word, last) or not _begins_name(words, before):
            continue
        if head[last] == before:
            if dep[last] not in ("cj", "app"):
                dep[last] = "nk"
        elif dependents[before] == (head[before] == before):
            head[before], dep[before] = last, "pnc"
            dependents[last] += 1
            joined.append(word)
    if joined:
        opens = np.diff(words.sentence, prepend=-1) != 0
        opens[joined] = False
        words.sentence = np.cumsum(opens) - 1
        words.sentence_start = run_starts(words.sentence)


def _begins_name(words: Words, word: int) -> bool:
    """Whether a word belongs to the name after it: as a first name, or as a title without an article."""
    if words.paragraph[word] != words.paragraph[word + 1] or words.breaks_before[word + 1]:
        return False
    if words.entity[word] == words.entity[word + 1] and words.pos[word] == "PROPN":
        return not words.lower[word].endswith("s")
    listed = listing(words.lemma[word], words.lower[word])
    if not listed or listed.noun.sort != Sort.PERSON or listed.word != words.lower[word]:
        return False
    return words.sentence_start[word] == word or words.pos[word - 1] not in ("DET", "ADJ")


def _function_heads(words: Words, has_subject: set[int]) -> dict[int, tuple[int, int]]:
    """Each word that must give way to a dependent: that dependent, and the relation it will have to it."""
    head, tag, pos = words.head, words.tag, words.pos
    complete = {head[word] for word in having(words.dep, {"pd", "oa"})}
    demoted: dict[int, tuple[int, int]] = {}
    for word in having(words.dep, {"oc", "cj"}):
        label, above = words.dep[word], head[word]
        if above == word:
            continue
        if label == "cj":
            if tag[above] == "TRUNC":
                demoted.setdefault(above, (word, Relation.MODIFIER))
        elif tag[above].startswith(("VA", "VM")) and pos[word] in VERBS and word not in has_subject:
            # In "er hat Angst zu fallen", "hat" is a main verb.
            with_zu = tag[word] == "VVIZU" or words.before(word) == "zu"
            if not (with_zu and above in complete):
                demoted.setdefault(above, (word, Relation.AUXILIARY))
    for word in having(pos, {"PROPN"}):
        if words.dep[word] == "nk" and head[word] < word and pos[head[word]] in NOUNS:
            demoted[head[word]] = word, Relation.COMPOUND
    return demoted


def _promote(words: Words, relations: list[int], demoted: dict[int, tuple[int, int]]) -> None:
    """Put the main verb in its auxiliary's place, and a name in that of the noun before it."""
    head, dep = words.head, words.dep
    promoted = {word for word, _ in demoted.values()}
    successor: dict[int, int] = {}
    for top in demoted.keys() - promoted:
        passed, main = [], top
        while main in demoted:
            passed.append(main)
            main = demoted[main][0]
        successor.update(dict.fromkeys(passed, main))
        head[main] = main if head[top] == top else head[top]
        dep[main], relations[main] = dep[top], relations[top]
    for word in successor:
        head[word], relations[word], dep[word] = word, demoted[word][1], "dep"
    words.head = list(map(successor.get, head, head))
    for word in having(dep, {"cd"}):
        if words.tag[word - 1] == "TRUNC" and word < words.head[word] and words.before(word):
            relations[word] = Relation.MODIFIER


def _free_descriptors(words: Words, demoted: dict[int, tuple[int, int]]) -> None:
    """The noun is no part of the name in "Trainer Berger" or "Stadt Bonn", as it is in "Universität Bonn"."""
    for word, (_, relation) in demoted.items():
        describes = words.entity_label[word] in ("PER", "MISC") or words.lower[word].endswith(_POLITIES)
        if describes and relation == Relation.COMPOUND and words.pos[word] == "NOUN":
            words.entity[word] = 0


def _relation(words: Words, word: int, has_subject: bool) -> int:
    """The relation that a label means for this word, or 0 for its usual one."""
    label, pos, above = words.dep[word], words.pos[word], words.head[word]
    if label == "sb":
        # The parser gives "Oskar, kommst du?" two subjects.
        addressed = words.lower[word + 1 : above] == [","] if above == word + 2 else False
        return Relation.ADVERBIAL if addressed and words.after(above) in (["du"], ["ihr"]) else 0
    if pos == "ADP":
        return Relation.PREPOSITION
    if label == "app":
        return Relation.ADVERBIAL if words.lower[above] in ADDRESS_FORMS else 0
    if pos in VERBS and label != "pd":
        if words.pos[above] in NOUNS:
            return Relation.NOUN_CLAUSE
        if label != "oc":
            return Relation.ADVERBIAL_CLAUSE
        return Relation.COMPLEMENT if has_subject else Relation.OPEN_COMPLEMENT
    # "Auch" and "nur" are no part of the phrase that they stand before.
    return Relation.MARKER if label == "mo" and word < above and words.pos[above] in NOUNS else 0


def _in_noun_phrase(words: Words, word: int) -> int:
    tag, above = words.tag[word], words.head[word]
    if words.pos[above] == "ADP" and tag not in _DETERMINER_TAGS and tag != "ADJA":
        return Relation.PREDICATE if words.lower[above] == "als" else Relation.PREPOSITION_OBJECT
    if tag in _DETERMINER_TAGS:
        return Relation.DETERMINER
    if tag == "PPOSAT":
        return Relation.POSSESSOR
    if words.pos[word] in NOUNS:
        return Relation.COMPOUND if word < above else Relation.ADVERBIAL
    return Relation.MODIFIER
