"""How a German phrase is said again in another case."""

from collections.abc import Sequence

from spacy.tokens import Span, Token

from ..rewriting import Source, join_words
from . import declension as forms
from .declension import ACCUSATIVE, DATIVE, FEMININE, GENITIVE, MASCULINE, NEUTER, NOMINATIVE, PLURAL
from .fixed_uses import has_capital_by_choice
from .inflection import has_feminine_ending, is_umlaut_plural
from .token_tags import tag
from .words import CONTRACTIONS, MEASURES

_TAGGED_CASES = {"Nom": NOMINATIVE, "Acc": ACCUSATIVE, "Dat": DATIVE, "Gen": GENITIVE}


def measured(source: Source) -> Source:
    """The plural after "eine Menge" or "eine Reihe von", if the source begins so; or else the source."""
    root = source.root
    if source.given or root.lower_ not in MEASURES or not root.left_edge.lower_.startswith("ein"):
        return source
    rest = [word for word in source.words if word.i > root.i and word.lower_ not in ("von", "an")]
    head = next((word for word in rest if tag(word) == "NN"), None)
    return source._replace(words=rest, root=head) if head is not None and kind_of(head) == PLURAL else source


def in_case(sources: Sequence[Source], case: int) -> str | None:
    phrases = [bare_name(each, case) if is_bare_name(each) else _description(each, case) for each in sources]
    return listed(phrases) if all(phrases) else None  # type: ignore[arg-type]


def listed(phrases: list[str]) -> str:
    *others, last = phrases
    return f"{', '.join(others)} und {last}" if others else last


def is_bare_name(source: Source) -> bool:
    if source.given:
        return True
    first = source.words[0]
    contracted = first.i > 0 and first.nbor(-1).lower_ in CONTRACTIONS
    return source.is_name and not contracted and not _determiner(source) and tag(first) != "ADJA"


def bare_name(source: Source, case: int) -> str:
    """A name without an article. Only "Herr" declines; the genitive's own ending is left to the caller."""
    if source.given:
        return source.given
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
    kind = kind_of(root)
    if not kind:
        return None
    if any(word.dep_ == "ag" and word.i < root.i for word in source.words):
        return _as_written(source, case)
    old = forms.cases_of(determiner.text, kind) if determiner else _tagged_cases(root)
    old = old & _tagged_cases(root) or old
    if not old:
        return None
    article, ending = forms.ARTICLES[kind][case], forms.weak_ending(kind, case)
    if determiner and tag(determiner) == "PPOSAT" and (parts := forms.split_ein_word(determiner.text)):
        own = forms.EIN_ENDINGS[kind][case]
        stem = {"eur": "euer", "unsr": "unser"}.get(parts[0], parts[0])
        article = ("eur" if stem == "euer" and own else stem) + own
        ending = ending if own else forms.STRONG_ENDINGS[kind][case]
    noun = _noun(source, kind, old, case, ending)
    words = [word for word in _kept(source) if not determiner or word.i > determiner.i]
    changed = {**adjectives(words, root, ending, keep_capitals=source.is_name), root.i: noun or ""}
    return f"{article} {join_words(words, changed)}" if noun else None


def _as_written(source: Source, case: int) -> str | None:
    """ "Annas Hund" will do where no word of it would change."""
    root = source.root
    old, kind = _tagged_cases(root), kind_of(root)
    if not kind or not old or case == GENITIVE or _determiner(source) or tag(source.words[0]) == "PDS":
        return None
    plain = not any(tag(word) == "ADJA" for word in source.words) and not forms.is_adjectival(root.text)
    noun = forms.decline_noun(root.text, root.lemma_, kind, old, case) if plain else None
    return join_words(_kept(source), {root.i: noun}) if noun else None


def _noun(source: Source, kind: str, old: set[int], case: int, adjective_ending: str) -> str | None:
    root = source.root
    if ending := _inclusive_ending(root):
        return root.text + ending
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


def adjectives(
    words: Sequence[Token] | Span, noun: Token, ending: str, keep_capitals: bool = False
) -> dict[int, str]:
    """The adjectives before a noun, with a new ending."""
    changed = {}
    for word in words:
        if word.i < noun.i and tag(word) == "ADJA":
            # A capital marks "Berliner", which does not decline, unless the sentence began there.
            by_position = word.is_title and not keep_capitals and not has_capital_by_choice(word)
            if not (
                word.is_title and word.text.endswith("er") and not (by_position and word.lemma_.islower())
            ):
                changed[word.i] = forms.with_ending(word.lower_ if by_position else word.text, ending)
        elif word.i < noun.i and tag(word) == "CARD":
            changed[word.i] = word.lower_
    return changed


def _determiner(source: Source) -> Token | None:
    before = (word for word in source.words if word.i < source.root.i)
    return next((word for word in before if tag(word) in ("ART", "PDAT", "PIAT", "PPOSAT")), None)


def _inclusive_ending(noun: Token) -> str:
    """The ":innen" of "Mitarbeiter:innen", which the tokenizer parts from its word."""
    following = noun.doc[noun.i + 1 : noun.i + 3].text
    return following if not noun.whitespace_ and following in (":in", ":innen") else ""


def kind_of(noun: Token) -> str | None:
    if ending := _inclusive_ending(noun):
        return PLURAL if ending == ":innen" else FEMININE
    if "Number=Plur" in noun.morph or is_umlaut_plural(noun.lower_):
        return PLURAL
    return FEMININE if has_feminine_ending(noun.lower_) else next(iter(noun.morph.get("Gender", [])), None)


def _tagged_cases(noun: Token) -> set[int]:
    return {_TAGGED_CASES[case] for case in noun.morph.get("Case", [])}
