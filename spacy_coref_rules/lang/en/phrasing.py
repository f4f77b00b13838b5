"""How an English phrase is said again: shortened, made definite, and with a possessive ending."""

from collections.abc import Sequence

from spacy.tokens import Token

from ..rewriting import Source, join_words
from . import words
from .neighbours import form_of, plain, word_before

_INTRODUCERS = frozenset("a an that those some such several many few various numerous certain one".split())
_FOCUSING = frozenset("even only just also not both especially particularly mostly so too".split())
_ENDEARMENTS = frozenset("dear dearest darling poor my oh o hi hello hey thanks".split())
_NAME_ARTICLES = frozenset("the this that these those such a an".split())
# Alone they are descriptions, where "Mother" and "Uncle" are names.
_OFFICES = frozenset(
    "president senator governor mayor judge minister secretary chancellor king queen pope bishop duke".split()
)
_LONGEST_HEADLINE = 20  # tokens
# "A lot of apples" is about apples.
_MEASURES = frozenset("lot lots plenty number couple handful dozens hundreds thousands millions".split())
# Beyond so many words, phrases after the head are dropped.
_LONGEST = 7
_LONGEST_BRIEF = 4  # for a person's name, and for a description that takes a possessive ending


def measured(source: Source) -> Source | None:
    """The phrase after "a lot of" or "hundreds of", if the source begins so."""
    root = source.root
    if source.is_name or source.given or root.lower_ not in _MEASURES:
        return None
    if not root.lower_.endswith("s") and form_of(root.left_edge) in words.DETERMINERS.keys() - {"a"}:
        return None  # "the number of pupils" is a figure
    rest = [word for word in source.words if word.i > root.i]
    head = next((word for word in rest if word.dep_ == "pobj" and word.head == rest[0]), None)
    if head is None or rest[0].lower_ != "of":
        return None
    return source._replace(words=rest[1:], root=head, is_name=False)


def is_plural(sources: Sequence[Source]) -> bool:
    root = (measured(sources[0]) or sources[0]).root
    by_word = root.lower_ in words.PLURAL_WORDS or root.lower_ in ("they", "them", "their")
    return len(sources) > 1 or root.tag_ in ("NNS", "NNPS") or by_word


def label(source: Source) -> str:
    """The phrase with the article that it had."""
    kept = _shortened(source, is_owner=False)
    first = kept[0]
    by_position = _has_capital_of_position(first, source)
    return join_words(kept, {first.i: first.text[0].lower() + first.text[1:]} if by_position else None)


def has_ending(last: Token, root: Token) -> bool:
    """Whether the last word marks the phrase as an owner, which it does not in "McDonald's closed"."""
    owner = root.dep_ == "poss" or root.dep_ == "conj" and root.head.dep_ == "poss"
    in_name = last.ent_iob_ == "I" and last.ent_type_ != "PERSON"
    return last != root and plain(last) in ("'s", "'") and (owner or not in_name)


def as_owner(sources: Sequence[Source], apostrophe: str, for_plural: bool = False) -> str:
    name = as_argument(sources, apostrophe, is_owner=True)
    if name.endswith(("'s", "’s", "s'", "s’")):
        return name
    # The tagger takes "the United States" and "General Motors" for singulars.
    source = sources[-1]
    plural_name = source.is_name and source.root.ent_type_ in ("ORG", "GPE") and source.root.ent_iob_ == "I"
    plural_name |= for_plural and len(sources) == 1
    plural = is_plural([source]) or plural_name and not name.endswith(("ss", "us", "is", "as"))
    return name + apostrophe + ("" if name.endswith("s") and plural else "s")


def as_argument(sources: Sequence[Source], apostrophe: str, is_owner: bool = False) -> str:
    *others, last = (_phrase(source, apostrophe, is_owner) for source in sources)
    either = others and form_of(word_before(sources[-1].words[0])) in ("or", "nor")
    return f"{', '.join(others)} {'or' if either else 'and'} {last}" if others else last


