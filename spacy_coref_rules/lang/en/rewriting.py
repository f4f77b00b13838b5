"""English for resolved text: articles, capitals, possessives and contractions."""

from collections.abc import Sequence

from spacy.tokens import Token

from ...core.traits import Number, Person
from ..rewriting import Replacement, Rewriter, Source, Target, join_words
from . import words

# "Every pilot checks his plane" is not about every pilot's plane.
_QUANTIFIERS = frozenset("every each no any either neither which what whose whatever whichever".split())
_INTRODUCERS = frozenset("a an that those some such several many few various numerous certain one".split())
_NUMBERED_VERBS = frozenset("are were have do".split())
_FOCUSING = frozenset("even only just also not both especially particularly mostly".split())
_ENDEARMENTS = frozenset("dear dearest darling poor my oh o hi hello hey thanks".split())
# Beyond so many words, phrases after the head are dropped.
_LONGEST = 7
_LONGEST_BRIEF = 4  # for a person's name, and for a description that takes a possessive ending


class EnglishRewriter(Rewriter):
    def is_third_person(self, pronoun: Token) -> bool:
        entry = words.PRONOUNS.get(_plain(pronoun))
        return entry is not None and entry.person == Person.THIRD

    def can_name(self, source: Source) -> bool:
        if source.is_name:
            return True
        if _plain(source.root) in words.PRONOUNS:
            return source.same_voice and not self.is_third_person(source.root)
        opening = _plain(source.words[0]).split()[0]
        return (
            source.root.pos_ in ("NOUN", "PROPN", "")
            and source.root.dep_ not in ("npadvmod", "intj")  # "dear sir" is no way to speak of someone
            and opening not in _QUANTIFIERS
            and _plain(source.root) not in words.INDEFINITE_PRONOUNS
        )

    def label(self, source: Source) -> str:
        kept = _shortened(source, is_owner=False)
        first = kept[0]
        by_position = _has_capital_of_position(first, source)
        return join_words(kept, {first.i: first.text[0].lower() + first.text[1:]} if by_position else None)

    def rewrite(self, target: Target, sources: Sequence[Source]) -> Replacement | None:
        if any(_plain(source.root) in words.PRONOUNS for source in sources):
            return None
        if target.kind in ("noun", "name"):
            return _for_description(target, sources)
        pronoun = target.root
        if _is_fixed(pronoun, len(sources)):
            return None
        if target.kind == "possessive":
            return Replacement(_possessive(sources, target.apostrophe), target.span)
        name = _name(sources, target.apostrophe)
        plural = words.PRONOUNS[_plain(pronoun)].number == Number.PLURAL
        singular_they = plural and not _is_plural(sources)
        clitics = _clitics(pronoun)
        if singular_they and _shows_plural(pronoun, clitics):
            return None
        verbs = [_spelled_out(clitic, singular_they and clitic == clitics[0]) for clitic in clitics]
        return Replacement(" ".join((name, *verbs)), pronoun.doc[pronoun.i : pronoun.i + 1 + len(clitics)])


def _plain(word: Token) -> str:
    return word.lower_.replace("’", "'").replace("‘", "'")


def _after(word: Token) -> Token | None:
    return next((each for each in word.doc[word.i + 1 : word.i + 3] if not each.is_space), None)


def _before(word: Token) -> Token | None:
    earlier = reversed(list(word.doc[max(word.i - 2, 0) : word.i]))
    return next((each for each in earlier if not each.is_space), None)


def _form(word: Token | None) -> str:
    return "" if word is None else _plain(word)


def _is_fixed(pronoun: Token, referents: int) -> bool:
    """Whether the construction takes only a pronoun."""
    before, after = _before(pronoun), _after(pronoun)
    for link, beyond in ((before, _before), (after, _after)):
        if link is not None and link.text in ("or", "/") and _form(beyond(link)) in words.PRONOUNS:
            return True  # "he or she"
    if _form(after) in ("who", "whom") or any(child.dep_ == "amod" for child in pronoun.lefts):
        return True  # "he who waits", "poor him"
    if pronoun.text == "IT" and not any(word is not None and word.is_upper for word in (before, after)):
        return True  # the department
    if _plain(pronoun) == "it" and _form(after) == "all":
        return True
    if referents > 1 and _form(before) == "of" and pronoun.head.head.pos_ in ("NUM", "DET", "PRON"):
        return True  # "the two of them"
    return _ends_tag_question(pronoun)


