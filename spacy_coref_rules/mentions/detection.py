"""Which words head a mention, and where each phrase begins and ends."""

from collections.abc import Iterator

from ..core.grammar import Pronoun
from ..core.parse.relations import ARGUMENTS, CLAUSES, NOUNS, VERBS, Relation
from ..core.parse.tree import Parse
from ..core.parse.words import having
from ..core.phrase import Phrase
from ..core.traits import Category, Sort

_BEFORE_HEAD = frozenset(
    {
        Relation.DETERMINER,
        Relation.MODIFIER,
        Relation.COMPOUND,
        Relation.POSSESSOR,
        Relation.PUNCTUATION,
        Relation.ADVERBIAL,
    }
)
_NEVER_AFTER_HEAD = frozenset(
    {Relation.ADVERBIAL_CLAUSE, Relation.PARATAXIS, Relation.SUBJECT, Relation.COMPLEMENT, Relation.MARKER}
)
_JOINING = frozenset({Relation.CONJUNCT, Relation.COORDINATOR})
_ASIDES = CLAUSES | {Relation.APPOSITION, Relation.PUNCTUATION, Relation.CASE}
_STANDS_FOR_NOUN = frozenset({"PRON", "NUM", "ADJ", "DET", "X", "SYM"})
# The tagger sometimes takes one of these for a noun.
_MARKS = frozenset([*".,;:!?-–—…/'\"()[]", "--", "..."])
_LOOSE_ENDS = ("PUNCT", "CCONJ")
_CLOSING = {")": "(", "]": "[", '"': '"', "”": "“", "'": "'", "“": "„"}
_OPENING = {opening: closing for closing, opening in _CLOSING.items()}
# Longer stretches are not searched for punctuation, which keeps deep nesting linear.
_BRACKET_REACH = 40


def find_heads(parse: Parse) -> Iterator[tuple[int, Pronoun | None]]:
    """Each word that heads a mention, with its entry if it is a pronoun."""
    grammar, relations, forms = parse.grammar, parse.relation, parse.grammar.pronoun_forms
    names = _whole_names(parse)
    for word, (pos, form) in enumerate(zip(parse.pos, parse.lower)):
        if form in forms and (pronoun := grammar.pronoun(parse, word)):
            yield word, pronoun
        elif pos in NOUNS and form not in _MARKS:
            modifies = relations[word] in (Relation.COMPOUND, Relation.MODIFIER)
            if not modifies or pos == "PROPN" and _is_name_modifier(parse, word, names):
                yield word, None
        elif pos in _STANDS_FOR_NOUN and form not in _MARKS and _stands_for_noun(parse, word):
            yield word, None


def _whole_names(parse: Parse) -> set[tuple[int, str]]:
    """The last words of the names that each document has outside longer names, people's excepted."""
    sorts = parse.grammar.entity_sorts
    return {
        (parse.doc_of[word], parse.text[word])
        for word in having(parse.pos, {"PROPN"})
        if sorts.get(parse.entity_label[word]) != Sort.PERSON
        and not (parse.relation[word] == Relation.COMPOUND and parse.pos[parse.head[word]] == "PROPN")
    }


def _is_name_modifier(parse: Parse, word: int, names: set[tuple[int, str]]) -> bool:
    """Whether a name modifies something else, as in "Chelsea owner" and "Chelsea Harbour"."""
    if parse.lower[word].rstrip(".") in parse.grammar.titles:
        return False
    head, entity = parse.head[word], parse.entity[word]
    if parse.lower[head].rstrip(".") in parse.grammar.name_suffixes:
        return False
    if entity != parse.entity[head] if entity else parse.pos[head] != "PROPN":
        return True
    in_person = parse.grammar.entity_sorts.get(parse.entity_label[head]) == Sort.PERSON
    return not in_person and (parse.doc_of[word], parse.text[word]) in names


def _stands_for_noun(parse: Parse, word: int) -> bool:
    relation, pos = parse.relation[word], parse.pos[word]
    if relation == Relation.CONJUNCT:
        stands = pos in ("NUM", "PRON")
    elif relation in ARGUMENTS:
        stands = pos != "ADJ" or relation != Relation.PREDICATE
    else:
        stands = pos == "NUM" and parse.entity_label[word] != "" and _is_year(parse, word)
    return stands and not parse.grammar.is_question_word(parse, word)


def _is_year(parse: Parse, word: int) -> bool:
    return len(parse.text[word]) == 4 and parse.text[word].isdigit()


def conjuncts(parse: Parse, first: int) -> list[int]:
    """The nominal heads coordinated with a word, itself first."""
    found = [first]
    for member in found:
        found += (
            child
            for child in parse.children[member]
            if parse.relation[child] == Relation.CONJUNCT and parse.pos[child] not in VERBS
        )
    return found


