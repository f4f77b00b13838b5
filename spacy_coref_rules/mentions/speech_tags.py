"""Speech tags, such as "said Emma" after a quotation or "Emma said:" before it.

Word order is trusted before the tree, since the parser often takes the subject of "said Emma" for an object.
"""

from ..core.parse.relations import VERBS, Relation
from ..core.parse.tree import Parse
from .arguments import Clauses
from .quotation import PAUSES, STOPS, Tag

# How many words from a quotation a verb of saying may stand, and how many any other verb or a subject.
_REACH, _NEAR = 20, 6
_NOMINAL = frozenset({"NOUN", "PROPN", "PRON"})
_PARTS = (Relation.COMPOUND, Relation.POSSESSOR, Relation.DETERMINER, Relation.MODIFIER)
_MAIN = (Relation.ROOT, Relation.CONJUNCT)
_AFTER_A_TAG = frozenset({"PUNCT", "ADV", "ADP", "CCONJ"})


def trailing_tag(parse: Parse, clauses: Clauses, start: int, limit: int, any_verb: bool) -> Tag | None:
    """The tag that begins at `start`. With `any_verb`, punctuation has already shown that one does."""
    words = parse.grammar.speech
    while start < limit and parse.lower[start] in PAUSES:
        start += 1
    if start >= limit:
        return None
    if parse.lower[start] in words.source_words and (tag := _source(parse, start, limit)):
        return tag
    if parse.pos[start] in ("CCONJ", "SCONJ"):
        return None
    for verb in range(start, min(limit, start + _REACH)):
        if parse.lower[verb] in STOPS or parse.lower[verb] == ";":
            return None
        lemma, near = parse.lemma[verb], verb - start < _NEAR
        says = lemma in parse.grammar.speech_verbs or near and lemma in words.manner_verbs
        if parse.pos[verb] != "VERB" and not (says and _is_mistagged_verb(parse, verb, start)):
            continue
        if verb - start > 2 and parse.relation[verb] in (Relation.RELATIVE_CLAUSE, Relation.NOUN_CLAUSE):
            continue
        if says or any_verb and near:
            speaker = _subject_before(parse, clauses, verb, start)
            return _tag(parse, verb, speaker if speaker >= 0 else _head_after(parse, verb, limit), limit)
        if parse.child(verb, Relation.SUBJECT) >= start:
            return None
    return None


def leading_tag(parse: Parse, clauses: Clauses, first: int, end: int) -> Tag | None:
    """The tag that ends before `end`, and begins no earlier than `first`."""
    words, announced = parse.grammar.speech, end > first and parse.lower[end - 1] in PAUSES
    for verb in range(end - 1, max(first, end - _REACH) - 1, -1):
        if parse.lower[verb] in STOPS or parse.paragraph[verb] != parse.paragraph[end - 1]:
            return None
        lemma = parse.lemma[verb]
        says = lemma in parse.grammar.speech_verbs or announced and lemma in words.manner_verbs
        if says and parse.pos[verb] == "VERB":
            speaker = _understood_subject(parse, clauses, verb, first)
            if not first <= speaker < end:
                speaker = _subject_before(parse, clauses, verb, max(first, int(parse.sentence_start[verb])))
            return _tag(parse, verb, speaker if speaker >= 0 else _head_after(parse, verb, end), end)
        other_clause = parse.relation[verb] in _MAIN and parse.has_subject[verb] and parse.pos[verb] == "VERB"
        if other_clause or (not announced and end - verb > 2 * _NEAR):
            return None
    return None


def _understood_subject(parse: Parse, clauses: Clauses, verb: int, first: int) -> int:
    """In a long sentence the parser joins "and said" to any verb. The last main clause is the likeliest."""
    subject = clauses.subject(verb)
    if subject >= first and parse.head[subject] != verb and parse.relation[verb] == Relation.CONJUNCT:
        for word in range(verb - 1, max(subject, verb - 3 * _REACH), -1):
            if parse.relation[word] == Relation.SUBJECT and parse.relation[parse.head[word]] in _MAIN:
                return word
    return subject