def _phrase(source: Source, apostrophe: str, is_owner: bool) -> str:
    if source.given:
        return source.given
    counted = measured(source)
    source = counted or source
    kept = _shortened(source, is_owner)
    changed = {word.i: _owner(source, word, apostrophe) for word in kept if word.tag_ == "PRP$"}
    first = kept[0]
    if first.i not in changed and _has_capital_of_position(first, source):
        changed[first.i] = first.text[0].lower() + first.text[1:]
    if len(kept) > 1 and first.is_quote and kept[-1].is_quote and is_owner:
        changed.update({first.i: "", kept[-1].i: ""})
    text = join_words(kept, changed)
    if source.is_name and kept == [source.root] and first.lower_ in _OFFICES:
        return f"the {text}"
    if source.is_name and (first.lower_ not in _NAME_ARTICLES or source.root.ent_type_ == "WORK_OF_ART"):
        return text
    determined = any(word.dep_ in ("det", "poss") for word in kept if word.i < source.root.i)
    particular = (
        counted or source.is_particular or _was_restricted(source.root, kept) or _is_in_headline(first)
    )
    lacks_article = bool(particular) and not determined and not source.is_name and source.root.pos_ != "PRON"
    return _definite(text, lacks_article or _lacks_article(source.root, first))


def _was_restricted(root: Token, kept: list[Token]) -> bool:
    """ "Rules that contradict it" are not rules in general."""
    return any(word.dep_ in ("relcl", "acl", "prep", "amod") and word not in kept for word in root.rights)


def _is_in_headline(word: Token) -> bool:
    """Whether its line is short and ends a paragraph with no punctuation. Headlines leave articles out."""
    for following in word.doc[word.i + 1 : word.i + _LONGEST_HEADLINE]:
        if following.is_space and "\n" in following.text:
            return following.text.count("\n") > 1 and following.nbor(-1).is_alpha
        if following.text in (".", "!", "?"):
            break
    return False


def _lacks_article(root: Token, first: Token) -> bool:
    """Whether the phrase picks out some, by a number or by "other", and has no determiner."""
    before = list(root.lefts)
    counted = any(word.dep_ == "nummod" and word.ent_type_ != "DATE" for word in before)
    determined = any(word.dep_ in ("det", "poss") and word.i >= first.i for word in before)
    return not determined and (counted or first != root and first.lower_ == "other")


def _owner(source: Source, pronoun: Token, apostrophe: str) -> str:
    if pronoun.i in source.inner:
        return as_owner(source.inner[pronoun.i], apostrophe)
    return pronoun.lower_ if source.same_voice else "the"


def _shortened(source: Source, is_owner: bool) -> list[Token]:
    root, kept = source.root, list(source.words)
    if has_ending(kept[-1], root):
        kept.pop()
    before, after = [word for word in kept if word.i < root.i], [word for word in kept if word.i > root.i]
    before = _start_of_name(before, root) if source.is_name else _start_of_noun_phrase(before, root)
    brief = source.root.ent_type_ == "PERSON" or is_owner and not source.is_name
    room = (_LONGEST_BRIEF if brief else _LONGEST) - len(before) - 1
    return [*before, root, *_end_of_phrase(after, source, room, is_owner)]


def _start_of_name(before: list[Token], root: Token) -> list[Token]:
    """The name with its title or article, but not "my poor" or "the striker"."""
    person, start = root.ent_type_ == "PERSON", len(before)
    full_name = person and root.ent_iob_ == "I"
    while start:
        word, following = before[start - 1], (*before, root)[start]
        # "Our Dickon" and "the reformer Calvin" are Dickon and Calvin, whatever the recognizer includes.
        describes = word.is_lower and word.pos_ == "NOUN" and root.is_title and word.whitespace_
        if (
            word.lower_ in _ENDEARMENTS
            or word.tag_ == "PRP$"
            or describes
            and word.lower_ not in words.TITLES
        ):
            break
        titled = word.lower_.rstrip(".") in words.TITLES or word.text == "."
        proper = not full_name and (word.pos_ == "PROPN" or word.text[0].isupper() or word.text in "-&()")
        if not (following.ent_iob_ == "I" or titled or proper or not word.whitespace_ and word.text != ","):
            break
        start -= 1
    # The recognizer takes a contract's "the Contributor" for a person, but not what stands before "poor Tom".
    opening = before[0].lower_ if start else ""
    adjacent = start == 1 and opening in _NAME_ARTICLES and before[0].pos_ in ("DET", "ADJ")
    article = before[:1] if adjacent or opening == "the" and not person else []
    # An owner may be what tells one "Senate" from another.
    owned = not person and any(word.dep_ == "poss" and word.pos_ == "PROPN" for word in before)
    return before if owned else article + before[start:]


