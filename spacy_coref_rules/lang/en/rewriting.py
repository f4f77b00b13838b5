"""English for resolved text."""

from collections.abc import Sequence

from spacy.tokens import Token

from ...core.traits import Gender, Number, Person
from ..rewriting import Replacement, Rewriter, Scope, Source, Target, is_well_formed
from . import conjugation, fixed_uses, phrasing, quantifiers, words
from .neighbours import form_of, plain, word_after, word_before
from .phrasing import as_argument, as_owner, has_ending

# As in "to the extent that" and "the fact that".
_EMPTY_NOUNS = frozenset("extent fact addition behalf spite sake instance accordance regard".split())
_PARTICIPANTS = frozenset("i me my mine you your yours".split())


class EnglishRewriter(Rewriter):
    """Articles, capitals, possessives, contractions and the agreement of verbs."""

    def is_third_person(self, pronoun: Token) -> bool:
        entry = words.PRONOUNS.get(plain(pronoun))
        return entry is not None and entry.person == Person.THIRD

    def is_participant(self, pronoun: Token) -> bool:
        return plain(pronoun) in _PARTICIPANTS

    def pronoun_class(self, pronoun: Token) -> str:
        entry = words.PRONOUNS.get(plain(pronoun))
        if entry is None or entry.person != Person.THIRD:
            return "participant"
        return (
            "plural"
            if entry.number == Number.PLURAL
            else "thing"
            if entry.gender == Gender.NEUTER
            else "person"
        )

    def can_name(self, source: Source) -> bool:
        if quantifiers.distributes(source) or not is_well_formed(source):
            return False
        if source.is_name:
            return True
        root = (phrasing.measured(source) or source).root
        if plain(root) in words.PRONOUNS:
            return source.same_voice and not self.is_third_person(root)
        return (
            root.pos_ in ("NOUN", "PROPN", "")
            and root.dep_ not in ("npadvmod", "intj")  # "dear sir" is no way to speak of someone
            and not quantifiers.is_indefinite_pronoun(root)
            and not _may_be_a_sentence(source)
            and not (root.lower_ in _EMPTY_NOUNS and (root.dep_ == "pobj" or root.n_rights))
        )

    def scope(self, source: Source, pronoun: Token) -> Scope:
        return quantifiers.scope(source, pronoun)

    def is_fixed(self, target: Target, sources: Sequence[Source]) -> bool:
        if target.kind in ("noun", "name"):
            return False
        # The recognizer may take "Bessie and Abbot" for one name.
        joined = self.pronoun_class(target.root) == "person" and any(
            w.lower_ == "and" for w in sources[0].words
        )
        if joined and sources[0].is_name or len(sources) > 1 and self.pronoun_class(target.root) != "plural":
            return plain(target.root) not in ("you", "your", "yours")  # "it" is not "North and South Korea"
        if self.pronoun_class(target.root) == "plural" and _is_bare_singular(sources):
            return True  # a body that is "they" has an article or a name
        has_pronoun = any(not source.given and plain(source.root) in words.PRONOUNS for source in sources)
        return has_pronoun or fixed_uses.is_misread(target) or fixed_uses.is_fixed(target.root, sources)

    def label(self, source: Source) -> str:
        return phrasing.label(source)

    def call(self, sources: Sequence[Source], apostrophe: str) -> str:
        return as_argument(sources, apostrophe)

    def rewrite(self, target: Target, sources: Sequence[Source]) -> Replacement | None:
        if target.kind in ("noun", "name"):
            return _for_description(target, sources)
        among = (
            form_of(word_before(target.root)) in ("of", "between", "among") and plain(target.root) == "them"
        )
        if among or self.pronoun_class(target.root) == "person":
            sources = [source._replace(is_particular=True) for source in sources]
        if target.kind == "possessive":
            for_plural = self.pronoun_class(target.root) == "plural"
            return Replacement(as_owner(sources, target.apostrophe, for_plural), target.span)
        pronoun, name = target.root, as_argument(sources, target.apostrophe)
        if self.is_participant(pronoun):
            return _for_participant(pronoun, name, phrasing.is_plural(sources))
        plural = words.PRONOUNS[plain(pronoun)].number == Number.PLURAL
        singular_they = plural and not phrasing.is_plural(sources)
        if singular_they and conjugation.shows_plural(pronoun, conjugation.clitics_of(pronoun)):
            return None
        return _with_verbs_spelled_out(pronoun, name, singular_they)


def _is_bare_singular(sources: Sequence[Source]) -> bool:
    head = sources[0].root
    if sources[0].is_name or phrasing.is_plural(sources) or head.lower_ in words.EITHER_NUMBER:
        return False
    return not any(word.dep_ in ("det", "poss") for word in head.lefts)


def _may_be_a_sentence(source: Source) -> bool:
    """The tagger finds no verb in "Acme ships parts.", and makes a noun phrase of it."""
    root = source.root
    compounds = sum(word.dep_ == "compound" and word.tag_ == "NNS" for word in source.words)
    return root.dep_ == "ROOT" and compounds > 0 and form_of(word_after(source.words[-1])) == "."


def _with_verbs_spelled_out(pronoun: Token, name: str, singular: bool) -> Replacement:
    clitics = conjugation.clitics_of(pronoun)
    verbs = [conjugation.spelled_out(clitic, singular and clitic == clitics[0]) for clitic in clitics]
    return Replacement(" ".join((name, *verbs)), pronoun.doc[pronoun.i : pronoun.i + 1 + len(clitics)])


def _for_participant(pronoun: Token, name: str, plural: bool) -> Replacement | None:
    """ "I am" becomes "Ida is", and "do you sing" becomes "does Ida sing"."""
    breaks_off = form_of(word_after(pronoun)) in ("--", "—", "–") and plain(pronoun) == "i"
    if breaks_off or conjugation.binds_reflexive(pronoun) or plural and plain(pronoun) != "you":
        return None
    text, span, _ = _with_verbs_spelled_out(pronoun, name, singular=not plural)
    agreeing = []
    for verb in () if plural else conjugation.agreeing_verbs(pronoun):
        new = conjugation.third_person(verb)
        if verb.i == span.end:
            text, span = f"{text} {new}", span.doc[span.start : verb.i + 1]
        elif verb not in span:
            agreeing.append(Replacement(new, verb.doc[verb.i : verb.i + 1]))
    return Replacement(text, span, agreeing)


def _for_description(target: Target, sources: Sequence[Source]) -> Replacement | None:
    """A name can stand for a whole argument, but not for a modifier, a vocative or what is said of it."""
    root, span = target.root, target.span
    if (
        root.dep_ not in ("nsubj", "nsubjpass", "dobj", "dative", "pobj", "poss", "conj")
        or not sources[0].is_name
    ):
        return None
    if span[0].lower_ in ("a", "an") or any(word.dep_ == "appos" for word in (root, *root.children)):
        return None
    ending = has_ending(span[-1], root)
    rest = [
        child
        for child in root.rights
        if child.i < span.end - ending and child.ent_iob_ != "I" and child.lower_ != "of"
    ]
    if rest:
        # What a comma sets off may follow a name too; anything else would be lost.
        if ending or form_of(word_after(root)) != ",":
            return None
        span = span.doc[span.start : root.i + 1]
    return Replacement((as_owner if ending else as_argument)(sources, target.apostrophe), span)


REWRITER = EnglishRewriter()
