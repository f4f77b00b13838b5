"""Writing CoNLL-U that udapi, and so CorefUD's scorer, can read."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from urllib.parse import quote

from conllu.models import Metadata, Token, TokenList

from ..core.gold import FULL
from .brackets import Bracket, brackets_by_token
from .conllu_words import EMPTY_SENTENCE, INNER_SENTENCE
from .corefud import COVERAGE, FIELDS, UNKNOWN_HEAD
from .discontinuous import split_parts
from .document import Document
from .spacing import PARAGRAPH_BREAK, escape_spaces
from .tokens import Tokenized, TokenMention, tokenize


def render(document: Document, number: int) -> str:
    tokenized, id = tokenize(document), " ".join(document.id.split())
    entities, starts = entity_values(tokenized, number), {sentence.start for sentence in tokenized.sentences}
    header: dict[str, str | None] = {"newdoc id": id, "global.Entity": FIELDS}
    if document.coverage != FULL:
        header[COVERAGE] = document.coverage
    # A sentence's id is unique in its file, and what follows a slash would be the name of a zone.
    stem = f"{re.sub('[ /]', '_', id)}-d{number}"
    sentences = []
    for count, sentence in enumerate(_sentences(tokenized), 1):
        if count == 1 or tokenized.space_before(sentence.start) == PARAGRAPH_BREAK:
            header["newpar"] = None
        header["sent_id"] = f"{stem}-s{count}"
        text = document.text[tokenized.tokens[sentence.start][0] : tokenized.tokens[sentence[-1]][1]]
        header["text"] = " ".join(text.split())
        rows = []
        for place, token in enumerate(sentence):
            misc = {"Entity": entities[token]} if entities[token] else {}
            if place and token in starts:
                misc[INNER_SENTENCE] = "Yes"
            rows.append(_row(place, tokenized.word(token), misc | _spacing(tokenized, token, sentence)))
        sentences.append(TokenList(rows, Metadata(header)).serialize())
        header = {}
    header["sent_id"] = f"{stem}-s1"
    return (
        "".join(sentences) or TokenList([_row(0, "_", {EMPTY_SENTENCE: "Yes"})], Metadata(header)).serialize()
    )


def _sentences(tokenized: Tokenized) -> list[range]:
    """A mention must lie in one sentence, so those that it spans are joined."""
    steps = [0] * (len(tokenized.tokens) + 1)
    for mention in tokenized.mentions():
        steps[mention.first + 1] += 1
        steps[mention.last + 1] -= 1
    # For each token, how many mentions hold both it and the one before.
    across = list(accumulate(steps))
    starts = [sentence.start for sentence in tokenized.sentences if not across[sentence.start]]
    return [range(*edges) for edges in pairwise([*starts, len(tokenized.tokens)])]


def _row(place: int, form: str, misc: dict[str, str]) -> Token:
    """Every sentence needs a tree. This one says nothing."""
    unknown = dict.fromkeys(("lemma", "upos", "xpos", "feats"))
    head, label = (1, "dep") if place else (0, "root")
    return Token(id=place + 1, form=form, **unknown, head=head, deprel=label, deps=None, misc=misc or None)


def _spacing(tokenized: Tokenized, token: int, sentence: range) -> dict[str, str]:
    misc = {}
    after, last = tokenized.space_before(token + 1), token + 1 == len(tokenized.tokens)
    implied = ("",) if last else (" ", PARAGRAPH_BREAK) if token == sentence[-1] else (" ",)
    if after not in implied:
        misc.update({"SpacesAfter": escape_spaces(after)} if after else {"SpaceAfter": "No"})
    if token == 0 and tokenized.space_before(0):
        misc["SpacesBefore"] = escape_spaces(tokenized.space_before(0))
    return misc


def entity_values(tokenized: Tokenized, number: int) -> list[str]:
    """The value of `Entity` for each token of the file's document with this number."""
    # Brackets pair by their name, so each name is a chain here.
    named: dict[str, list[TokenMention]] = {}
    for mention in tokenized.mentions():
        for part in _parts(mention, tokenized, number):
            named.setdefault(part.name, []).append(part)
    brackets = brackets_by_token(replace(tokenized, chains=list(named.values())))
    return ["".join(map(_render_bracket, each)) for each in brackets]


def _parts(mention: TokenMention, tokenized: Tokenized, number: int) -> Iterator[TokenMention]:
    parts, markable = list(split_parts(mention, tokenized)), mention.markable
    others = {"kind": markable.kind, "class": markable.entity_class}
    if mention.head is None:
        head, others["head"] = 1, UNKNOWN_HEAD
    else:
        head = sum(len(range(part.start, min(part.stop, mention.head + 1))) for part in parts)
    other = ",".join(f"{name}:{_escape(value)}" for name, value in others.items() if value)
    fields = f"-{_escape(markable.entity_type or '')}-{head}-{other}".rstrip("-")
    for place, part in enumerate(parts, 1):
        # CorefUD wants an entity's id to be unique in the whole file.
        name = f"d{number}e{mention.chain + 1}" + f"[{place}/{len(parts)}]" * (len(parts) > 1)
        yield mention._replace(first=part.start, last=part[-1], name=name, fields=fields)


def _render_bracket(bracket: Bracket) -> str:
    name, fields = bracket.mention.name, bracket.mention.fields
    return (f"({name}{fields}" if bracket.opens else name) + ")" * bracket.closes


def _escape(value: str) -> str:
    return quote(value, safe="").replace("-", "%2D")
