"""MUC's SGML, with COREF tags in running text; and the CORUDIS variant, which also tags each word."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from scipy.cluster.hierarchy import DisjointSet

from ..core.gold import FULL
from .brackets import crossing, outer_first
from .document import COVERAGES, Document, Markable
from .markup import Tag, Text, escape, scan, unescape
from .source import Unread, shown
from .spacing import PARAGRAPH_BREAK, Word, join_words, unexpected_spaces
from .tokens import Tokenized, TokenMention, tokenize

_DOCUMENTS = ("doc", "cesdoc")
_IDS = ("docno", "docid")
_NOT_TEXT = (*_IDS, "doctype", "cesheader", "storyid")
_BLOCKS = ("p", "hl", "headline", "dateline", "dd", "txt", "text")
_LABELS = {"kind": "kind", "entity_type": "etype", "entity_class": "eclass"}

Events = list[Tag | Text]


@dataclass
class _Mention:
    tag: Tag
    start: int
    end: int = -1


@dataclass
class _Content:
    """A document's text without its tags, and where the tags were."""

    text: str = ""
    id: str = ""
    mentions: list[_Mention] = field(default_factory=list)
    marks: list[tuple[int, Tag]] = field(default_factory=list)


def read(path: Path) -> Unread:
    for number, events in enumerate(_split(scan(path)), 1):
        yield partial(_parse, events, path.stem if number == 1 else f"{path.stem}-{number}")


def _split(events: Iterator[Tag | Text]) -> Iterator[Events]:
    """A file without DOC tags is one document. Around such tags, only annotated text is one."""
    block: Events = []
    found = False
    for event in events:
        if _is(event, _DOCUMENTS) and isinstance(event, Tag):
            found = True
            if event.opens:
                yield from [block] if any(_is(other, (*_DOCUMENTS, "coref")) for other in block) else []
                block = []
            if event.closes:
                yield [*block, event]
                block = []
                continue
        block.append(event)
    has_text = any(isinstance(event, Text) and event.raw.strip() for event in block)
    if any(_is(event, (*_DOCUMENTS, "coref")) for event in block) or (has_text and not found):
        yield block


def _is(event: Tag | Text, names: tuple[str, ...]) -> bool:
    return isinstance(event, Tag) and event.name in names


def _parse(events: Events, default_id: str) -> Document:
    first, last = events[0], events[-1]
    if _is(first, _DOCUMENTS) and not (isinstance(last, Tag) and last.name in _DOCUMENTS and last.closes):
        raise first.line.fault(
            "this document has no closing tag, so it may have been cut short. Add the tag."
        )
    attributes = first.attributes if isinstance(first, Tag) and first.name in _DOCUMENTS else {}
    content = _content(events)
    id = unescape(content.id.strip()) or attributes.get("id") or attributes.get("docno") or default_id
    if any(tag.name == "w" for _, tag in content.marks):
        document, spans = _from_words(id, content)
    else:
        document, spans = Document(id, content.text, []), [(m.start, m.end) for m in content.mentions]
    markables = [_markable(m.tag, *span, document.text) for m, span in zip(content.mentions, spans)]
    document.chains = [[markables[number] for number in chain] for chain in _chains(content.mentions)]
    document.text += attributes.get("after", "")
    document.coverage = attributes.get("coverage", FULL)
    if document.coverage not in COVERAGES:
        raise first.line.fault(f"the coverage is {shown(document.coverage)}; use {', '.join(COVERAGES)}.")
    return document


