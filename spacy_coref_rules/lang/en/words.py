"""English closed word classes."""

from ...core.grammar import Pronoun
from ...core.lexicon import Noun
from ...core.traits import Animacy, Category, Definiteness, Extension, Gender, Number, Person, Sort


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _by_word(groups: dict[int, str]) -> dict[str, int]:
    return {word: value for value, words in groups.items() for word in words.split()}


_ONE = Pronoun(Category.PERSONAL, number=Number.SINGULAR, extension=Extension.INDIVIDUAL)
_MANY = Pronoun(Category.PERSONAL, number=Number.PLURAL, extension=Extension.SET)
_HUMAN = {"natural_gender": Gender.EITHER, "animacy": Animacy.ANIMATE, "sort": Sort.PERSON}
_BEING = _ONE._replace(animacy=Animacy.ANIMATE, sort=Sort.PERSON | Sort.ANIMAL)
_THING = _ONE._replace(
    gender=Gender.NEUTER, natural_gender=Gender.NEUTER, animacy=Animacy.INANIMATE, sort=Sort.ANY - Sort.PERSON
)
_YOU = Pronoun(Category.PERSONAL, Person.SECOND, **_HUMAN)

# Personal, possessive and reflexive forms.
_PARADIGMS = {
    ("i me", "my mine", "myself"): _ONE._replace(person=Person.FIRST, **_HUMAN),
    ("we us", "our ours", "ourselves"): _MANY._replace(person=Person.FIRST, **_HUMAN),
    ("you ya ye thou thee", "your yours thy thine", "yourself yourselves thyself"): _YOU,
    ("he him", "his", "himself"): _BEING._replace(gender=Gender.MASCULINE, natural_gender=Gender.MASCULINE),
    ("she her", "hers", "herself"): _BEING._replace(gender=Gender.FEMININE, natural_gender=Gender.FEMININE),
    ("it", "its", "itself"): _THING,
    ("they them 'em", "their theirs", "themselves themself"): _MANY,
}
PRONOUNS = {
    form: pronoun._replace(category=category)
    for paradigm, pronoun in _PARADIGMS.items()
    for category, forms in zip((Category.PERSONAL, Category.POSSESSIVE, Category.REFLEXIVE), paradigm)
    for form in forms.split()
}
SECOND_PERSON = frozenset(form for form, pronoun in PRONOUNS.items() if pronoun.person == Person.SECOND)
OTHER_GENDER = {
    (form, category): other
    for category, pairs in {
        Category.PERSONAL: (("he", "she"), ("him", "her")),
        Category.POSSESSIVE: (("his", "her"),),
        Category.REFLEXIVE: (("himself", "herself"),),
    }.items()
    for pair in pairs
    for form, other in (pair, pair[::-1])
}
POSSESSIVE_HER = PRONOUNS["hers"]
DEMONSTRATIVES = {
    form: pronoun._replace(category=Category.DEMONSTRATIVE)
    for form, pronoun in {"this": _THING, "that": _THING, "these": _MANY, "those": _MANY}.items()
}
RELATIVES = dict.fromkeys(("who", "whom", "whose", "which", "that"), Pronoun(Category.RELATIVE))

_ANYONE = Noun(Sort.PERSON, Animacy.ANIMATE, Gender.EITHER, personhood=5)
INDEFINITE_PRONOUNS = {
    **dict.fromkeys("someone somebody anyone anybody everyone everybody nobody".split(), _ANYONE),
    **dict.fromkeys(
        "something anything everything nothing".split(),
        Noun(Sort.ABSTRACT, Animacy.INANIMATE, Gender.NEUTER, personhood=1),
    ),
}
# Sounds in a transcript, which the tagger takes for names.
FILLERS = _words(
    "mhm mhmm mmhm hm hmm hmmm uh uhh uhhh uhm um umm huh hunh uhhuh unhunh yeah yep yup nope okay"
)
PLURAL_WORDS = _words("people police cattle both many few several others those")
# Their form does not tell whether they are "it" or "they".
EITHER_NUMBER = _words(
    """data media news series species means headquarters barracks crossroads fish sheep deer salmon trout
    moose bison aircraft spacecraft offspring mathematics physics economics politics ethics statistics
    linguistics semantics genetics athletics gymnastics electronics logistics dynamics mechanics aesthetics"""
)

DETERMINERS = _by_word(
    {
        Definiteness.DEFINITE: "the",
        Definiteness.DEMONSTRATIVE: "this that these those",
        Definiteness.INDEFINITE: "a an another some",
    }
)
TITLES = _by_word(
    {
        Gender.MASCULINE: "mr mister sir lord king prince duke earl count baron emperor father brother uncle "
        "master monsieur herr signor pope sultan sheikh",
        Gender.FEMININE: "mrs ms miss madam madame mme mlle mademoiselle lady dame queen princess duchess "
        "countess baroness empress mother sister aunt mistress frau signora",
        Gender.EITHER: "dr doctor prof professor president senator sen governor gov mayor judge justice "
        "minister secretary chancellor captain capt colonel col general gen major lieutenant lt sergeant sgt "
        "admiral rev reverend bishop officer inspector detective coach rep representative mx cousin",
    }
)
LEGAL_FORMS = _words(
    "inc incorporated corp corporation co ltd limited llc l.l.c llp l.p plc pty gmbh ag s.a n.v b.v s.p.a"
)
NAME_SUFFIXES = LEGAL_FORMS | _words("jr sr esq")
NAME_PARTICLES = _words("the of for and & on in at to de la van von 's -")
QUOTATION_MARKS = {'"': '"”', "“": '”"', "``": "''", "'": "'", "«": "»"}
SPEECH_VERBS = _words(
    """acknowledge add admit agree announce answer argue ask assert beg begin bellow call claim comment
    complain conclude confess confirm continue cry declare demand describe echo ejaculate exclaim explain
    gasp groan growl inquire enquire insist interrupt joke laugh mumble murmur mutter note object observe
    plead proclaim promise protest pursue recall reflect rejoin remark repeat reply report respond resume
    retort return roar say scream shout sigh snap sob stammer state stress suggest tell testify think tweet
    urge warn whisper wonder write yell"""
)
QUANTIFIERS = _words("every each no neither nobody everybody everyone")
NEGATIONS = _words("not n't n’t never")
MODAL_VERBS = _words("shall should may might must can could will would 'll ’ll 'd ’d ca wo")
SUBJECT_CONTROL_VERBS = _words("promise vow swear threaten")
LOCATIVE_PREPOSITIONS = _words(
    "with behind before around round about beside near above below beneath under over upon within between "
    "toward towards past among after inside"
)
INDICATING_VERBS = _words(
    "analyse analyze assess check consider cover deal define describe develop discuss examine explore "
    "identify illustrate investigate outline present report review show study summarise summarize survey "
    "synthesise synthesize"
)
