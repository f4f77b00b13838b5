"""CoNLL-U with CorefUD's `Entity` brackets in the MISC column."""

import re
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote

from conllu.models import Metadata, Token, TokenList

from ..core.gold import FULL
from .brackets import Bracket, Bracketed, BracketReader, brackets_by_token, discontinuous
from .conllu_words import Word, Words, comment, read_words
from .document import COVERAGES, Document, Markable
from .source import CorpusError, Line, Unread, read_lines, shown
from .spacing import PARAGRAPH_BREAK, escape_spaces
from .tokens import Tokenized, tokenize

_FIELDS = "eid-etype-head-other"
_COVERAGE = "meta::coverage"
_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)")
_KIND_OF_TAG = {"PROPN": "name", "PRON": "pronoun", "DET": "pronoun"}


def read(path: Path) -> Unread:
    lines = list(read_lines(path))
    if any(line.text.strip() for line in lines) and not any("Entity" in line.text for line in lines):
        raise CorpusError(
            f"{path}: this CoNLL-U file has no coreference: neither 'Entity=' in its last column nor a "
            "'# global.Entity' line. Use the corpus's CorefUD release."
        )
    fields = _FIELDS
    for number, block in enumerate(_blocks(lines), 1):
        header = dict(comment(line) for line in block if line.text.lstrip().startswith("#"))
        # The declaration holds for the documents that follow, too.
        fields = header.get("global.Entity") or fields
        id = header.get("newdoc id") or (path.stem if number == 1 else f"{path.stem}-{number}")
        yield partial(_parse, block, id, fields.split("-"), header.get(_COVERAGE) or FULL)


def _blocks(lines: list[Line]) -> Iterator[list[Line]]:
    block: list[Line] = []
    begun = False
    for line in lines:
        text = line.text.strip()
        starts = bool(re.match(r"#\s*newdoc\b", text))
        if starts and begun:
            yield block
            block = []
        begun = begun or starts or text[:1] not in ("", "#")
        block.append(line)
    if begun:
        yield block


def _parse(block: list[Line], id: str, fields: list[str], coverage: str) -> Document:
    if coverage not in COVERAGES:
        raise block[0].fault(f"{_COVERAGE} is {shown(coverage)}; it must be one of {', '.join(COVERAGES)}.")
    words, brackets = read_words(block), BracketReader()
    for number, word in enumerate(words.words):
        if "Entity" in word.misc:
            _read_brackets(word.misc["Entity"], number, word.line, fields, brackets)
    chains = [[_markable(mention, words, fields) for mention in chain] for chain in brackets.finish()]
    if zeros := sum(chain.count(None) for chain in chains):
        warnings.warn(
            f"{block[0].path}: left out {zeros} zero mention(s) of {shown(id)}, which cover no text.",
            stacklevel=2,
        )
    kept = [[markable for markable in chain if markable] for chain in chains if any(chain)]
    return Document(id, words.text, kept, coverage, words.tokens, words.sentence_starts, words.expletives())


def _read_brackets(value: str, word: int, line: Line, fields: list[str], brackets: BracketReader) -> None:
    if not value or _BRACKET.sub("", value):
        raise line.fault(
            f"unbalanced bracket: Entity is {shown(value)}. It must be brackets such as '(e1' or 'e1)'."
        )
    for opening, closed, closing in _BRACKET.findall(value):
        values = _values(opening, fields)
        chain = closing or values.get("eid") or values.get("GRP") or opening.partition("-")[0]
        if re.search(r"\[\d+/\d+\]$", chain):
            raise discontinuous(line, chain)
        if opening:
            brackets.open(chain, word, line, opening)
        if closed or closing:
            brackets.close(chain, word, line)


def _values(label: str, fields: list[str]) -> dict[str, str]:
    values = dict(zip(fields, label.split("-")))
    values.update(re.findall(r"(?:^|,)(kind|class):([^,]*)", values.get("other", "")))
    return {name: unquote(value) for name, value in values.items() if value}