def _ends_tag_question(pronoun: Token) -> bool:
    """As in "..., isn't he?" """
    verb, after = _before(pronoun), _after(pronoun)
    if verb is not None and _plain(verb) in ("n't", "nt"):
        verb = _before(verb)
    if verb is None or _form(after) not in ("?", "not") or _form(_before(verb)) != ",":
        return False
    return verb.pos_ == "AUX" or verb.lemma_ in ("be", "do", "have")


def _is_plural(sources: Sequence[Source]) -> bool:
    root = sources[0].root
    return len(sources) > 1 or root.tag_ in ("NNS", "NNPS") or root.lower_ in words.PLURAL_WORDS


def _shows_plural(subject: Token, clitics: list[Token]) -> bool:
    """Whether words that would stay agree with "they", so that a singular cannot take its place."""
    if _form(_after(subject)) in ("all", "both", "each"):
        return True
    if subject.dep_ == "pobj":
        counted = subject.head.lower_ == "of" and subject.head.head.pos_ != "NOUN"
        return counted or subject.head.lower_ in ("among", "between")
    if subject.dep_ not in ("nsubj", "nsubjpass"):
        return False
    clauses = (subject.head, *(c for c in subject.head.conjuncts if c.i > subject.i and not _has_subject(c)))
    verbs = [
        verb for head in clauses for verb in (head, *(c for c in head.children if c.dep_.startswith("aux")))
    ]
    return any(
        verb not in clitics and (verb.tag_ == "VBP" or verb.lower_ in _NUMBERED_VERBS and verb.tag_ != "VB")
        for verb in verbs
    )


def _has_subject(verb: Token) -> bool:
    return any(child.dep_.startswith("nsubj") for child in verb.children)


def _clitics(pronoun: Token) -> list[Token]:
    """The short verbs that are written onto a pronoun."""
    found = [pronoun]
    for word in pronoun.doc[pronoun.i + 1 : pronoun.i + 3]:
        if found[-1].whitespace_ or _plain(word).lstrip("'") not in ("s", "d", "ll", "re", "ve"):
            break
        found.append(word)
    return found[1:]


def _spelled_out(clitic: Token, singular: bool) -> str:
    """ "Anna's" would look like a possessive, and "the workers'd" is not written."""
    form = _plain(clitic).lstrip("'")
    following = [word for word in clitic.doc[clitic.i + 1 : clitic.i + 6] if not word.is_space]
    verb = next((word for word in following if word.tag_ != "RB" or word.lower_ == "better"), clitic)
    if form == "d":
        return "had" if verb.tag_ in ("VBN", "VBD") or verb.lower_ == "better" else "would"
    if form == "s":
        active = clitic.dep_ == "aux" or any(child.dep_ == "dobj" for child in verb.children)
        active = active or _form(_after(clitic)) in ("already", "just", "never", "since")
        perfect = verb.lower_ in ("been", "got", "had") or verb.tag_ in ("VBN", "VBD") and active
        return "has" if perfect else "is"
    return {"ll": "will", "re": "is" if singular else "are", "ve": "has" if singular else "have"}[form]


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
    ending = _has_ending(span[-1], root)
    rest = [
        child
        for child in root.rights
        if child.i < span.end - ending and child.ent_iob_ != "I" and child.lower_ != "of"
    ]
    if rest:
        # What a comma sets off may follow a name too; anything else would be lost.
        if ending or _form(_after(root)) != ",":
            return None
        span = span.doc[span.start : root.i + 1]
    return Replacement((_possessive if ending else _name)(sources, target.apostrophe), span)


def _has_ending(last: Token, root: Token) -> bool:
    """Whether the last word marks the phrase as an owner, which it does not in "McDonald's closed"."""
    owner = root.dep_ == "poss" or root.dep_ == "conj" and root.head.dep_ == "poss"
    return last != root and _plain(last) in ("'s", "'") and (owner or last.ent_iob_ != "I")


