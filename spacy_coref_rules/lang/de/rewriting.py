"""German for resolved text. A phrase is put in the pronoun's case; if that is unsure, the pronoun stays."""

from collections.abc import Sequence

from spacy.tokens import Span, Token

from ..rewriting import Replacement, Rewriter, Source, Target, join_words
from . import declension as forms
from .declension import ACCUSATIVE, DATIVE, FEMININE, GENITIVE, MASCULINE, NEUTER, NOMINATIVE, PLURAL
from .inflection import has_feminine_ending, is_plural_verb
from .pronouns import BEFORE_CAPITAL, MAY_BE_POLITE, POLITE_REACH
from .words import CONTRACTIONS, declined

_CASES = {"er": NOMINATIVE, "ihn": ACCUSATIVE, "ihm": DATIVE, "ihr": DATIVE, "ihnen": DATIVE}
_THIRD_PERSON = frozenset({*_CASES, "sie", "es", *declined("sein ihr")})
_TAGGED_CASES = {"Nom": NOMINATIVE, "Acc": ACCUSATIVE, "Dat": DATIVE, "Gen": GENITIVE}
# "Jeder Pilot prüft sein Flugzeug" is not about the plane of every pilot.
_QUANTIFIERS = frozenset(declined("jed kein welch manch irgendein"))


class GermanRewriter(Rewriter):
    def is_third_person(self, pronoun: Token) -> bool:
        if pronoun.lower_ not in _THIRD_PERSON or pronoun.lower_ == "ihr" and pronoun.dep_ == "sb":
            return False
        return not _is_polite(pronoun)

    def can_name(self, source: Source) -> bool:
        is_noun = source.is_name or source.root.pos_ in ("NOUN", "PROPN") or source.root.tag_ in ("NN", "NE")
        return is_noun and source.same_voice and source.words[0].lower_ not in _QUANTIFIERS

    def label(self, source: Source) -> str:
        return _in_case([source], NOMINATIVE) or join_words(source.words)

    def rewrite(self, target: Target, sources: Sequence[Source]) -> Replacement | None:
        if target.kind == "possessive":
            return _for_possessive(target, sources)
        case = _case_of_pronoun(target.root) if target.kind == "personal" else _case_of_argument(target)
        if case is None or case == NOMINATIVE and not _fits_verb(target.root, sources):
            return None
        if target.kind != "personal" and not _is_bare_name(sources[0]):
            return None
        text = _in_case(sources, case)
        return Replacement(text, target.span) if text else None


def _is_polite(pronoun: Token) -> bool:
    if pronoun.text not in MAY_BE_POLITE:
        return False
    if _has_capital_by_choice(pronoun):
        return True
    if pronoun.dep_ == "sb" and not is_plural_verb(pronoun.head.lower_):
        return False
    nearby = pronoun.doc[max(pronoun.i - POLITE_REACH, 0) : pronoun.i + POLITE_REACH]
    return any(word.text in MAY_BE_POLITE and _has_capital_by_choice(word) for word in nearby)


def _has_capital_by_choice(word: Token) -> bool:
    return not (word.i == 0 or word.is_sent_start or word.nbor(-1).is_space) and (
        word.nbor(-1).text not in BEFORE_CAPITAL
    )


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
    plural = len(sources) > 1 or not _is_bare_name(sources[0]) and _kind(sources[0].root) == PLURAL
    return plural == is_plural_verb(subject.head.lower_)


def _for_possessive(target: Target, sources: Sequence[Source]) -> Replacement | None:
    """ "Seinem alten Hund" becomes "Peters altem Hund" or "dem alten Hund des Bauern"."""
    possessive, owned = target.root, target.root.head
    parts = forms.split_ein_word(possessive.text)
    if not parts or owned.i <= possessive.i or forms.is_adjectival(owned.text):
        return None
    words = possessive.doc[possessive.i + 1 : owned.i + 1]
    if any(word.tag_ in ("PPOSAT", "PPER", "_SP") or word.is_space for word in words):
        return None
    whole = possessive.doc[possessive.i : owned.i + 1]
    if all(map(_is_bare_name, sources)):
        return _after_genitive_name(target, sources, parts[1], whole)
    kind, owner = _kind(owned), _in_case(sources, GENITIVE)
    cases = forms.cases_of(possessive.text, kind) if kind else set()
    continues = any(child.dep_ in ("ag", "nk", "app", "cd", "rc", "mnr") for child in owned.rights)
    if not kind or not cases or not owner or continues or any(map(_is_bare_name, sources)):
        return None
    case = min(cases)
    phrase = join_words(words, _adjectives(words, owned, forms.weak_ending(kind, case)))
    return Replacement(f"{forms.ARTICLES[kind][case]} {phrase} {owner}", whole)


def _after_genitive_name(
    target: Target, sources: Sequence[Source], ending: str, whole: Span
) -> Replacement | None:
    """Adjectives take over the ending of the possessive. A genitive needs an article, so it stays."""
    owned = whole[-1]
    if ending == "es" or ending == "er" and (owned.dep_ == "ag" or "Case=Gen" in owned.morph):
        return None
    names = [_name(source, GENITIVE) for source in sources]
    owner = _listed([name + (target.apostrophe if name.endswith(tuple("sßxz")) else "s") for name in names])
    if not ending or not (changed := _adjectives(whole[1:], owned, ending)):
        return Replacement(owner, target.span)
    return Replacement(f"{owner} {join_words(whole[1:], changed)}", whole)


def _in_case(sources: Sequence[Source], case: int) -> str | None:
    phrases = [_name(each, case) if _is_bare_name(each) else _description(each, case) for each in sources]
    return _listed(phrases) if all(phrases) else None  # type: ignore[arg-type]