def _markable(mention: Bracketed, words: Words, fields: list[str]) -> Markable | None:
    covered = words.words[mention.first : mention.last + 1]
    spoken = [word for word in covered if word.start < word.end]
    if not spoken:
        return None
    values = _values(mention.label, fields)
    head = _declared_head(values.get("head"), covered) or words.top(mention.first, mention.last)
    tagged_kind = _KIND_OF_TAG.get(head.tag, "nominal") if head and head.tag != "_" else None
    return Markable(
        spoken[0].start,
        spoken[-1].end,
        head.start if head else None,
        values.get("kind", tagged_kind),
        values.get("etype") or values.get("entity"),
        values.get("class"),
    )


def _declared_head(position: str | None, covered: list[Word]) -> Word | None:
    if position is None:
        return None
    if not re.fullmatch(r"[1-9]\d{0,8}", position) or int(position) > len(covered):
        raise covered[0].line.fault(
            f"the head of a mention of {len(covered)} word(s) is given as {shown(position)}. Correct it, or "
            "the order of the fields in '# global.Entity'."
        )
    head = covered[int(position) - 1]
    return head if head.start < head.end else None


def render(document: Document, number: int) -> str:
    tokenized, id = tokenize(document), " ".join(document.id.split())
    brackets = brackets_by_token(tokenized)
    header: dict[str, str | None] = {"newdoc id": id, "global.Entity": _FIELDS}
    if document.coverage != FULL:
        header[_COVERAGE] = document.coverage
    sentences = []
    for count, sentence in enumerate(tokenized.sentences, 1):
        if count == 1 or tokenized.space_before(sentence.start) == PARAGRAPH_BREAK:
            header["newpar"] = None
        header["sent_id"] = f"{id.replace(' ', '_')}-{count}"
        text = document.text[tokenized.tokens[sentence.start][0] : tokenized.tokens[sentence[-1]][1]]
        header["text"] = " ".join(text.split())
        rows = [_row(tokenized, token, sentence, brackets[token], number) for token in sentence]
        sentences.append(TokenList(rows, Metadata(header)).serialize())
        header = {}
    return "".join(sentences) or TokenList([], Metadata(header)).serialize()


def _row(tokenized: Tokenized, token: int, sentence: range, brackets: list[Bracket], number: int) -> Token:
    misc = {}
    if brackets:
        misc["Entity"] = "".join(_render_bracket(bracket, number) for bracket in brackets)
    after, last = tokenized.space_before(token + 1), token + 1 == len(tokenized.tokens)
    implied = ("",) if last else (" ", PARAGRAPH_BREAK) if token == sentence[-1] else (" ",)
    if after not in implied:
        misc.update({"SpacesAfter": escape_spaces(after)} if after else {"SpaceAfter": "No"})
    if token == 0 and tokenized.space_before(0):
        misc["SpacesBefore"] = escape_spaces(tokenized.space_before(0))
    unknown = dict.fromkeys(("lemma", "upos", "xpos", "feats", "head", "deprel", "deps"))
    return Token(id=token - sentence.start + 1, form=tokenized.word(token), **unknown, misc=misc or None)


def _render_bracket(bracket: Bracket, document_number: int) -> str:
    mention, markable = bracket.mention, bracket.mention.markable
    # CorefUD wants an entity's id to be unique in the whole file.
    chain = f"d{document_number}e{mention.chain + 1}"
    if not bracket.opens:
        return f"{chain})"
    head = "" if mention.head is None else mention.head - mention.first + 1
    others = {"kind": markable.kind, "class": markable.entity_class}
    other = ",".join(f"{name}:{_escape(value)}" for name, value in others.items() if value)
    return f"({chain}-{_escape(markable.entity_type or '')}-{head}-{other}".rstrip("-") + ")" * bracket.closes


def _escape(value: str) -> str:
    return quote(value, safe="").replace("-", "%2D")
