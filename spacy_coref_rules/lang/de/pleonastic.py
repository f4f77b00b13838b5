"""The constructions in which "es" and "sich" refer to nothing."""

from ...core.parse.relations import NOUNS, VERBS, Relation
from ...core.parse.tree import Parse
from ...core.traits import Number
from .inflection import verb_number
from .words import word_set

_IMPERSONAL_VERBS = word_set(
    """regnen schneien hageln nieseln donnern blitzen stürmen dämmern tauen geben gelten heißen mangeln hapern
    bedürfen scheinen klopfen klingeln spuken wimmeln"""
)
# Verbs that are impersonal with a preposition: "es geht um", "es kommt zu".
_IMPERSONAL_WITH = {
    "gehen": word_set("um ums darum mit"),
    "handeln": word_set("um"),
    "drehen": word_set("um darum"),
    "kommen": word_set("zu zum zur dazu darauf auf"),
    "fehlen": word_set("an am daran"),
    "stehen": word_set("um"),
    "bleiben": word_set("bei dabei"),
    "sehen": word_set("aus"),
}
_AMBIENT = word_set(
    """spät früh dunkel hell kalt warm heiß schwül sonnig windig neblig soweit so zeit uhr nacht abend morgen
    mittag mitternacht tag sommer winter herbst frühling montag dienstag mittwoch donnerstag freitag samstag
    sonntag"""
)
_COPULAS = word_set("sein werden bleiben")
_IDIOM_ADJECTIVES = word_set("eilig schwer leicht gut ernst satt nötig weit")
_IDIOM_VERBS = word_set("haben meinen machen bringen")
_CLAUSE_MARKERS = word_set("dass daß ob")
_CLAUSE_REACH = 10  # words

# Verbs whose "sich" is an object that another noun phrase could replace. With most verbs it is not.
_TRANSITIVE_VERBS = word_set(
    """ankleiden anklagen anschauen ansehen anziehen ausziehen baden befreien belohnen belügen beobachten
    beschreiben bestrafen betrachten betrügen bewundern bezeichnen duschen erkennen ernähren erschießen
    fotografieren gönnen hassen helfen hören kämmen kaufen kennen kochen kratzen kritisieren lieben
    loben malen nennen opfern pflegen rasieren retten schaden schenken schminken schneiden schützen sehen
    töten trösten verachten verbrennen verletzen verstecken verteidigen verzeihen waschen wiegen"""
)
# "Mit sich bringen", "vor sich gehen", "auf sich warten lassen".
_IDIOMS_WITH_SICH = word_set(
    "beanspruchen behalten bringen entscheiden geben gehen haben kommen lassen machen nehmen reden sein "
    "sprechen warten weisen ziehen"
)


def is_pleonastic(parse: Parse, es: int) -> bool:
    relation, verb = parse.relation[es], parse.head[es]
    if relation == Relation.EXPLETIVE or parse.child(es, Relation.NOUN_CLAUSE) >= 0:
        return True
    if relation == Relation.OBJECT:
        idiom = parse.lemma[verb] in _IDIOM_VERBS and _has_dependent(parse, verb, _IDIOM_ADJECTIVES)
        return idiom or _announces_clause(parse, es, verb)
    if relation != Relation.SUBJECT:
        return False
    if parse.lemma[verb] in _COPULAS:
        predicate = parse.child(verb, Relation.PREDICATE)
        if predicate >= 0 and (parse.lemma[predicate] in _AMBIENT or _is_cleft(parse, es, verb, predicate)):
            return True
        if verb_number(parse, es) == Number.PLURAL or _precedes_clause(parse, es):
            return True
    return _is_impersonal(parse, verb) or _announces_clause(parse, es, verb)


def _precedes_clause(parse: Parse, es: int) -> bool:
    """Whether the next comma opens a content clause, wherever the parser has hung it."""
    following = parse.lower[es : es + _CLAUSE_REACH]
    if "," not in following[:-1]:
        return False
    opening = es + following.index(",") + 1
    return parse.lower[opening] in _CLAUSE_MARKERS and parse.sentence[opening] == parse.sentence[es]


def _has_dependent(parse: Parse, verb: int, forms: frozenset[str]) -> bool:
    return any(parse.lower[child] in forms for child in parse.children[verb])


def _is_impersonal(parse: Parse, verb: int) -> bool:
    lemma = parse.lemma[verb]
    if lemma == "heißen":
        return not any(parse.pos[child] == "PROPN" for child in parse.children[verb])
    if lemma == "gehen" and parse.child(verb, Relation.INDIRECT_OBJECT) >= 0:
        return True
    return lemma in _IMPERSONAL_VERBS or _has_dependent(parse, verb, _IMPERSONAL_WITH.get(lemma, frozenset()))


def _is_cleft(parse: Parse, es: int, verb: int, predicate: int) -> bool:
    """As in "es war Anna, die anrief"."""
    focus = parse.pos[predicate] in ("PROPN", "PRON") or "Number=Plur" in parse.morph[predicate]
    return focus and any(parse.child(word, Relation.RELATIVE_CLAUSE) >= 0 for word in (es, verb, predicate))


def _announces_clause(parse: Parse, es: int, verb: int) -> bool:
    """Whether a later clause is the real subject or object, as in "es ist schön, dich zu sehen"."""
    predicate = parse.child(verb, Relation.PREDICATE)
    if predicate < 0 and parse.relation[es] == Relation.SUBJECT and parse.child(verb, Relation.OBJECT) < 0:
        # The clause of "es sagte, dass" is the verb's object.
        return False
    hosts = (verb, predicate) if predicate >= 0 and parse.pos[predicate] not in NOUNS else (verb,)
    if predicate < 0 and parse.lemma[verb] in parse.grammar.speech_verbs:
        return False
    clauses = (c for host in hosts for c in parse.children[host] if c > es and parse.pos[c] in VERBS)
    return any(_is_content_clause(parse, clause) for clause in clauses)


def _is_content_clause(parse: Parse, verb: int) -> bool:
    marker = parse.child(verb, Relation.MARKER)
    if marker >= 0:
        return parse.lower[marker] in _CLAUSE_MARKERS
    with_zu = parse.tag[verb] == "VVIZU" or parse.before(verb) == "zu"
    return with_zu and parse.relation[verb] != Relation.CONJUNCT


def belongs_to_verb(parse: Parse, sich: int) -> bool:
    """Whether "sich" is a part of the verb, as in "sich schämen" and "die Tür öffnet sich"."""
    if parse.after(sich) in (["selbst"], ["selber"]):
        return False
    verb = parse.head[sich]
    if parse.relation[sich] == Relation.PREPOSITION_OBJECT:
        return parse.lemma[parse.head[verb]] in _IDIOMS_WITH_SICH or parse.pos[parse.head[verb]] in NOUNS
    particle = "".join(parse.lower[child] for child in parse.children[verb] if parse.dep[child] == "svp")
    # The lemmatizer leaves the umlaut of "wäscht".
    lemma = particle + parse.lemma[verb]
    return lemma not in _TRANSITIVE_VERBS and lemma.replace("ä", "a") not in _TRANSITIVE_VERBS
