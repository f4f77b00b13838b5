"""The constructions in which "it" refers to nothing. The English parser labels none of them."""

from ...core.parse.tree import Parse

_WEATHER_VERBS = frozenset("rain snow hail drizzle sleet thunder raining snowing".split())
_AMBIENT = frozenset(
    """sunny rainy cloudy windy foggy snowy stormy humid chilly freezing overcast late early noon midnight
    o'clock time morning afternoon evening night dawn dusk daylight summer winter autumn spring monday
    tuesday wednesday thursday friday saturday sunday a.m. p.m. pm""".split()
)
_RAISING_VERBS = frozenset("seem appear happen turn follow look sound feel occur transpire emerge".split())
_COPULAS = frozenset("be become seem appear remain feel get prove sound look grow".split())
_EXPERIENCE_VERBS = frozenset(
    """take cost hurt pay matter surprise strike bother amaze worry shock please sadden suffice help
    suck""".split()
)
_OBJECT_VERBS = frozenset("make find think consider deem believe feel render".split())
# "It is ready to go" is about something; "it is hard to go" need not be.
_PERSONAL_ADJECTIVES = frozenset("able unable ready about due bound willing apt sure free supposed".split())
_IDIOM_VERBS = frozenset("damn darn wing".split())
# Judgements of a state of affairs, where even "to" with no object leaves no room for "it" to be one.
_JUDGEMENTS = frozenset(
    """possible impossible important necessary better best wise essential crucial okay ok natural rare
    unusual illegal""".split()
)
# Nouns that judge an action or a fact: "it is a pity that", "it is our duty to".
_JUDGING_NOUNS = frozenset(
    """idea pity shame mistake pleasure honor honour privilege duty job responsibility belief hope view
    opinion coincidence accident surprise secret wonder exaggeration fact crime relief custom
    obligation problem""".split()
)
_CLAUSE_MARKERS = frozenset("that if whether how why what when where who".split())
_SAYING_VERBS = frozenset("say tell know imagine believe".split())
_SET_PHRASES = (["to", "be", "seen"], ["to", "reason", "that"], ["without", "saying", "that"])
# How many words after its verb a clause is looked for when the parser has hung it elsewhere.
_REACH = 7


def is_pleonastic(parse: Parse, it: int) -> bool:
    verb = parse.head[it]
    if parse.dep[it] == "dobj":
        return _is_object_idiom(parse, it, verb) or _anticipates_object_clause(parse, it, verb)
    if parse.dep[it] not in ("nsubj", "nsubjpass"):
        return parse.dep[it] == "expl"
    if parse.pos[verb] not in ("VERB", "AUX"):
        return _anticipates_object_clause(parse, it, parse.head[verb])
    verb = _lexical_verb(parse, verb)
    return any(
        construction(parse, it, verb)
        for construction in (_is_weather_or_time, _is_raising, _is_extraposition, _is_cleft, _is_idiom)
    )


def _dependents(parse: Parse, word: int, *labels: str) -> list[int]:
    return [child for child in parse.children[word] if parse.dep[child] in labels]


def _lexical_verb(parse: Parse, verb: int) -> int:
    """The verb after "is going to", "seems to" and their like."""
    if parse.lemma[verb] in ("go", "seem", "appear", "begin", "start", "use", "have", "stop", "keep"):
        return next(iter(_dependents(parse, verb, "xcomp")), verb)
    return verb


def _predicates(parse: Parse, verb: int) -> list[int]:
    return _dependents(parse, verb, "acomp", "attr", "oprd") if parse.lemma[verb] in _COPULAS else []


def _is_infinitive(parse: Parse, clause: int) -> bool:
    return any(parse.lower[child] == "to" for child in _dependents(parse, clause, "aux"))


def _has_gap(parse: Parse, clause: int) -> bool:
    """Whether an infinitive lacks the object that "it" supplies: "it is easy to read"."""
    after = [child for child in parse.children[clause] if child > clause and parse.dep[child] != "punct"]
    stranded = any(parse.dep[child] == "prep" and not parse.children[child] for child in after)
    return stranded or all(parse.dep[child] in ("cc", "conj") for child in after)