def _start_of_noun_phrase(before: list[Token], root: Token) -> list[Token]:
    """From its article on, without "even" or "so", and without adjectives that a comma sets off."""
    owned = any(word.dep_ == "poss" for word in before)
    articles = [
        at
        for at, word in enumerate(before)
        if word.lower_ in words.DETERMINERS and (word.head == root or not owned and word.whitespace_)
    ]
    before = before[articles[-1] :] if articles else before
    while before and before[0].lower_ in _FOCUSING:
        before = before[1:]
    number = next((word for word in before if word.dep_ == "nummod" and word.n_lefts), None)
    if number is not None and number.left_edge == before[0] and not before[0].like_num:
        before = [word for word in before if word.i > number.i]  # "about 200 fishermen"
    comma = max((at for at, word in enumerate(before) if word.text == ","), default=-1)
    if comma < 0:
        return before
    opening = max((at for at in range(comma) if before[at].dep_ in ("det", "poss", "case")), default=-1)
    return before[: opening + 1] + before[comma + 1 :]


def _end_of_phrase(after: list[Token], source: Source, room: int, is_owner: bool) -> list[Token]:
    """What follows the head, up to a phrase that makes the whole unwieldy or is likely misattached."""
    for word in reversed(after):
        if source.is_name and word.ent_iob_ == "I":
            break
        if word.dep_ == "prep":
            rest = [each for each in after if each.i > word.i]
            vague = any(each.tag_ in ("PRP", "WDT") for each in rest)
            # After an object, the phrase as often belongs to the verb.
            aside = is_owner or source.is_name or source.root.dep_ in ("dobj", "pobj")
            aside = aside or any(each.ent_type_ in ("DATE", "TIME") for each in rest)
            # A run of nouns there may hold the verb that the tagger missed: "commits from the branch land".
            aside = (
                aside
                or word.lower_ == "as"
                or any(each.dep_ == "compound" and each.is_lower for each in rest)
            )
            unwanted = vague or len(after) > room or aside and word.lower_ != "of"
        else:
            unwanted = word.head == source.root and word.dep_ in ("amod", "advmod", "npadvmod", "dep")
        if unwanted:
            after = [each for each in after if each.i < word.left_edge.i]
    return after


def _has_capital_of_position(word: Token, source: Source) -> bool:
    """Whether a first word has its capital only because a sentence began with it."""
    text = word.text.split()[0]
    if text[1:] != text[1:].lower() or text == "I":
        return False
    mid_sentence = not word.is_sent_start and word.i > 0 and word.nbor(-1).is_alpha
    if text.lower() in words.DETERMINERS or text == "Such":
        return not (source.is_name and (mid_sentence or word.ent_type_ == "WORK_OF_ART"))
    if word.pos_ == "PROPN" or word.ent_type_ not in ("", "CARDINAL", "ORDINAL", "DATE", "TIME", "QUANTITY"):
        return False
    return not source.is_name and not mid_sentence


def _definite(text: str, lacks_article: bool) -> str:
    """What was introduced as "a dog", "some dogs" or "two dogs" is "the" from then on."""
    parts = text.split(" ")
    if parts[0] == "another":
        return " ".join(("the other", *parts[1:]))
    rest = parts
    while len(rest) > 1 and rest[0] in _INTRODUCERS:
        rest = rest[1:]
    return " ".join(("the", *rest)) if lacks_article or len(rest) < len(parts) else text
