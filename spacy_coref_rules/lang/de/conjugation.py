"""The third person singular of a verb that agreed with "ich", "du" or the polite "Sie"."""

import re

from spacy.tokens import Token

from .token_tags import tag

_IRREGULAR = {
    form: third
    for third, forms in {
        "ist": "bin bist sind",
        "hat": "habe hab hast haben",
        "wird": "werde werd wirst werden",
        "weiß": "weiß weißt wissen",
        "tut": "tue tu tust tun",
        "kann": "kann kannst können",
        "muss": "muss muß musst mußt müssen",
        "darf": "darf darfst dürfen",
        "will": "will willst wollen",
        "soll": "soll sollst sollen",
        "mag": "mag magst mögen",
        "möchte": "möchte möchtest möchten",
        "wäre": "wäre wärst wärest wären",
        "war": "war warst waren",
        "hätte": "hätte hättest hätten",
        "würde": "würde würdest würden",
        "wurde": "wurde wurdest wurden",
    }.items()
    for form in forms.split()
}
# The stems that change their vowel, with their third person.
_STRONG = dict(
    pair.split(":")
    for pair in """back:bäckt fehl:fiehlt blas:bläst brat:brät brech:bricht ess:isst fahr:fährt fall:fällt
    fang:fängt fress:frisst geb:gibt gelt:gilt grab:gräbt halt:hält helf:hilft lad:lädt lass:lässt lauf:läuft
    les:liest mess:misst nehm:nimmt rat:rät sauf:säuft schlaf:schläft schlag:schlägt seh:sieht sprech:spricht
    stech:sticht stehl:stiehlt sterb:stirbt stoß:stößt trag:trägt treff:trifft tret:tritt gess:gisst
    wachs:wächst wasch:wäscht werb:wirbt werf:wirft""".split()
)
_PREFIXES = re.compile(
    "(ab|an|auf|aus|be|bei|durch|ein|emp|ent|er|fern|fest|ge|her|hin|mit|nach|teil|über|um|unter|ver|vor|weg|"
    "weiter|wider|zer|zu|zurück|zusammen)*"
)
_WEAK_AFTER_ALL = ("fehl", "verfehl", "beantrag", "beauftrag", "veranlass", "beinhalt")


def finite_verbs(subject: Token) -> list[Token]:
    """The subject's own verb, and those joined to it that have no other subject."""
    verbs = [subject.head]
    for verb in verbs:
        # The parser may hang the "und" on an object.
        near = [
            *verb.rights,
            *(word for each in verb.rights if each.dep_ in ("oa", "da") for word in each.rights),
        ]
        joined = [*verb.rights, *(word for link in near if link.dep_ == "cd" for word in link.rights)]
        verbs += (
            word
            for word in joined
            if word.dep_ == "cj"
            and (
                tag(word).endswith(("FIN", "IMP"))
                or word.is_lower
                and word.suffix_[-1] == verb.suffix_[-1] == "e"
            )
            and not any(child.dep_ == "sb" for child in word.children)
        )
    return verbs


def third_person(verb: Token, subject: str) -> str | None:
    """None if the form does not fit the subject, which is "ich", "du" or "sie"."""
    form = verb.lower_
    lemma = verb.lemma_.lower()
    weak_past = bool(re.search("te(st|n)?$", form)) and lemma.endswith("n") and not lemma.endswith("ten")
    # The morphologizer takes some forms in "-e" for a past, which then would have "-te" or an umlaut.
    is_past = weak_past or "Tense=Past" in verb.morph and not re.fullmatch("[^äöü]*[^t]e", form)
    new = _IRREGULAR.get(form) or (_past if is_past else _present)(form, subject, lemma)
    return new and (new.capitalize() if verb.text[0].isupper() else new)


def _past(form: str, subject: str, lemma: str) -> str | None:
    if subject == "ich":
        return form
    ending = "st" if subject == "du" else "n"
    if not form.endswith(ending):
        return None
    rest = form.removesuffix(ending)
    # "Sagten" keeps its "e" and "kamen" does not; "baten" is told from the first by its lemma.
    weak = rest.endswith("te") and (not lemma.endswith("ten") or rest.endswith("tete"))
    return rest if weak or re.search("[äöü]", rest) else rest.removesuffix("e")


def _present(form: str, subject: str, lemma: str) -> str | None:
    if subject == "du":
        if not form.endswith("st"):
            return form if form.endswith(("ßt", "zt", "xt")) else None
        if form.endswith(("sst", "liest", "wächst")) or lemma.endswith("sen"):
            return form
        return form[:-2] + ("" if form.endswith("tst") else "t")
    if not form.endswith("e" if subject == "ich" else "n"):
        return None
    stem = re.sub("(?<=[^aeiouhlr])l$", "el", re.sub("e?n?$", "", form, count=1))
    for start in range(len(stem)):
        if stem[start:] in _STRONG and _PREFIXES.fullmatch(stem[:start]) and stem not in _WEAK_AFTER_ALL:
            return stem[:start] + _STRONG[stem[start:]]
    return stem + ("et" if re.search("([dt]|[^aeiouäöülrhmn][mn]|ch[mn])$", stem) else "t")