def _follows_as_clause(parse: Parse, word: int, after: int) -> bool:
    """Whether a clause that could be the real subject hangs on a word, and comes after another."""
    for clause in _dependents(parse, word, "xcomp", "ccomp", "advcl", "csubj"):
        if clause < after:
            continue
        opener = parse.lower[parse.left[clause]]
        if _is_infinitive(parse, clause):
            judges = parse.lower[after] in _JUDGEMENTS or parse.lemma[clause] in _SAYING_VERBS
            if judges or not _has_gap(parse, clause):
                return True
        elif parse.dep[clause] == "ccomp":
            # In "it is a stone that you can carve", the clause is a relative one.
            if parse.dep[parse.left[clause]] in ("dobj", "nsubj") and opener == "that":
                continue
            if opener in _CLAUSE_MARKERS or _follows_adjective(parse, parse.left[clause]):
                return True
        elif opener in ("that", "whether") or parse.dep[clause] == "xcomp":
            return True
    return False


def _has_degree(parse: Parse, adjective: int) -> bool:
    """The clause after "so heavy" or "large enough" is a result, not a subject."""
    degrees = [parse.lower[child] for child in _dependents(parse, adjective, "advmod")]
    following = parse.after(adjective)
    return "enough" in degrees or "too" in degrees or ("so" in degrees and following == ["that"])


def _follows_adjective(parse: Parse, word: int) -> bool:
    return bool(parse.before(word)) and parse.pos[word - 1] == "ADJ"


def _is_weather_or_time(parse: Parse, it: int, verb: int) -> bool:
    if any(
        parse.lemma[word] in _WEATHER_VERBS for word in (verb, *_dependents(parse, verb, "acomp", "xcomp"))
    ):
        return True
    # The parser may hang "raining" on a later word.
    if parse.lemma[verb] == "be" and any(
        w.endswith("ing") and w in _WEATHER_VERBS for w in parse.after(verb)
    ):
        return True
    return any(
        parse.lower[word] in _AMBIENT and not _dependents(parse, word, "det", "poss")
        for word in _predicates(parse, verb)
        + _dependents(parse, verb, "advmod") * (parse.lemma[verb] == "be")
        if word > verb
    )


def _is_raising(parse: Parse, it: int, verb: int) -> bool:
    clauses = [clause for clause in _dependents(parse, verb, "ccomp", "advcl") if clause > verb]
    if parse.dep[it] == "nsubjpass":
        return parse.lower[verb] != "got" and any(parse.dep[clause] == "ccomp" for clause in clauses)
    if parse.lemma[verb] not in _RAISING_VERBS:
        return False
    return any(
        parse.dep[clause] == "ccomp" or parse.lower[parse.left[clause]] in ("like", "as", "that")
        for clause in clauses
    )


def _is_extraposition(parse: Parse, it: int, verb: int) -> bool:
    if parse.lemma[verb] in _EXPERIENCE_VERBS or "sense" in (parse.lower[c] for c in parse.children[verb]):
        objects = _dependents(parse, verb, "dobj", "npadvmod")
        if parse.lemma[verb] == "take" and objects and _infinitive_follows(parse, objects[-1]):
            return True
        return _follows_as_clause(parse, verb, verb) or any(
            _is_infinitive(parse, clause) for o in objects for clause in _dependents(parse, o, "relcl", "acl")
        )
    for predicate in _predicates(parse, verb):
        if parse.lower[predicate] in _PERSONAL_ADJECTIVES or _has_degree(parse, predicate):
            continue
        if parse.lower[predicate] in ("likely", "unlikely", "certain"):
            return bool(_dependents(parse, verb, "ccomp") + _dependents(parse, predicate, "ccomp"))
        if _clause_opens_after(parse, predicate):
            return True
        if _follows_as_clause(parse, verb, predicate) or _follows_as_clause(parse, predicate, predicate):
            return True
    return False


