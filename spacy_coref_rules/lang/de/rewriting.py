"""German for resolved text. A phrase is put in the pronoun's case; if that is unsure, the pronoun stays."""

from collections.abc import Sequence

from spacy.tokens import Span, Token

from ...errors import CorefError
from ..rewriting import Replacement, Rewriter, Scope, Source, Target, is_well_formed, join_words
from . import conjugation, fixed_uses
from . import declension as forms
from .declension import ACCUSATIVE, DATIVE, GENITIVE, NOMINATIVE, PLURAL
from .inflection import is_plural_verb
from .phrasing import adjectives, bare_name, in_case, is_bare_name, kind_of, listed, measured
from .token_tags import tag
from .words import declined

_CASES = {
    **dict.fromkeys(("er", "ich", "du"), NOMINATIVE),
    **dict.fromkeys(("ihn", "mich", "dich"), ACCUSATIVE),
    **dict.fromkeys(("ihm", "ihr", "ihnen", "mir", "dir"), DATIVE),
}
_THIRD_PERSON = frozenset({"er", "ihn", "ihm", "ihnen", "sie", "es", *declined("sein ihr")})
_PARTICIPANTS = frozenset({"ich", "mich", "mir", "du", "dich", "dir", *declined("mein dein")})
_REFLEXIVES = {"ich": ("mich", "mir"), "du": ("dich", "dir"), "sie": ()}


class GermanRewriter(Rewriter):
    """Cases, genitives and the agreement of verbs."""

    def is_third_person(self, pronoun: Token) -> bool:
        if pronoun.lower_ not in _THIRD_PERSON or pronoun.lower_ == "ihr" and pronoun.dep_ == "sb":
            return False
        return not fixed_uses.is_polite(pronoun)

    def is_participant(self, pronoun: Token) -> bool:
        return pronoun.lower_ in _PARTICIPANTS or fixed_uses.is_polite(pronoun)

    def pronoun_class(self, pronoun: Token) -> str:
        form = pronoun.lower_
        if not self.is_third_person(pronoun):
            return "participant"
        if form == "ihnen" or form == "sie" and pronoun.dep_ == "sb" and is_plural_verb(pronoun.head.lower_):
            return "plural"
        return "thing" if form == "es" else "person"

    def can_name(self, source: Source) -> bool:
        root = source.root
        is_noun = source.is_name or root.pos_ in ("NOUN", "PROPN") or tag(root) in ("NN", "NE")
        return is_noun and is_well_formed(source) and source.same_voice and not fixed_uses.distributes(source)

    def scope(self, source: Source, pronoun: Token) -> Scope:
        return fixed_uses.scope(source, pronoun)

    def is_fixed(self, target: Target, sources: Sequence[Source]) -> bool:
        if target.kind in ("noun", "name"):
            return False
        return fixed_uses.is_fixed(target.root) or _is_being_named(target.root, sources)

    def label(self, source: Source) -> str:
        return in_case([source], NOMINATIVE) or join_words(source.words)

    def call(self, sources: Sequence[Source], apostrophe: str) -> str:
        return listed([self.label(measured(source)) for source in sources])

    def rewrite(self, target: Target, sources: Sequence[Source]) -> Replacement | None:
        sources, root = list(map(measured, sources)), target.root
        if not all(each.is_name or each.given for each in sources) and not root.doc.has_annotation("MORPH"):
            raise CorefError(
                "Resolved German text needs the cases and genders that the 'morphologizer' gives. "
                "Do not disable it, or put in only names with names_only=True."
            )
        if target.kind == "possessive":
            return _for_possessive(target, sources)
        case = _case_of_pronoun(root) if target.kind == "personal" else _case_of_argument(target)
        if case is None or target.kind != "personal" and not is_bare_name(sources[0]):
            return None
        if not (text := in_case(sources, case)):
            return None
        if case == NOMINATIVE and target.kind == "personal" and self.is_participant(root):
            return _for_participant(target, text) if len(sources) == 1 else None
        return Replacement(text, target.span) if case != NOMINATIVE or _fits_verb(root, sources) else None


def _is_being_named(pronoun: Token, sources: Sequence[Source]) -> bool:
    """With the name in them, "ich bin Ida", "sie heißt Ida" and "mein Name ist Ida" would say nothing."""
    subject = pronoun.head if pronoun.head.lower_ == "name" else pronoun
    names = {word.text for source in sources if source.is_name for word in source.words if word.is_title}
    names |= {word for source in sources for word in source.given.split()}
    said = [word for word in subject.head.children if word != subject and word.dep_ in ("pd", "oa", "sb")]
    return subject.head.lemma_ in ("sein", "heißen") and any(word.text in names for word in said)