def _possessive(sources: Sequence[Source], apostrophe: str) -> str:
    name = _name(sources, apostrophe, is_owner=True)
    if name.endswith(("'s", "’s", "s'", "s’")):
        return name
    # The tagger takes "the United States" and "General Motors" for singulars.
    source = sources[-1]
    plural_name = source.is_name and source.root.ent_type_ in ("ORG", "GPE") and source.root.ent_iob_ == "I"
    plural = _is_plural([source]) or plural_name and not name.endswith(("ss", "us", "is", "as"))
    return name + apostrophe + ("" if name.endswith("s") and plural else "s")


def _name(sources: Sequence[Source], apostrophe: str, is_owner: bool = False) -> str:
    *others, last = (_phrase(source, apostrophe, is_owner) for source in sources)
    either = others and _form(_before(sources[-1].words[0])) in ("or", "nor")
    return f"{', '.join(others)} {'or' if either else 'and'} {last}" if others else last


def _phrase(source: Source, apostrophe: str, is_owner: bool) -> str:
    kept = _shortened(source, is_owner)
    changed = {word.i: _owner(source, word, apostrophe) for word in kept if word.tag_ == "PRP$"}
    first = kept[0]
    if first.i not in changed and _has_capital_of_position(first, source):
        changed[first.i] = first.text[0].lower() + first.text[1:]
    if len(kept) > 1 and first.is_quote and kept[-1].is_quote and is_owner:
        changed.update({first.i: "", kept[-1].i: ""})
    text = join_words(kept, changed)
    if source.is_name and (first.pos_ != "DET" or source.root.ent_type_ == "WORK_OF_ART"):
        return text
    return _definite(text, _lacks_article(source.root, first))


def _lacks_article(root: Token, first: Token) -> bool:
    """Whether the phrase picks out some, by a number or by "other", and has no determiner."""
    before = list(root.lefts)
    counted = any(word.dep_ == "nummod" and word.ent_type_ != "DATE" for word in before)
    determined = any(word.dep_ in ("det", "poss") and word.i >= first.i for word in before)
    return not determined and (counted or first != root and first.lower_ == "other")


def _owner(source: Source, pronoun: Token, apostrophe: str) -> str:
    if pronoun.i in source.inner:
        return _possessive(source.inner[pronoun.i], apostrophe)
    return pronoun.lower_ if source.same_voice else "the"


def _shortened(source: Source, is_owner: bool) -> list[Token]:
    root, kept = source.root, list(source.words)
    if _has_ending(kept[-1], root):
        kept.pop()
    before, after = [word for word in kept if word.i < root.i], [word for word in kept if word.i > root.i]
    before = _start_of_name(before, root) if source.is_name else _start_of_noun_phrase(before)
    brief = source.root.ent_type_ == "PERSON" or is_owner and not source.is_name
    room = (_LONGEST_BRIEF if brief else _LONGEST) - len(before) - 1
    return [*before, root, *_end_of_phrase(after, source, room, is_owner)]


def _start_of_name(before: list[Token], root: Token) -> list[Token]:
    """The name with its title or article, but not "my poor" or "the striker"."""
    person, start = root.ent_type_ == "PERSON", len(before)
    full_name = person and root.ent_iob_ == "I"
    while start:
        word, following = before[start - 1], (*before, root)[start]
        if word.lower_ in _ENDEARMENTS:
            break
        titled = word.lower_.rstrip(".") in words.TITLES or word.text == "."
        proper = not full_name and (word.pos_ == "PROPN" or word.text[0].isupper() or word.text in "-&")
        if not (following.ent_iob_ == "I" or titled or proper or not word.whitespace_ and word.text != ","):
            break
        start -= 1
    article = before[:1] if start and before[0].lower_ == "the" and not person else []
    # An owner may be what tells one "Senate" from another.
    owned = not person and any(word.dep_ == "poss" and word.pos_ == "PROPN" for word in before)
    return before if owned else article + before[start:]


def _start_of_noun_phrase(before: list[Token]) -> list[Token]:
    """Without "even" or "only", and without adjectives that a comma sets off."""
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
            aside = is_owner or source.is_name or any(each.ent_type_ in ("DATE", "TIME") for each in rest)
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
    if text.lower() in words.DETERMINERS:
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


REWRITER = EnglishRewriter()
