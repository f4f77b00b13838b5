"""The constructions in which "it" refers to nothing. The English parser labels none of them.

In most, "it" holds the place of a clause that comes later. The parser hangs such a clause almost anywhere,
so it is found by word order and tags, and the tree only says whether it is complete.
"""

from ...core.parse.tree import Parse

_WEATHER_VERBS = frozenset("rain snow hail drizzle sleet thunder".split())
# Other times of day and dates are left to the entity recognizer.
_AMBIENT = frozenset(
    """raining snowing sunny rainy cloudy windy foggy snowy stormy humid chilly freezing overcast late early
    time noon midnight morning afternoon evening night dawn dusk daylight spring summer autumn
    winter""".split()
)
_LINKING_VERBS = frozenset("be become remain get grow seem appear feel sound look".split())
_CLAUSE_VERBS = frozenset("happen turn follow occur transpire emerge stand go".split())
_EFFECT_VERBS = frozenset("take cost hurt pay matter suffice surprise strike bother amaze worry".split())
# These say something of their subject: "it is ready to go" is about a thing, "it is hard to go" need not be.
_PERSONAL = frozenset("able unable ready about due bound apt sure free likely unlikely certain".split())
# These judge an action, so "it" is not the object that their infinitive may lack.
_JUDGEMENTS = frozenset(
    """possible impossible important necessary better best wise okay ok illegal idea pity shame mistake
    pleasure honor honour privilege duty job responsibility""".split()
)
_IDIOMS = """damn it, take it easy, make it to, call it a day, when it come to, it be up to, it be not until,
    what it mean to, what it be like, it remain to be see""".split(",")  # as lemmas
_REACH = 14  # words from a predicate to the start of its clause


def is_pleonastic(parse: Parse, it: int) -> bool:
    """Whether an "it" refers to nothing."""
    if parse.dep[it] == "expl" or is_ambient(parse, it) or _is_in_idiom(parse, it):
        return True
    verb = _verb_of(parse, it)
    if verb < 0:
        return _anticipates_object(parse, it)
    predicates = _dependents(parse, verb, "acomp", "attr", "oprd")
    if parse.lemma[verb] not in _LINKING_VERBS and not (predicates and parse.lemma[verb] == "prove"):
        return _awaits_clause(parse, it, verb)
    if any(_judges_clause(parse, predicate, max(predicate, verb, it)) for predicate in predicates):
        return True
    if parse.lemma[verb] == "be":
        return _is_cleft(parse, it, verb, predicates)
    # "It seems that", "it looks as if"; but "it's got" is "it has".
    return not predicates and parse.lemma[verb] != "get" and _reports(parse, verb, "like", "as", "that")


def is_ambient(parse: Parse, it: int) -> bool:
    """Whether an "it" is that of weather or time: "it snowed", "it is nearly noon"."""
    verb = _verb_of(parse, it)
    if verb < 0 or parse.lemma[verb] not in _LINKING_VERBS:
        return verb >= 0 and parse.lemma[verb] in _WEATHER_VERBS
    # The parser may hang "raining" on a later word, or take "Thursday" for an adverb.
    following = [verb + 1] if parse.after(verb) and parse.tag[verb + 1] in ("VBG", "NNP") else []
    for word in _dependents(parse, verb, "acomp", "attr", "advmod", "xcomp") + following:
        dated = parse.entity_label[word] in ("DATE", "TIME") and parse.dep[word] in ("attr", "npadvmod")
        fits = parse.lower[word] in _AMBIENT or (dated and parse.tag[word] != "NNS")
        if fits and word > verb and not _dependents(parse, word, "det", "poss"):
            return True
    return False


def _dependents(parse: Parse, word: int, *labels: str) -> list[int]:
    return [child for child in parse.children[word] if parse.dep[child] in labels]


def _verb_of(parse: Parse, it: int) -> int:
    """The verb of a subject, past "is going to", "seems to" and their like; -1 for any other "it"."""
    verb = parse.head[it]
    if not parse.dep[it].startswith("nsubj") or parse.pos[verb] not in ("VERB", "AUX"):
        return -1
    if parse.lemma[verb] in ("go", "seem", "appear", "begin", "start", "use", "have", "stop", "keep"):
        return next(iter(_dependents(parse, verb, "xcomp")), verb)
    return verb


def _is_in_idiom(parse: Parse, it: int) -> bool:
    lemmas = " ".join(parse.lemma[it - bool(parse.before(it)) : it + 1 + len(parse.after(it, 4))])
    return any(f" {idiom.strip()} " in f" {lemmas} " for idiom in _IDIOMS)


def _opener(parse: Parse, after: int) -> int:
    """The "to", "that" or question word of a clause that follows with only phrases between; else -1."""
    for word in range(after + 1, after + len(parse.after(after, _REACH))):
        tag, form = parse.tag[word], parse.lower[word]
        if parse.sentence[word] != parse.sentence[after]:
            break
        if tag == "TO" or tag.startswith("W") or form == "whether" or (form, tag) == ("that", "IN"):
            return word
        joins_clauses = tag == "CC" and parse.pos[parse.head[word]] in ("VERB", "AUX")
        subordinates = parse.dep[word] == "mark" and form not in ("for", "though")
        is_verb = tag.startswith(("VB", "MD")) and parse.dep[word] not in ("prep", "amod")
        if joins_clauses or subordinates or is_verb or tag == ":":
            break
    return -1