def _content(events: Events) -> _Content:
    content, length = _Content(), 0
    pieces: list[str] = []
    unclosed: list[_Mention] = []
    aside: Tag | None = None
    # White space as such is layout until text follows it; a character reference is always text.
    layout = boundary = ""
    for event in events:
        if isinstance(event, Text):
            if re.search(r"(?i)</?coref\b", event.raw):
                raise event.line.fault("a COREF tag here or just below is not closed by '>'. Correct it.")
            if aside:
                content.id = content.id or event.raw * (aside.name in _IDS)
            elif core := event.raw.strip():
                before, _, after = event.raw.partition(core)
                layout += before
                if layout.count("\n") < boundary.count("\n") or not layout:
                    layout = boundary
                pieces.append(layout * bool(pieces) + unescape(core))
                length += len(pieces[-1])
                layout, boundary = after, ""
            else:
                layout += event.raw
        elif aside:
            aside = None if event.name == aside.name else aside
        elif event.name in _NOT_TEXT:
            aside = None if event.closes else event
        elif event.name == "coref":
            _read_coref(event, length, unclosed, content.mentions)
        else:
            content.marks.append((length, event))
            boundary = PARAGRAPH_BREAK if event.name in _BLOCKS else boundary or " " * (event.name == "s")
    for tag in ([aside] if aside else []) + [mention.tag for mention in unclosed]:
        raise tag.line.fault(f"unbalanced tag: <{tag.name.upper()}> is never closed. Add its closing tag.")
    content.text = "".join(pieces)
    return content


def _read_coref(tag: Tag, position: int, unclosed: list[_Mention], mentions: list[_Mention]) -> None:
    if tag.opens:
        mentions.append(_Mention(tag, position))
        unclosed.append(mentions[-1])
    if tag.closes:
        if not unclosed:
            raise tag.line.fault(
                "unbalanced tag: </COREF> closes nothing. Add its opening tag, or remove it."
            )
        unclosed.pop().end = position


def _from_words(id: str, content: _Content) -> tuple[Document, list[tuple[int, int]]]:
    """The space between tagged words is only layout, so the text is built from the words."""
    tags: dict[int, list[Tag]] = defaultdict(list)
    for position, tag in content.marks:
        tags[position].append(tag)
    cuts = sorted(
        {0, len(content.text), *tags, *(edge for m in content.mentions for edge in (m.start, m.end))}
    )
    words, starts = [], []
    waiting: list[Tag] = []
    for piece in zip(cuts, cuts[1:]):
        waiting += tags[piece[0]]
        for run in re.compile(r"\S+").finditer(content.text, *piece):
            paragraph = any(tag.name in _BLOCKS for tag in waiting)
            sentence = paragraph or any(tag.name == "s" for tag in waiting)
            before = next((tag.attributes["before"] for tag in waiting if "before" in tag.attributes), None)
            words.append(Word(run[0], sentence, paragraph, before=before))
            starts.append(run.start())
            waiting = []
    document = join_words(id, words, [])
    ranges = [(bisect_left(starts, m.start), bisect_left(starts, m.end) - 1) for m in content.mentions]
    return document, [(document.tokens[a][0], document.tokens[b][1]) if a <= b else (0, 0) for a, b in ranges]


def _markable(tag: Tag, start: int, end: int, text: str) -> Markable:
    words = text[start:end].strip()
    if not words:
        raise tag.line.fault("this COREF tag holds no text. Put it around its mention, or remove it.")
    start = text.index(words, start)
    head = _head(words, tag.attributes.get("min", ""))
    if re.fullmatch(r"\d{1,9}", given := tag.attributes.get("head", "")) and int(given) < len(words):
        head = int(given)
    labels = (tag.attributes.get(attribute) for attribute in _LABELS.values())
    return Markable(start, start + len(words), None if head is None else start + head, *labels)


def _head(mention: str, minimal: str) -> int | None:
    """Where the last word of MIN starts. MIN may list alternatives; the first counts."""
    *before, last = [re.escape(word) for word in minimal.partition("|")[0].split()] or [""]
    pattern = r"\s+".join([*before, f"({last})"])
    match = re.search(rf"(?<!\w){pattern}(?!\w)", mention) or re.search(pattern, mention)
    return match.start(1) if match and last else None