def _listed(phrases: list[str]) -> str:
    *others, last = phrases
    return f"{', '.join(others)} und {last}" if others else last


def _is_bare_name(source: Source) -> bool:
    first = source.words[0]
    contracted = first.i > 0 and first.nbor(-1).lower_ in CONTRACTIONS
    return source.is_name and not contracted and not _determiner(source) and first.tag_ != "ADJA"


def _name(source: Source, case: int) -> str:
    """A name without an article. Only "Herr" declines; the genitive's own ending is left to the caller."""
    root = source.root
    words = [word for word in source.words if word.i <= root.i or root.ent_type and word.ent_iob_ == "I"]
    changed = {
        word.i: "Herr" + "n" * (case != NOMINATIVE) for word in words if word.text in ("Herr", "Herrn")
    }
    changed.update({word.i: "" for word in words if word.i > root.i and word.text in ("'", "’")})
    changed.setdefault(root.i, _without_genitive(root))
    return join_words(words, changed)


def _without_genitive(name: Token) -> str:
    text = name.text
    following = name.doc[name.i + 1 : name.i + 2].text
    if text.endswith(("'", "’")) or following in ("'", "’") or text.isupper():
        return text.rstrip("'’")
    is_owner = name.dep_ == "ag" or name.head.dep_ == "ag" and name.head.i == name.left_edge.i - 1
    tagged = "Case=Gen" in name.morph and name.lemma_ == text[:-1]
    return text[:-1].rstrip("'’") if text.endswith("s") and (is_owner or tagged) else text


def _description(source: Source, case: int) -> str | None:
    """A phrase with the definite article, or with the possessive or genitive name that it had."""
    root, determiner = source.root, _determiner(source)
    kind = _kind(root)
    if not kind:
        return None
    if any(word.dep_ == "ag" and word.i < root.i for word in source.words):
        return _as_written(source, case)
    old = forms.cases_of(determiner.text, kind) if determiner else _tagged_cases(root)
    old = old & _tagged_cases(root) or old
    if not old:
        return None
    article, ending = forms.ARTICLES[kind][case], forms.weak_ending(kind, case)
    if determiner and determiner.tag_ == "PPOSAT" and (parts := forms.split_ein_word(determiner.text)):
        own = forms.EIN_ENDINGS[kind][case]
        stem = {"eur": "euer", "unsr": "unser"}.get(parts[0], parts[0])
        article = ("eur" if stem == "euer" and own else stem) + own
        ending = ending if own else forms.STRONG_ENDINGS[kind][case]
    noun = _noun(source, kind, old, case, ending)
    words = [word for word in _kept(source) if not determiner or word.i > determiner.i]
    changed = {**_adjectives(words, root, ending, keep_capitals=source.is_name), root.i: noun or ""}
    return f"{article} {join_words(words, changed)}" if noun else None


def _as_written(source: Source, case: int) -> str | None:
    """ "Annas Hund" will do where no word of it would change."""
    root = source.root
    old, kind = _tagged_cases(root), _kind(root)
    if not kind or not old or case == GENITIVE or _determiner(source) or source.words[0].tag_ == "PDS":
        return None
    plain = not any(word.tag_ == "ADJA" for word in source.words) and not forms.is_adjectival(root.text)
    noun = forms.decline_noun(root.text, root.lemma_, kind, old, case) if plain else None
    return join_words(_kept(source), {root.i: noun}) if noun else None


def _noun(source: Source, kind: str, old: set[int], case: int, adjective_ending: str) -> str | None:
    root = source.root
    if forms.is_adjectival(root.text):
        return forms.with_ending(root.text, adjective_ending)
    if source.is_name and kind in (MASCULINE, NEUTER) and (case == GENITIVE or root.pos_ == "PROPN"):
        return None if GENITIVE in (case, *old) else root.text
    return forms.decline_noun(root.text, root.lemma_, kind, old, case)


def _kept(source: Source) -> list[Token]:
    """The words up to the head, and a genitive after it."""
    root = source.root
    genitive = next((child for child in root.rights if child.dep_ == "ag"), None)
    adjacent = genitive is not None and genitive.left_edge.i == root.i + 1 and genitive in source.words
    return [word for word in source.words if word.i <= (genitive.i if genitive and adjacent else root.i)]


def _adjectives(
    words: Sequence[Token] | Span, noun: Token, ending: str, keep_capitals: bool = False
) -> dict[int, str]:
    """The adjectives before a noun, with a new ending."""
    changed = {}
    for word in words:
        if word.i < noun.i and word.tag_ == "ADJA":
            # A capital marks "Berliner", which does not decline, unless the sentence began there.
            by_position = word.is_title and not keep_capitals and not _has_capital_by_choice(word)
            if not (
                word.is_title and word.text.endswith("er") and not (by_position and word.lemma_.islower())
            ):
                changed[word.i] = forms.with_ending(word.lower_ if by_position else word.text, ending)
        elif word.i < noun.i and word.tag_ == "CARD":
            changed[word.i] = word.lower_
    return changed


def _determiner(source: Source) -> Token | None:
    before = (word for word in source.words if word.i < source.root.i)
    return next((word for word in before if word.tag_ in ("ART", "PDAT", "PIAT", "PPOSAT")), None)


def _kind(noun: Token) -> str | None:
    if "Number=Plur" in noun.morph:
        return PLURAL
    return FEMININE if has_feminine_ending(noun.lower_) else next(iter(noun.morph.get("Gender", [])), None)


def _tagged_cases(noun: Token) -> set[int]:
    return {_TAGGED_CASES[case] for case in noun.morph.get("Case", [])}


REWRITER = GermanRewriter()