def _reports(parse: Parse, verb: int, *conjunctions: str) -> bool:
    """Whether a verb is followed by its own finite clause, or by one that opens with a given conjunction."""
    clauses = [clause for clause in _dependents(parse, verb, "ccomp", "advcl") if clause > verb]
    return any(parse.dep[c] == "ccomp" or parse.lower[parse.left[c]] in conjunctions for c in clauses)


def _has_gap(parse: Parse, verb: int) -> bool:
    """Whether an infinitive lacks the object that "it" supplies: "it is easy to read"."""
    after = [child for child in parse.children[verb] if child > verb and parse.dep[child] != "punct"]
    stranded = any(parse.dep[child] == "prep" and not parse.children[child] for child in after)
    says = parse.lemma[verb] in ("say", "tell", "know", "imagine", "believe")
    return stranded or (not says and all(parse.dep[child] in ("cc", "conj") for child in after))


def _judges_clause(parse: Parse, predicate: int, after: int) -> bool:
    """Whether an adjective or noun is said of a clause that comes after a word: "clear that", "a pity to"."""
    form, following = parse.lower[predicate], parse.after(after)
    degrees = {parse.lower[word] for word in _dependents(parse, predicate, "advmod")}
    if (
        degrees & {"too", "enough"}
        or following in ([], ["enough"])
        or ("so" in degrees and following == ["that"])
    ):
        return False  # "so heavy that" gives a result
    is_adjective = parse.pos[predicate] in ("ADJ", "ADV", "VERB", "INTJ")
    judges = form in _JUDGEMENTS or parse.before(predicate) == "no"  # "no wonder", "no use"
    if (is_adjective or judges) and parse.sentence[after + 1] == parse.sentence[after]:
        # "Clear she had left", but not "the best I have seen"; "fun meeting you", but not "worth reading".
        if parse.dep[after + 1] == "nsubj" and parse.tag[predicate] != "JJS":
            return parse.right[parse.head[after + 1]] > after + 3
        if parse.tag[after + 1] == "VBG":
            return not _has_gap(parse, after + 1)
    opener = _opener(parse, after)
    if opener < 0:
        return False
    if parse.tag[opener] == "TO":
        complete = is_adjective and not _has_gap(parse, parse.head[opener])
        return form not in _PERSONAL and (judges or complete)
    if parse.tag[opener] == "IN":
        return True
    return (is_adjective or judges) and opener == after + 1 and parse.lower[opener] not in ("when", "which")


def _awaits_clause(parse: Parse, it: int, verb: int) -> bool:
    """With a full verb: "it is said that", "it turns out that", "it takes an hour to"."""
    opener = _opener(parse, verb)
    if parse.dep[it] == "nsubjpass" or parse.lemma[verb] in _CLAUSE_VERBS:
        return _reports(parse, verb) or (opener >= 0 and parse.tag[opener] == "IN")
    affects = parse.lemma[verb] in _EFFECT_VERBS or "sense" in parse.after(verb, 3)
    return affects and opener >= 0 and parse.tag[opener] != "WDT"


def _is_cleft(parse: Parse, it: int, verb: int, predicates: list[int]) -> bool:
    """As in "it was Nina who called" and "it was in May that we met"."""
    focus = max([verb, *predicates])
    opener = _opener(parse, focus)
    if not predicates:
        return opener >= 0 and parse.lower[opener] == "that" and parse.before(opener) != "just"
    # A cleft cut short asks who did something: "Was it the neighbours?"
    if verb < it and (parse.tag[focus] in ("NNS", "NNPS") or parse.entity_label[focus] == "PERSON"):
        return True
    if opener < 0 or parse.lower[opener] not in ("who", "that"):
        return False
    # "It is a film that I like" describes something; "it is the film that won" picks it out.
    determiners = {parse.lower[word] for word in _dependents(parse, focus, "det", "nummod")}
    picks_out = parse.pos[focus] == "NOUN" and not determiners & {"a", "an", "one"}
    return parse.tag[focus] in ("NNP", "NNPS", "PRP") or (picks_out and parse.dep[opener].startswith("nsubj"))


def _anticipates_object(parse: Parse, it: int) -> bool:
    """As in "they made it hard to leave", whether "it" is parsed as an object or as a subject."""
    if not parse.before(it) or parse.pos[it - 1] != "VERB":
        return False
    following = range(it + 1, it + 1 + len(parse.after(it, 4)))
    word = next((word for word in following if parse.pos[word] not in ("ADV", "DET")), it)
    if parse.dep[word] == "amod" or not (parse.pos[word] == "ADJ" or parse.lower[word] in _JUDGEMENTS):
        return False
    return _judges_clause(parse, word, word) or (parse.after(word) == ["to"] and parse.tag[word + 1] == "TO")