def _for_participant(target: Target, name: str) -> Replacement | None:
    """ "Ich freue mich" becomes "Ida freut sich". The "Sie" of a request stays."""
    subject, form = target.root, target.root.lower_
    if subject.dep_ != "sb" or any(child.dep_ in ("cd", "cj", "app") for child in subject.children):
        return None
    if form == "sie" and subject.head.i == subject.i - 1 and not subject.sent.text.rstrip().endswith("?"):
        return None
    changed = {}
    for verb in conjugation.finite_verbs(subject):
        if not (new := conjugation.third_person(verb, form)):
            return None
        changed[verb.i] = new
        changed |= {word.i: "sich" for word in _clause(verb) if word.lower_ in _REFLEXIVES[form]}
    doc = subject.doc
    return Replacement(name, target.span, [Replacement(new, doc[at : at + 1]) for at, new in changed.items()])


def _clause(verb: Token) -> list[Token]:
    """The words below a verb, without those of other finite verbs."""
    words = [verb]
    for word in words:
        words += (child for child in word.children if not tag(child).endswith("FIN"))
    return words


def _case_of_pronoun(pronoun: Token) -> int:
    return _CASES.get(pronoun.lower_, NOMINATIVE if pronoun.dep_ in ("sb", "pd") else ACCUSATIVE)


def _case_of_argument(target: Target) -> int | None:
    """The case of a description that a name can replace: a plain subject or object."""
    head = target.span.root
    if any(child.dep_ in ("rc", "app") for child in head.children) or forms.split_ein_word(
        target.span[0].text
    ):
        return None
    return {"sb": NOMINATIVE, "oa": ACCUSATIVE, "da": DATIVE}.get(head.dep_)


def _fits_verb(subject: Token, sources: Sequence[Source]) -> bool:
    """ "Die Mannschaft" cannot replace the subject of "sie waren müde"."""
    if subject.dep_ != "sb" or any(child.dep_ in ("cd", "cj") for child in subject.children):
        return True
    if sources[0].given and sources[0].root == subject:
        return True
    plural = (
        len(sources) > 1
        or not is_bare_name(sources[0]._replace(given=""))
        and kind_of(sources[0].root) == PLURAL
    )
    return plural == is_plural_verb(subject.head.lower_)


def _for_possessive(target: Target, sources: Sequence[Source]) -> Replacement | None:
    """ "Seinem alten Hund" becomes "Peters altem Hund" or "dem alten Hund des Bauern"."""
    possessive, owned = target.root, target.root.head
    parts = forms.split_ein_word(possessive.text)
    if not parts or owned.i <= possessive.i or forms.is_adjectival(owned.text):
        return None
    words = possessive.doc[possessive.i + 1 : owned.i + 1]
    if any(tag(word) in ("PPOSAT", "PPER", "_SP") or word.is_space for word in words):
        return None
    whole = possessive.doc[possessive.i : owned.i + 1]
    if all(map(is_bare_name, sources)):
        return _after_genitive_name(target, sources, parts[1], whole)
    kind, owner = kind_of(owned), in_case(sources, GENITIVE)
    cases = forms.cases_of(possessive.text, kind) if kind else set()
    continues = any(child.dep_ in ("ag", "nk", "app", "cd", "rc", "mnr") for child in owned.rights)
    if not kind or not cases or not owner or continues or any(map(is_bare_name, sources)):
        return None
    case = min(cases)
    phrase = join_words(words, adjectives(words, owned, forms.weak_ending(kind, case)))
    return Replacement(f"{forms.ARTICLES[kind][case]} {phrase} {owner}", whole)


def _after_genitive_name(
    target: Target, sources: Sequence[Source], ending: str, whole: Span
) -> Replacement | None:
    """Adjectives take over the ending of the possessive. A genitive needs an article, so it stays."""
    owned = whole[-1]
    if ending == "es" or ending == "er" and (owned.dep_ == "ag" or "Case=Gen" in owned.morph):
        return None
    names = [bare_name(source, GENITIVE) for source in sources]
    owner = listed([name + (target.apostrophe if name.endswith(tuple("sßxz")) else "s") for name in names])
    if not ending or not (changed := adjectives(whole[1:], owned, ending)):
        return Replacement(owner, target.span)
    return Replacement(f"{owner} {join_words(whole[1:], changed)}", whole)


REWRITER = GermanRewriter()
