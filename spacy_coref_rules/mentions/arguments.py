"""Each mention's grammatical role, and the other arguments of its clause."""

from ..core.parse.relations import NOUNS, VERBS, Relation
from ..core.parse.tree import Parse
from ..core.phrase import Phrase
from ..core.traits import Category, Role

_ROLES = {
    Relation.SUBJECT: Role.SUBJECT,
    Relation.OBJECT: Role.OBJECT,
    Relation.INDIRECT_OBJECT: Role.INDIRECT_OBJECT,
    Relation.PREPOSITION_OBJECT: Role.OBLIQUE,
    Relation.POSSESSOR: Role.POSSESSOR,
    Relation.PREDICATE: Role.PREDICATIVE,
    Relation.APPOSITION: Role.APPOSITION,
    Relation.COMPOUND: Role.MODIFIER,
    Relation.MODIFIER: Role.MODIFIER,
}
_PAUSES = frozenset({",", ".", "!", "?", '"', "”", "“", ";", "—", "--", "'"})
_OBJECTS = (Relation.OBJECT, Relation.INDIRECT_OBJECT)
_NESTED_VERBS = 4


def role_of(parse: Parse, phrase: Phrase) -> int:
    relation, governor = parse.relation[phrase.head], parse.head[phrase.head]
    if relation == Relation.PREDICATE and parse.child(governor, Relation.EXPLETIVE) >= 0:
        return Role.OBJECT
    role = _ROLES.get(relation, Role.OTHER)
    return Role.VOCATIVE if role == Role.OTHER and _is_set_off(parse, phrase) else role


def _is_set_off(parse: Parse, phrase: Phrase) -> bool:
    """Whether a short phrase stands between pauses, as a form of address does."""
    if phrase.end - phrase.start > 3 or parse.relation[phrase.head] == Relation.CONJUNCT:
        return False
    start, end, sentence = phrase.start, phrase.end, parse.sentence
    opens = start == 0 or sentence[start - 1] != sentence[start] or parse.lower[start - 1] in _PAUSES
    closes = end == len(parse) or sentence[end] != sentence[start] or parse.lower[end] in _PAUSES
    return closes and (opens or parse.relation[phrase.head] == Relation.ADVERBIAL)


class Clauses:
    """The subjects of a batch's clauses, overt or understood."""

    def __init__(self, parse: Parse) -> None:
        self._parse = parse
        self._subjects: dict[int, int] = {}

    def subject(self, verb: int) -> int:
        """The word that is the subject, through control, coordination and relative clauses; or -1."""
        if verb in self._subjects:
            return self._subjects[verb]
        passed, found = [], -1
        while verb >= 0 and verb not in self._subjects:
            passed.append(verb)
            found, verb = self._own_subject(verb)
        found = self._subjects[verb] if verb >= 0 else found
        for each in passed:
            self._subjects[each] = found
        return found

    def _own_subject(self, verb: int) -> tuple[int, int]:
        """The subject, or else the verb whose subject this one shares."""
        parse = self._parse
        relation, above = parse.relation[verb], parse.head[verb]
        subject = parse.child(verb, Relation.SUBJECT)
        if subject >= 0:
            relative = relation == Relation.RELATIVE_CLAUSE and parse.grammar.is_question_word(parse, subject)
            return (above if relative else subject), -1
        if relation in (Relation.NOUN_CLAUSE, Relation.RELATIVE_CLAUSE):
            # "A chance to help him" says nothing of who helps.
            return (-1 if parse.child(verb, Relation.AUXILIARY) >= 0 else above), -1
        if relation == Relation.OPEN_COMPLEMENT:
            if parse.pos[above] == "ADP":
                matrix = parse.head[above]
                return -1, (-1 if self._object(matrix) >= 0 or parse.pos[matrix] in NOUNS else matrix)
            controller = self._object(above)
            if 0 <= controller < verb and parse.lemma[above] not in parse.grammar.subject_control_verbs:
                return controller, -1
        if relation == Relation.CONJUNCT and parse.grammar.is_finite(parse, verb):
            # In "asked him to stay and paid him", the parser may join "paid" to "stay".
            for _ in range(_NESTED_VERBS):
                if parse.grammar.is_finite(parse, above):
                    return -1, above
                above = parse.head[above]
            above = parse.head[verb]
        shares = (Relation.OPEN_COMPLEMENT, Relation.CONJUNCT, Relation.ADVERBIAL_CLAUSE, Relation.PREDICATE)
        return -1, (above if relation in shares else -1)

    def _object(self, verb: int) -> int:
        return max(self._parse.child(verb, relation) for relation in _OBJECTS)


def find_coarguments(parse: Parse, phrases: list[Phrase], at_word: dict[int, int]) -> None:
    """Fill `binder`, `coargument`, `must_be_free` and `owner`."""
    clauses = Clauses(parse)
    for number, phrase in enumerate(phrases):
        if phrase.category != Category.COORDINATION and parse.children[phrase.head]:
            phrase.owner = at_word.get(parse.child(phrase.head, Relation.POSSESSOR), -1)
        verb, free = _governing_verb(parse, phrase.head if phrase.group < 0 else phrases[phrase.group].head)
        if verb < 0:
            continue
        binder = at_word.get(clauses.subject(verb), -1)
        phrase.binder = -1 if binder in (number, phrase.group) else binder
        phrase.must_be_free = free
        for child in parse.children[verb]:
            if child >= phrase.start:
                break
            if parse.relation[child] in _OBJECTS:
                phrase.coargument = at_word.get(child, -1)


def _governing_verb(parse: Parse, word: int) -> tuple[int, bool]:
    """The verb that a word is a dependent of, and whether it is a direct argument of it."""
    free = True
    # A few steps reach the verb from any phrase that binding cares about.
    for _ in range(6):
        relation, above = parse.relation[word], parse.head[word]
        if relation == Relation.SUBJECT:
            # The subject of "wants him to stay" is bound like an object of "wants".
            small_clause = parse.relation[above] == Relation.COMPLEMENT and above > parse.head[above]
            if small_clause and not parse.grammar.is_finite(parse, above):
                return parse.head[above], free and parse.child(above, Relation.MARKER) < 0
            return (-1 if free else above), False
        if relation == Relation.ROOT:
            break
        if relation == Relation.PREPOSITION_OBJECT:
            free = free and parse.lower[above] not in parse.grammar.locative_prepositions
        elif relation not in _OBJECTS and relation != Relation.PREPOSITION:
            free = free and relation == Relation.PREDICATE and parse.pos[word] == "ADJ"
        if parse.pos[above] in VERBS:
            return above, free
        free = free and parse.pos[above] not in NOUNS
        word = above
    return -1, False