def _clause_opens_after(parse: Parse, predicate: int) -> bool:
    """The parser often hangs the clause elsewhere, so the next words are asked too."""
    start = predicate + 1
    if len(parse.after(predicate, 2)) < 2:
        return False
    if parse.lower[start] in ("though", "however", "therefore"):
        start += 1
    word, is_adjective = parse.lower[start], parse.pos[predicate] == "ADJ"
    judges = parse.lemma[predicate] in _JUDGING_NOUNS or parse.lower[predicate] in _JUDGEMENTS
    if word in ("that", "whether") or is_adjective and word == "how":
        return judges or is_adjective
    if judges:
        return word == "to" or parse.tag[start] == "PRP" or _infinitive_follows(parse, start - 1)
    return is_adjective and parse.tag[start] == "VBG"


def _infinitive_follows(parse: Parse, word: int) -> bool:
    """Whether "to do" or "for someone to do" comes next."""
    following = parse.after(word, _REACH + 1 if parse.after(word) == ["for"] else 2)
    return any(
        form == "to" and parse.tag[word + 2 + place] == "VB" for place, form in enumerate(following[:-1])
    )


def _is_cleft(parse: Parse, it: int, verb: int) -> bool:
    if parse.lemma[verb] != "be":
        return False
    foci = _dependents(parse, verb, "attr")
    for focus in foci:
        # "It is a film that I like" describes something; "it is the film that I like" may pick it out.
        specific = parse.pos[focus] == "PROPN" or parse.tag[focus] == "PRP"
        definite = specific or parse.lower[parse.left[focus]] == "the" or parse.tag[focus] == "NNS"
        for clause in _dependents(parse, focus, "relcl") + _dependents(parse, verb, "relcl", "ccomp"):
            opener = parse.left[clause]
            is_subject = parse.dep[opener] in ("nsubj", "nsubjpass")
            if (
                clause > focus
                and parse.lower[opener] in ("who", "that")
                and (specific or definite and is_subject)
            ):
                return True
        # A cleft cut short asks who did something: "Was it the neighbours?"
        if verb < it and (parse.tag[focus] in ("NNS", "NNPS") or parse.entity_label[focus] == "PERSON"):
            return True
    clauses = [clause for clause in _dependents(parse, verb, "ccomp") if clause > verb]
    return (
        not foci
        and not _dependents(parse, verb, "csubj")
        and any(parse.lower[parse.left[clause]] == "that" for clause in clauses)
    )


def _is_idiom(parse: Parse, it: int, verb: int) -> bool:
    before, after = parse.before(it), parse.after(verb, 2)
    if parse.after(verb, 3) in _SET_PHRASES:
        return True
    if parse.lemma[verb] == "come":
        return before == "when" and after[:1] == ["to"]
    if before == "what" and parse.lemma[verb] in ("mean", "be", "take", "feel"):
        return "to" in after
    return parse.lemma[verb] == "be" and after in (["up", "to"], ["no", "use"], ["not", "until"])


def _anticipates_object_clause(parse: Parse, it: int, verb: int) -> bool:
    """ "They made it hard to leave", with "it" as the object or as the subject of a small clause."""
    if parse.lemma[verb] not in _OBJECT_VERBS:
        return False
    small_clause = parse.head[it]
    predicates = (
        [small_clause] if small_clause != verb else _dependents(parse, verb, "oprd", "acomp", "ccomp")
    )
    if parse.after(it) and parse.pos[it + 1] == "ADJ" and _infinitive_follows(parse, it + 1):
        return True
    return any(
        clause > predicate
        for predicate in predicates
        for host in (predicate, verb)
        for clause in _dependents(parse, host, "xcomp", "ccomp", "advcl")
        if _is_infinitive(parse, clause) or parse.lower[parse.left[clause]] == "that"
    )


def _is_object_idiom(parse: Parse, it: int, verb: int) -> bool:
    following = "".join(parse.after(it))
    return (
        parse.lemma[verb] in _IDIOM_VERBS
        or (parse.lemma[verb], following) in (("take", "easy"), ("make", "to"), ("take", "that"))
        or (parse.lemma[verb] == "call" and parse.after(it, 2) == ["a", "day"])
    )
