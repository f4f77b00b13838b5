"""CoNLL-U with CorefUD's `Entity` brackets in the MISC column."""

import re
import warnings
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote

from ..core.document import Gaps
from ..core.gold import FULL
from .brackets import BracketReader
from .conllu_words import Word, Words, comment, read_words
from .discontinuous import Parts, join_parts
from .document import COVERAGES, Document, Markable
from .source import CorpusError, Line, Unread, read_lines, shown

FIELDS = "eid-etype-head-other"
COVERAGE = "meta::coverage"
UNKNOWN_HEAD = "unknown"  # in the field `other`, since the field `head` must have a number
NEW_DOCUMENT = re.compile(r"#\s*newdoc\b")
_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)")
_KIND_OF_TAG = {"PROPN": "name", "PRON": "pronoun", "DET": "pronoun"}


def read(path: Path) -> Unread:
    lines = list(read_lines(path))
    if any(line.text.strip() for line in lines) and not any("Entity" in line.text for line in lines):
        raise CorpusError(
            f"{path}: this CoNLL-U file has no coreference: neither 'Entity=' in its last column nor a "
            "'# global.Entity' line. Use the corpus's CorefUD release."
        )
    fields = FIELDS
    for number, block in enumerate(split_documents(lines), 1):
        header = dict(comment(line) for line in block if line.text.lstrip().startswith("#"))
        # The declaration holds for the documents that follow, too.
        fields = header.get("global.Entity") or fields
        id = header.get("newdoc id") or (path.stem if number == 1 else f"{path.stem}-{number}")
        yield partial(_parse, block, id, fields.split("-"), header.get(COVERAGE) or FULL)


def split_documents(lines: list[Line]) -> Iterator[list[Line]]:
    block: list[Line] = []
    begun = False
    for line in lines:
        text = line.text.strip()
        starts = bool(NEW_DOCUMENT.match(text))
        if starts and begun:
            yield block
            block = []
        begun = begun or starts or text[:1] not in ("", "#")
        block.append(line)
    if begun:
        yield block


def _parse(block: list[Line], id: str, fields: list[str], coverage: str) -> Document:
    if coverage not in COVERAGES:
        raise block[0].fault(f"{COVERAGE} is {shown(coverage)}; it must be one of {', '.join(COVERAGES)}.")
    words, brackets = read_words(block), BracketReader()
    for number, word in enumerate(words.words):
        if "Entity" in word.misc:
            _read_brackets(word.misc["Entity"], number, word.line, fields, brackets)
    gaps: Gaps = {}
    mentions = join_parts(brackets.finish(), words.words)
    chains = [[_markable(parts, words, fields, gaps) for parts in chain] for chain in mentions]
    if zeros := sum(chain.count(None) for chain in chains):
        warnings.warn(
            f"{block[0].path}: left out {zeros} zero mention(s) of {shown(id)}, which cover no text.",
            stacklevel=2,
        )
    kept = [[markable for markable in chain if markable] for chain in chains if any(chain)]
    return Document(
        id, words.text, kept, coverage, words.tokens, words.sentence_starts, words.expletives(), gaps
    )


def _read_brackets(value: str, word: int, line: Line, fields: list[str], brackets: BracketReader) -> None:
    if not value or _BRACKET.sub("", value):
        raise line.fault(
            f"unbalanced bracket: Entity is {shown(value)}. It must be brackets such as '(e1' or 'e1)'."
        )
    for opening, closed, closing in _BRACKET.findall(value):
        values = _values(opening, fields)
        chain = closing or values.get("eid") or values.get("GRP") or opening.partition("-")[0]
        if opening:
            brackets.open(chain, word, line, opening)
        if closed or closing:
            brackets.close(chain, word, line)


def _values(label: str, fields: list[str]) -> dict[str, str]:
    values = dict(zip(fields, label.split("-")))
    values.update(re.findall(r"(?:^|,)(kind|class|head(?=:unknown\b)):([^,]*)", values.get("other", "")))
    return {name: unquote(value) for name, value in values.items() if value}


def _markable(parts: Parts, words: Words, fields: list[str], gaps: Gaps) -> Markable | None:
    """A discontinuous mention runs from its first word to its last, and is entered in `gaps`."""
    places = sorted({place for part in parts for place in range(part.first, part.last + 1)})
    covered = [words.words[place] for place in places]
    spoken = [word for word in covered if word.start < word.end]
    if not spoken:
        return None
    between = [(before.end, after.start) for before, after in pairwise(spoken)] if len(parts) > 1 else []
    if left_out := [(start, end) for start, end in between if words.text[start:end].strip()]:
        gaps[spoken[0].start, spoken[-1].end] = left_out
    values = _values(parts[0].label, fields)
    head = None
    if values.get("head") != UNKNOWN_HEAD:
        head = _declared_head(values.get("head"), covered) or words.top(places)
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