def whole_phrase(parse: Parse, head: int) -> Phrase:
    """The phrase around a head, without the conjuncts that follow it."""
    if not parse.children[head]:
        return Phrase(head, head + 1, head, head, head, head + 1)
    start, last, short_last, open_ended = head, head, head, True
    relations, children = parse.relation, parse.children[head]
    for child in reversed(children):
        if child < head:
            if relations[child] not in _BEFORE_HEAD or _is_loose(parse, child, head):
                break
            start = parse.left[child]
    for child in children:
        if child > head:
            relation = relations[child]
            if _ends_phrase(parse, child, head):
                break
            last = parse.right[child]
            if open_ended and (relation not in _ASIDES or _inside_name(parse, last, head)):
                short_last = last
            else:
                open_ended = False
    start, end = trim(parse, start, last + 1, head)
    if last == head:
        return Phrase(start, end, head, head, start, head + 1)
    if _is_unpaired(tail := parse.lower[max(head + 1, end - _BRACKET_REACH) : end], "(", ")"):
        start, end = trim(parse, start, end - 1 - tail[::-1].index("("), head)
    return Phrase(start, end, head, head, start, min(short_last + 1, end))


def coordination(parse: Parse, members: list[Phrase]) -> Phrase:
    first, last = members[0], max(members, key=lambda member: member.end)
    start, end = trim(parse, first.start, last.end, first.head)
    return Phrase(start, end, first.head, first.head, start, last.short_end, Category.COORDINATION)


def _inside_name(parse: Parse, word: int, head: int) -> bool:
    return parse.entity[word] == parse.entity[head] != 0 and parse.pos[head] == "PROPN"


def _is_loose(parse: Parse, child: int, head: int) -> bool:
    """Whether a dependent before the head belongs to the sentence rather than to the phrase."""
    relation, is_name = parse.relation[child], parse.pos[head] == "PROPN"
    if parse.pos[child] == "INTJ" and not _inside_name(parse, child, head):
        return True
    if relation == Relation.ADVERBIAL:
        # An adverb before the whole phrase, as in "even the judge".
        opens = child == parse.children[head][0] and parse.pos[child] == "ADV"
        return is_name or opens or parse.relation[head] == Relation.ROOT or _before_comma(parse, child, head)
    if relation == Relation.PUNCTUATION:
        return parse.lower[child] in (".", ":", ";", "?", "!") and not _inside_name(parse, child, head)
    if relation == Relation.MODIFIER and is_name and not _inside_name(parse, child, head):
        opens = child == parse.children[head][0] and parse.pos[child] in ("NUM", "VERB")
        return opens or _before_comma(parse, child, head)
    return False


def _before_comma(parse: Parse, child: int, head: int) -> bool:
    return parse.lower[min(parse.right[child] + 1, head)] == ","


def _ends_phrase(parse: Parse, child: int, head: int) -> bool:
    relation = parse.relation[child]
    if relation in _NEVER_AFTER_HEAD:
        return True
    if relation == Relation.PUNCTUATION:
        return parse.lower[child] in (";", ":") and not _inside_name(parse, child, head)
    if relation in _JOINING:
        return not _inside_name(parse, child, head)
    if relation == Relation.MODIFIER:
        return parse.pos[parse.left[child] - 1] == "PUNCT" and not _inside_name(parse, child, head)
    if relation == Relation.APPOSITION:
        # A date in brackets after a name, or a floating "both".
        in_brackets = parse.lower[parse.left[child] - 1] in ("(", "[")
        return parse.pos[child] == "NUM" and in_brackets or parse.pos[child] in ("PRON", "DET")
    if relation == Relation.PREPOSITION:
        return not parse.children[child]
    return relation == Relation.OTHER and parse.pos[child] in ("INTJ", "VERB", "AUX")


def trim(parse: Parse, start: int, end: int, head: int) -> tuple[int, int]:
    """Drop marks at the edges and a last "and", but keep or take in a mark whose partner is inside."""
    pos, lower = parse.pos, parse.lower
    floor, ceiling = end - _BRACKET_REACH, start + _BRACKET_REACH
    while (
        pos[end - 1] in _LOOSE_ENDS
        and end - 1 > max(head, floor)
        and parse.relation[end - 1] != Relation.CASE
    ):
        end -= 1
    while pos[start] == "PUNCT" and start < min(head, ceiling):
        start += 1
    if end - start > 1:
        if end < len(pos) and lower[end] in _CLOSING and parse.doc_of[end] == parse.doc_of[head]:
            end += _is_unpaired(
                lower[max(start, end - _BRACKET_REACH) : end], _CLOSING[lower[end]], lower[end]
            )
        if start and lower[start - 1] in _OPENING and parse.doc_of[start - 1] == parse.doc_of[head]:
            mark = lower[start - 1]
            start -= _is_unpaired(lower[start : min(end, start + _BRACKET_REACH)], _OPENING[mark], mark)
    return start, end


def _is_unpaired(words: list[str], mark: str, partner: str) -> bool:
    return words.count(mark) % 2 == 1 if mark == partner else words.count(mark) > words.count(partner)
