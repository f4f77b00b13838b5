"""Mends the English parser's commonest mistakes around names, nouns and subjects."""

from ...core.parse.relations import ARGUMENTS, NOUNS, VERBS, Relation
from ...core.parse.words import Words, having
from .name_repairs import fix_names
from .words import FILLERS, LEGAL_FORMS, SECOND_PERSON

_ADDRESS_REACH = 15
_PHRASE_REACH = 8
_PARTS = (Relation.COMPOUND, Relation.MODIFIER, Relation.ADVERBIAL)
_COMPANY_ENDS = frozenset(form + stop for form in LEGAL_FORMS for stop in ("", "."))
_CONTRACTIONS = {"'s": "be", "s": "be", "'re": "be", "'m": "be", "'ve": "have"}


def mend(words: Words, relations: list[int]) -> None:
    """Change the words and their relations in place."""
    _mend_words(words, relations)
    fix_names(words, relations)
    _join_parts(words, relations)
    _mend_tree(words, relations)
    _find_bare_verbs(words, relations)


def _mend_words(words: Words, relations: list[int]) -> None:
    for word, form in enumerate(words.lower):
        if "_" in form and words.text[word].istitle():
            # Capitalized words in one token are a whole name, whatever the parser has made it a part of.
            words.pos[word], words.tag[word] = "PROPN", "NNP"
            if relations[word] in _PARTS and words.head[word] != word + 1:
                relations[word] = Relation.OTHER
        elif form in _CONTRACTIONS and words.pos[word] in VERBS:
            # The lemmatizer does not know them with a curly apostrophe, or with none.
            words.lemma[word] = _CONTRACTIONS[form]
        elif (
            form == "of"
            and word
            and words.head[word] == word - 1
            and words.entity_label[word - 1] == "CARDINAL"
        ):
            # "Two of the boys" are no quantity.
            words.entity_label[word - 1] = ""
        elif form in FILLERS and words.pos[word] in NOUNS and not words.text[word].isupper():
            words.pos[word], words.tag[word] = "INTJ", "UH"
        elif form == "et" and words.after(word) in (["al"], ["al."]):
            words.pos[word] = words.pos[word + 1] = "ADV"


def _join_parts(words: Words, relations: list[int]) -> None:
    """The parser may end a phrase inside "co-op", "Noam Chomsky" or "the Alaskans' earnings"."""
    pos, entity, governors = words.pos, words.entity, set(words.head)
    for word in having(words.lower, _COMPANY_ENDS):
        first = words.head[word]
        if relations[word] == Relation.CONJUNCT and first < word and entity[first] == entity[word] != 0:
            # "Roy & Lund Ltd" is one name.
            _hand_over(words, relations, first, word)
            if words.head[first] == word:
                relations[first:word] = [Relation.COMPOUND] * (word - first)
    for word in having(pos[:-1], NOUNS):
        after, form = word + 1, words.lower[word + 1]
        if form in ("'", "'s"):
            if relations[after] == Relation.PUNCTUATION and after not in governors and _owns(words, word):
                words.head[after], relations[after], pos[after] = word, Relation.CASE, "PART"
        elif relations[word] in _PARTS:
            continue
        elif form == "-":
            if after not in governors and _joins_words(words, after):
                pos[after], relations[after] = "PUNCT", Relation.PUNCTUATION
                _hand_over(words, relations, word, after + 1)
        elif entity[word] == entity[after] != 0 and pos[word] == pos[after] == "PROPN":
            _hand_over(words, relations, word, after)


def _owns(words: Words, noun: int) -> bool:
    """Whether the apostrophe after a noun stands before another, and ends no quotation."""
    mark = noun + 1
    if len(words.after(noun, 2)) < 2 or words.end_char[noun] != words.start_char[mark]:
        return False
    before = words.lower[max(int(words.sentence_start[noun]), noun - _ADDRESS_REACH) : noun]
    return words.pos[mark + 1] in ("ADJ", *NOUNS) and "'" not in before


def _joins_words(words: Words, hyphen: int) -> bool:
    return (
        bool(words.before(hyphen) and words.after(hyphen))
        and words.lower[hyphen + 1].isalpha()
        and words.start_char[hyphen + 1] - words.end_char[hyphen - 1] == 1
    )