def stands_alone(parse: Parse, tag: Tag, limit: int) -> bool:
    """Whether a tag reports nothing of its own, unlike "Tom said he would come" or "I tell you"."""
    following = max(tag.cue, tag.speaker) + 1
    narrated = any(feature in parse.morph[tag.cue] for feature in ("Tense=Past", "Person=3"))
    return narrated and (following >= limit or parse.pos[following] in _AFTER_A_TAG)


def _is_mistagged_verb(parse: Parse, verb: int, start: int) -> bool:
    """Right after a quotation, or after a subject there, the word of saying is no noun or adjective."""
    return verb == start or verb - start < 3 and parse.pos[verb - 1] in ("PROPN", "PRON")


def _source(parse: Parse, word: int, limit: int) -> Tag | None:
    speaker = _head_after(parse, word + (word + 1 < limit and parse.pos[word + 1] == "ADP"), limit)
    return Tag(word, speaker) if speaker >= 0 and parse.pos[speaker] != "PRON" else None


def _is_head(parse: Parse, word: int) -> bool:
    if parse.pos[word] not in _NOMINAL or "Poss=Yes" in parse.morph[word] or "Reflex" in parse.morph[word]:
        return False
    return not (parse.relation[word] in _PARTS and word < parse.head[word] <= word + _NEAR)


def _subject_before(parse: Parse, clauses: Clauses, verb: int, start: int) -> int:
    subject = clauses.subject(verb)
    if start <= subject < verb:
        return subject
    heads = (word for word in range(max(start, verb - _REACH), verb) if _is_head(parse, word))
    return next((word for word in heads if parse.relation[word] != Relation.PREPOSITION_OBJECT), -1)


def _head_after(parse: Parse, verb: int, limit: int) -> int:
    """The head of the phrase that follows a verb."""
    subject = parse.child(verb, Relation.SUBJECT)
    if verb < subject < limit:
        return subject
    for word in range(verb + 1, min(limit, verb + 1 + _NEAR)):
        if _is_head(parse, word):
            return word
        if parse.pos[word] in ("ADP", "CCONJ", "SCONJ") or parse.lower[word] in PAUSES | STOPS:
            break
    return -1


def _tag(parse: Parse, verb: int, speaker: int, limit: int) -> Tag | None:
    if _is_passive(parse, verb):
        by = parse.grammar.speech.agent_prepositions
        phrase = next((child for child in parse.children[verb] if parse.lower[child] in by), -1)
        return Tag(verb, parse.child(phrase, Relation.PREPOSITION_OBJECT) if phrase >= 0 else -1, speaker)
    return Tag(verb, speaker, _listener(parse, verb, speaker, limit)) if speaker >= 0 else None


def _is_passive(parse: Parse, verb: int) -> bool:
    morph, auxiliaries = parse.morph[verb], parse.grammar.speech.passive_auxiliaries
    if "VerbForm=Part" not in morph or "Aspect=Prog" in morph:
        return False
    return any(parse.pos[each] in VERBS and parse.lemma[each] in auxiliaries for each in parse.children[verb])


def _listener(parse: Parse, verb: int, speaker: int, limit: int) -> int:
    """An object, or whom a preposition soon after the verb introduces: "he said, turning to Anna"."""
    for child in parse.children[verb]:
        is_object = parse.relation[child] in (Relation.OBJECT, Relation.INDIRECT_OBJECT)
        if is_object and child != speaker and verb < child < limit and _is_head(parse, child):
            return child
    for word in range(verb + 1, min(limit, max(verb, speaker) + _NEAR)):
        if parse.lower[word] in STOPS:
            break
        if parse.lower[word] in parse.grammar.listener_prepositions:
            listener = parse.child(word, Relation.PREPOSITION_OBJECT)
            return listener if listener < limit and listener != speaker else -1
    return -1
