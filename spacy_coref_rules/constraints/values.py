"""The right side of `anaphor.lemma = ...`: a list as people write one, and whether its items can match."""

import re
from itertools import product

_QUOTED = r"""(?:"[^"]*"|'.*?'|[“„][^“”]*[”“]|‘.*?’|`[^`]*`)"""
_BAR = r"\s*\|\s*"
# A comma between digits is part of a number.
_ANY_SEPARATOR = rf"{_BAR}|\s*(?:(?<!\d),|,(?!\d))\s*(?:or\s+|OR\s+)?|\s+(?:or|OR)\s+"
_MOST_JOINTS = 10


def split_values(text: str, phrases: bool = False) -> list[str]:
    """The items of `a | b`, `a, b or c` or `["a", "b"]`, without their quotes.

    A phrase may itself hold a comma or "or". So among `phrases` a bar is the only separator where there is
    one, a comma set off as a token is none, and an unquoted list is also read as one phrase.
    """
    whole = text
    if bracketed := re.fullmatch(r"\[(.+)\]|\((.+)\)|\{(.+)\}", text):
        text = bracketed[bracketed.lastindex or 0].strip()
    only_bars = phrases and ("|" in text or " , " in text) and not re.match(_QUOTED, text)
    separator = _BAR if only_bars else _ANY_SEPARATOR
    found = re.finditer(rf"(?:({_QUOTED})|(.*?))(?:{separator}|$)", text)
    items = [(each[1][1:-1].strip(), True) if each[1] else (each[2], False) for each in found if each[0]]
    values = [value for value, _ in items] + [""] * text.endswith("|")
    if phrases and "|" not in text and not any(quoted for _, quoted in items):
        values.append(whole)
    return list(dict.fromkeys(values))


def spellings(feature: str, value: str) -> list[str]:
    """The forms in which a mention's column may hold a value."""
    if feature == "entity_label":
        return [value, value.upper()]
    value = value.lower()
    plain = value.replace("’", "'").replace("‘", "'")
    if feature != "wording":
        return [value, plain.rstrip(".") if feature == "title" else plain]
    # A wording is tokens joined by spaces, and the tokenizer may cut on either side of any mark.
    pieces = re.split(r"(?<=[^\w\s])(?=\S)|(?<=\S)(?=[^\w\s])", plain, maxsplit=_MOST_JOINTS)
    joints = product(("", " "), repeat=len(pieces) - 1)
    return ["".join(map("".join, zip(pieces, (*joint, "")))) for joint in joints]


def why_unmatchable(feature: str, value: str) -> str:
    """Why no mention can have a value whatever the pipeline, or ""."""
    if re.fullmatch(r"[a-z]{4,}\.(lemma|wording|descriptor|title|entity_label)", value):
        return "it is read as a word; a mention is 'anaphor' or 'antecedent'"
    if re.match(r"""["“„`]\w""", value) and not re.search(r"""["“”`]""", value[1:]):
        return "its quotation mark is not closed"
    if re.search(r"\w\*|\*\w|\.[*+]|\\[a-z]|^\^\w|\w\$$", value):
        return "values are compared as they are, not as patterns"
    if feature in ("lemma", "descriptor", "title") and " " in value:
        return f"a {feature} is one word; use 'wording' for a phrase, or '|' between alternatives"
    return ""