def _hand_over(words: Words, relations: list[int], part: int, last: int) -> None:
    """Make the last word the head in place of an earlier part, where that cannot close a cycle."""
    head = words.head
    if words.sentence[part] != words.sentence[last]:
        return
    if head[part] != last:
        near = (part, head[part], head[head[part]])
        if head[last] not in near or last in near:
            return
        head[last] = last if head[part] == part else head[part]
        relations[last], words.dep[last] = relations[part], words.dep[part]
    for word in range(max(0, part - _PHRASE_REACH), min(len(words), last + _PHRASE_REACH)):
        if head[word] == part or part <= word < last:
            head[word] = last
    relations[part], words.dep[part] = Relation.COMPOUND, "compound"
    if words.pos[last] not in NOUNS:
        words.pos[last], words.tag[last] = words.pos[part], words.tag[part]


def _mend_tree(words: Words, relations: list[int]) -> None:
    for word, relation in enumerate(relations):
        if relation == Relation.SUBJECT and relations[words.head[word]] == Relation.AUXILIARY:
            words.head[word] = words.head[words.head[word]]
        elif relation == Relation.INDIRECT_OBJECT and words.pos[word] == "ADP":
            relations[word] = Relation.PREPOSITION
        elif relation == Relation.APPOSITION and _is_hearer(words, relations, word):
            relations[word], words.head[word] = Relation.ADVERBIAL, _verb_above(words, word)
        elif relation == Relation.PREPOSITION_OBJECT and words.pos[word] == "PROPN":
            _free_subject(words, relations, word)
        elif words.tag[word] == "JJR" and relation in ARGUMENTS and words.before(word) in ("the", "a"):
            # "The stranger" and "a cleaner" are nouns that look like comparatives.
            words.lemma[word] = words.lower[word]


def _free_subject(words: Words, relations: list[int], name: int) -> None:
    """A main verb needs a subject. In "At first Ida refused", the parser leaves it in the first phrase."""
    preposition = words.head[name]
    verb, first = words.head[preposition], preposition + 1
    has_other_object = first < name == verb - 1 and words.pos[first] not in ("PROPN", "DET")
    if has_other_object and relations[verb] == Relation.ROOT and words.tag[verb] in ("VBD", "VBZ"):
        near = range(
            max(words.sentence_start[verb], verb - _ADDRESS_REACH), verb + 1 + len(words.after(verb, 4))
        )
        if not any(relations[word] == Relation.SUBJECT and words.head[word] == verb for word in near):
            words.head[first], relations[first] = preposition, Relation.OTHER
            words.head[name], relations[name] = verb, Relation.SUBJECT


def _is_hearer(words: Words, relations: list[int], name: int) -> bool:
    """A name set off at the end of a sentence with "you" is the hearer's, unless its host is "my sister"."""
    start, host = max(int(words.sentence_start[name]), name - _ADDRESS_REACH), words.head[name]
    if words.entity_label[name] != "PERSON" or words.after(name) not in (["?"], ["!"], ["."]):
        return False
    before = words.lower[start:name]
    owned = relations[host - 1] == Relation.POSSESSOR and words.before(host) not in SECOND_PERSON
    return "," in before[-2:] and not SECOND_PERSON.isdisjoint(before) and not owned


def _verb_above(words: Words, word: int) -> int:
    for _ in range(_ADDRESS_REACH):
        word = words.head[word]
        if words.pos[word] in VERBS:
            break
    return word


def _find_bare_verbs(words: Words, relations: list[int]) -> None:
    """In "Old engines stall when ...", the parser makes one noun phrase of the subject and its verb."""
    with_clause = {words.head[word] for word in having(words.dep, {"advcl"}) if words.head[word] < word}
    for noun in having(words.tag[:-1], {"NNS"}):
        verb = noun + 1
        is_last_part = relations[noun] == Relation.COMPOUND and words.head[noun] == words.head[verb] == verb
        if not is_last_part or verb not in with_clause or words.tag[verb] not in ("NN", "VB", "VBP"):
            continue
        before = range(max(int(words.sentence_start[noun]), noun - _PHRASE_REACH), noun)
        modifiers = [word for word in before if words.head[word] == verb]
        if all(words.dep[word] in ("amod", "compound", "det", "poss", "nummod") for word in modifiers):
            for word in modifiers:
                words.head[word] = noun
            relations[noun], words.dep[noun] = Relation.SUBJECT, "nsubj"
            words.pos[verb], words.tag[verb] = "VERB", "VBP"