def _chains(mentions: list[_Mention]) -> list[list[int]]:
    numbers: dict[str, int] = {}
    for number, mention in enumerate(mentions):
        id = mention.tag.attributes.get("id")
        if id and numbers.setdefault(id, number) != number:
            raise mention.tag.line.fault(
                f"the ID {shown(id)} was already used on line {mentions[numbers[id]].tag.line.number}. "
                "Give each mention its own ID, and link them with REF."
            )
    chains = DisjointSet(range(len(mentions)))
    for number, mention in enumerate(mentions):
        for reference in mention.tag.attributes.get("ref", "").split():
            if reference not in numbers:
                raise mention.tag.line.fault(
                    f"dangling reference: REF is {shown(reference)}, and no COREF tag of the document has "
                    "that ID. Correct or remove it."
                )
            if mention.tag.attributes.get("type", "ident").lower() == "ident":
                chains.merge(number, numbers[reference])
    return sorted(sorted(chain) for chain in chains.subsets())


def render(document: Document, number: int) -> str:
    tokenized = tokenize(document)
    opening, closing = _coref_tags(tokenized, "COREF")
    count = len(tokenized.tokens)
    pieces = []
    for token in range(count + 1):
        # At either end, white space would be taken for layout.
        pieces.append(escape(tokenized.space_before(token), r"\s" * (token in (0, count))))
        if token < count:
            pieces.append(opening[token] + escape(tokenized.word(token)) + closing[token])
    coverage = _attributes({"COVERAGE": None if document.coverage == FULL else document.coverage})
    return (
        f"<DOC{coverage}>\n<DOCNO>{escape(document.id)}</DOCNO>\n<TXT>\n{''.join(pieces)}\n</TXT>\n</DOC>\n"
    )


def render_corudis(document: Document, number: int) -> str:
    tokenized = tokenize(document)
    opening, closing = _coref_tags(tokenized, "coref")
    spaces, lines = unexpected_spaces(tokenized), []
    for sentence in tokenized.sentences:
        words = (
            f"{opening[token]}<w{_attributes({'before': spaces.get(token)})}>"
            f"{escape(tokenized.word(token))}</w>{closing[token]}"
            for token in sentence
        )
        lines.append(f"<s>{' '.join(words)}</s>\n")
    attributes = {
        "id": document.id,
        "coverage": None if document.coverage == FULL else document.coverage,
        "after": tokenized.space_before(len(tokenized.tokens)) or None,
    }
    return f"<doc{_attributes(attributes)}>\n{''.join(lines)}</doc>\n"


def _coref_tags(tokenized: Tokenized, name: str) -> tuple[dict[int, str], dict[int, str]]:
    """The tags before and after each token, in the case of `name`."""
    for earlier, later in crossing(tokenized.mentions()):
        raise tokenized.fault(
            f"the mentions {tokenized.quote(earlier)} and {tokenized.quote(later)} overlap without nesting, "
            "which tags cannot show. Write JSON Lines or DocBin instead."
        )
    case = str.upper if name.isupper() else str.lower
    opening: dict[int, str] = defaultdict(str)
    closing: dict[int, str] = defaultdict(str)
    latest: dict[int, str] = {}
    for number, mention in enumerate(outer_first(tokenized.mentions()), 1):
        link = {"type": case("ident"), "ref": latest[mention.chain]} if mention.chain in latest else {}
        latest[mention.chain] = str(number)
        attributes = {"id": str(number), **link, **_description(mention, tokenized)}
        opening[mention.first] += f"<{name}{_attributes({case(k): v for k, v in attributes.items()})}>"
        closing[mention.last] += f"</{name}>"
    return opening, closing


def _description(mention: TokenMention, tokenized: Tokenized) -> dict[str, str | None]:
    attributes: dict[str, str | None] = {}
    if mention.head is not None:
        start, end = tokenized.tokens[mention.first][0], tokenized.tokens[mention.last][1]
        word, offset = tokenized.word(mention.head), tokenized.tokens[mention.head][0] - start
        ambiguous = _head(tokenized.document.text[start:end], word) != offset
        attributes = {"min": word, "head": str(offset) if ambiguous else None}
    return attributes | {attribute: getattr(mention.markable, name) for name, attribute in _LABELS.items()}


def _attributes(values: dict[str, str | None]) -> str:
    quoted = {name: escape(value, '"\n\t') for name, value in values.items() if value is not None}
    return "".join(f' {name}="{value}"' for name, value in quoted.items())
